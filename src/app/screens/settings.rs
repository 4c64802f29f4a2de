//! The settings, which are edited in place.

use std::ops::RangeInclusive;

use egui::{Align2, Ui};

use super::Controls;
use crate::app::screen::{Go, Screen};
use crate::app::shared::Shared;
use crate::render::Quality;
use crate::storage::{GAME_SPEED_PERCENT, RENDER_SCALE_PERCENT, Settings, UI_SCALE_PERCENT, VOLUME_PERCENT};
use crate::ui::theme::TEXT;
use crate::ui::widgets::{Menu, card, heading};

const QUALITIES: [Quality; 4] = [Quality::Auto, Quality::Low, Quality::Medium, Quality::High];
/// A cap of 0 is none.
const FRAME_CAPS: [u8; 6] = [0, 30, 60, 120, 144, 240];

pub(crate) struct SettingsMenu;

impl Screen for SettingsMenu {
    fn name(&self) -> String {
        "settings".into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        card(ui, "settings", Align2::CENTER_CENTER, 480.0, |ui| {
            heading(ui, "Settings", TEXT);
            Menu::show(ui, |menu| {
                // With taller items the menu would need a scroll bar.
                menu.item_height = 30.0;
                rows(menu, &mut shared.settings);
                menu.item("Controls", || Go::push(Controls::default()));
                menu.item("Back", || Go::Back);
            })
        })
    }
}

fn rows(menu: &mut Menu<Go>, Settings { assists, access, graphics, volume, .. }: &mut Settings) {
    menu.caption("ASSISTS");
    menu.switch("Landing shadow", &mut assists.landing_shadow);
    menu.switch("Balance meter", &mut assists.balance_meter);
    menu.switch("Approach beeps", &mut assists.approach_beeps);
    percent(menu, "Game speed (marks the run)", &mut assists.game_speed_percent, GAME_SPEED_PERCENT, 10);
    menu.switch("Automatic zap (marks the run)", &mut assists.auto_zap);
    menu.switch("One-button missions", &mut assists.one_button);
    menu.caption("DISPLAY");
    menu.switch("Full screen", &mut graphics.fullscreen);
    menu.pick("Quality", graphics.quality.caption(), &QUALITIES, &mut graphics.quality);
    percent(menu, "Render scale", &mut graphics.render_scale_percent, RENDER_SCALE_PERCENT, 10);
    menu.switch("Vsync", &mut graphics.vsync);
    let cap = if graphics.frame_cap == 0 { "none".into() } else { graphics.frame_cap.to_string() };
    menu.pick("Frame cap", &cap, &FRAME_CAPS, &mut graphics.frame_cap);
    menu.switch("Reduced motion", &mut access.reduced_motion);
    percent(menu, "Interface scale", &mut access.ui_scale_percent, UI_SCALE_PERCENT, 25);
    menu.caption("VOLUME");
    percent(menu, "Overall", &mut volume.master_percent, VOLUME_PERCENT, 10);
    percent(menu, "Effects", &mut volume.effects_percent, VOLUME_PERCENT, 10);
    percent(menu, "Music", &mut volume.music_percent, VOLUME_PERCENT, 10);
}

fn percent(menu: &mut Menu<Go>, label: &str, value: &mut u8, range: RangeInclusive<u8>, step: i8) {
    let steps = menu.stepper(label, &format!("{value}%")) as i8;
    *value = value.saturating_add_signed(steps * step).clamp(*range.start(), *range.end());
}

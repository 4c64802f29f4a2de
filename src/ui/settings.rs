//! The settings and controls screens. They edit the settings in place.

use std::ops::RangeInclusive;

use egui::{Align2, Ui};

use super::theme::TEXT;
use super::widgets::{Menu, card, heading};
use super::{Action, Screen};
use crate::render::Quality;
use crate::storage::{
    Bindings, Control, GAME_SPEED_PERCENT, RENDER_SCALE_PERCENT, Settings, UI_SCALE_PERCENT, VOLUME_PERCENT,
};

fn percent(menu: &mut Menu, label: &str, value: &mut u8, range: RangeInclusive<u8>, step: i8) {
    let steps = menu.stepper(label, &format!("{value}%")) as i8;
    *value = value.saturating_add_signed(steps * step).clamp(*range.start(), *range.end());
}

pub(crate) fn general(ui: &Ui, settings: &mut Settings) -> Option<Action> {
    card(ui, "settings", Align2::CENTER_CENTER, 480.0, |ui| {
        heading(ui, "Settings", TEXT);
        Menu::show(ui, |menu| {
            let Settings { assists, access, graphics, volume, .. } = settings;
            menu.caption("ASSISTS");
            menu.switch("Landing shadow", &mut assists.landing_shadow);
            menu.switch("Balance meter", &mut assists.balance_meter);
            menu.switch("Approach beeps", &mut assists.approach_beeps);
            percent(
                menu,
                "Game speed (marks the run)",
                &mut assists.game_speed_percent,
                GAME_SPEED_PERCENT,
                10,
            );
            menu.switch("Automatic zap (marks the run)", &mut assists.auto_zap);
            menu.caption("DISPLAY");
            let (qualities, shown) =
                ([Quality::Auto, Quality::Low, Quality::Medium, Quality::High], graphics.quality.caption());
            graphics.quality =
                menu.pick("Quality", shown, &qualities, graphics.quality).unwrap_or(graphics.quality);
            percent(menu, "Render scale", &mut graphics.render_scale_percent, RENDER_SCALE_PERCENT, 10);
            menu.switch("Vsync", &mut graphics.vsync);
            let cap = if graphics.frame_cap == 0 { "none".into() } else { graphics.frame_cap.to_string() };
            graphics.frame_cap = menu
                .pick("Frame cap", &cap, &[0, 30, 60, 120, 144, 240], graphics.frame_cap)
                .unwrap_or(graphics.frame_cap);
            menu.switch("Reduced motion", &mut access.reduced_motion);
            percent(menu, "Interface scale", &mut access.ui_scale_percent, UI_SCALE_PERCENT, 25);
            menu.caption("VOLUME");
            percent(menu, "Overall", &mut volume.master_percent, VOLUME_PERCENT, 10);
            percent(menu, "Effects", &mut volume.effects_percent, VOLUME_PERCENT, 10);
            percent(menu, "Music", &mut volume.music_percent, VOLUME_PERCENT, 10);
            menu.item("Controls", Action::Open(Screen::Controls(None)));
            menu.item("Back", Action::Back);
        })
    })
}

pub(crate) fn controls(ui: &Ui, bindings: &mut Bindings, waiting: Option<Control>) -> Option<Action> {
    card(ui, "controls", Align2::CENTER_CENTER, 600.0, |ui| {
        heading(ui, "Controls", TEXT);
        ui.weak("Choose an action and press a key or button to add it, or one it already has to remove it.");
        Menu::show(ui, |menu| {
            for control in Control::ALL {
                let inputs: Vec<_> = bindings.inputs(control).iter().map(|input| input.caption()).collect();
                let shown = if waiting == Some(control) {
                    "Press something… (Esc or Start cancels)".into()
                } else {
                    inputs.join(", ")
                };
                if menu.entry(control.title(), &shown).clicked() {
                    menu.choose(Action::Open(Screen::Controls(Some(control))));
                }
            }
            if menu.entry("Restore the defaults", "").clicked() {
                *bindings = Bindings::default();
            }
            menu.item("Back", Action::Back);
        })
    })
}

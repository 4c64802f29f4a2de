//! The settings, which are edited in place.

use std::ops::RangeInclusive;

use egui::{Align2, Stroke, Ui, vec2};

use super::Controls;
use crate::app::screen::{Go, Screen};
use crate::app::shared::Shared;
use crate::render::Quality;
use crate::storage::{GAME_SPEED_PERCENT, RENDER_SCALE_PERCENT, Settings, UI_SCALE_PERCENT, VOLUME_PERCENT};
use crate::ui::theme::{self, ACCENT, EDGE, TEXT};
use crate::ui::widgets::{Menu, card_with_room, heading, scrolling};

const QUALITIES: [Quality; 4] = [Quality::Auto, Quality::Low, Quality::Medium, Quality::High];
/// A cap of 0 is none.
const FRAME_CAPS: [u8; 6] = [0, 30, 60, 120, 144, 240];

/// Room for two lines about the highlighted row.
const FOOTER_HEIGHT: f32 = 48.0;

pub(crate) struct SettingsMenu;

impl Screen for SettingsMenu {
    fn name(&self) -> String {
        "settings".into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        card_with_room(ui, "settings", Align2::CENTER_CENTER, 480.0, |ui, height| {
            let mut explanation = String::new();
            let chosen = scrolling(ui, height - FOOTER_HEIGHT, |ui| {
                heading(ui, "Settings", TEXT);
                Menu::show(ui, |menu| {
                    rows(menu, &mut shared.settings);
                    explanation = std::mem::take(&mut menu.explanation);
                })
            });
            footer(ui, explanation);
            chosen
        })
    }
}

/// It stays in view while the rows scroll, and keeps its height whatever it says.
fn footer(ui: &mut Ui, line: String) {
    let (_, space) =
        ui.allocate_space(vec2(ui.available_width(), FOOTER_HEIGHT - ui.spacing().item_spacing.y));
    ui.painter().hline(space.x_range(), space.top(), Stroke::new(1.0, EDGE));
    let text = ui.painter().layout(line, theme::body(14.0), ACCENT, space.width() - 28.0);
    ui.painter().galley(space.min + vec2(14.0, 10.0), text, ACCENT);
}

fn rows(menu: &mut Menu<Go>, Settings { assists, access, graphics, volume, .. }: &mut Settings) {
    // With taller rows the menu would need a scroll bar.
    (menu.item_height, menu.entry_height) = (29.0, 26.0);
    menu.caption("ASSISTS");
    menu.switch("Landing shadow", &mut assists.landing_shadow);
    menu.explain("Outlines where the cube would land, and lights up for a perfect drop.");
    menu.switch("Balance meter", &mut assists.balance_meter);
    menu.explain("Shows how near the loose section is to toppling, and which way.");
    menu.switch("Approach beeps", &mut assists.approach_beeps);
    menu.explain("Counts you in to each drop. Press on the fourth beep.");
    percent(menu, "Game speed (marks the run)", &mut assists.game_speed_percent, GAME_SPEED_PERCENT, 10);
    menu.explain("Slows the whole game. Below 100%, a run is marked as assisted.");
    menu.switch("Automatic zap (marks the run)", &mut assists.auto_zap);
    menu.explain("One-button play: zaps, braces and anchors for you.");
    menu.switch("One-button missions", &mut assists.one_button);
    menu.explain("In the campaign the satellite sweeps by itself, and the drop button does everything.");
    menu.caption("DISPLAY");
    menu.switch("Full screen", &mut graphics.fullscreen);
    menu.explain("Fills the monitor, now and each time that the game starts.");
    menu.pick("Quality", graphics.quality.caption(), &QUALITIES, &mut graphics.quality);
    menu.explain("Higher adds shadows, glow and smoother edges; lower is faster. Auto chooses by your graphics driver.");
    percent(menu, "Render scale", &mut graphics.render_scale_percent, RENDER_SCALE_PERCENT, 10);
    menu.explain("Draws the scene with fewer pixels, which is faster but softer. Text stays sharp.");
    menu.switch("Vsync", &mut graphics.vsync);
    menu.explain(
        "Waits for the monitor, so that the picture never tears. Off, it may answer a little sooner.",
    );
    let cap = if graphics.frame_cap == 0 { "none".into() } else { graphics.frame_cap.to_string() };
    menu.pick("Frame cap", &cap, &FRAME_CAPS, &mut graphics.frame_cap);
    menu.explain(
        "The most frames to draw in a second. Fewer save power, and the game runs at the same speed.",
    );
    menu.switch("Reduced motion", &mut access.reduced_motion);
    menu.explain("No shake, dimmer flashes, and the camera cuts where it would sweep.");
    percent(menu, "Interface scale", &mut access.ui_scale_percent, UI_SCALE_PERCENT, 25);
    menu.explain("The size of text, menus and gauges.");
    menu.caption("VOLUME");
    percent(menu, "Overall", &mut volume.master_percent, VOLUME_PERCENT, 10);
    menu.explain("How loud everything is.");
    percent(menu, "Effects", &mut volume.effects_percent, VOLUME_PERCENT, 10);
    menu.explain("How loud drops, hits, warnings and menus are.");
    percent(menu, "Music", &mut volume.music_percent, VOLUME_PERCENT, 10);
    menu.explain("How loud the music is.");
    menu.item("Controls", || Go::push(Controls::default()));
    menu.explain("Choose the keys and buttons for each action.");
    menu.item("Back", || Go::Back);
    menu.explain("Changes are saved as you make them.");
}

fn percent(menu: &mut Menu<Go>, label: &str, value: &mut u8, range: RangeInclusive<u8>, step: i8) {
    let steps = menu.stepper(label, &format!("{value}%")) as i8;
    *value = value.saturating_add_signed(steps * step).clamp(*range.start(), *range.end());
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::input::tap;

    #[test]
    fn every_row_has_a_line_of_its_own() {
        let context = egui::Context::default();
        theme::install(&context);
        let highlighted_after = |events: Vec<egui::Event>| {
            let mut line = String::new();
            let mut output = context.run_ui(egui::RawInput { events, ..Default::default() }, |ui| {
                Menu::show(ui, |menu| {
                    rows(menu, &mut Settings::default());
                    line = menu.explanation.clone();
                });
            });
            output.textures_delta.clear();
            (line, context.memory(|memory| memory.focused()))
        };
        let mut seen = vec![highlighted_after(Vec::new())];
        loop {
            highlighted_after(tap(egui::Key::ArrowDown).into());
            let (line, row) = highlighted_after(Vec::new());
            if row == seen[0].1 {
                break;
            }
            assert!(
                line.ends_with('.') && seen.iter().all(|(earlier, _)| *earlier != line),
                "after {seen:?}"
            );
            seen.push((line, row));
        }
        assert!(seen.len() > 16);
    }
}

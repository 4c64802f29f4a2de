//! The settings, which are edited in place.

use std::cell::Cell;
use std::ops::RangeInclusive;

use egui::{Stroke, Ui, vec2};

use super::Controls;
use super::sheet::{Sheet, back_row};
use crate::app::Language;
use crate::app::screen::{Errand, Go, Screen};
use crate::app::shared::Shared;
use crate::platform::OWNS_WINDOW;
use crate::render::Quality;
use crate::storage::{GAME_SPEED_PERCENT, RENDER_SCALE_PERCENT, Settings, UI_SCALE_PERCENT, VOLUME_PERCENT};
use crate::ui::form::Form;
use crate::ui::theme::{self, ACCENT, EDGE};
use crate::ui::widgets::Menu;
use crate::words::{spoken, tr, tr_as};

const QUALITIES: [Quality; 4] = [Quality::Auto, Quality::Low, Quality::Medium, Quality::High];
/// A cap of 0 is none.
const FRAME_CAPS: [u8; 6] = [0, 30, 60, 120, 144, 240];

const FOOTER_LINE_HEIGHT: f32 = 17.0;

pub(crate) struct SettingsMenu;

impl Screen for SettingsMenu {
    fn name(&self) -> String {
        "settings".into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        let explanation = Cell::new(String::new());
        let body = |ui: &mut Ui| {
            Menu::show(ui, |menu| {
                rows(menu, &mut shared.settings);
                explanation.set(std::mem::take(&mut menu.explanation));
            })
        };
        Sheet::page(ui, tr("Settings"), 480.0).show_with_foot(ui, body, |ui| {
            if !Form::of(ui).is_touch() {
                footer(ui, explanation.take());
            }
            None
        })
    }
}

/// It keeps its height whatever it says.
fn footer(ui: &mut Ui, line: String) {
    // Translations run longer.
    let lines = if Form::of(ui).is_narrow() { 3.0 } else { 2.0 } + f32::from(spoken().is_some());
    let (_, space) = ui.allocate_space(vec2(ui.available_width(), 8.0 + lines * FOOTER_LINE_HEIGHT));
    ui.painter().hline(space.x_range(), space.top(), Stroke::new(1.0, EDGE));
    let text = ui.painter().layout(line, theme::body(14.0), ACCENT, space.width() - 28.0);
    ui.painter().galley(space.min + vec2(14.0, 10.0), text, ACCENT);
}

fn rows(menu: &mut Menu<Go>, Settings { language, assists, access, graphics, volume, .. }: &mut Settings) {
    (menu.item_height, menu.entry_height) = (29.0, 26.0);
    language_row(menu, language);
    menu.caption(tr("ASSISTS"));
    menu.switch(tr("Landing shadow"), &mut assists.landing_shadow);
    menu.explain(tr("Outlines where the cube would land, and lights up for a perfect drop."));
    menu.switch(tr("Balance meter"), &mut assists.balance_meter);
    menu.explain(tr("Shows how near the loose section is to toppling, and which way."));
    menu.switch(tr("Approach beeps"), &mut assists.approach_beeps);
    menu.explain(tr("Counts you in to each drop. Press on the fourth beep."));
    percent(menu, tr("Game speed (marks the run)"), &mut assists.game_speed_percent, GAME_SPEED_PERCENT, 10);
    menu.explain(tr("Slows the whole game. Below 100%, a run is marked as assisted."));
    menu.switch(tr("Automatic zap (marks the run)"), &mut assists.auto_zap);
    menu.explain(tr("One-button play: zaps, braces and anchors for you."));
    menu.switch(tr("One-button missions"), &mut assists.one_button);
    menu.explain(tr("The satellite sweeps by itself, and the drop button does everything."));
    menu.caption(tr("DISPLAY"));
    menu.switch(tr("Full screen"), &mut graphics.fullscreen);
    menu.explain(tr("Gives the game the whole of the screen."));
    menu.pick(tr("Quality"), graphics.quality.caption(), &QUALITIES, &mut graphics.quality);
    menu.explain(tr("Higher adds shadows, glow and smoother edges; lower is faster. Auto chooses by your graphics driver."));
    percent(menu, tr("Render scale"), &mut graphics.render_scale_percent, RENDER_SCALE_PERCENT, 10);
    menu.explain(tr("Draws the scene with fewer pixels, which is faster but softer. Text stays sharp."));
    if OWNS_WINDOW {
        menu.switch(tr("Vsync"), &mut graphics.vsync);
        menu.explain(tr(
            "Waits for the monitor, so that the picture never tears. Off, it may answer a little sooner.",
        ));
    }
    let cap = if graphics.frame_cap == 0 {
        tr_as("frame cap", "none").into()
    } else {
        graphics.frame_cap.to_string()
    };
    menu.pick(tr("Frame cap"), &cap, &FRAME_CAPS, &mut graphics.frame_cap);
    menu.explain(tr(
        "The most frames to draw in a second. Fewer save power, and the game runs at the same speed.",
    ));
    menu.switch(tr("Reduced motion"), &mut access.reduced_motion);
    menu.explain(tr("No shake, dimmer flashes, and the camera cuts where it would sweep."));
    percent(menu, tr("Interface scale"), &mut access.ui_scale_percent, UI_SCALE_PERCENT, 25);
    menu.explain(tr("The size of text, menus and gauges."));
    menu.switch(tr("Light theme"), &mut access.light_theme);
    menu.explain(tr("Demos and lessons in dark on white, for a projector."));
    menu.caption(tr("VOLUME"));
    percent(menu, tr_as("volume", "Overall"), &mut volume.master_percent, VOLUME_PERCENT, 10);
    menu.explain(tr("How loud everything is."));
    percent(menu, tr("Effects"), &mut volume.effects_percent, VOLUME_PERCENT, 10);
    menu.explain(tr("How loud drops, hits, warnings and menus are."));
    percent(menu, tr("Music"), &mut volume.music_percent, VOLUME_PERCENT, 10);
    menu.explain(tr("How loud the music is."));
    menu.caption(tr("YOUR DATA"));
    menu.action(tr("Export everything"), "", || Go::Errand(Errand::ExportAll));
    menu.explain(tr("Saves your settings, results, replays, missions and lessons as one file."));
    menu.action(tr("Import"), "", || Go::Errand(Errand::ImportAll));
    menu.explain(tr("Adds the results and work in such a file to yours, and takes its settings."));
    menu.item(tr("Controls"), || Go::push(Controls::default()));
    menu.explain(tr("Choose the keys and buttons for each action."));
    back_row(menu);
    menu.explain(tr("Changes are saved as you make them."));
}

/// It goes round, and shows each language's own name, so that someone who cannot read this one finds theirs.
fn language_row(menu: &mut Menu<Go>, setting: &mut String) {
    let (codes, name) = (
        Vec::from_iter([""].into_iter().chain(Language::codes())),
        tr_as("this language's own name", "English"),
    );
    let index = codes.iter().position(|&code| Some(code) == Language::code_of(setting)).unwrap_or(0);
    let shown = if index == 0 { tr!("{name} (system)", name) } else { name.into() };
    let step = menu.stepper(tr("Language"), &shown);
    if step != 0 {
        *setting = codes[(index as i32 + step).rem_euclid(codes.len() as i32) as usize].into();
    }
    menu.explain(tr("The translations are model-translated. No native speaker has checked them."));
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

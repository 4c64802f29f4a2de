//! The demo gallery, and the screen that every demo runs in.

pub(crate) mod gallery;
mod lens;
mod paint;
pub(crate) mod panel;
mod playback;
pub(crate) mod plots;
mod viewport;

use egui::{Align2, Frame, Panel, RichText, Ui, vec2};
pub(crate) use lens::Lens;
pub(crate) use paint::Easel;
pub(crate) use playback::{Cue, Playback};
use viewport::Viewport;

use super::Action;
use super::theme::{self, NIGHT, TEXT};
use super::workbench::{bar_frame, side_panel};
use crate::demos::{Demo, Timeline, Values};

pub(crate) struct DemoScreen {
    pub timeline: Timeline,
    playback: Playback,
    viewport: Viewport,
    /// A starting condition is being dragged, so time waits.
    held: bool,
}

impl DemoScreen {
    pub(crate) fn new(demo: &'static Demo, values: Values) -> Self {
        Self {
            timeline: Timeline::new(demo, values),
            playback: Playback::default(),
            viewport: Viewport::default(),
            held: false,
        }
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.playback.playing && !self.held && !self.timeline.demo.is_still() && !self.timeline.is_finished()
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        if self.is_moving() {
            self.timeline.advance(f64::from(seconds) * self.playback.speed);
        }
    }

    pub(crate) fn cue(&mut self, cue: Cue) {
        match cue {
            Cue::Toggle if !self.timeline.is_finished() => self.playback.playing ^= true,
            Cue::Toggle | Cue::Reset => {
                self.playback.playing |= self.timeline.is_finished();
                self.timeline.restart(self.timeline.values().clone());
            }
            Cue::Step => {
                self.playback.playing = false;
                self.timeline.advance(self.timeline.demo.step_seconds);
            }
            Cue::Seek(seconds) => {
                self.playback.playing = false;
                self.timeline.seek(seconds);
            }
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, gizmos: bool) -> Option<Action> {
        let (timeline, demo, mut values) =
            (&self.timeline, self.timeline.demo, self.timeline.values().clone());
        self.held &= ui.input(|input| input.pointer.any_down());
        let in_title = title_bar(ui, demo.title);
        side_panel(ui, demo.id, |ui| panel::show(ui, timeline, &mut values));
        let (cue, export) = if demo.is_still() {
            (None, playback::export_only(ui))
        } else {
            self.playback.show(ui, timeline.is_finished(), timeline.span(), timeline.seconds())
        };
        plots::show(ui, demo.plots, timeline.seconds(), |name| timeline.history(name));
        formula_bar(ui, timeline.simulation().formula(timeline.values()));
        egui::CentralPanel::no_frame().show(ui, |ui| self.viewport.show(ui, timeline, &mut values, gizmos));
        if values != *timeline.values() {
            self.held |= timeline.values().needs_restart_for(&values);
            self.timeline.change(values);
            ui.request_repaint();
        }
        cue.into_iter().for_each(|cue| self.cue(cue));
        in_title.or(export)
    }
}

pub(crate) fn formula_bar(ui: &mut Ui, lines: Vec<String>) {
    Panel::top("formula").frame(Frame::new().fill(NIGHT).inner_margin(10)).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for line in lines {
            // Smaller rather than wrapped, so that the canvas does not jump as the numbers change.
            let width = ui.painter().layout_no_wrap(line.clone(), theme::body(17.0), TEXT).size().x;
            let size = (17.0 * ui.available_width() / width.max(1.0)).floor().clamp(9.0, 17.0);
            let (row, _) =
                ui.allocate_exact_size(vec2(ui.available_width().max(0.0), 21.0), egui::Sense::hover());
            ui.painter().text(row.center(), Align2::CENTER_CENTER, line, theme::body(size), TEXT);
        }
    });
}

/// The way back to the gallery, the title, and the way to the neighbouring demos.
pub(crate) fn title_bar(ui: &mut Ui, title: &str) -> Option<Action> {
    let mut action = None;
    Panel::top("demo title").frame(bar_frame()).show(ui, |ui| {
        ui.horizontal(|ui| {
            let mut button = |ui: &mut Ui, label: &str, key: &str, chosen: Action| {
                action = ui.button(label).on_hover_text(key).clicked().then_some(chosen).or(action);
            };
            button(ui, "← Gallery", "Esc", Action::Back);
            ui.label(RichText::new(title).font(theme::display(22.0)));
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                button(ui, "Next →", "Page Down", Action::NeighbourDemo(1));
                button(ui, "← Previous", "Page Up", Action::NeighbourDemo(-1));
                button(ui, "Axes", "G", Action::ToggleGizmos);
            });
        });
    });
    action
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_demo_has_all_its_glyphs_and_is_not_changed_by_being_shown() {
        let context = egui::Context::default();
        theme::install(&context);
        context.set_missing_glyph_policy(egui::epaint::text::MissingGlyphPolicy::Panic);
        let frame = |show: &mut dyn FnMut(&mut Ui) -> Option<Action>| {
            context.run_ui(egui::RawInput::default(), |ui| assert_eq!(show(ui), None)).textures_delta.clear();
        };
        frame(&mut |ui| gallery::Gallery::default().show(ui));
        for demo in crate::demos::all() {
            let mut screen = DemoScreen::new(demo, Values::defaults(demo.parameters));
            for seconds in [0.0, 0.5, 3.0] {
                screen.advance(seconds);
                frame(&mut |ui| screen.show(ui, true));
            }
            assert_eq!(*screen.timeline.values(), Values::defaults(demo.parameters), "{}", demo.id);
        }
    }
}

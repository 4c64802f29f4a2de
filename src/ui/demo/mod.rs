//! The demo gallery, and the screen that every demo runs in.

pub mod gallery;
mod lens;
mod paint;
mod panel;
mod plots;
mod viewport;

use egui::{Frame, Panel, RichText, Ui};
use viewport::Viewport;

use super::Action;
use super::theme::{self, NIGHT, TEXT};
use crate::demos::{Demo, Timeline, Values};

const SPEEDS: [f64; 6] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0];

pub struct DemoScreen {
    pub timeline: Timeline,
    pub playing: bool,
    speed: f64,
    viewport: Viewport,
    /// A starting condition is being dragged, or the timeline is, so time waits.
    held: bool,
}

impl DemoScreen {
    pub fn new(demo: &'static Demo, values: Values) -> Self {
        Self {
            timeline: Timeline::new(demo, values),
            playing: true,
            speed: 1.0,
            viewport: Viewport::default(),
            held: false,
        }
    }

    pub fn is_moving(&self) -> bool {
        self.playing && !self.held && !self.timeline.is_finished()
    }

    pub fn advance(&mut self, seconds: f32) {
        if self.is_moving() {
            self.timeline.advance(f64::from(seconds) * self.speed);
        }
    }

    /// At the end, this plays again.
    pub fn toggle_playing(&mut self) {
        if self.timeline.is_finished() {
            self.restart();
        } else {
            self.playing ^= true;
        }
    }

    pub fn restart(&mut self) {
        self.timeline.restart(self.timeline.values().clone());
        self.playing = true;
    }

    pub fn show(&mut self, ui: &mut Ui, gizmos: bool) -> Option<Action> {
        let (demo, mut values) = (self.timeline.demo, self.timeline.values().clone());
        self.held &= ui.input(|input| input.pointer.any_down());
        let mut action = title_bar(ui, demo.title);
        Panel::right("demo panel").exact_size(320.0).resizable(false).frame(bar_frame()).show(ui, |ui| {
            egui::ScrollArea::vertical()
                .id_salt(demo.id)
                .show(ui, |ui| panel::show(ui, &self.timeline, &mut values));
        });
        let edited_in_panel = values != *self.timeline.values();
        Panel::bottom("transport").frame(bar_frame()).show(ui, |ui| action = self.transport(ui).or(action));
        if !edited_in_panel {
            values = self.timeline.values().clone();
        }
        if !demo.plots.is_empty() {
            let frame = Frame::new().fill(NIGHT).inner_margin(8);
            Panel::bottom("plots")
                .exact_size(170.0)
                .resizable(false)
                .frame(frame)
                .show(ui, |ui| plots::show(ui, &self.timeline));
        }
        Panel::top("formula").frame(Frame::new().fill(NIGHT).inner_margin(10)).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            for line in self.timeline.simulation().formula(self.timeline.values()) {
                // Smaller rather than wrapped, so that the canvas does not jump as the numbers change.
                let width = ui.painter().layout_no_wrap(line.clone(), theme::body(17.0), TEXT).size().x;
                let size = (17.0 * ui.available_width() / width).floor().clamp(9.0, 17.0);
                let (row, _) =
                    ui.allocate_exact_size(egui::vec2(ui.available_width(), 21.0), egui::Sense::hover());
                ui.painter().text(row.center(), egui::Align2::CENTER_CENTER, line, theme::body(size), TEXT);
            }
        });
        egui::CentralPanel::no_frame()
            .show(ui, |ui| self.viewport.show(ui, &self.timeline, &mut values, gizmos));
        if values != *self.timeline.values() {
            self.held |= self.timeline.values().needs_restart_for(&values);
            self.timeline.change(values);
            ui.request_repaint();
        }
        action
    }

    fn transport(&mut self, ui: &mut Ui) -> Option<Action> {
        ui.horizontal(|ui| {
            let label = match (self.timeline.is_finished(), self.playing) {
                (true, _) => "Again",
                (false, true) => "Pause",
                (false, false) => "Play",
            };
            if ui.add(egui::Button::new(label).min_size(egui::vec2(66.0, 0.0))).clicked() {
                self.toggle_playing();
            }
            if ui.button("Step").clicked() {
                self.playing = false;
                self.timeline.advance(self.timeline.demo.step_seconds);
            }
            if ui.button("Reset").clicked() {
                self.timeline.restart(self.timeline.values().clone());
                self.viewport = Viewport::default();
            }
            egui::ComboBox::from_id_salt("speed")
                .width(64.0)
                .selected_text(format!("{}×", self.speed))
                .show_ui(ui, |ui| {
                    for speed in SPEEDS {
                        ui.selectable_value(&mut self.speed, speed, format!("{speed}×"));
                    }
                });
            let ([first, last], mut seconds) = (self.timeline.span(), self.timeline.seconds());
            ui.spacing_mut().slider_width = (ui.available_width() - 186.0).max(30.0);
            if ui
                .add(
                    egui::Slider::new(&mut seconds, first..=last.max(first + 1e-9))
                        .show_value(false)
                        .smart_aim(false),
                )
                .changed()
            {
                self.playing = false;
                self.timeline.seek(seconds);
            }
            ui.add_sized([62.0, 24.0], egui::Label::new(format!("{:.2} s", self.timeline.seconds())));
            ui.button("Export CSV").clicked().then_some(Action::ExportDemo)
        })
        .inner
    }
}

pub fn bar_frame() -> Frame {
    Frame::new().fill(theme::PANEL.to_opaque()).inner_margin(egui::Margin::symmetric(14, 9))
}

/// The way back to the gallery, the title, and the way to the neighbouring demos.
pub fn title_bar(ui: &mut Ui, title: &str) -> Option<Action> {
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

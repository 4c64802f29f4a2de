//! Pause, step, reset, speed and the timeline.

use egui::{Panel, Ui};

use crate::ui::Action;
use crate::ui::widgets::seek_bar;
use crate::ui::workbench::bar_frame;

/// In points. In less, the timeline takes a row of its own.
const ONE_ROW_WIDTH: f32 = 620.0;
const SPEEDS: [f64; 6] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0];

#[derive(Clone, Copy)]
pub(crate) enum Cue {
    /// Pause or play; at the end, play again.
    Toggle,
    Step,
    Reset,
    Seek(f64),
}

pub(crate) struct Playback {
    pub playing: bool,
    pub speed: f64,
}

impl Default for Playback {
    fn default() -> Self {
        Self { playing: true, speed: 1.0 }
    }
}

impl Playback {
    /// The bar along the bottom. `span` and `now` are in seconds.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        finished: bool,
        span: [f64; 2],
        now: f64,
    ) -> (Option<Cue>, Option<Action>) {
        let toggle = match (finished, self.playing) {
            (true, _) => "Again",
            (false, true) => "Pause",
            (false, false) => "Play",
        };
        let timeline = |ui: &mut Ui| {
            let sought = seek_bar(ui, ui.available_width() - 186.0, now, span);
            ui.add_sized([62.0, 24.0], egui::Label::new(format!("{now:.2} s")));
            (sought.map(Cue::Seek), export_button(ui))
        };
        let is_narrow = ui.available_width() < ONE_ROW_WIDTH;
        let buttons = |ui: &mut Ui| {
            let mut cue = None;
            for (label, pressed) in [(toggle, Cue::Toggle), ("Step", Cue::Step), ("Reset", Cue::Reset)] {
                cue = ui
                    .add(egui::Button::new(label).min_size(egui::vec2(64.0, 0.0)))
                    .clicked()
                    .then_some(pressed)
                    .or(cue);
            }
            egui::ComboBox::from_id_salt("speed")
                .width(64.0)
                .selected_text(format!("{}×", self.speed))
                .show_ui(ui, |ui| {
                    for speed in SPEEDS {
                        ui.selectable_value(&mut self.speed, speed, format!("{speed}×"));
                    }
                });
            (cue, (!is_narrow).then(|| timeline(ui)))
        };
        let bar = |ui: &mut Ui| {
            let (cue, beside) = ui.horizontal(buttons).inner;
            let (sought, export) = beside.unwrap_or_else(|| ui.horizontal(timeline).inner);
            (cue.or(sought), export)
        };
        Panel::bottom("playback").frame(bar_frame()).show(ui, bar).inner
    }
}

/// The bar of a demo that has no time.
pub(super) fn export_only(ui: &mut Ui) -> Option<Action> {
    let bar =
        |ui: &mut Ui| ui.with_layout(egui::Layout::right_to_left(egui::Align::Min), export_button).inner;
    Panel::bottom("playback").frame(bar_frame()).show(ui, |ui| ui.horizontal(bar).inner).inner
}

fn export_button(ui: &mut Ui) -> Option<Action> {
    ui.button("Export CSV").clicked().then_some(Action::ExportDemo)
}

//! The bar along the bottom: pause, step, reset, speed, the seek bar and export.

use egui::{Align, Layout, Panel, Ui};

use crate::demos::{Playback, PlaybackAction, Timeline};
use crate::ui::widgets::seek_bar;
use crate::ui::workbench::bar_frame;

/// In a bar narrower than this many points, the seek bar takes a row of its own.
const ONE_ROW_WIDTH: f32 = 620.0;
const SPEEDS: [f64; 6] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0];

/// What the user asked for in this frame.
#[derive(Default)]
pub(super) struct Requests {
    pub action: Option<PlaybackAction>,
    pub export: bool,
}

/// A still demo gets only the export button.
pub(super) fn show(ui: &mut Ui, playback: &mut Playback) -> Requests {
    let (mut requests, is_narrow) = (Requests::default(), ui.available_width() < ONE_ROW_WIDTH);
    Panel::bottom("playback").frame(bar_frame()).show(ui, |ui| {
        if playback.timeline.demo.is_still() {
            ui.horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Min), |ui| export_button(ui, &mut requests))
            });
            return;
        }
        ui.horizontal(|ui| {
            buttons_and_speed(ui, playback, &mut requests);
            if !is_narrow {
                time_and_export(ui, &playback.timeline, &mut requests);
            }
        });
        if is_narrow {
            ui.horizontal(|ui| time_and_export(ui, &playback.timeline, &mut requests));
        }
    });
    requests
}

fn buttons_and_speed(ui: &mut Ui, playback: &mut Playback, requests: &mut Requests) {
    let toggle = match (playback.timeline.is_finished(), playback.paused) {
        (true, _) => "Again",
        (false, true) => "Play",
        (false, false) => "Pause",
    };
    for (label, action) in
        [(toggle, PlaybackAction::Toggle), ("Step", PlaybackAction::Step), ("Reset", PlaybackAction::Reset)]
    {
        if ui.add(egui::Button::new(label).min_size(egui::vec2(64.0, 0.0))).clicked() {
            requests.action = Some(action);
        }
    }
    let list =
        egui::ComboBox::from_id_salt("speed").width(64.0).selected_text(format!("{}×", playback.speed));
    list.show_ui(ui, |ui| {
        for speed in SPEEDS {
            ui.selectable_value(&mut playback.speed, speed, format!("{speed}×"));
        }
    });
}

fn time_and_export(ui: &mut Ui, timeline: &Timeline, requests: &mut Requests) {
    let now = timeline.seconds();
    if let Some(seconds) = seek_bar(ui, ui.available_width() - 186.0, now, timeline.span()) {
        requests.action = Some(PlaybackAction::Seek(seconds));
    }
    ui.add_sized([62.0, 24.0], egui::Label::new(format!("{now:.2} s")));
    export_button(ui, requests);
}

fn export_button(ui: &mut Ui, requests: &mut Requests) {
    requests.export = ui.button("Export CSV").clicked();
}

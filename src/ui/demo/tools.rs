//! The panel's section of tools: measuring, comparing runs, exporting, and saving set-ups.

use egui::{RichText, Ui};

use super::instruments::Instruments;
use super::overlay::Overlay;
use super::paint::colour;
use super::playback_bar::time_field;
use super::screen::{DemoAction, FileAction};
use crate::demos::nbody::Orbits;
use crate::demos::{Playback, PlaybackAction, Timeline, amount, number};
use crate::math::round_step;
use crate::ui::workbench::{NumberField, TextField, button, caption, delete_button, number_row, text_width};
use crate::words::{tr, tr_as};

/// Something that the user has saved, and can open again.
pub(crate) struct Saved {
    pub name: String,
    /// Whether it is a file among the exports, which is not the game's to delete.
    pub is_file: bool,
}

#[derive(Default)]
pub(crate) struct Tools {
    /// The scene's time between the rows of an export, if the user has chosen it.
    interval: Option<f64>,
    /// What the set-up is to be saved as.
    pub name: String,
    /// The index of a saved set-up whose deletion is waiting for a second press.
    deleting: Option<usize>,
}

/// The switches of the instruments, and the button that keeps a run.
pub(super) fn quick_buttons(ui: &mut Ui, overlay: &mut Overlay, timeline: &mut Timeline) {
    let switches = overlay.instruments.are_out.iter_mut().chain([&mut overlay.stopwatch.is_out]);
    let names =
        Instruments::NAMES.map(tr).into_iter().chain((!timeline.demo.is_still()).then_some(tr("Stopwatch")));
    for (is_out, name) in switches.zip(names) {
        *is_out ^= button(ui, name, *is_out).clicked();
    }
    let keep = egui::Button::new(tr("Keep this run")).min_size(ui.spacing().interact_size);
    if ui.add_enabled(timeline.can_keep(), keep.wrap_mode(egui::TextWrapMode::Extend)).clicked() {
        timeline.keep();
    }
}

pub(super) fn measuring(ui: &mut Ui, overlay: &mut Overlay, playback: &mut Playback, holds_time: bool) {
    caption(ui, tr("MEASURE AND COMPARE"));
    let timeline = &mut playback.timeline;
    ui.horizontal_wrapped(|ui| quick_buttons(ui, overlay, timeline));
    let spare = ui.spacing().interact_size.x + 16.0;
    let mut index = 0;
    timeline.traces.retain_mut(|trace| {
        let Some(ink) = trace.colour else { return true };
        index += 1;
        let row = ui.horizontal(|ui| {
            ui.label(RichText::new("●").color(colour(ink)));
            TextField { name: &format!("trace-{index}"), prompt: tr("A label"), most_letters: 32 }.line(
                ui,
                &mut trace.label,
                spare,
            );
            let forget = tr("Forget this run");
            button(ui, "✗", false).accessible_name(forget).on_hover_text(forget).clicked()
        });
        !row.inner
    });
    if timeline.traces.is_empty() {
        ui.weak(tr("A run that you keep stays on the picture and the plots, and is exported with the next."));
    } else if ui.button(tr("Clear the traces")).clicked() {
        timeline.traces.clear();
    }
    if !timeline.demo.is_still() && !holds_time {
        let (now, mut time) = (timeline.clock().now, timeline.clock().now);
        number_row(ui, tr("Go to the time"), time_field("time", timeline), &mut time);
        if time != now {
            playback.act(PlaybackAction::GoTo(time));
        }
    }
}

impl Tools {
    /// Unless the user has chosen one, it is round and gives some tens of rows or more.
    pub(super) fn interval(&self, timeline: &Timeline) -> f64 {
        let ([first, last], pace) = (timeline.history().times(), timeline.clock().pace);
        self.interval.unwrap_or_else(|| round_step((0.05 * pace).max((last - first) / 2000.0)))
    }

    pub(super) fn export(&mut self, ui: &mut Ui, timeline: &Timeline) -> Option<DemoAction> {
        caption(ui, tr("EXPORT"));
        if !timeline.demo.is_still() {
            let (before, clock, [first, last]) =
                (self.interval(timeline), timeline.clock(), timeline.history().times());
            let mut interval = before;
            number_row(
                ui,
                tr("A row every"),
                NumberField::new("interval", clock.unit, 1e-4 * clock.pace..=1e4 * clock.pace),
                &mut interval,
            );
            if interval != before {
                self.interval = Some(interval);
            }
            // One line, so that what lies under it stands still as the run goes on.
            ui.weak(tr!("From {start} to {end}", start = number(first), end = amount(last, clock.unit)));
        }
        let system = timeline
            .now()
            .state::<Orbits>()
            .map(|_| (tr("System file"), DemoAction::File(FileAction::ExportSystem)));
        let offers = [
            (tr("Table (CSV)"), DemoAction::File(FileAction::ExportCsv)),
            (tr("Picture"), DemoAction::SavePicture),
        ];
        let pressed = |ui: &mut Ui| {
            offers.into_iter().chain(system).filter(|(label, _)| button(ui, label, false).clicked()).last()
        };
        ui.horizontal_wrapped(pressed).inner.map(|(_, action)| action)
    }

    pub(super) fn set_ups(&mut self, ui: &mut Ui, saved: &[Saved]) -> Option<DemoAction> {
        caption(ui, tr("SAVED SET-UPS"));
        let mut action = None;
        ui.horizontal(|ui| {
            let field = TextField { name: "set-up", prompt: tr("A name for this set-up"), most_letters: 60 };
            let spare = (text_width(ui, tr("Replace")).max(text_width(ui, tr("Save"))) + 30.0).max(90.0);
            let is_entered = field.line(ui, &mut self.name, spare).lost_focus()
                && ui.input(|input| input.key_pressed(egui::Key::Enter));
            let is_taken = saved.iter().any(|each| each.name == self.name.trim());
            if button(ui, if is_taken { tr("Replace") } else { tr("Save") }, false).clicked() || is_entered {
                action = Some(FileAction::SaveSetUp);
            }
        });
        for (index, Saved { name, is_file }) in saved.iter().enumerate() {
            ui.horizontal(|ui| {
                let size = egui::vec2(ui.available_width() - 82.0, ui.spacing().interact_size.y);
                if ui.add_sized(size, egui::Button::new(tr_as("saved set-up", name)).wrap()).clicked() {
                    action = Some(FileAction::OpenSaved(index));
                }
                if !is_file && delete_button(ui, index, &mut self.deleting) {
                    action = Some(FileAction::DeleteSaved(index));
                }
            });
        }
        action.map(DemoAction::File)
    }
}

//! The rows that the editor's tabs are made of. Each takes its label in English, which is also its id.

use std::ops::RangeInclusive;

use egui::Ui;

use super::name_of;
use crate::game::mission::{Mission, Part, Spot, Track, limits};
use crate::ui::workbench::{NumberField, button, list, number_row, row};
use crate::words::{in_english, msg, tr};

/// A number, which is the only one with this label on its tab.
pub(super) fn number(ui: &mut Ui, label: &str, unit: &str, range: RangeInclusive<f32>, value: &mut f32) {
    // As decimals, so that 0.3 is in a range that starts there.
    let decimal = |number: f32| (f64::from(number) * 1e4).round() / 1e4;
    let [least, greatest, before] = [*range.start(), *range.end(), *value].map(decimal);
    let speed = if greatest - least > 100.0 { 0.5 } else { 0.02 };
    let (name, mut typed) = (format!("{label} {:?}", ui.scope_id()), before);
    let field = NumberField { speed: Some(speed), ..NumberField::new(&name, unit, least..=greatest) };
    number_row(ui, tr(label), field, &mut typed);
    if typed != before {
        *value = decimal(typed as f32) as f32;
    }
}

pub(super) fn count(ui: &mut Ui, label: &str, value: &mut u32) {
    let range = 1.0..=limits::PIECES as f64;
    let (field, mut typed) = (NumberField::new(label, "", range), f64::from(*value));
    number_row(ui, tr(label), NumberField { is_whole: true, speed: Some(0.05), ..field }, &mut typed);
    *value = typed.round() as u32;
}

pub(super) fn along(ui: &mut Ui, label: &str, track: Track, at: &mut f32) {
    let [least, greatest] = track.limits();
    number(ui, label, "", least..=greatest, at);
}

pub(super) fn spot(ui: &mut Ui, track: Track, spot: &mut Spot) {
    along(ui, msg("Position"), track, &mut spot.at);
    number(ui, msg("Height"), "", limits::HEIGHTS, &mut spot.height);
}

/// A list of options with different names. Returns one with another name than `value`, if it is picked.
pub(super) fn kind<T>(
    ui: &mut Ui,
    label: &str,
    value: &T,
    options: impl IntoIterator<Item = T>,
    name: impl Fn(&T) -> &'static str,
) -> Option<T> {
    let mut picked = None;
    row(ui, tr(label), |ui| {
        list(ui, label, name(value), ui.available_size_before_wrap().x - 4.0, |ui| {
            for option in options {
                let is_current = in_english(|| name(&option) == name(value));
                if ui.selectable_label(is_current, name(&option)).clicked() && !is_current {
                    picked = Some(option);
                }
            }
        })
    });
    picked
}

/// A button for each of so many parts, which chooses it, and then one to add another. Returns whether that was pressed.
pub(super) fn parts(
    ui: &mut Ui,
    (count, part): (usize, fn(usize) -> Part),
    add: &str,
    chosen: &mut Option<Part>,
) -> bool {
    let buttons = ui.horizontal_wrapped(|ui| {
        for part in (0..count).map(part) {
            if button(ui, &name_of(part), *chosen == Some(part)).clicked() {
                *chosen = Some(part);
            }
        }
        count < limits::FIXTURES && button(ui, add, false).clicked()
    });
    buttons.inner
}

pub(super) fn remove_button(ui: &mut Ui, mission: &mut Mission, chosen: &mut Option<Part>) {
    let Some(part) = *chosen else { return };
    ui.horizontal_wrapped(|ui| {
        if !mission.can_spare(part) {
            ui.add_enabled_ui(false, |ui| button(ui, tr("Remove it"), false));
            ui.weak(tr("The goal needs it."));
        } else if button(ui, tr("Remove it"), false).clicked() {
            mission.remove(part);
            *chosen = None;
        }
    });
}

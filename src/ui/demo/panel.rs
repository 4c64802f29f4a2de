//! The side panel: what to try, the readouts and the parameters.

use egui::Ui;

use crate::demos::{Parameter, Readout, Scale, Timeline, Values, number};
use crate::ui::theme::{self, GOLD, MUTED, TEXT};
use crate::ui::workbench::{caption, label, tighten};

pub(crate) fn show(ui: &mut Ui, timeline: &Timeline, values: &mut Values) {
    guide(ui, timeline.demo.guide);
    readouts(ui, &timeline.readouts());
    caption(ui, "PARAMETERS");
    parameters(ui, timeline.demo.parameters, values);
    ui.add_space(6.0);
    if ui.button("Restore the defaults").clicked() {
        *values = Values::defaults(timeline.demo.parameters);
    }
}

pub(crate) fn parameters(ui: &mut Ui, parameters: &[Parameter], values: &mut Values) {
    for parameter in parameters {
        let mut value = values.get(parameter.name);
        if control(ui, parameter, &mut value) {
            values.set(parameter.name, value);
        }
    }
}

/// Shows what to try. It comes first in a panel, and also sets the close spacing of all that follows.
pub(crate) fn guide(ui: &mut Ui, text: &str) {
    tighten(ui);
    ui.weak(text);
}

pub(crate) fn readouts(ui: &mut Ui, readouts: &[Readout]) {
    let (heading, right) = (caption(ui, "READOUTS"), ui.max_rect().right());
    let compared = readouts.iter().any(|readout| readout.predicted.is_some());
    let prediction =
        |readout: &Readout| readout.predicted.map(|value| readout.written(value)).unwrap_or_default();
    let width = |text| ui.painter().layout_no_wrap(text, theme::body(14.0), GOLD).size().x + 8.0;
    let measured_right = if compared {
        right - readouts.iter().map(prediction).map(width).fold(72.0, f32::max)
    } else {
        right
    };
    let cell = |ui: &Ui, x: f32, y: f32, text: String, size: f32, colour| {
        ui.painter().text(egui::pos2(x, y), egui::Align2::RIGHT_CENTER, text, theme::body(size), colour);
    };
    if compared {
        cell(ui, measured_right, heading.center().y, "measured".into(), 12.0, MUTED);
        cell(ui, right, heading.center().y, "predicted".into(), 12.0, MUTED);
    }
    for readout in readouts {
        let label = if readout.unit.is_empty() {
            readout.label.into()
        } else {
            format!("{} ({})", readout.label, readout.unit)
        };
        let row = ui.scope(|ui| {
            ui.set_max_width(measured_right - 56.0 - ui.max_rect().left());
            ui.label(label).rect
        });
        cell(ui, measured_right, row.inner.center().y, readout.written(readout.measured), 14.0, TEXT);
        cell(ui, right, row.inner.center().y, prediction(readout), 14.0, GOLD);
    }
}

/// One row: a label, and a slider with typed entry, a list or a tick box. Returns whether it was changed.
fn control(ui: &mut Ui, parameter: &Parameter, value: &mut f64) -> bool {
    let before = *value;
    let row = ui.horizontal(|ui| {
        label(ui, parameter.label).on_hover_text(parameter.hint());
        match parameter.scale {
            Parameter::SWITCH => {
                let mut on = *value != 0.0;
                ui.checkbox(&mut on, "");
                *value = on.into();
            }
            Scale::Choice(options) => {
                let list = egui::ComboBox::from_id_salt(parameter.name)
                    .width(ui.available_width())
                    .height(400.0)
                    .selected_text(options[*value as usize].caption);
                list.show_ui(ui, |ui| {
                    for (option, index) in options.iter().zip(0..) {
                        ui.selectable_value(value, f64::from(index), option.caption);
                    }
                });
            }
            scale => {
                ui.spacing_mut().slider_width = (ui.available_width() - 94.0).max(30.0);
                let gap = if matches!(parameter.unit, "" | "°") { "" } else { " " };
                // Where the range runs far past the default, most of the slider goes to the values near zero.
                let is_wide =
                    parameter.unit != "°" && parameter.max >= 10.0 * parameter.default.abs().max(10.0);
                let slider = egui::Slider::new(value, parameter.min..=parameter.max)
                    .logarithmic(scale == Scale::Logarithmic || is_wide)
                    .smallest_positive(parameter.max * if scale == Scale::Linear { 5e-3 } else { 1e-4 })
                    .clamping(egui::SliderClamping::Edits)
                    .update_while_editing(false)
                    .custom_formatter(|value, _| number(value))
                    .suffix(format!("{gap}{}", parameter.unit));
                return ui.add(if scale == Scale::Whole { slider.step_by(1.0) } else { slider }).changed();
            }
        }
        true
    });
    row.inner && *value != before
}

//! The sections of the panel that every demo has: what to try, the readouts and the parameters.

use egui::{Align2, Rect, Ui, pos2, vec2};

use crate::demos::{Demo, Limits, Parameter, Readout, Scale, Values};
use crate::ui::access;
use crate::ui::form::Form;
use crate::ui::theme::{self, GOLD, MUTED, TEXT};
use crate::ui::workbench::{
    Arrangement, BODY_TYPE, CAPTION_TYPE, NumberField, Slider, Spread, button, caption, list, row, text_width,
};
use crate::words::tr;

/// What to try. The strip under a small canvas has room for few of the `hints`, so a tab lists them all.
pub(super) fn guide(ui: &mut Ui, demo: &Demo, hints: &[&str]) {
    ui.add_space(4.0);
    if Arrangement::of(ui).has_tabs() {
        ui.label(tr(demo.guide));
        ui.weak(hints.join(" · "));
    } else {
        ui.weak(tr(demo.guide));
    }
}

pub(super) fn controls(ui: &mut Ui, demo: &Demo, values: &mut Values, limits: &Limits) {
    if !Arrangement::of(ui).has_tabs()
        && demo.parameters.iter().any(|parameter| !limits.locks(parameter.name))
    {
        caption(ui, tr("PARAMETERS"));
    }
    parameters(ui, demo, values, limits);
    fixed(ui, demo.parameters, values, limits);
    ui.add_space(6.0);
}

/// A control for each parameter that has any effect and is not locked.
pub(crate) fn parameters(ui: &mut Ui, demo: &Demo, values: &mut Values, limits: &Limits) {
    let is_free = |parameter: &&Parameter| values.uses(parameter) && !limits.locks(parameter.name);
    for parameter in Vec::from_iter(demo.parameters.iter().filter(is_free)) {
        let mut value = values.get(parameter.name);
        match parameter.scale {
            Scale::Choice(_) => choice_row(ui, parameter, &mut value),
            _ => access::name_fields(ui, tr(parameter.label), |ui| {
                number_row(ui, &format!("{} {}", demo.id, parameter.name), parameter, &mut value)
            }),
        }
        values.set(parameter.name, value);
        examples(ui, parameter, values, limits);
    }
}

/// The values of those of `parameters` that are locked and have any effect.
pub(crate) fn fixed(ui: &mut Ui, parameters: &[Parameter], values: &Values, limits: &Limits) {
    let locked =
        Vec::from_iter(parameters.iter().filter(|each| values.uses(each) && limits.locks(each.name)));
    if !locked.is_empty() {
        caption(ui, tr("FIXED FOR NOW"));
        let given =
            |each: &&Parameter| format!("{}: {}", tr(each.label), each.written(values.get(each.name)));
        ui.weak(Vec::from_iter(locked.iter().map(given)).join("\n"));
    }
}

fn examples(ui: &mut Ui, parameter: &Parameter, values: &mut Values, limits: &Limits) {
    let offered = parameter
        .examples
        .iter()
        .filter(|(_, settings)| settings.iter().all(|(name, _)| !limits.locks(name)));
    if offered.clone().next().is_none() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for example in offered {
            if button(ui, tr(example.0), values.is_example(example)).clicked() {
                for &(name, value) in example.1 {
                    values.set(name, value);
                }
            }
        }
    });
}

/// Lists what the pointer on each parameter's label would show.
pub(super) fn names_and_ranges(ui: &mut Ui, parameters: &[Parameter]) {
    caption(ui, tr("NAMES AND RANGES"));
    for parameter in parameters {
        ui.weak(parameter.hint());
    }
}

pub(super) fn readouts(ui: &mut Ui, mut readouts: Vec<Readout>, limits: &Limits) {
    readouts.retain(|readout| !limits.hides(readout.name));
    if readouts.is_empty() {
        caption(ui, tr("READOUTS"));
        ui.weak(tr("They show once this step is done."));
        return;
    }
    let (heading, right) = (caption(ui, tr("READOUTS")), ui.max_rect().right());
    let compared = readouts.iter().any(|readout| readout.predicted.is_some());
    let prediction =
        |readout: &Readout| readout.predicted.map(|value| readout.written(Some(value))).unwrap_or_default();
    let widths = readouts.iter().map(|readout| text_width(ui, &prediction(readout)) + 8.0);
    let heading_width =
        ui.painter().layout_no_wrap(tr("predicted").into(), theme::body(CAPTION_TYPE), MUTED).size().x;
    let measured_right =
        if compared { right - widths.fold((heading_width + 8.0).max(68.0), f32::max) } else { right };
    let cell = |ui: &Ui, x: f32, y: f32, text: String, size: f32, colour| {
        ui.painter().text(pos2(x, y), Align2::RIGHT_CENTER, text, theme::body(size), colour);
    };
    if compared {
        cell(ui, measured_right, heading.center().y, tr("measured").into(), CAPTION_TYPE, MUTED);
        cell(ui, right, heading.center().y, tr("predicted").into(), CAPTION_TYPE, MUTED);
    }
    for readout in &readouts {
        // The column is wide enough for most numbers, so that the label does not wrap afresh as they change.
        let measured = readout.written(readout.value());
        let label_right = measured_right - text_width(ui, &measured).max(58.0) - 4.0;
        let row = ui.scope(|ui| {
            ui.set_max_width((label_right - ui.max_rect().left()).max(1.0));
            ui.label(readout.heading()).rect
        });
        cell(ui, measured_right, row.inner.center().y, measured, BODY_TYPE, TEXT);
        cell(ui, right, row.inner.center().y, prediction(readout), BODY_TYPE, GOLD);
    }
}

/// A tick box or a list.
fn choice_row(ui: &mut Ui, parameter: &Parameter, value: &mut f64) {
    let row = row(ui, tr(parameter.label), |ui| match parameter.scale {
        Scale::Choice(options) if parameter.scale != Parameter::SWITCH => {
            list(ui, parameter.name, tr(options[*value as usize].caption), ui.available_width(), |ui| {
                for (option, index) in options.iter().zip(0..) {
                    ui.selectable_value(value, f64::from(index), tr(option.caption));
                }
            });
        }
        _ => {
            let mut on = *value != 0.0;
            ui.checkbox(&mut on, "");
            *value = on.into();
        }
    });
    row.response.on_hover_text(parameter.hint());
}

/// A slider and a number. For a finger or a narrow panel the label stands over the slider, which is then longer.
fn number_row(ui: &mut Ui, name: &str, parameter: &Parameter, value: &mut f64) {
    let slider = slider_of(parameter);
    let field = NumberField {
        is_whole: slider.is_whole,
        speed: Some(slider.change_per_point(*value)),
        ..NumberField::new(name, parameter.unit, parameter.min..=parameter.max)
    };
    // It is as wide as most values need, so that the slider keeps its length as it is dragged.
    let field_width = field.width(ui, -8.888).max(field.width(ui, *value)).max(92.0);
    let mut controls = |ui: &mut Ui, rect: Rect, rail_y: f32| {
        let (rail, number) = rect.split_left_right_at_x(rect.right() - field_width);
        let rail = rail.with_max_x((rail.right() - 8.0).max(rail.left()));
        *value = slider.show(ui, rail, rail_y, *value).unwrap_or(*value);
        Rect::from_center_size(number.center(), vec2(field_width, ui.spacing().interact_size.y))
    };
    let form = Form::of(ui);
    let (label, number) = if form.is_touch() || Arrangement::of(ui).has_tabs() {
        let width = ui.available_width().max(field_width + 20.0);
        let label = ui.painter().layout(
            tr(parameter.label).into(),
            theme::body(BODY_TYPE),
            TEXT,
            width - field_width,
        );
        let under = form.target(36.0) - 17.0;
        let (id, rect) = ui.allocate_space(vec2(width, label.size().y.max(17.0) + under));
        let response = ui.interact(Rect::from_min_size(rect.min, label.size()), id, egui::Sense::hover());
        ui.painter().galley(rect.min, label, TEXT);
        (response, controls(ui, rect, rect.bottom() - under / 2.0))
    } else {
        let row = row(ui, tr(parameter.label), |ui| {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ui.spacing().interact_size.y));
            controls(ui, rect, rect.center().y)
        });
        (row.response, row.inner)
    };
    label.on_hover_text(parameter.hint());
    field.show_at(ui, number, value);
    NumberField::show_refusal(ui, name);
}

fn slider_of(parameter: &Parameter) -> Slider {
    // Where the range runs far past the default, most of the slider goes to the values near zero.
    let is_wide = parameter.unit != "°" && parameter.max >= 10.0 * parameter.default.abs().max(10.0);
    let spread = if parameter.scale != Scale::Logarithmic && !is_wide {
        Spread::Even
    } else if parameter.min > 0.0 {
        Spread::Logarithmic
    } else {
        Spread::FineWithin(parameter.max * 5e-3)
    };
    Slider { range: [parameter.min, parameter.max], spread, is_whole: parameter.scale == Scale::Whole }
}

//! The N-body demo's sections of the panel: its parameters, the laws, files and one body's numbers.

use std::ops::RangeInclusive;

use egui::{Button, Label, RichText, Ui};

use super::orbits_of;
use super::viewport::{Follow, OrbitsViewport};
use crate::demos::nbody::{Edit, Laws, Orbits};
use crate::demos::{Timeline, Values, number, number_of_any_size};
use crate::nbody::{Body, Collisions};
use crate::ui::demo::{DemoAction, FileAction, panel};
use crate::ui::workbench::{Arrangement, NumberField, caption, list, row};

pub(super) fn system(
    ui: &mut Ui,
    timeline: &Timeline,
    values: &mut Values,
    viewport: &mut OrbitsViewport,
) -> Option<Edit> {
    let orbits = orbits_of(timeline);
    if orbits.is_from_file {
        caption(ui, "FROM A FILE · A PRESET WILL REPLACE IT");
    } else if !Arrangement::of(ui).has_tabs() {
        caption(ui, "SYSTEM");
    }
    panel::parameters(ui, timeline.demo.parameters, values);
    let edit = laws(ui, orbits.laws());
    row(ui, "Follow", |ui| follow_box(ui, viewport, orbits, Follow::CentreOfMass, "the centre of mass"));
    row(ui, "Trails", |ui| ui.checkbox(&mut viewport.trails, ""));
    edit
}

pub(super) fn body(ui: &mut Ui, orbits: &Orbits, viewport: &mut OrbitsViewport) -> Option<Edit> {
    if let Some(&body) = viewport.selected.and_then(|id| orbits.body(id)) {
        return selected_body(ui, viewport, orbits, body);
    }
    caption(ui, "THE NEXT BODY THROWN");
    mass_and_density(ui, &mut viewport.next_body);
    None
}

fn laws(ui: &mut Ui, before: Laws) -> Option<Edit> {
    let mut laws = before;
    row(ui, "G, softening", |ui| {
        number_field(ui, "G", &mut laws.g, 0.0..=1e100);
        number_field(ui, "softening", &mut laws.softening, 0.0..=1e100);
    });
    row(ui, "Collisions", |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 5.0;
        for (rule, text) in
            [(Collisions::Merge, "merge"), (Collisions::Bounce, "bounce"), (Collisions::Pass, "pass")]
        {
            if ui
                .add(Button::selectable(laws.collisions == rule, text).min_size(ui.spacing().interact_size))
                .clicked()
            {
                laws.collisions = rule;
            }
        }
    });
    (laws != before).then_some(Edit::SetLaws(laws))
}

pub(super) fn files(ui: &mut Ui, saved_systems: &[String]) -> Option<DemoAction> {
    let mut action = None;
    row(ui, "File", |ui| {
        if ui.button("Save").clicked() {
            action = Some(DemoAction::File(FileAction::SaveSystem));
        }
        if !saved_systems.is_empty() {
            list(ui, "saved", "Open…", ui.available_size_before_wrap().x, |ui| {
                for (index, name) in saved_systems.iter().enumerate() {
                    if ui.selectable_label(false, name).clicked() {
                        action = Some(DemoAction::File(FileAction::OpenSystem(index)));
                    }
                }
            });
        }
    });
    action
}

fn selected_body(ui: &mut Ui, viewport: &mut OrbitsViewport, orbits: &Orbits, before: Body) -> Option<Edit> {
    let mut body = before;
    let name = orbits.system.names.get(&body.id);
    caption(ui, &name.map_or_else(|| format!("BODY {}", body.id + 1), |name| name.to_uppercase()));
    mass_and_density(ui, &mut body);
    for (text, components) in [("Position", &mut body.position), ("Velocity", &mut body.velocity)] {
        row(ui, text, |ui| {
            for (component, axis) in components.iter_mut().zip(["x", "y"]) {
                number_field(ui, &format!("{text} {axis}"), component, -1e100..=1e100);
            }
        });
    }
    let buttons = ui.horizontal_wrapped(|ui| {
        follow_box(ui, viewport, orbits, Follow::Body(body.id), "Follow it");
        ui.button("Delete it").clicked()
    });
    if buttons.inner { Some(Edit::Delete(body.id)) } else { (body != before).then_some(Edit::Replace(body)) }
}

fn mass_and_density(ui: &mut Ui, body: &mut Body) {
    row(ui, "Mass", |ui| number_field(ui, "mass", &mut body.mass, 0.0..=1e100));
    row(ui, "Density", |ui| {
        let mut solid = body.density.is_some();
        ui.checkbox(&mut solid, "");
        body.density = solid.then(|| body.density.unwrap_or(1000.0));
        if let Some(density) = &mut body.density {
            number_field(ui, "density", density, 1e-100..=1e100);
        }
        match body.radius().map(number_of_any_size) {
            Some(radius) => ui.add(Label::new(RichText::new(format!("r = {radius}")).weak()).extend()),
            None => ui.weak("a point: never collides"),
        };
    });
}

/// A tick box that starts or stops following `target`.
fn follow_box(ui: &mut Ui, viewport: &mut OrbitsViewport, orbits: &Orbits, target: Follow, text: &str) {
    let mut is_followed = viewport.follow == target;
    if ui.checkbox(&mut is_followed, text).clicked() {
        viewport.start_following(if is_followed { target } else { Follow::Nothing }, orbits);
    }
}

/// A field for a number of any size. A drag changes the number in proportion to its size.
fn number_field(ui: &mut Ui, name: &str, value: &mut f64, range: RangeInclusive<f64>) {
    let written = |value: f64| {
        if value == 0.0 || (1e-2..1e6).contains(&value.abs()) {
            number(value)
        } else {
            format!("{value:.3e}")
        }
    };
    NumberField { name, range, speed: value.abs().max(1e-9) * 0.01, written, suffix: "" }.show(ui, value);
}

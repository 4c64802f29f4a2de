//! The N-body demo's section of the panel on one body: the one that is chosen, or else the next to be added.

use egui::Ui;

use super::panel::follow_box;
use super::viewport::OrbitsViewport;
use crate::demos::nbody::{Edit, Follow, Orbits, Units};
use crate::demos::{Limits, NO_VALUE, V2, heading, number_of_any_size, with_unit};
use crate::nbody::Body;
use crate::ui::workbench::{NumberField, TextField, button, caption, list, number_row, row, text_width};
use crate::words::tr;

pub(super) fn show(
    ui: &mut Ui,
    orbits: &Orbits,
    viewport: &mut OrbitsViewport,
    limits: &Limits,
) -> Option<Edit> {
    let (chosen, is_free) =
        (viewport.selected.and_then(|id| orbits.body(id)).copied(), !limits.locks(Limits::SYSTEM));
    let added = ui.horizontal(|ui| {
        let shown = chosen.map_or(tr("Choose a body").into(), |body| orbits.name_of(body.id));
        let spare = (text_width(ui, tr("Add a body")) + 30.0).max(110.0);
        list(ui, "body", &shown, ui.available_width() - spare, |ui| {
            for body in orbits.notable() {
                ui.selectable_value(&mut viewport.selected, Some(body.id), orbits.name_of(body.id));
            }
        });
        (is_free && button(ui, tr("Add a body"), false).clicked())
            .then(|| Edit::Add(beside_the_rest(orbits, viewport)))
    });
    let Some(body) = chosen else {
        if is_free {
            caption(ui, tr("THE NEXT BODY THROWN"));
            mass_and_density(ui, &mut viewport.next_body, orbits.units());
        }
        return added.inner;
    };
    let edit = ui.add_enabled_ui(is_free, |ui| fields(ui, viewport, orbits, body)).inner;
    if !limits.hides(Limits::LABELS) {
        orbit(ui, orbits, &body);
    }
    added.inner.or(edit)
}

/// The next body, at rest in the middle of the view or, if there are bodies there, to their right.
fn beside_the_rest(orbits: &Orbits, viewport: &OrbitsViewport) -> Body {
    let (centre, pitch) = (viewport.centre(orbits), viewport.framing.reach / 2.0);
    let is_free = |place: &V2| {
        orbits.notable().iter().all(|body| (V2::from(body.position) - place).norm() > pitch / 2.0)
    };
    let place = (0..16).map(|steps| centre + V2::x() * pitch * f64::from(steps)).find(is_free);
    Body { position: place.unwrap_or(centre).into(), ..viewport.next_body }
}

fn fields(ui: &mut Ui, viewport: &mut OrbitsViewport, orbits: &Orbits, before: Body) -> Option<Edit> {
    let (mut body, units) = (before, orbits.units());
    let mut name = orbits.system.names.get(&body.id).cloned().unwrap_or_default();
    let field = TextField { name: "body", prompt: tr("A name"), most_letters: 24 };
    let is_renamed = row(ui, tr("Name"), |ui| field.line(ui, &mut name, 10.0).changed()).inner;
    mass_and_density(ui, &mut body, units);
    for (id, text, unit, components) in [
        ("position", tr("Position x, y"), units.length, &mut body.position),
        ("velocity", tr("Velocity x, y"), units.speed, &mut body.velocity),
    ] {
        let names = ["x", "y"].map(|axis| format!("{id} {axis}"));
        row(ui, &heading(text, unit), |ui| {
            for (component, name) in components.iter_mut().zip(&names) {
                NumberField { shows_unit: false, ..NumberField::new(name, unit, -1e100..=1e100) }
                    .show(ui, component);
            }
        });
        for name in &names {
            NumberField::show_refusal(ui, name);
        }
    }
    let pressed = ui.horizontal_wrapped(|ui| {
        follow_box(ui, viewport, orbits, Follow::Body(body.id), tr("Follow it"));
        let circles =
            orbits.system.bodies().len() > 1 && button(ui, tr("Put it in a circle"), false).clicked();
        button(ui, tr("Delete it"), false)
            .clicked()
            .then_some(Edit::Delete(body.id))
            .or(circles.then_some(Edit::Circle(body.id)))
    });
    pressed
        .inner
        .or(is_renamed.then_some(Edit::Rename(body.id, name)))
        .or((body != before).then_some(Edit::Replace(body)))
}

fn mass_and_density(ui: &mut Ui, body: &mut Body, units: Units) {
    number_row(ui, tr("Mass"), NumberField::new("mass", units.mass, 0.0..=1e100), &mut body.mass);
    row(ui, &heading(tr("Density"), units.density), |ui| {
        let mut solid = body.density.is_some();
        ui.checkbox(&mut solid, "");
        body.density = solid.then(|| body.density.unwrap_or(1000.0));
        if let Some(density) = &mut body.density {
            NumberField::new("density", "", 1e-100..=1e100).show(ui, density);
        }
    });
    NumberField::show_refusal(ui, "density");
    ui.weak(match body.radius() {
        Some(radius) => {
            tr!("Its radius is {radius}.", radius = with_unit(&number_of_any_size(radius), units.length))
        }
        None => tr("It is a point, and never collides.").into(),
    });
}

fn orbit(ui: &mut Ui, orbits: &Orbits, body: &Body) {
    let (Some((host, orbit)), units) = (orbits.host_of(body), orbits.units()) else { return };
    caption(ui, &tr!("AS SEEN FROM {name}", name = orbits.name_of(host.id).to_uppercase()));
    ui.spacing_mut().interact_size.y = 18.0;
    for (label, value, unit) in [
        (tr("Distance"), Some(orbit.distance), units.length),
        (tr("Speed"), Some(orbit.speed), units.speed),
        (tr("Period"), orbit.period, units.time),
        (tr("Eccentricity"), orbit.eccentricity, ""),
    ] {
        row(ui, label, |ui| {
            ui.label(value.map_or(NO_VALUE.into(), |value| with_unit(&number_of_any_size(value), unit)))
        });
    }
}

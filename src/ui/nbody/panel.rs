//! The N-body demo's section of the panel on the whole system: its parameters, laws, view and close encounters.

use egui::Ui;

use super::viewport::OrbitsViewport;
use crate::demos::nbody::{self, Edit, Follow, Laws, Orbits};
use crate::demos::{Limits, Values, number_of_any_size, with_unit};
use crate::nbody::{Collisions, Encounter};
use crate::ui::demo::panel;
use crate::ui::workbench::{Arrangement, NumberField, button, caption, number_row, row};
use crate::words::{tr, tr_as};

pub(super) fn show(
    ui: &mut Ui,
    orbits: &Orbits,
    values: &mut Values,
    viewport: &mut OrbitsViewport,
    limits: &Limits,
) -> Option<Edit> {
    if let Some(name) = &orbits.name {
        caption(ui, &name.to_uppercase());
    } else if orbits.is_from_file {
        caption(ui, tr("FROM A FILE"));
    } else if !Arrangement::of(ui).has_tabs() {
        caption(ui, tr("SYSTEM"));
    }
    panel::parameters(ui, &nbody::DEMO, values, limits);
    let mut listed = nbody::DEMO.parameters.to_vec();
    // The preset says nothing of a system that did not come from it.
    listed.retain(|parameter| parameter.live || !orbits.is_from_file);
    panel::fixed(ui, &listed, values, limits);
    let is_free = !limits.locks(Limits::SYSTEM);
    let edit = is_free.then(|| laws(ui, orbits.laws()).or(pace(ui, orbits))).flatten();
    row(ui, tr("Follow"), |ui| {
        follow_box(ui, viewport, orbits, Follow::CentreOfMass, tr("the centre of mass"))
    });
    row(ui, tr("Trails"), |ui| ui.checkbox(&mut viewport.trails, ""));
    edit.or(is_free.then(|| encounters(ui, orbits)).flatten())
}

fn laws(ui: &mut Ui, before: Laws) -> Option<Edit> {
    let mut laws = before;
    number_row(ui, tr("Constant G"), NumberField::new("G", "", 0.0..=1e100), &mut laws.g);
    number_row(ui, tr("Softening"), NumberField::new("softening", "", 0.0..=1e100), &mut laws.softening);
    row(ui, tr("Collisions"), |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 5.0;
        for (rule, text) in [
            (Collisions::Merge, tr_as("what bodies do when they collide", "merge")),
            (Collisions::Bounce, tr_as("what bodies do when they collide", "bounce")),
            (Collisions::Pass, tr_as("what bodies do when they collide", "pass")),
        ] {
            if button(ui, text, laws.collisions == rule).clicked() {
                laws.collisions = rule;
            }
        }
    });
    (laws != before).then_some(Edit::SetLaws(laws))
}

fn pace(ui: &mut Ui, orbits: &Orbits) -> Option<Edit> {
    let mut pace = orbits.pace;
    number_row(
        ui,
        tr("A second shows"),
        NumberField::new("pace", orbits.units().time, 1e-30..=1e30),
        &mut pace,
    );
    (pace != orbits.pace).then_some(Edit::SetPace(pace))
}

fn encounters(ui: &mut Ui, orbits: &Orbits) -> Option<Edit> {
    let (log, units) = (orbits.system.encounters.as_ref()?, orbits.units());
    caption(ui, tr("CLOSE ENCOUNTERS"));
    let mut within = log.within;
    number_row(ui, tr("Nearer than"), NumberField::new("nearness", units.length, 1e-30..=1e30), &mut within);
    let list = log.in_order();
    for &Encounter { ids, time, distance, speed } in list.iter().rev() {
        let [one, other] = ids.map(|id| orbits.name_of(id));
        let [time, distance, speed] = [(time, units.time), (distance, units.length), (speed, units.speed)]
            .map(|(value, unit)| with_unit(&number_of_any_size(value), unit));
        ui.weak(tr!(
            "At {time}, {one} passed {distance} from {other}, at {speed}.",
            time,
            one,
            distance,
            other,
            speed
        ));
    }
    if list.is_empty() {
        ui.weak(tr("None so far."));
    }
    (within != log.within).then_some(Edit::WatchWithin(within))
}

/// A tick box that starts or stops following `target`.
pub(super) fn follow_box(
    ui: &mut Ui,
    viewport: &mut OrbitsViewport,
    orbits: &Orbits,
    target: Follow,
    text: &str,
) {
    let mut is_followed = viewport.framing.follow == target;
    if ui.checkbox(&mut is_followed, text).clicked() {
        viewport.start_following(if is_followed { target } else { Follow::Nothing }, orbits);
    }
}

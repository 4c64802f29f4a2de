//! The N-body demo's side panel: its parameters, the laws, files, one body's numbers and the readouts.

use std::ops::RangeInclusive;

use egui::{ComboBox, DragValue, Ui};

use super::orbits_of;
use super::viewport::{Follow, OrbitsViewport};
use crate::demos::nbody::{Edit, Laws, Orbits};
use crate::demos::{Timeline, Values, number, number_of_any_size};
use crate::nbody::{Body, Collisions};
use crate::ui::demo::{FileAction, panel};
use crate::ui::workbench::{caption, label};

pub(super) fn show(
    ui: &mut Ui,
    timeline: &Timeline,
    values: &mut Values,
    viewport: &mut OrbitsViewport,
    saved_systems: &[String],
) -> (Option<Edit>, Option<FileAction>) {
    let orbits = orbits_of(timeline);
    panel::guide(ui, timeline.demo.guide);
    caption(ui, if orbits.is_from_file { "FROM A FILE · A PRESET WILL REPLACE IT" } else { "SYSTEM" });
    panel::parameters(ui, timeline.demo.parameters, values);
    let mut edit = laws(ui, orbits.laws());
    row(ui, "Follow", |ui| follow_box(ui, viewport, orbits, Follow::CentreOfMass, "the centre of mass"));
    row(ui, "Trails", |ui| ui.checkbox(&mut viewport.trails, ""));
    let file_action = row(ui, "File", |ui| save_or_open(ui, saved_systems));
    if let Some(&body) = viewport.selected.and_then(|id| orbits.body(id)) {
        edit = selected_body(ui, viewport, orbits, body).or(edit);
    } else {
        caption(ui, "THE NEXT BODY THROWN");
        mass_and_density(ui, &mut viewport.next_body);
    }
    panel::readouts(ui, &timeline.readouts());
    (edit, file_action)
}

fn laws(ui: &mut Ui, before: Laws) -> Option<Edit> {
    let mut laws = before;
    row(ui, "G, softening", |ui| {
        number_field(ui, &mut laws.g, 0.0..=1e100);
        number_field(ui, &mut laws.softening, 0.0..=1e100);
    });
    row(ui, "Collisions", |ui| {
        for (rule, text) in
            [(Collisions::Merge, "merge"), (Collisions::Bounce, "bounce"), (Collisions::Pass, "pass")]
        {
            ui.selectable_value(&mut laws.collisions, rule, text);
        }
    });
    (laws != before).then_some(Edit::SetLaws(laws))
}

fn save_or_open(ui: &mut Ui, saved_systems: &[String]) -> Option<FileAction> {
    let mut action = ui.button("Save").clicked().then_some(FileAction::SaveSystem);
    ComboBox::from_id_salt("open").width(ui.available_width()).selected_text("Open…").show_ui(ui, |ui| {
        for (index, name) in saved_systems.iter().enumerate() {
            if ui.selectable_label(false, name).clicked() {
                action = Some(FileAction::OpenSystem(index));
            }
        }
        ui.weak("Or drop a file on the window.");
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
            for component in components {
                number_field(ui, component, -1e100..=1e100);
            }
        });
    }
    let buttons = ui.horizontal(|ui| {
        follow_box(ui, viewport, orbits, Follow::Body(body.id), "Follow it");
        ui.button("Delete it").clicked()
    });
    if buttons.inner { Some(Edit::Delete(body.id)) } else { (body != before).then_some(Edit::Replace(body)) }
}

fn mass_and_density(ui: &mut Ui, body: &mut Body) {
    row(ui, "Mass", |ui| number_field(ui, &mut body.mass, 0.0..=1e100));
    row(ui, "Density", |ui| {
        let mut solid = body.density.is_some();
        ui.checkbox(&mut solid, "").on_hover_text("Without a density it is a point, and never collides.");
        body.density = solid.then(|| body.density.unwrap_or(1000.0));
        if let Some(density) = &mut body.density {
            number_field(ui, density, 1e-100..=1e100);
        }
        ui.weak(
            body.radius().map_or("a point".into(), |radius| format!("r = {}", number_of_any_size(radius))),
        );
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
fn number_field(ui: &mut Ui, value: &mut f64, range: RangeInclusive<f64>) {
    let speed = value.abs().max(1e-9) * 0.01;
    let shown = |value: f64, _| {
        if value == 0.0 || (1e-2..1e6).contains(&value.abs()) {
            number(value)
        } else {
            format!("{value:.3e}")
        }
    };
    ui.add(
        DragValue::new(value)
            .speed(speed)
            .range(range)
            .clamp_existing_to_range(false)
            .update_while_editing(false)
            .custom_formatter(shown),
    );
}

fn row<R>(ui: &mut Ui, text: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let row = ui.horizontal(|ui| {
        label(ui, text);
        contents(ui)
    });
    row.inner
}

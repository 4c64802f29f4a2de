//! The N-body demo's side panel.

use egui::{ComboBox, DragValue, Ui};

use super::sky::{Follow, Sky};
use super::{Edit, Frame};
use crate::demos::nbody::DEMO;
use crate::demos::{Values, number};
use crate::nbody::{Body, Collisions};
use crate::ui::Action;
use crate::ui::demo::panel;
use crate::ui::workbench::{caption, label};

/// A number of any size: dragging scales with it, and typing takes any value.
fn field(ui: &mut Ui, value: &mut f64, range: std::ops::RangeInclusive<f64>) {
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

fn row(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        label(ui, name);
        contents(ui);
    });
}

fn matter(ui: &mut Ui, body: &mut Body) {
    row(ui, "Mass", |ui| field(ui, &mut body.mass, 0.0..=1e100));
    row(ui, "Density", |ui| {
        let mut solid = body.density.is_some();
        ui.checkbox(&mut solid, "").on_hover_text("Without a density it is a point, and never collides.");
        body.density = solid.then(|| body.density.unwrap_or(1000.0));
        body.density.iter_mut().for_each(|density| field(ui, density, 1e-100..=1e100));
        ui.weak(body.radius().map_or("a point".into(), |radius| format!("r = {}", number(radius))));
    });
}

pub(crate) fn show(
    ui: &mut Ui,
    frame: &Frame,
    values: &mut Values,
    sky: &mut Sky,
    saved: &[String],
) -> (Option<Edit>, Option<Action>) {
    let (system, mut edit, mut action) = (&frame.orbits.system, None, None);
    panel::guide(ui, DEMO.guide);
    caption(ui, if frame.orbits.is_from_file { "FROM A FILE · A PRESET WILL REPLACE IT" } else { "SYSTEM" });
    panel::parameters(ui, DEMO.parameters, values);
    let mut laws = (system.g(), system.softening(), system.collisions);
    row(ui, "G, softening", |ui| {
        [&mut laws.0, &mut laws.1].into_iter().for_each(|value| field(ui, value, 0.0..=1e100))
    });
    row(ui, "Collisions", |ui| {
        for (rule, name) in
            [(Collisions::Merge, "merge"), (Collisions::Bounce, "bounce"), (Collisions::Pass, "pass")]
        {
            ui.selectable_value(&mut laws.2, rule, name);
        }
    });
    if laws != (system.g(), system.softening(), system.collisions) {
        edit = Some(Edit::Laws(laws.0, laws.1, laws.2));
    }
    let follow = |ui: &mut Ui, sky: &mut Sky, wanted: Follow, label: &str| {
        if ui.checkbox(&mut (sky.follow == wanted), label).clicked() {
            sky.start_following(if sky.follow == wanted { Follow::Nothing } else { wanted }, frame);
        }
    };
    row(ui, "Follow", |ui| follow(ui, sky, Follow::CentreOfMass, "the centre of mass"));
    row(ui, "Trails", |ui| drop(ui.checkbox(&mut sky.trails, "")));
    row(ui, "File", |ui| {
        action = ui.button("Save").clicked().then_some(Action::SaveSystem);
        ComboBox::from_id_salt("open").width(ui.available_width()).selected_text("Open…").show_ui(ui, |ui| {
            for (index, name) in saved.iter().enumerate() {
                action = ui
                    .selectable_label(false, name)
                    .clicked()
                    .then_some(Action::OpenSystem(index))
                    .or(action);
            }
            ui.weak("Or drop a file on the window.");
        });
    });

    if let Some(&before) = sky.selected.and_then(|id| frame.body(id)) {
        let mut body = before;
        caption(
            ui,
            &system
                .names
                .get(&body.id)
                .map_or_else(|| format!("BODY {}", body.id + 1), |name| name.to_uppercase()),
        );
        matter(ui, &mut body);
        for (label, pair) in [("Position", &mut body.position), ("Velocity", &mut body.velocity)] {
            row(ui, label, |ui| pair.iter_mut().for_each(|value| field(ui, value, -1e100..=1e100)));
        }
        edit = (body != before).then_some(Edit::Replace(body)).or(edit);
        ui.horizontal(|ui| {
            follow(ui, sky, Follow::Body(body.id), "Follow it");
            edit = ui.button("Delete it").clicked().then_some(Edit::Delete(body.id)).or(edit);
        });
    } else {
        caption(ui, "THE NEXT BODY THROWN");
        matter(ui, &mut sky.model);
    }
    panel::readouts(ui, &frame.readouts);
    (edit, action)
}

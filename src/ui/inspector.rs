//! The F3 panel: times, the entity tree and the selected entity's components.

use egui::{Align2, RichText, ScrollArea, Ui};

use super::form::{Form, Shape};
use super::theme::ACCENT;
use super::widgets::Card;
use crate::math::Vec3;
use crate::physics::Rigidbody3D;
use crate::scene::{Coordinate, EmptyObject, Scene};
use crate::stage::DebugView;
use crate::words::{fixed, list_sign, tr, tr_as, trn};

const WIDTH: f32 = 290.0;

/// What the user has done in the panel.
pub(crate) enum Inspection {
    Select(EmptyObject),
    SetGizmo(EmptyObject, Coordinate),
    GizmosOnEveryPart(bool),
}

/// The times are running means.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Timings {
    pub frame_ms: f32,
    pub tick_ms: f32,
    pub draw_calls: u32,
}

pub(crate) fn show(ui: &Ui, scene: &Scene, timings: Timings, debug: &DebugView) -> Option<Inspection> {
    let (form, window, mut card) =
        (Form::of(ui), ui.content_rect(), Card::aside(ui, "inspector", Align2::LEFT_TOP, WIDTH));
    // It leaves the top to a run's figures, and the bottom to a mission's bar.
    let [top, bottom] = match form.shape() {
        Shape::Wide => [120.0, 84.0],
        Shape::Sideways => [60.0, 70.0],
        Shape::Upright => [84.0, window.height() * 0.4],
    };
    card.anchor = Align2::LEFT_TOP;
    card.bounds =
        window.shrink(form.edge()).with_min_y(window.top() + top).with_max_y(window.bottom() - bottom);
    card.show(ui, |ui, most_height| {
        ui.style_mut().override_text_style = Some(egui::TextStyle::Small);
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (2.0, form.target(18.0));
        ui.spacing_mut().button_padding.y = 1.0;
        let bottom = ui.cursor().top() + most_height;
        let switched = totals(ui, scene, timings, debug);
        ui.separator();
        let selected = tree(ui, scene, debug.selected, ((bottom - ui.cursor().top()) * 0.5).min(240.0));
        ui.separator();
        let Some(object) = debug.selected.filter(|&object| scene.contains(object)) else {
            ui.weak(tr("Click an entity to see its axes and components."));
            return switched.or(selected);
        };
        let room = (bottom - ui.cursor().top() - 22.0).max(20.0);
        let list = ScrollArea::vertical().id_salt("components").max_height(room).min_scrolled_height(room);
        list.show(ui, |ui| components(ui, scene, object));
        gizmo_switch(ui, scene, object, debug).or(switched).or(selected)
    })
}

fn totals(ui: &mut Ui, scene: &Scene, timings: Timings, debug: &DebugView) -> Option<Inspection> {
    let Timings { frame_ms, tick_ms, draw_calls } = timings;
    ui.label(trn!(
        draw_calls,
        "frame {frame} ms · tick {tick} ms · {count} draw",
        "frame {frame} ms · tick {tick} ms · {count} draws",
        frame = fixed(frame_ms, 1),
        tick = fixed(tick_ms, 3)
    ));
    let entities = trn!(scene.object_count(), "{count} entity", "{count} entities");
    let bodies = trn!(scene.physics().body_count(), "{count} body", "{count} bodies");
    ui.weak(format!("{entities} · {bodies}"));
    let mut on_every_part = debug.gizmos && debug.on_every_part;
    let switch = ui.checkbox(&mut on_every_part, RichText::new(tr("Axes on every part")).color(ACCENT));
    switch.changed().then_some(Inspection::GizmosOnEveryPart(on_every_part))
}

fn tree(ui: &mut Ui, scene: &Scene, selected: Option<EmptyObject>, height: f32) -> Option<Inspection> {
    let (rows, mut action) = (scene.outline(), None);
    let list = ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false);
    list.show_rows(ui, ui.spacing().interact_size.y, rows.len(), |ui, visible| {
        for &(depth, object) in &rows[visible] {
            ui.horizontal(|ui| {
                ui.add_space(14.0 * depth as f32);
                if ui.selectable_label(selected == Some(object), scene.name(object)).clicked() {
                    action = Some(Inspection::Select(object));
                }
            });
        }
    });
    action
}

/// The object's place, and then every component that it has, whichever module defines it.
fn components(ui: &mut Ui, scene: &Scene, object: EmptyObject) {
    let (local, world) = (scene.local(object), scene.world(object));
    let turned = triple(local.rotation.scaled_axis().map(f32::to_degrees));
    ui.colored_label(ACCENT, format!("{} {object:?}", scene.name(object)));
    ui.label(tr!(
        "local {local}\nworld {world}\nturned {turned}°",
        local = triple(local.position),
        world = triple(world.position),
        turned
    ));
    for (name, text) in scene.describe(object) {
        ui.colored_label(ACCENT, name);
        // A body's component is only a handle, so the body itself is shown.
        let text = body(scene, object).filter(|_| name == "Rigidbody3D").unwrap_or(text);
        let fields = text.strip_prefix(name).unwrap_or(&text).trim_matches([' ', '{', '}']);
        if !fields.is_empty() {
            ui.label(fields);
        }
    }
}

fn body(scene: &Scene, object: EmptyObject) -> Option<String> {
    let (slot, generation) = scene.get::<Rigidbody3D>(object)?.collider.slot_and_generation();
    let state = scene.body_state(object)?;
    let motion = match (state.fixed, state.awake) {
        (true, _) => tr_as("state of a body", "fixed"),
        (false, true) => tr_as("state of a body", "awake"),
        (false, false) => tr_as("state of a body", "asleep"),
    };
    let (velocity, gravity) = (triple(state.velocity), triple(scene.gravity_at(state.position)));
    Some(tr!(
        "{motion}, mass {mass}, collider {collider}\nvelocity {velocity}\ngravity here {gravity}",
        motion,
        mass = fixed(state.mass, 2),
        collider = format!("{slot}.{generation}"),
        velocity,
        gravity
    ))
}

/// Switching on the gizmo of an entity that has none adds the component.
fn gizmo_switch(ui: &mut Ui, scene: &Scene, object: EmptyObject, debug: &DebugView) -> Option<Inspection> {
    let coordinate = scene.get::<Coordinate>(object);
    let mut shown = coordinate.is_some_and(|coordinate| debug.shows_gizmo(scene, object, coordinate));
    let label = if coordinate.is_some() { tr("Keep its axes in view") } else { tr("Add a Coordinate") };
    ui.checkbox(&mut shown, RichText::new(label).color(ACCENT)).changed().then(|| {
        Inspection::SetGizmo(
            object,
            Coordinate { shown: Some(shown), ..coordinate.unwrap_or(Coordinate::MINOR) },
        )
    })
}

fn triple(vector: Vec3) -> String {
    format!("({})", [vector.x, vector.y, vector.z].map(|part| fixed(part, 2)).join(list_sign()))
}

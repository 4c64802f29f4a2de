//! The F3 panel: times, the entity tree and the selected entity's components.

use egui::{Align2, Id, RichText, ScrollArea, Ui, vec2};

use super::Action;
use super::theme::ACCENT;
use super::widgets::panel_frame;
use crate::math::Vec3;
use crate::physics::{GravityAttractor, GravityDependent, Rigidbody3D};
use crate::scene::{Coordinate, EmptyObject, Graphic, Scene};

/// Running means.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Timings {
    pub frame_ms: f32,
    pub tick_ms: f32,
    pub draw_calls: u32,
}

pub(crate) fn show(
    ui: &Ui,
    scene: &Scene,
    timings: Timings,
    selected: Option<EmptyObject>,
    gizmos: bool,
) -> Option<Action> {
    let mut action = None;
    egui::Area::new(Id::unique("inspector")).anchor(Align2::LEFT_TOP, vec2(16.0, 100.0)).show(
        ui.ctx(),
        |ui| {
            panel_frame().inner_margin(12).show(ui, |ui| {
                ui.set_width(290.0);
                ui.style_mut().override_text_style = Some(egui::TextStyle::Small);
                (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (2.0, 18.0);
                ui.spacing_mut().button_padding.y = 1.0;
                let Timings { frame_ms, tick_ms, draw_calls } = timings;
                ui.label(format!("frame {frame_ms:.1} ms · tick {tick_ms:.3} ms · {draw_calls} draws"));
                ui.weak(format!(
                    "{} entities · {} bodies",
                    scene.object_count(),
                    scene.physics().body_count()
                ));
                ui.separator();
                action = tree(ui, scene, selected);
                ui.separator();
                match selected.filter(|&object| scene.contains(object)) {
                    Some(object) => action = components(ui, scene, object, gizmos).or(action),
                    None => drop(ui.weak("Click an entity to see its components.")),
                }
            });
        },
    );
    action
}

fn tree(ui: &mut Ui, scene: &Scene, selected: Option<EmptyObject>) -> Option<Action> {
    let (rows, mut action) = (scene.outline(), None);
    let list = ScrollArea::vertical().max_height(240.0).min_scrolled_height(240.0).auto_shrink(false);
    list.show_rows(ui, ui.spacing().interact_size.y, rows.len(), |ui, visible| {
        for &(depth, object) in &rows[visible] {
            ui.horizontal(|ui| {
                ui.add_space(14.0 * depth as f32);
                if ui.selectable_label(selected == Some(object), scene.name(object)).clicked() {
                    action = Some(Action::Select(object));
                }
            });
        }
    });
    action
}

fn components(ui: &mut Ui, scene: &Scene, object: EmptyObject, gizmos: bool) -> Option<Action> {
    let triple = |v: Vec3| format!("({:.2}, {:.2}, {:.2})", v.x, v.y, v.z);
    let mut row = |name: &str, details: String| {
        ui.label(RichText::new(name).color(ACCENT));
        ui.label(details);
    };
    let (local, world) = (scene.local(object), scene.world(object));
    let turned = triple(local.rotation.scaled_axis().map(f32::to_degrees));
    row(
        &scene.name(object),
        format!("local {}\nworld {}\nturned {turned}°", triple(local.position), triple(world.position)),
    );
    if let Some(graphic) = scene.get::<Graphic>(object) {
        row("Graphic", format!("{:?}, {:?}", graphic.mesh, graphic.material.shading));
    }
    if let (Some(body), Some(state)) = (scene.get::<Rigidbody3D>(object), scene.body_state(object)) {
        let (slot, generation) = body.collider.slot_and_generation();
        let motion = if state.fixed {
            "fixed"
        } else if state.awake {
            "awake"
        } else {
            "asleep"
        };
        row(
            "Rigidbody3D",
            format!(
                "{motion}, mass {:.2}, collider {slot}.{generation}\nvelocity {}",
                state.mass,
                triple(state.velocity)
            ),
        );
    }
    if let Some(attractor) = scene.get::<GravityAttractor>(object) {
        row("GravityAttractor", format!("{:?}, {} cubes/s²", attractor.law, attractor.strength));
    }
    if scene.get::<GravityDependent>(object).is_some() {
        row("GravityDependent", triple(scene.gravity_at(world.position)));
    }
    // Switching on the gizmo of an entity that has none adds the component.
    let coordinate = scene.get::<Coordinate>(object);
    let mut shown = coordinate.is_some_and(|coordinate| coordinate.is_shown(gizmos));
    let label = if coordinate.is_some() { "Coordinate: show its axes" } else { "Add a Coordinate" };
    ui.checkbox(&mut shown, RichText::new(label).color(ACCENT)).changed().then(|| {
        Action::SetGizmo(
            object,
            Coordinate { shown: Some(shown), ..coordinate.unwrap_or(Coordinate::new(1.0)) },
        )
    })
}

//! Axis gizmos, collider outlines and gravity vectors.

use nalgebra::Vector2;

use crate::math::Vec3;
use crate::physics::{GravityDependent, Rigidbody3D};
use crate::render::{Camera, Ink, Layer, View};
use crate::scene::{Coordinate, EmptyObject, Scene, Transform};

/// Strokes from (x0, y0) to (x1, y1) in a box from −1 to 1.
type Letter = &'static [[f32; 4]];

const AXES: [(Ink, Letter); 3] = [
    (Ink::solid(1.0, 0.15, 0.15), &[[-0.8, -1.0, 0.8, 1.0], [-0.8, 1.0, 0.8, -1.0]]),
    (Ink::solid(0.15, 1.0, 0.15), &[[-0.8, 1.0, 0.0, 0.0], [0.8, 1.0, 0.0, 0.0], [0.0, 0.0, 0.0, -1.0]]),
    (Ink::solid(0.25, 0.45, 1.0), &[[-0.8, 1.0, 0.8, 1.0], [0.8, 1.0, -0.8, -1.0], [-0.8, -1.0, 0.8, -1.0]]),
];
/// Half a letter's height, as a share of its distance, so that all are the same size on screen.
const LETTER_SIZE: f32 = 0.006;

const AWAKE: Ink = Ink::solid(0.4, 1.0, 0.6);
const AT_REST: Ink = Ink::solid(0.75, 0.6, 1.0);
const GRAVITY: Ink = Ink::solid(1.0, 0.85, 0.2);
/// A gravity arrow is this many cubes long for each cube/s².
const GRAVITY_SCALE: f32 = 0.16;

#[derive(Default)]
pub(crate) struct DebugView {
    pub gizmos: bool,
    /// Whether the F3 overlay is on.
    pub overlay: bool,
    pub selected: Option<EmptyObject>,
}

impl DebugView {
    pub(super) fn sketch(&self, view: &mut View, scene: &Scene, blend: f32) {
        let sketch = &mut view.sketch;
        scene.each::<Coordinate>(blend, |_, coordinate, place| {
            if coordinate.is_shown(self.gizmos) {
                gizmo(&mut sketch.on_top, &view.camera, &place, coordinate.length);
            }
        });
        if !self.overlay {
            return;
        }
        scene.each::<Rigidbody3D>(blend, |_, &body, place| {
            let ink = if scene.physics().state(body).awake { AWAKE } else { AT_REST };
            // Drawn a little toward the eye, or the surface that it outlines would hide it.
            let lift =
                |corner: Vec3| (place.position + place.rotation * corner).lerp(&view.camera.eye, 0.012);
            for [from, to] in scene.physics().shape(body).edges() {
                sketch.in_world.line(lift(from), lift(to), 1.0, ink.faded(0.8));
            }
        });
        scene.each::<GravityDependent>(blend, |_, _, place| {
            let tip = place.position + scene.gravity_at(place.position) * GRAVITY_SCALE;
            sketch.on_top.arrow(place.position, tip, 2.0, GRAVITY);
        });
        if let Some(selected) = self.selected.filter(|&object| scene.contains(object)) {
            let (centre, to_eye) =
                (scene.world_during(selected, blend).position, view.camera.rotation * Vec3::z());
            sketch.on_top.ring(
                centre,
                to_eye,
                (centre - view.camera.eye).norm() * 0.05,
                2.0,
                Ink::solid(1.0, 1.0, 1.0),
            );
        }
    }
}

pub(super) fn gizmo(layer: &mut Layer, camera: &Camera, place: &Transform, length: f32) {
    for (axis, (ink, letter)) in AXES.into_iter().enumerate() {
        let direction = place.rotation * Vec3::ith(axis, 1.0);
        let tip = place.position + direction * length;
        layer.arrow(place.position, tip, 2.0, ink);
        let size = (tip - camera.eye).norm() * LETTER_SIZE;
        let at =
            |x: f32, y: f32| tip + (direction * 2.0 + camera.rotation * Vector2::new(x, y).push(0.0)) * size;
        for &[x0, y0, x1, y1] in letter {
            layer.line(at(x0, y0), at(x1, y1), 1.5, ink);
        }
    }
}

//! Axis gizmos, collider outlines and gravity vectors.

use std::collections::HashSet;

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
const LETTER_SIZE: f32 = 0.007;

const EDGE: Ink = Ink([0.0, 0.0, 0.0, 0.7]);
const AWAKE: Ink = Ink::solid(0.4, 1.0, 0.6);
const AT_REST: Ink = Ink::solid(0.75, 0.6, 1.0);
const GRAVITY: Ink = Ink::solid(1.0, 0.85, 0.2);
/// A gravity arrow is this many cubes long for each cube/s².
const GRAVITY_SCALE: f32 = 0.16;

/// The length of an axis as a share of its depth in the picture, so that all are the same size on screen.
const AXIS_SIZE: f32 = 0.058;
/// Among more gizmos than this, only one is drawn in each patch of the picture.
const CROWD: usize = 150;

#[derive(Default)]
pub(crate) struct DebugView {
    pub gizmos: bool,
    /// Whether gizmos are also drawn on parts that have no body.
    pub on_every_part: bool,
    /// Whether the F3 overlay is on.
    pub overlay: bool,
    pub selected: Option<EmptyObject>,
}

impl DebugView {
    /// Whether an entity's gizmo shows, other than for being selected.
    pub(crate) fn shows_gizmo(&self, scene: &Scene, object: EmptyObject, coordinate: Coordinate) -> bool {
        let has_body = || scene.get::<Rigidbody3D>(object).is_some();
        coordinate
            .shown
            .unwrap_or_else(|| self.gizmos && (self.on_every_part || coordinate.is_major || has_body()))
    }

    fn sketch_gizmos(&self, view: &mut View, scene: &Scene, blend: f32) {
        let (camera, layer) = (view.camera, &mut view.sketch.on_top);
        let seen_from_eye = |place: &Transform| camera.rotation.inverse() * (place.position - camera.eye);
        let (is_crowded, mut taken_patches) = (scene.count::<Coordinate>() > CROWD, HashSet::new());
        let selected = self.selected.filter(|&object| self.overlay && scene.contains(object));
        scene.each::<Coordinate>(blend, |object, &coordinate, place| {
            if !self.shows_gizmo(scene, object, coordinate) || selected == Some(object) {
                return;
            }
            let seen = seen_from_eye(&place);
            let length = -seen.z * AXIS_SIZE;
            let stands_out = coordinate.is_major || coordinate.shown.is_some();
            let patch = || (seen.xy() / (1.5 * length)).map(|along| along.floor() as i32);
            if length <= 0.0 || (is_crowded && !stands_out && !taken_patches.insert(patch())) {
                return;
            }
            arrows(layer, &place, length);
            // Letters on a row of small things would run into each other.
            if stands_out || place.scale.max() > 1.7 * length {
                letters(layer, &camera, &place, length);
            }
        });
        if let Some(place) = selected.map(|object| scene.world_during(object, blend)) {
            let length = -seen_from_eye(&place).z * AXIS_SIZE;
            gizmo(layer, &camera, &place, length);
            layer.ring(
                place.position,
                camera.rotation * Vec3::z(),
                length * 1.45,
                2.0,
                Ink::solid(1.0, 1.0, 1.0),
            );
        }
    }

    pub(super) fn sketch(&self, view: &mut View, scene: &Scene, blend: f32) {
        self.sketch_gizmos(view, scene, blend);
        let sketch = &mut view.sketch;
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
    }
}

pub(super) fn gizmo(layer: &mut Layer, camera: &Camera, place: &Transform, length: f32) {
    arrows(layer, place, length);
    letters(layer, camera, place, length);
}

fn arrows(layer: &mut Layer, place: &Transform, length: f32) {
    let along = |axis: usize, share: f32| place.position + place.rotation * Vec3::ith(axis, length * share);
    for (axis, (ink, _)) in AXES.into_iter().enumerate() {
        // A dark edge keeps an axis readable on a cube of its own colour.
        for (ink, edge) in [(EDGE, 2.0), (ink, 0.0)] {
            layer.line(place.position, along(axis, 0.76), 2.2 + edge, ink);
            layer.taper([along(axis, 0.74), along(axis, 1.0)], [8.0 + edge, edge], ink);
        }
    }
}

fn letters(layer: &mut Layer, camera: &Camera, place: &Transform, length: f32) {
    for (axis, (ink, letter)) in AXES.into_iter().enumerate() {
        let direction = place.rotation * Vec3::ith(axis, 1.0);
        let tip = place.position + direction * length;
        let size = (tip - camera.eye).norm() * LETTER_SIZE;
        let at =
            |x: f32, y: f32| tip + (direction * 2.0 + camera.rotation * Vector2::new(x, y).push(0.0)) * size;
        for (ink, width) in [(EDGE, 4.0), (ink, 1.8)] {
            for &[x0, y0, x1, y1] in letter {
                layer.line(at(x0, y0), at(x1, y1), width, ink);
            }
        }
    }
}

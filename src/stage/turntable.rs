//! A model on its own, with a camera that goes round it, a floor, its bounds and its axes.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use nalgebra::Vector2;

use super::debug::gizmo;
use crate::assets::obj::Facts;
use crate::assets::{ImportedMesh, MeshHandle};
use crate::math::{Quat, Vec3, round_step, turn};
use crate::render::gl::Viewport;
use crate::render::{Camera, Ink, Layer, Sketch, View};
use crate::scene::{Graphic, Shading, Transform};

/// The model's longest side in the world, where shadows are made for things of about this size.
const SIZE: f32 = 10.0;
const FIELD_OF_VIEW: f32 = 0.6;
const FLOOR: Ink = Ink::solid(0.42, 0.55, 0.75);
const BOUNDS: Ink = Ink::solid(1.0, 0.82, 0.38);
const BACKDROP: Ink = Ink::solid(0.2, 0.27, 0.4);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Style {
    Solid,
    SolidAndWires,
    Wires,
}

/// Where the user has put the camera.
#[derive(Clone, Copy)]
struct Orbit {
    /// Yaw and pitch, in radians.
    swing: Vector2<f32>,
    zoom: f32,
    focus: Vec3,
}

const FIRST_ORBIT: Orbit =
    Orbit { swing: Vector2::new(0.6, 0.42), zoom: 1.0, focus: Vec3::new(0.0, 0.0, 0.0) };

pub(crate) struct Turntable {
    mesh: Arc<ImportedMesh>,
    /// From the model's centre to a corner of its bounds, and to the origin of its file, along the file's axes.
    half_size: Vec3,
    origin: Vec3,
    /// Between the floor's lines, in the file's units and in the world's.
    pub floor_step: (f64, f32),
    orbit: Orbit,
    pub style: Style,
    pub bounds: bool,
    /// As CAD programs have it.
    pub z_is_up: bool,
    /// The part of the window to draw in, as its top left corner and its size, from 0 to 1.
    pub pane: [Vector2<f32>; 2],
}

impl Turntable {
    pub(crate) fn new(mesh: Arc<ImportedMesh>, facts: &Facts) -> Self {
        let scale = f64::from(SIZE) / facts.size().max();
        let step = round_step(facts.size().max() / 12.0);
        Self {
            mesh,
            half_size: (facts.size() * scale / 2.0).cast(),
            origin: (facts.centre() * -scale).cast(),
            floor_step: (step, (step * scale) as f32),
            orbit: FIRST_ORBIT,
            style: Style::Solid,
            bounds: true,
            z_is_up: false,
            pane: [Vector2::zeros(), Vector2::repeat(1.0)],
        }
    }

    /// In radians, and in wheel steps inward.
    pub(crate) fn move_camera(&mut self, swing: Vector2<f32>, zoom: f32) {
        self.orbit.swing += swing;
        self.orbit.swing.y = self.orbit.swing.y.clamp(-FRAC_PI_2, FRAC_PI_2);
        self.orbit.zoom = (self.orbit.zoom * super::ZOOM_STEP.powf(zoom)).clamp(0.02, 4.0);
    }

    /// Slides the model by shares of the pane's shorter side, rightward and upward.
    pub(crate) fn pan(&mut self, by: Vector2<f32>) {
        let camera = self.camera();
        let moved = camera.rotation * by.push(0.0) * (2.0 * camera.distance * (FIELD_OF_VIEW / 2.0).tan());
        self.orbit.focus = (self.orbit.focus - moved).cap_magnitude(SIZE);
    }

    pub(crate) fn reset_camera(&mut self) {
        self.orbit = FIRST_ORBIT;
    }

    pub(crate) fn camera(&self) -> Camera {
        let Orbit { swing, zoom, focus } = self.orbit;
        let rotation = turn(Vec3::y(), swing.x) * turn(Vec3::x(), -swing.y);
        let distance = zoom * 1.05 * self.half_size.norm() / (FIELD_OF_VIEW / 2.0).sin();
        Camera {
            eye: focus + rotation * Vec3::z() * distance,
            rotation,
            distance,
            field_of_view: FIELD_OF_VIEW,
            near: distance * 0.05,
            shift: Vector2::zeros(),
        }
    }

    /// From the file's axes to the world's.
    fn stance(&self) -> Quat {
        turn(Vec3::x(), if self.z_is_up { -FRAC_PI_2 } else { 0.0 })
    }

    /// For each of the file's axes, the middles of the four edges of the bounds that run along it.
    pub(crate) fn edge_middles(&self) -> [[Vec3; 4]; 3] {
        [0, 1, 2].map(|axis| {
            let across =
                |step: usize, side: f32| Vec3::ith((axis + step) % 3, side).component_mul(&self.half_size);
            [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)]
                .map(|(first, second)| self.stance() * (across(1, first) + across(2, second)))
        })
    }

    /// In a picture of `size` pixels.
    pub(crate) fn view(&self, size: [u32; 2], gizmos: bool) -> View {
        let (camera, place) = (self.camera(), Transform::default().rotated(self.stance()).sized(SIZE));
        let [corner, extent] = self.pane.map(|share| share.component_mul(&Vector2::from(size).cast()));
        let wires = |tint| Graphic::tinted(MeshHandle::Imported, tint).shaded(Shading::Wireframe);
        let graphics = match self.style {
            Style::Solid => vec![Graphic::new(MeshHandle::Imported)],
            Style::SolidAndWires => {
                vec![Graphic::new(MeshHandle::Imported), wires(Vec3::new(0.0, 0.25, 0.7))]
            }
            Style::Wires => vec![wires(Vec3::new(0.3, 0.9, 1.6))],
        };

        let mut sketch = Sketch::default();
        let far = 30.0 * SIZE;
        sketch.in_world.glow(camera.eye - camera.rotation * Vec3::z() * far, far * 1.1, BACKDROP);
        self.floor(&mut sketch.in_world);
        if self.bounds {
            for (axis, middles) in self.edge_middles().into_iter().enumerate() {
                let half = self.stance() * Vec3::ith(axis, self.half_size[axis]);
                middles
                    .iter()
                    .for_each(|at| sketch.in_world.line(at - half, at + half, 1.2, BOUNDS.faded(0.8)));
            }
        }
        if gizmos {
            let at = if self.shows_origin() { self.origin } else { -self.half_size };
            gizmo(
                &mut sketch.on_top,
                &camera,
                &Transform::at(self.stance() * at).rotated(self.stance()),
                0.2 * SIZE,
            );
        }
        View {
            camera,
            viewport: Viewport {
                origin: [corner.x as u32, size[1].saturating_sub((corner.y + extent.y) as u32)],
                size: extent.map(|side| (side.ceil() as u32).max(1)).into(),
            },
            // Over the viewer's left shoulder, so that whatever is looked at is lit.
            sun: camera.rotation * Vec3::new(-0.45, 0.6, 0.66).normalize(),
            seconds: 0.0,
            sky_rotation: Quat::identity(),
            draw_list: graphics.into_iter().map(|graphic| (graphic, place)).collect(),
            imported: Some(self.mesh.clone()),
            backdrop: Default::default(),
            sketch,
        }
    }

    /// Whether the file's origin is near enough to be in view. If not, the axes stand at the least corner.
    pub(crate) fn shows_origin(&self) -> bool {
        self.origin.norm() <= 1.2 * self.half_size.norm()
    }

    /// A round patch of squares under the model, fading toward its rim.
    fn floor(&self, layer: &mut Layer) {
        let (step, height) = (self.floor_step.1, -(self.stance() * self.half_size).y.abs());
        let reach = (SIZE / step) as i32;
        for (row, cell) in
            (-reach..=reach).flat_map(|row| (-reach..reach).map(move |cell| (row as f32, cell as f32)))
        {
            let strength = 0.5 * (1.0 - row.hypot(cell + 0.5) / reach as f32).max(0.0);
            for [x, z] in [[0, 1], [1, 0]] {
                let end = |along: f32| Vec3::new([row, along][x] * step, height, [row, along][z] * step);
                layer.line(end(cell), end(cell + 1.0), 1.0, FLOOR.faded(strength));
            }
        }
    }
}

//! Launchers, targets, missiles and swords. The painter sorts whole shapes by depth, which cannot order faces that
//! cross, so each part is a solid of one colour.

use std::f64::consts::TAU;

use nalgebra::{Matrix3, Rotation3};

use super::ground::{level_arc, on_ground};
use crate::Trajectory;
use crate::demos::palette::{DARK, GREY, RED, STEEL, WHITE, WOOD, YELLOW};
use crate::demos::{Canvas, Colour, V3};

const FLAME: Colour = Colour::rgb(255, 190, 90);

/// Where a model is and how large. Its own z points forward.
#[derive(Clone, Copy)]
pub(crate) struct Pose {
    origin: V3,
    rotation: Rotation3<f64>,
    size: f64,
}

impl Pose {
    pub(crate) fn new(origin: V3, forward: V3, size: f64) -> Self {
        let axes = Matrix3::from(Trajectory::missile_frame([0.0; 3], forward.into()));
        Self { origin, rotation: Rotation3::from_matrix_unchecked(axes), size }
    }

    pub(crate) fn gizmo(self, canvas: &mut Canvas) {
        canvas.gizmo_3d(self.origin, self.rotation);
    }

    fn place(self, local: [f64; 3]) -> V3 {
        self.origin + self.rotation * V3::from(local) * self.size
    }

    /// A point `along` the axis and `radius` from it, a fraction of a `turn` round.
    fn around(self, (along, radius): (f64, f64), turn: f64) -> V3 {
        let (sin, cos) = (turn * TAU).sin_cos();
        self.place([radius * cos, radius * sin, along])
    }

    fn ring(self, section: (f64, f64)) -> impl Iterator<Item = V3> {
        (0..32).map(move |index| self.around(section, f64::from(index) / 32.0))
    }

    /// The surface swept by turning an outline of (along, radius) about the axis.
    fn lathe(self, canvas: &mut Canvas, outline: &[(f64, f64)], colour: Colour) {
        const SIDES: u32 = 8;
        for pair in outline.windows(2) {
            for side in 0..SIDES {
                let [from, to] = [side, side + 1].map(|edge| f64::from(edge) / f64::from(SIDES));
                let corners = [(pair[0], from), (pair[1], from), (pair[1], to), (pair[0], to)];
                canvas.polygon(corners.map(|(section, turn)| self.around(section, turn)), colour);
            }
        }
    }

    /// Four flat copies of an outline, at right angles about the axis.
    fn vanes(self, canvas: &mut Canvas, outline: &[(f64, f64)], colour: Colour) {
        for turn in [0.0, 0.25, 0.5, 0.75] {
            canvas.polygon(outline.iter().map(|&section| self.around(section, turn)), colour);
        }
    }
}

/// A round platform at the origin.
pub(crate) fn pad(canvas: &mut Canvas, radius: f64) {
    canvas.polygon(level_arc(V3::zeros(), radius, 0.0, 360.0), DARK);
    canvas.dashed(level_arc(V3::zeros(), radius, 0.0, 360.0), 3.0, YELLOW);
    canvas.polygon(level_arc(V3::zeros(), 0.7 * radius, 0.0, 360.0), STEEL);
}

/// A turret at the origin, with a barrel for each direction and a band of its shot's colour.
pub(crate) fn launcher(canvas: &mut Canvas, barrels: impl IntoIterator<Item = (V3, Colour)>, size: f64) {
    pad(canvas, 1.1 * size);
    for (direction, colour) in barrels {
        let pose = Pose::new(V3::zeros(), direction, size);
        pose.lathe(canvas, &[(0.0, 0.24), (1.3, 0.16)], GREY);
        pose.lathe(canvas, &[(1.25, 0.21), (1.5, 0.21)], colour);
        canvas.polygon(pose.ring((1.5, 0.13)), DARK);
    }
    canvas.ball(V3::zeros(), 0.5 * size, GREY);
}

/// A bullseye on a post, which bursts when hit.
pub(crate) fn target(canvas: &mut Canvas, centre: V3, size: f64, hit: bool) {
    canvas.polygon(level_arc(on_ground(centre), 0.5 * size, 0.0, 360.0), STEEL);
    canvas.line([on_ground(centre), centre], 4.0, WOOD);
    let pose = Pose::new(centre, V3::z(), size);
    for (radius, colour) in [(1.0, RED), (0.78, WHITE), (0.56, RED), (0.34, WHITE)] {
        canvas.polygon(pose.ring((0.0, radius)), colour);
    }
    if hit {
        canvas.glow(centre, 2.6 * size, FLAME);
        for ray in 0..14 {
            let (turn, reach) = (f64::from(ray) / 14.0, if ray % 2 == 0 { 2.0 } else { 1.6 });
            canvas.line([1.2, reach].map(|radius| pose.around((0.0, radius), turn)), 2.0, YELLOW);
        }
    }
}

/// Draws a missile whose nose is at the pose's origin.
pub(crate) fn missile(canvas: &mut Canvas, pose: Pose, colour: Colour) {
    canvas.glow(pose.place([0.0, 0.0, -1.15]), 0.45 * pose.size, FLAME.faded(0.7));
    pose.lathe(canvas, &[(-1.65, 0.0), (-1.15, 0.1), (-1.0, 0.06)], FLAME);
    pose.lathe(canvas, &[(-1.3, 0.0), (-1.0, 0.05)], WHITE);
    pose.vanes(canvas, &[(-0.62, 0.08), (-0.92, 0.27), (-1.08, 0.27), (-0.98, 0.08)], colour);
    pose.lathe(canvas, &[(-1.0, 0.0), (-1.0, 0.09), (-0.28, 0.09)], WHITE);
    pose.lathe(canvas, &[(-0.28, 0.09), (-0.12, 0.06), (0.0, 0.0)], colour);
    pose.gizmo(canvas);
}

/// Draws a sword whose point is at the pose's origin.
pub(crate) fn sword(canvas: &mut Canvas, pose: Pose, opacity: f64) {
    pose.vanes(canvas, &[(0.0, 0.0), (-0.13, 0.04), (-0.74, 0.05), (-0.74, 0.0)], WHITE.faded(opacity));
    canvas.line([-0.72, -0.1].map(|along| pose.place([0.0, 0.0, along])), 1.0, STEEL.faded(opacity));
    canvas.line([-0.97, -0.75].map(|along| pose.place([0.0, 0.0, along])), 4.5, WOOD.faded(opacity));
    pose.vanes(canvas, &[(-0.72, 0.0), (-0.71, 0.15), (-0.75, 0.15), (-0.78, 0.0)], YELLOW.faded(opacity));
    canvas.dot(pose.place([0.0, 0.0, -0.98]), 3.5, YELLOW.faded(opacity));
}

//! Converts between a demo's units and points on screen. The projection is parallel, so lengths can be compared.

use egui::{Pos2, Rect, Vec2, vec2};
use nalgebra::Rotation3;

use crate::demos::{V2, V3};

/// How far off screen a point may be drawn. Beyond this, single precision and dashes both give out.
const FARTHEST_POINTS: f64 = 1e5;
/// Yaw and pitch of a turnable view at first, in radians.
pub(crate) const FIRST_TURN: Vec2 = vec2(0.5, 0.42);

#[derive(Clone, Copy)]
pub(crate) struct Projection {
    pub rect: Rect,
    /// The place that appears in the middle of `rect`.
    pub centre: V3,
    /// How many points on screen one of the demo's units covers.
    pub scale: f64,
    pub rotation: Rotation3<f64>,
}

impl Projection {
    /// Fits `bounds` into `rect`. `turn` is yaw and pitch; zero looks straight at the xy plane.
    pub(crate) fn fitting(rect: Rect, [least, greatest]: [V3; 2], turn: Vec2) -> Self {
        let rotation = Rotation3::from_axis_angle(&V3::x_axis(), turn.y.into())
            * Rotation3::from_axis_angle(&V3::y_axis(), (-turn.x).into());
        let extent = (rotation.matrix().abs() * (greatest - least)).map(|side| side.max(1e-100));
        let scale = 0.96 * (f64::from(rect.width()) / extent.x).min(f64::from(rect.height()) / extent.y);
        Self { rect, centre: (least + greatest) / 2.0, scale: scale.max(1e-200), rotation }
    }

    pub(crate) fn is_flat(&self) -> bool {
        self.rotation == Rotation3::identity()
    }

    pub(crate) fn to_screen(self, point: V3) -> Pos2 {
        let offset = (self.rotation * (point - self.centre) * self.scale)
            .map(|along| along.clamp(-FARTHEST_POINTS, FARTHEST_POINTS));
        self.rect.center() + vec2(offset.x as f32, -offset.y as f32)
    }

    /// How many points nearer the viewer a place is than the middle of the view.
    pub(crate) fn nearness(&self, point: V3) -> f64 {
        ((self.rotation * (point - self.centre)).z * self.scale).clamp(-FARTHEST_POINTS, FARTHEST_POINTS)
    }

    /// The place in the xy plane that appears at `at`, in a view that is not turned.
    pub(crate) fn to_plane(self, at: Pos2) -> V2 {
        (self.centre + self.slide(at - self.rect.center(), self.sight())).xy()
    }

    /// The move in the plane with this `normal` that appears as `points` on screen.
    pub(crate) fn slide(&self, points: Vec2, normal: V3) -> V3 {
        let (sight, back) = (self.rotation.inverse() * V3::z(), self.rotation.inverse());
        let facing_move = back * V3::new(points.x.into(), (-points.y).into(), 0.0) / self.scale;
        // Seen nearly edge on, a plane would turn the least move into a leap.
        let slope = sight.dot(&normal);
        facing_move - sight * (facing_move.dot(&normal) / slope.abs().max(0.1).copysign(slope))
    }

    /// The normal of the upright plane that most nearly faces the viewer.
    pub(crate) fn upright(&self) -> V3 {
        V3::new(self.sight().x, 0.0, self.sight().z).normalize()
    }

    /// The direction toward the viewer.
    pub(crate) fn sight(&self) -> V3 {
        self.rotation.inverse() * V3::z()
    }
}

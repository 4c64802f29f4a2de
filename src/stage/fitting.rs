//! How far back a camera must stand to fit things into the free part of its picture.

use nalgebra::Vector2;

use super::shots::FIELD_OF_VIEW;
use crate::math::{Quat, Vec3, lerp};

/// The shares of the free part's width and height that a subject may fill. The rest is left to the HUD.
const FILL: Vector2<f32> = Vector2::new(0.92, 0.95);
/// However much panels cover, the camera makes do with this share of the picture's width and height.
const LEAST_FREE: f32 = 0.25;

/// The shape of a picture, and how much of it panels cover.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Room {
    /// The picture's width over its height.
    pub aspect: f32,
    /// The shares of its width and its height that are covered, from each side.
    pub covered_left: f32,
    pub covered_right: f32,
    pub covered_top: f32,
    pub covered_bottom: f32,
}

impl Default for Room {
    fn default() -> Self {
        Self {
            aspect: 16.0 / 9.0,
            covered_left: 0.0,
            covered_right: 0.0,
            covered_top: 0.0,
            covered_bottom: 0.0,
        }
    }
}

impl Room {
    pub(crate) fn is_uncovered(self) -> bool {
        self.free() == Vector2::repeat(1.0)
    }

    /// What is covered changes by `share` of the way, and the shape at once.
    pub(super) fn toward(self, other: Self, share: f32) -> Self {
        Self {
            aspect: other.aspect,
            covered_left: lerp(self.covered_left, other.covered_left, share),
            covered_right: lerp(self.covered_right, other.covered_right, share),
            covered_top: lerp(self.covered_top, other.covered_top, share),
            covered_bottom: lerp(self.covered_bottom, other.covered_bottom, share),
        }
    }

    /// The shares of the picture's width and height that are free.
    fn free(self) -> Vector2<f32> {
        let covered =
            Vector2::new(self.covered_left + self.covered_right, self.covered_top + self.covered_bottom);
        covered.map(|covered| (1.0 - covered).max(LEAST_FREE))
    }

    /// Where the camera's axis is in the picture, whose edges are at −1 and 1, if it is `rise` of the way from the
    /// middle of the free part to its top.
    pub(super) fn axis(self, rise: f32) -> Vector2<f32> {
        let middle =
            Vector2::new(self.covered_left - self.covered_right, self.covered_bottom - self.covered_top);
        middle.map(|middle| middle.clamp(LEAST_FREE - 1.0, 1.0 - LEAST_FREE))
            + Vector2::y() * rise * self.free().y
    }

    /// The four sides of the free part, as seen by a camera with that axis.
    pub(super) fn sides(self, rotation: Quat, rise: f32) -> [Side; 4] {
        let tangents =
            Vector2::new(self.aspect.max(1.0), self.aspect.recip().max(1.0)) * (FIELD_OF_VIEW / 2.0).tan();
        let (reach, offset) = (self.free().component_mul(&FILL), self.axis(rise) - self.axis(0.0));
        [(0, 1.0), (0, -1.0), (1, 1.0), (1, -1.0)].map(|(axis, sign): (usize, f32)| {
            let slope = (reach[axis] - sign * offset[axis]).max(0.1) * tangents[axis];
            let length = slope.hypot(1.0);
            Side {
                outward: rotation * (Vec3::ith(axis, sign) + Vec3::z() * slope) / length,
                gain: slope / length,
            }
        })
    }
}

/// A plane through the eye that bounds what is seen.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub outward: Vec3,
    /// How far the plane moves outward for each unit that the camera backs away.
    gain: f32,
}

/// An ellipse with a thickness all round, which makes it a ball, a rod or a ring as needed.
#[derive(Clone, Copy, Default)]
pub(super) struct Bulk {
    centre: Vec3,
    half_axes: [Vec3; 2],
    thickness: f32,
}

impl Bulk {
    pub(super) fn ball(centre: Vec3, radius: f32) -> Self {
        Self { centre, thickness: radius, ..Self::default() }
    }

    pub(super) fn rod(from: Vec3, to: Vec3, thickness: f32) -> Self {
        Self { centre: (from + to) / 2.0, half_axes: [(to - from) / 2.0, Vec3::zeros()], thickness }
    }

    /// A ring in the xy plane of `frame`.
    pub(super) fn ring(centre: Vec3, frame: Quat, radius: f32, thickness: f32) -> Self {
        Self { centre, half_axes: [Vec3::x(), Vec3::y()].map(|axis| frame * axis * radius), thickness }
    }

    pub(super) fn toward(self, other: Self, share: f32) -> Self {
        Self {
            centre: self.centre.lerp(&other.centre, share),
            half_axes: [0, 1].map(|axis| self.half_axes[axis].lerp(&other.half_axes[axis], share)),
            thickness: lerp(self.thickness, other.thickness, share),
        }
    }

    /// The least distance from `focus` at which a camera has all of it within `side`.
    pub(super) fn distance_to_fit(self, focus: Vec3, side: Side) -> f32 {
        let [a, b] = self.half_axes.map(|axis| axis.dot(&side.outward));
        ((self.centre - focus).dot(&side.outward) + a.hypot(b) + self.thickness) / side.gain
    }
}

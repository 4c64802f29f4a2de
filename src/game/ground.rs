//! Which way is up, on a planet that may be anywhere.

use crate::math::Vec3;

/// The ball that a site stands on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ground {
    pub centre: Vec3,
    pub radius: f32,
}

impl Ground {
    /// The vector from the centre to `point`.
    pub(crate) fn offset(self, point: Vec3) -> Vec3 {
        point - self.centre
    }

    /// The point at `offset` from the centre.
    pub(crate) fn point(self, offset: Vec3) -> Vec3 {
        // Adding a centre of zero would turn −0 into +0, which old replays' digests tell apart.
        offset - (Vec3::zeros() - self.centre)
    }

    pub(crate) fn up(self, point: Vec3) -> Vec3 {
        self.offset(point).normalize()
    }

    /// How far `point` is from the centre.
    pub(crate) fn distance(self, point: Vec3) -> f32 {
        self.offset(point).norm()
    }

    /// How far `point` is above the surface.
    pub(crate) fn altitude(self, point: Vec3) -> f32 {
        self.distance(point) - self.radius
    }
}

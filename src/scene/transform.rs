//! Position, rotation and scale, and their memory of the previous tick.

use std::ops::Range;

use crate::math::{Quat, Vec3};
use crate::physics::Pose;

/// Scales, then rotates, then translates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Transform {
    pub position: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
}

impl Default for Transform {
    fn default() -> Self {
        Self::at(Vec3::zeros())
    }
}

impl Transform {
    pub(crate) fn at(position: Vec3) -> Self {
        Self { position, rotation: Quat::identity(), scale: Vec3::repeat(1.0) }
    }

    pub(crate) fn rotated(self, rotation: Quat) -> Self {
        Self { rotation, ..self }
    }

    pub(crate) fn scaled(self, scale: Vec3) -> Self {
        Self { scale, ..self }
    }

    pub(crate) fn sized(self, size: f32) -> Self {
        self.scaled(Vec3::repeat(size))
    }

    pub(crate) fn point(&self, local: Vec3) -> Vec3 {
        self.position + self.rotation * local.component_mul(&self.scale)
    }

    /// `self` × `child`. Scales multiply axis by axis, so a stretched parent never shears its children.
    pub(crate) fn then(&self, child: &Self) -> Self {
        Self {
            position: self.point(child.position),
            rotation: self.rotation * child.rotation,
            scale: self.scale.component_mul(&child.scale),
        }
    }

    /// The child transform that [`Self::then`] would turn into `world`.
    pub(crate) fn local_of(&self, world: &Self) -> Self {
        let back = self.rotation.inverse();
        Self {
            position: (back * (world.position - self.position)).component_div(&self.scale),
            rotation: back * world.rotation,
            scale: world.scale.component_div(&self.scale),
        }
    }

    pub(crate) fn pose(&self) -> Pose {
        Pose::from_parts(self.position.into(), self.rotation)
    }

    #[cfg(test)]
    pub(crate) fn matrix(&self) -> crate::math::Mat4 {
        self.pose().to_homogeneous().prepend_nonuniform_scaling(&self.scale)
    }

    fn blend(&self, other: &Self, share: f32) -> Self {
        // q and −q are one rotation; blending toward the nearer takes the short way round.
        let side = self.rotation.dot(&other.rotation).signum();
        Self {
            position: self.position.lerp(&other.position, share),
            rotation: Quat::new_normalize(
                self.rotation.lerp(&Quat::new_unchecked(*other.rotation * side), share),
            ),
            scale: self.scale.lerp(&other.scale, share),
        }
    }
}

/// A local transform and what it was a tick ago. Only a write touches it, so things at
/// rest cost nothing.
#[derive(Clone, Debug)]
pub(super) struct Placement {
    pub now: Transform,
    before: Transform,
    /// The ticks over which it is drawn going from `before` to `now`.
    moving: Range<u64>,
}

impl Placement {
    pub(crate) fn new(transform: Transform) -> Self {
        Self { now: transform, before: transform, moving: 0..0 }
    }

    pub(crate) fn move_to(&mut self, transform: Transform, ticks: Range<u64>) {
        if self.moving.is_empty() || self.moving.start != ticks.start {
            self.before = self.now;
        }
        (self.now, self.moving) = (transform, ticks);
    }

    /// The transform a share `blend` of the way through `tick`.
    pub(crate) fn during(&self, tick: u64, blend: f32) -> Transform {
        let Range { start, end } = self.moving;
        if !self.moving.contains(&tick) {
            return self.now;
        }
        self.before.blend(&self.now, ((tick - start) as f32 + blend) / (end - start) as f32)
    }
}

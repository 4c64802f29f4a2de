//! The unbroken column of pieces on a base, which is all that counts toward the height.

use crate::math::facing::face;
use crate::math::{Quat, Vec3};
use crate::scene::{EmptyObject, Scene};

/// An index of the column from the bottom up, so that no tick has to search a tall tower.
#[derive(Clone)]
pub(super) struct Tower {
    /// The base, then each anchored piece.
    pub fixed: Vec<EmptyObject>,
    /// The loose section: the pieces whose footing is `Standing`.
    pub standing: Vec<EmptyObject>,
}

impl Tower {
    pub(super) fn new(base: EmptyObject) -> Self {
        Self { fixed: vec![base], standing: Vec::new() }
    }

    pub(super) fn height(&self) -> u32 {
        self.anchored() + self.loose()
    }

    pub(super) fn anchored(&self) -> u32 {
        self.fixed.len() as u32 - 1
    }

    pub(super) fn loose(&self) -> u32 {
        self.standing.len() as u32
    }

    /// The highest fixed piece.
    pub(super) fn foundation(&self) -> EmptyObject {
        self.fixed[self.fixed.len() - 1]
    }

    /// The piece that the next one should land on.
    pub(super) fn top(&self) -> EmptyObject {
        self.standing.last().copied().unwrap_or(self.foundation())
    }

    /// The middle of the anchored part, `level` cubes above the base.
    pub(super) fn cable_at(&self, scene: &Scene, level: f32) -> Vec3 {
        let centre = |index: usize| scene.world(self.fixed[index.min(self.fixed.len() - 1)]).position;
        centre(level as usize).lerp(&centre(level as usize + 1), level.fract())
    }
}

/// A cube's rotation, relabelled so that y comes out of whichever face is nearest to `up`.
pub(super) fn upright(rotation: Quat, up: Vec3) -> Quat {
    let local_up = rotation.inverse() * up;
    let axis = local_up.iamax();
    rotation * face(Quat::identity(), Vec3::ith(axis, local_up[axis].signum()))
}

/// A cube's rotation, turned as little as lays one of its faces square with `up`.
pub(super) fn levelled(rotation: Quat, up: Vec3) -> Quat {
    let nearest_up = upright(rotation, up);
    face(nearest_up, up) * nearest_up.inverse() * rotation
}

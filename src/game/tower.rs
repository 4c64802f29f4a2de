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

    /// How near the loose section is to toppling along `direction`: 0 is balanced and ±1 is the brink.
    /// It is the worst, over the joints, of how far the weight above is off the area that they share.
    pub(super) fn lean(&self, scene: &Scene, direction: Vec3) -> f32 {
        let span = |piece| {
            let place = scene.world(piece);
            [-0.5, 0.5].map(|side| place.position.dot(&direction) + side * place.scale.x)
        };
        let (mut mass, mut moment, mut worst) = (0.0, 0.0, 0.0_f32);
        for (index, &piece) in self.standing.iter().enumerate().rev() {
            let support = index.checked_sub(1).map_or(self.foundation(), |below| self.standing[below]);
            let body = scene.body_state(piece).expect("a standing piece has a body");
            mass += body.mass;
            moment += body.mass * body.position.dot(&direction);
            let (upper, lower) = (span(piece), span(support));
            let (left, right) = (upper[0].max(lower[0]), upper[1].min(lower[1]));
            let lean = (2.0 * moment / mass - left - right) / (right - left).max(0.01);
            worst = if lean.abs() > worst.abs() { lean } else { worst };
        }
        worst.clamp(-1.0, 1.0)
    }
}

/// A cube's rotation, relabelled so that y comes out of whichever face is nearest to `up`.
pub(super) fn upright(rotation: Quat, up: Vec3) -> Quat {
    let local_up = rotation.inverse() * up;
    let axis = local_up.iamax();
    rotation * face(Quat::identity(), Vec3::ith(axis, local_up[axis].signum()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Mode, Scenario};
    use crate::physics::{BodySpec, RigidbodyWorld, Shape};
    use crate::scene::Transform;

    /// Each storey is its centre along x, its width and its density, on a base one wide at 0.
    fn lean_of(storeys: &[(f32, f32, f32)], direction: Vec3) -> f32 {
        let mut scene = Scene::new(RigidbodyWorld::new(0.01, Scenario::of(Mode::Classic).solver));
        let mut tower = Tower::new(scene.spawn("base", None, Transform::default(), ()));
        for (&(x, width, density), level) in storeys.iter().zip(1..) {
            let place = Transform::at(Vec3::new(x, level as f32, 0.0)).scaled(Vec3::new(width, 1.0, width));
            let piece = scene.spawn("piece", None, place, ());
            scene.add_body(piece, BodySpec { density, ..BodySpec::dynamic(Shape::cuboid(place.scale)) });
            tower.standing.push(piece);
        }
        tower.lean(&scene, direction)
    }

    #[test]
    fn the_balance_meter_follows_the_statics_of_a_stack() {
        let cube = |x| (x, 1.0, 1.0);
        let cases: [(&[_], f32); 7] = [
            (&[], 0.0),
            (&[cube(0.0), cube(0.0)], 0.0),
            // One cube d off centre shares 1 − d of the base, and is d/2 from the middle of that.
            (&[cube(0.25)], 0.25 / 0.75),
            // The harmonic stack, with steps of 1/6, 1/4 and 1/2, is on the brink at every joint.
            (&[cube(1.0 / 6.0), cube(5.0 / 12.0), cube(11.0 / 12.0)], 1.0),
            // A counterweight brings the whole back over the base, and the upper joint is then the worst.
            (&[cube(0.2), cube(-0.1)], -0.3 / 0.7),
            // Three times the weight on top puts the centre of mass at 0.3, over a joint from −0.35 to 0.5.
            (&[cube(0.15), (0.35, 1.0, 3.0)], (0.3 - 0.075) / 0.425),
            // A narrow piece leaves a joint of only its own width.
            (&[(0.0, 0.5, 1.0), cube(0.2)], 0.2 / 0.25),
        ];
        for (storeys, expected) in cases {
            for side in [1.0, -1.0] {
                let lean = lean_of(storeys, Vec3::x() * side);
                assert!((lean - expected * side).abs() < 1e-4, "{storeys:?}: {lean}, not {expected}");
            }
            assert_eq!(lean_of(storeys, Vec3::z()), 0.0);
        }
    }
}

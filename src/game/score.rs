//! +1 for each cube made, −1 for each cube lost.

use std::collections::HashSet;

use crate::physics::ColliderId;

#[derive(Debug, Default)]
pub(crate) struct Scorer {
    spawned: u32,
    /// A bouncing cube touches Earth many times but is charged once.
    charged: HashSet<ColliderId>,
}

impl Scorer {
    /// Returns the new cube's number.
    pub(crate) fn credit(&mut self) -> u32 {
        self.spawned += 1;
        self.spawned
    }

    /// Returns whether this is the cube's first charge, the only one that counts.
    pub(crate) fn charge(&mut self, cube: ColliderId) -> bool {
        self.charged.insert(cube)
    }

    pub(crate) fn spawned(&self) -> u32 {
        self.spawned
    }

    pub(crate) fn lost(&self) -> u32 {
        self.charged.len() as u32
    }

    pub(crate) fn score(&self) -> u32 {
        self.spawned - self.lost()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Mode, tuning::Tuning};
    use crate::math::Vec3;
    use crate::physics::{BodySpec, Pose, RigidbodyWorld, Shape};

    #[test]
    fn a_cube_in_a_reused_slot_is_charged_and_a_repeat_is_not() {
        let mut world = RigidbodyWorld::new(0.01, Tuning::of(Mode::Classic).solver);
        let cube = BodySpec::dynamic(Shape::cuboid(Vec3::repeat(1.0)));
        let first = world.insert(cube.clone(), Pose::identity(), 1);
        world.remove(first);
        let second = world.insert(cube, Pose::identity(), 2);
        assert_eq!(first.collider.slot_and_generation().0, second.collider.slot_and_generation().0);

        let mut scorer = Scorer::default();
        assert_eq!([scorer.credit(), scorer.credit(), scorer.credit()], [1, 2, 3]);
        assert_eq!(
            [first, first, second, second].map(|body| scorer.charge(body.collider)),
            [true, false, true, false]
        );
        assert_eq!(scorer.score(), 1);
    }
}

//! +1 for each cube made, −1 for each cube lost.

use std::collections::HashSet;

use crate::physics::ColliderId;

#[derive(Clone, Debug, Default)]
pub(super) struct Scorer {
    spawned: u32,
    /// A bouncing cube touches Earth many times but is lost once.
    lost: HashSet<ColliderId>,
}

impl Scorer {
    /// Returns the new cube's number.
    pub(super) fn count_release(&mut self) -> u32 {
        self.spawned += 1;
        self.spawned
    }

    /// Returns whether this is the cube's first loss, the only one that counts.
    pub(super) fn count_loss(&mut self, cube: ColliderId) -> bool {
        self.lost.insert(cube)
    }

    pub(super) fn spawned(&self) -> u32 {
        self.spawned
    }

    pub(super) fn lost(&self) -> u32 {
        self.lost.len() as u32
    }

    pub(super) fn score(&self) -> u32 {
        self.spawned - self.lost()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Mode, Scenario};
    use crate::math::Vec3;
    use crate::physics::{BodySpec, Pose, RigidbodyWorld, Shape};

    #[test]
    fn a_cube_in_a_reused_slot_is_lost_and_a_repeat_is_not() {
        let mut world = RigidbodyWorld::new(0.01, Scenario::of(Mode::Classic).solver);
        let cube = BodySpec::dynamic(Shape::cuboid(Vec3::repeat(1.0)));
        let first = world.insert(cube.clone(), Pose::identity(), 1);
        world.remove(first);
        let second = world.insert(cube, Pose::identity(), 2);
        assert_eq!(first.collider.slot_and_generation().0, second.collider.slot_and_generation().0);

        let mut scorer = Scorer::default();
        assert_eq!([scorer.count_release(), scorer.count_release(), scorer.count_release()], [1, 2, 3]);
        assert_eq!(
            [first, first, second, second].map(|body| scorer.count_loss(body.collider)),
            [true, false, true, false]
        );
        assert_eq!(scorer.score(), 1);
    }
}

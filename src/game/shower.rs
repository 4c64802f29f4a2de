//! Meteors in free flight, and the harmless ones that cross the sky behind the tower.

use super::world::World;
use super::{EventKind, props, ticks};
use crate::math::Vec3;
use crate::scene::EmptyObject;

/// Long enough to cross the sky, too short to swing round to the tower.
const CROSSING_SECONDS: f32 = 2.6;

#[derive(Default)]
pub(crate) struct Shower {
    /// Each with the tick at which it burns up.
    flying: Vec<(EmptyObject, u64)>,
    next_tick: u64,
}

impl Shower {
    /// Hands a meteor to physics for the rest of its life.
    pub(crate) fn throw(&mut self, world: &mut World, meteor: EmptyObject, velocity: Vec3, seconds: f32) {
        let spin = world.random.direction() * 4.0;
        props::throw_meteor(&mut world.scene, meteor, velocity, spin);
        self.flying.push((meteor, world.tick + ticks(seconds)));
    }

    pub(crate) fn advance(&mut self, world: &mut World) {
        let now = world.tick;
        for (meteor, _) in self.flying.extract_if(.., |&mut (_, end)| end <= now) {
            world.emit(0, world.scene.world(meteor).position, EventKind::BurnedUp);
            world.scene.despawn(meteor);
        }
        if let Some(mean_seconds) = world.tuning.shower_seconds
            && now >= self.next_tick
        {
            self.next_tick = now + ticks(mean_seconds * world.random.range(0.5, 1.5));
            self.cross_the_sky(world);
        }
    }

    fn cross_the_sky(&mut self, world: &mut World) {
        let random = &mut world.random;
        let side = random.sign();
        let start = Vec3::new(side * 30.0, random.range(4.0, 22.0), random.range(-18.0, -12.0));
        let velocity = Vec3::new(-side * random.range(15.0, 19.0), random.range(-2.0, 3.0), -1.0);
        let meteor = props::meteor(&mut world.scene, start);
        self.throw(world, meteor, velocity, CROSSING_SECONDS);
    }
}

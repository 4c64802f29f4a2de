//! What all parts of a run share.

use super::tuning::Tuning;
use super::{Event, EventKind, TICK_SECONDS, props, stream};
use crate::math::Vec3;
use crate::math::random::Random;
use crate::physics::{ColliderId, RigidbodyWorld};
use crate::scene::{EmptyObject, Scene};

pub(crate) struct World {
    pub scene: Scene,
    pub tuning: Tuning,
    /// The tick under way, from 1; between ticks, the number played.
    pub tick: u64,
    pub random: Random,
    pub earth: EmptyObject,
    pub earth_collider: ColliderId,
    /// Those of the tick under way.
    pub events: Vec<Event>,
}

impl World {
    pub(crate) fn new(tuning: Tuning, seed: u64, step_seconds: f32) -> Self {
        let mut scene = Scene::new(RigidbodyWorld::new(step_seconds, tuning.solver));
        let (earth, earth_collider) = props::earth(&mut scene, &tuning);
        Self {
            scene,
            tuning,
            tick: 0,
            random: Random::new(seed, stream::RULES),
            earth,
            earth_collider,
            events: Vec::new(),
        }
    }

    pub(crate) fn begin_tick(&mut self) {
        self.tick += 1;
        self.events.clear();
        self.scene.begin_tick();
    }

    pub(crate) fn seconds_since(&self, tick: u64) -> f32 {
        (self.tick as i64 - tick as i64) as f32 * TICK_SECONDS
    }

    pub(crate) fn emit(&mut self, player: usize, position: Vec3, kind: EventKind) {
        self.events.push(Event { tick: self.tick, kind, player, position });
    }
}

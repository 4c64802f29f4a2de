//! One satellite that laps Earth at a constant angular speed.

use std::f32::consts::TAU;

use super::{Orbit, Satellite};
use crate::game::props::Block;
use crate::game::ticks;
use crate::game::tower::Tower;
use crate::game::tuning::CirclingTuning;
use crate::game::world::World;

/// A lap runs from under the tower to under it again. Play starts this far in, with the tower ahead.
const START_SHARE: f32 = 0.15;

pub(crate) struct Circling {
    pub satellite: Satellite,
    tuning: CirclingTuning,
}

impl Circling {
    pub(crate) fn new(world: &mut World, orbit: &Orbit, tower: &Tower, tuning: CirclingTuning) -> Self {
        let mut satellite = orbit.launch(world, (START_SHARE - 0.5) * TAU);
        satellite.angular_speed = TAU / tuning.lap_seconds;
        satellite.load(world, tower, Block::Plain);
        Self { satellite, tuning }
    }

    pub(crate) fn advance(&mut self, world: &mut World, orbit: &mut Orbit, tower: &Tower, supplied: bool) {
        let satellite = &mut self.satellite;
        let lap = ticks(self.tuning.lap_seconds);
        let flown = world.tick + ticks(START_SHARE * self.tuning.lap_seconds);
        satellite.pass = flown / lap;
        satellite.angle = ((flown % lap) as f32 / lap as f32 - 0.5) * TAU;
        let reloaded = satellite.seconds_since_handling(world) >= self.tuning.reload_seconds;
        if supplied && satellite.cargo.is_none() && reloaded {
            satellite.load(world, tower, Block::Plain);
        }
        orbit.fly(world, satellite, 0.0, 1.0);
    }
}

//! A stream of satellites that cross over the tower at a steady beat, each with one cube.

use std::collections::VecDeque;

use super::{Orbit, Satellite};
use crate::game::props::Block;
use crate::game::tower::Tower;
use crate::game::tuning::ChainTuning;
use crate::game::world::World;
use crate::game::{TICK_SECONDS, ticks};
use crate::math::{lerp, smoothstep};

/// A satellite exists from this many beats before its pass until this many after.
const BEATS_BEFORE: u64 = 2;
const BEATS_AFTER: u64 = 1;

struct Member {
    satellite: Satellite,
    /// In cubes/s, negative from the right.
    speed: f32,
}

pub(crate) struct Chain {
    /// In order of their passes.
    members: VecDeque<Member>,
    tuning: ChainTuning,
    /// Earlier passes carry nothing.
    first_loaded_pass: u64,
    /// Of the last satellite launched.
    direction: f32,
    now: u64,
}

impl Chain {
    pub(crate) fn new(world: &mut World, orbit: &mut Orbit, tower: &Tower, tuning: ChainTuning) -> Self {
        let mut chain =
            Self { members: VecDeque::new(), tuning, first_loaded_pass: 0, direction: 1.0, now: 0 };
        chain.advance(world, orbit, tower, true);
        chain
    }

    fn beat(&self) -> u64 {
        ticks(self.tuning.pass_seconds)
    }

    /// The tick at which a pass is over the tower. The first is a beat and a quarter in.
    fn crossing(&self, pass: u64) -> u64 {
        (pass + 1) * self.beat() + self.beat() / 4
    }

    /// The pass that is nearest in time to `tick`.
    fn pass_at(&self, tick: u64) -> u64 {
        (tick + self.beat() / 2).saturating_sub(self.crossing(0)) / self.beat()
    }

    fn current_index(&self) -> usize {
        (self.pass_at(self.now) - self.members[0].satellite.pass) as usize
    }

    pub(crate) fn current(&self) -> &Satellite {
        &self.members[self.current_index()].satellite
    }

    pub(crate) fn current_mut(&mut self) -> &mut Satellite {
        let index = self.current_index();
        &mut self.members[index].satellite
    }

    /// Offers no cube for at least `seconds`. The first offer after that is a whole pass, never a part of one.
    pub(crate) fn hold(&mut self, world: &mut World, seconds: f32) {
        self.first_loaded_pass = self.pass_at(world.tick + ticks(seconds)) + 1;
        for member in self.members.iter_mut().filter(|member| member.satellite.pass < self.first_loaded_pass)
        {
            member.satellite.discard(world);
        }
    }

    pub(crate) fn advance(&mut self, world: &mut World, orbit: &mut Orbit, tower: &Tower, supplied: bool) {
        self.now = world.tick;
        loop {
            let pass = self.members.back().map_or(0, |member| member.satellite.pass + 1);
            if self.crossing(pass) > self.now + BEATS_BEFORE * self.beat() {
                break;
            }
            self.launch(world, orbit, tower, pass, supplied);
        }
        if self.crossing(self.members[0].satellite.pass) + BEATS_AFTER * self.beat() < self.now
            && let Some(gone) = self.members.pop_front()
        {
            world.scene.despawn(gone.satellite.object);
        }
        for index in 0..self.members.len() {
            let seconds = (self.now as i64 - self.crossing(self.members[index].satellite.pass) as i64) as f32
                * TICK_SECONDS;
            let Member { satellite, speed } = &mut self.members[index];
            satellite.angular_speed = *speed / orbit.radius;
            satellite.angle = satellite.angular_speed * seconds;
            // Once past, it climbs away: out of the path of one from the other side, and out of the player's mind.
            let beats = seconds / self.tuning.pass_seconds;
            let lift = 5.0 * smoothstep(0.15, 0.8, beats);
            let (first, last) = (-(BEATS_BEFORE as f32), BEATS_AFTER as f32);
            let size = smoothstep(first, first + 0.3, beats) * (1.0 - smoothstep(last - 0.45, last, beats));
            orbit.fly(world, satellite, lift, size);
        }
    }

    fn launch(&mut self, world: &mut World, orbit: &Orbit, tower: &Tower, pass: u64, supplied: bool) {
        let section = world.tuning.section(tower.anchored());
        self.direction = if section.alternate_sides { -self.direction } else { 1.0 };
        let [slowest, fastest] = self.tuning.speeds;
        let speed = self.direction
            * lerp(slowest, fastest, (tower.height() as f32 / self.tuning.ramp_cubes).min(1.0));
        let mut satellite =
            orbit.launch(world, -speed * self.tuning.pass_seconds * BEATS_BEFORE as f32 / orbit.radius);
        world.scene.edit_local(satellite.object, |place| *place = place.sized(1e-3));
        satellite.pass = pass;
        if supplied && pass >= self.first_loaded_pass {
            let block = match section.odd_blocks.then(|| world.random.range(0.0, 4.0) as u32) {
                Some(0) => Block::Heavy,
                Some(1) => Block::Narrow,
                _ => Block::Plain,
            };
            satellite.load(world, tower, block);
        }
        self.members.push_back(Member { satellite, speed });
    }
}

//! The satellites that bring a tower its cubes.

mod chain;
mod circling;
mod orbit;

use chain::Chain;
use circling::Circling;
pub(crate) use orbit::{Orbit, Satellite};

use super::tower::Tower;
use super::tuning::Traffic;
use super::world::World;
use crate::scene::EmptyObject;

pub(crate) struct Fleet {
    pub orbit: Orbit,
    pattern: Pattern,
}

enum Pattern {
    Circling(Circling),
    Chain(Chain),
}

impl Fleet {
    pub(crate) fn new(world: &mut World, site: EmptyObject, tower: &Tower) -> Self {
        let mut orbit = Orbit::new(world, site, tower);
        let pattern = match world.tuning.traffic {
            Traffic::Circling(tuning) => Pattern::Circling(Circling::new(world, &orbit, tower, tuning)),
            Traffic::Chain(tuning) => Pattern::Chain(Chain::new(world, &mut orbit, tower, tuning)),
        };
        Self { orbit, pattern }
    }

    /// The satellite whose turn it is.
    pub(crate) fn current(&self) -> &Satellite {
        match &self.pattern {
            Pattern::Circling(circling) => &circling.satellite,
            Pattern::Chain(chain) => chain.current(),
        }
    }

    pub(crate) fn current_mut(&mut self) -> &mut Satellite {
        match &mut self.pattern {
            Pattern::Circling(circling) => &mut circling.satellite,
            Pattern::Chain(chain) => chain.current_mut(),
        }
    }

    /// After an anchor, the orbit swings a quarter turn about the tower and offers nothing meanwhile.
    pub(crate) fn turn_plane(&mut self, world: &mut World) {
        if let Pattern::Chain(chain) = &mut self.pattern {
            self.orbit.start_quarter_turn();
            chain.hold(world, world.tuning.anchor_seconds);
        }
    }

    /// Sends the satellites away, to make room for the station.
    pub(crate) fn dismiss(&mut self) {
        self.orbit.retreat = Some(0.0);
    }

    /// Moves every satellite one tick on. They take on cubes only while `supplied`.
    pub(crate) fn advance(&mut self, world: &mut World, tower: &Tower, supplied: bool) {
        self.orbit.follow(world, tower);
        match &mut self.pattern {
            Pattern::Circling(circling) => circling.advance(world, &mut self.orbit, tower, supplied),
            Pattern::Chain(chain) => {
                self.orbit.track(world, tower);
                chain.advance(world, &mut self.orbit, tower, supplied);
            }
        }
    }
}

//! The satellites that bring a tower its cubes.

mod circling;
mod orbit;

use circling::Circling;
pub use orbit::{Orbit, Satellite};

use super::tower::Tower;
use super::tuning::Traffic;
use super::world::World;
use crate::scene::EmptyObject;

pub struct Fleet {
    pub orbit: Orbit,
    pattern: Pattern,
}

enum Pattern {
    Circling(Circling),
}

impl Fleet {
    pub fn new(world: &mut World, site: EmptyObject, tower: &Tower) -> Self {
        let orbit = Orbit::new(world, site, tower);
        let pattern = match world.tuning.traffic {
            Traffic::Circling(tuning) => Pattern::Circling(Circling::new(world, &orbit, tower, tuning)),
        };
        Self { orbit, pattern }
    }

    /// The satellite whose turn it is.
    pub fn current(&self) -> &Satellite {
        match &self.pattern {
            Pattern::Circling(circling) => &circling.satellite,
        }
    }

    pub fn current_mut(&mut self) -> &mut Satellite {
        match &mut self.pattern {
            Pattern::Circling(circling) => &mut circling.satellite,
        }
    }

    /// Moves every satellite one tick on. They take on cubes only while `supplied`.
    pub fn advance(&mut self, world: &mut World, tower: &Tower, supplied: bool) {
        self.orbit.follow(world, tower);
        match &mut self.pattern {
            Pattern::Circling(circling) => circling.advance(world, &mut self.orbit, tower, supplied),
        }
    }
}

//! What is asked of the generator, and the orders of the Daily puzzle and of an Expedition.

use serde::{Deserialize, Serialize};

use super::ideas::{IDEAS, Idea};
use super::{below, pick};
use crate::game::mission::WorldId;
use crate::math::random::Random;

/// The random streams of a seed. Those of the missions themselves follow, one for each world and level.
const ORDER: u64 = 0;
const TOUR: u64 = 1;
const IDEA: u64 = 2;
const MISSION: u64 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Order {
    pub seed: u64,
    pub world: WorldId,
    /// From 1 to [`Self::LEVELS`]. Any other is taken as the nearest of those.
    pub level: u8,
}

impl Order {
    pub(crate) const LEVELS: u8 = 8;

    /// Any world and any level, but most often a middling one.
    pub(crate) fn of_seed(seed: u64) -> Self {
        let mut random = Random::new(seed, ORDER);
        let world = pick(&mut random, &WorldId::ALL);
        Self { seed, world, level: pick(&mut random, &[1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8]) }
    }

    /// `date_seed` is a date such as 20261230.
    pub(crate) fn daily(date_seed: u64) -> Self {
        let [year, month, day] = [date_seed / 10_000, date_seed / 100 % 100, date_seed % 100];
        // Years that start in March have their leap day last.
        let (year, month) = if month > 2 { (year + 400, month - 3) } else { (year + 399, month + 9) };
        let days = year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day;
        Self::on_tour(0, days, pick(&mut Random::new(date_seed, ORDER), &[3, 4, 5]))
    }

    /// Legs count from 0. The level rises with each until it is at the top.
    pub(crate) fn leg(expedition_seed: u64, leg: u32) -> Self {
        Self::on_tour(expedition_seed, leg.into(), leg.min(u32::from(Self::LEVELS) - 1) as u8 + 1)
    }

    /// One stop of an endless tour. The next has another world, and a seed of the other parity.
    fn on_tour(tour: u64, stop: u64, level: u8) -> Self {
        let mut worlds = WorldId::ALL;
        Random::new(tour, TOUR).shuffle(&mut worlds);
        let count = worlds.len() as u64;
        let hash = xxhash_rust::xxh3::xxh3_64_with_seed(&stop.to_le_bytes(), tour);
        // Skipping a world after each round lets every world meet both parities.
        let world = worlds[((stop + stop / count) % count) as usize];
        Self { seed: hash >> 16 << 1 | (stop ^ tour) & 1, world, level }
    }

    /// How many moves the mission's solution has.
    pub(super) fn moves(self) -> usize {
        usize::from(self.level_in_range()) + 2
    }

    pub(super) fn stream(self) -> u64 {
        MISSION + self.world as u64 * u64::from(Self::LEVELS) + u64::from(self.level_in_range())
    }

    /// The ideas that suit it, the chosen one first. Odd and even seeds have none in common.
    pub(super) fn ideas(self) -> Vec<&'static Idea> {
        let suits = |idea: &&Idea| idea.world == self.world && idea.levels.contains(&self.level_in_range());
        let mut ideas = Vec::from_iter(IDEAS[(self.seed % 2) as usize].iter().filter(suits));
        let first = below(&mut Random::new(self.seed, IDEA), ideas.len());
        ideas.rotate_left(first);
        ideas
    }

    fn level_in_range(self) -> u8 {
        self.level.clamp(1, Self::LEVELS)
    }
}

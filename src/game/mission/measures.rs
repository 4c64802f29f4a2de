//! The three tests of a good mission: it is possible, it is fair, and it needs thought.

use std::sync::Arc;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::rules::HAND_SIZE;
use super::{MOST_STARS, Mission, Move, Mover};
use crate::game::{Game, Scenario};
use crate::math::random::Random;

/// The standard deviation of a fair player's error in `at`.
const SLIP: f32 = 0.05;
pub(super) const TRIALS: u32 = 20;
pub(super) const LEAST_FAIR_WINS: u32 = 16;
pub(super) const MOST_RANDOM_WINS: u32 = 2;

/// It serialises as what `mission check` prints.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Measures {
    /// The stars that the mission's solution earns. Without a solution, it and the next two are `None`.
    pub stars: Option<u8>,
    pub possible: Option<bool>,
    /// The share of wins when each move of the solution is a little off.
    pub won_with_errors: Option<f32>,
    pub fair: Option<bool>,
    /// The share of wins by random moves.
    pub won_at_random: f32,
    /// Whether dropping every piece unturned, in order, at the middle of the first pad wins.
    pub won_centred: bool,
    pub needs_thought: bool,
}

impl Measures {
    pub(crate) const LEAST_FAIR_PERCENT: u32 = 100 * LEAST_FAIR_WINS / TRIALS;
    pub(crate) const MOST_LUCK_PERCENT: u32 = 100 * MOST_RANDOM_WINS / TRIALS;

    pub(crate) fn of(mission: &Arc<Mission>) -> Self {
        let solution = Some(&mission.solution).filter(|moves| !moves.is_empty());
        let stars = solution.map(|moves| stars_for(mission, moves.clone()));
        let won_with_errors = solution.map(|moves| won_with_errors(mission, moves));
        let won_at_random = share_won(mission, |trial| at_random(mission, trial));
        let won_centred = stars_for(mission, centred(mission)) > 0;
        Self {
            stars,
            possible: stars.map(|stars| stars == MOST_STARS),
            won_with_errors,
            fair: won_with_errors.map(|share| share >= share_of(LEAST_FAIR_WINS)),
            won_at_random,
            won_centred,
            needs_thought: won_at_random <= share_of(MOST_RANDOM_WINS) && !won_centred,
        }
    }
}

pub(crate) fn stars_for(mission: &Arc<Mission>, moves: Vec<Move>) -> u8 {
    let mut game = Game::of(Scenario::of_mission(mission.clone()), 0);
    Mover::new(moves).play(&mut game, |_, _, _| ());
    game.summary().stars.unwrap_or(0)
}

pub(super) fn won_with_errors(mission: &Arc<Mission>, moves: &[Move]) -> f32 {
    share_won(mission, |trial| with_errors(moves, trial))
}

fn share_won(mission: &Arc<Mission>, moves: impl Fn(u32) -> Vec<Move> + Sync) -> f32 {
    let is_won = |&trial: &u32| stars_for(mission, moves(trial)) > 0;
    share_of((0..TRIALS).into_par_iter().filter(is_won).count() as u32)
}

fn share_of(trials: u32) -> f32 {
    trials as f32 / TRIALS as f32
}

pub(super) fn with_errors(moves: &[Move], trial: u32) -> Vec<Move> {
    let mut random = Random::new(trial.into(), 0);
    moves.iter().map(|&each| Move { at: each.at + random.normal(SLIP), ..each }).collect()
}

/// Every piece unturned and in order, at the middle of the first pad.
pub(super) fn centred(mission: &Mission) -> Vec<Move> {
    (0..mission.pieces.len()).map(|piece| Move { piece, turn: 0, at: mission.pads[0].spot.at }).collect()
}

/// Any piece of the hand, turned any way, anywhere within reach.
pub(super) fn at_random(mission: &Mission, trial: u32) -> Vec<Move> {
    let mut random = Random::new(trial.into(), 0);
    let mut supply = Vec::from_iter(0..mission.pieces.len());
    let mut next = |_| Move {
        piece: supply.remove(random.range(0.0, supply.len().min(HAND_SIZE) as f32) as usize),
        turn: random.range(0.0, 4.0) as i64,
        at: random.range(mission.reach[0], mission.reach[1]),
    };
    mission.pieces.iter().map(&mut next).collect()
}

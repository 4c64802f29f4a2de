//! Keeping only a mission that passes the three tests, and whose solution has no move to spare.

use std::sync::Arc;

use rayon::prelude::*;

use super::rounded;
use super::yard::Yard;
use crate::game::mission::measures::{self, LEAST_FAIR_WINS, MOST_RANDOM_WINS, TRIALS};
use crate::game::mission::{Aim, MOST_STARS, Mission, Move, Mover, Trial, Weather};
use crate::game::{Game, Scenario};

/// Runs are played this many ticks at a time, with progress reported between.
const SLICE_TICKS: u64 = 400;

/// A mission, and moves to play on it.
type Run = (Arc<Mission>, Vec<Move>);

fn solved(mission: Mission) -> Run {
    let moves = mission.solution.clone();
    (Arc::new(mission), moves)
}

impl Yard<'_, '_> {
    /// The mission as its file gives it, if it is a good one. The cheapest tests come first.
    pub(super) fn into_mission(mut self, id: &str) -> Option<Mission> {
        self.mission.reach = self.mission.usual_reach();
        let mission = Arc::new(Mission::parse(id, &self.dealt().to_toml()).ok()?);
        let run = |moves| (mission.clone(), moves);
        let trials = |moves: &dyn Fn(u32) -> Vec<Move>| Vec::from_iter((0..TRIALS).map(moves).map(run));
        self.at_most(0, |stars| stars < MOST_STARS, vec![run(mission.solution.clone())])?;
        self.at_most(0, |stars| stars > 0, vec![run(measures::centred(&mission))])?;
        if !matches!(mission.goal, Aim::Ceiling(_)) {
            let moves = 0..self.drops.len();
            let without = |spared| solved(self.with_only(moves.clone().filter(|&index| index != spared)));
            let shorter = moves.clone().map(without).collect();
            self.at_most(0, |stars| stars == MOST_STARS, shorter)?;
        }
        let slipped = trials(&|trial| measures::with_errors(&mission.solution, trial));
        self.at_most(TRIALS - LEAST_FAIR_WINS, |stars| stars == 0, slipped)?;
        self.at_most(
            MOST_RANDOM_WINS,
            |stars| stars > 0,
            trials(&|trial| measures::at_random(&mission, trial)),
        )?;
        Some(Arc::unwrap_or_clone(mission))
    }

    /// Adds weather that is a little weaker than the strongest that the structure stands, if that is worth having.
    pub(super) fn brave(&mut self, trial: Trial, side: f32) -> Option<()> {
        let strengths =
            if trial == Trial::Gust { [1.1, 0.8, 0.55, 0.4, 0.25] } else { [2.0, 1.5, 1.0, 0.7, 0.5] };
        let weather = |strength: f32| Some(Weather { trial, strength: strength * side, every: u32::MAX });
        let strongest = strengths.into_iter().find(|&strength| {
            self.mission.weather = weather(strength);
            self.at_most(0, |stars| stars < MOST_STARS, vec![solved(self.with_only(0..self.drops.len()))])
                .is_some()
        })?;
        self.mission.weather = weather(rounded(0.8 * strongest, 20.0));
        Some(())
    }

    /// Succeeds if no more than `allowed` of the runs end badly. It stops as soon as that is certain, so the threads
    /// decide how many are played, but never the answer.
    fn at_most(&mut self, allowed: u32, is_bad: fn(u8) -> bool, mut runs: Vec<Run>) -> Option<()> {
        let (mut playing, mut bad) = (Vec::new(), 0);
        while bad <= allowed && bad + (runs.len() + playing.len()) as u32 > allowed {
            let room = (rayon::current_num_threads() - playing.len()).min(runs.len());
            let start =
                |(mission, moves)| (Game::of(Scenario::of_mission(mission), 0), Mover::new(moves), None);
            playing.extend(runs.drain(..room).map(start));
            playing.par_iter_mut().for_each(|(game, mover, stars)| *stars = play_a_slice(game, mover));
            self.meter.count(playing.len() as u64 * SLICE_TICKS)?;
            bad += playing.iter().filter(|(_, _, stars)| stars.is_some_and(is_bad)).count() as u32;
            playing.retain(|(_, _, stars)| stars.is_none());
        }
        (bad <= allowed).then_some(())
    }
}

/// The stars, once the run is over.
fn play_a_slice(game: &mut Game, mover: &mut Mover) -> Option<u8> {
    for _ in 0..SLICE_TICKS {
        let view = game.view().mission()?;
        if mover.is_done(view) {
            return Some(view.stars());
        }
        game.tick(mover.command(view));
    }
    None
}

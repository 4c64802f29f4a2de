//! The solver as a task's work.

use crate::game::Game;
use crate::game::mission::{Move, Search, Solver, Wanted};
use crate::platform::Job;

/// Seeks each thing in turn, for so many trials, and returns the first moves found.
pub(super) fn seek(game: &Game, wants: &[(Wanted, u64)], job: &Job) -> Option<Vec<Move>> {
    let (all, mut spent) = (wants.iter().map(|&(_, trials)| trials).sum::<u64>(), 0);
    wants.iter().find_map(|&(wanted, trials)| {
        let mut solver = Solver::new(game, wanted);
        while solver.trials < trials && job.cancellation.check().is_ok() {
            match solver.advance() {
                Search::Going => job.report_progress((spent + solver.trials.min(trials)) as f32 / all as f32),
                Search::Found(moves) => return Some(moves),
                Search::Hopeless => break,
            }
        }
        spent += trials;
        None
    })
}

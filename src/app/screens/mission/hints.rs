//! The next move of a solution, from wherever the player has got to. The search runs in the background.

use std::task::Poll;

use crate::game::Game;
use crate::game::mission::{MissionView, Move, Search, Solver, Wanted};
use crate::platform::Task;

/// The search is handed back after so many of its steps, so that one that is no longer wanted soon stops.
const STEPS_A_SLICE: u32 = 12;
const MOST_TRIALS: u64 = 1500;
/// Three stars are sought for this many trials, before any win will do.
const TRIALS_FOR_STARS: u64 = 400;

#[derive(Default)]
enum Hint {
    #[default]
    Unasked,
    /// The search, and the share of its trials that it has used.
    Searching(Task<(Solver, Search)>, f32),
    Shown(Move),
    /// No way to win was found from here.
    DeadEnd,
}

#[derive(Default)]
pub(super) struct Hints {
    hint: Hint,
    /// The last solution found, from the mission's start.
    found: Vec<Move>,
    /// The moves that had been made when the hint was asked for.
    asked_after: Vec<Move>,
    /// The search for any win, which takes over if the one for three stars fails.
    fallback: Option<Solver>,
}

impl Hints {
    /// While the player follows a solution that is known, the hint needs no search.
    pub(super) fn ask(&mut self, game: &Game) {
        let Some(view) = game.view().mission().filter(|view| view.can_drop()) else { return };
        if self.is_searching() {
            return;
        }
        self.asked_after = view.moves().to_vec();
        let solver = |stars| Solver::new(game, Wanted { stars, steady: false });
        // Once the goal is met, only more stars are worth a hint.
        self.fallback = (!view.meets_goal()).then(|| solver(1));
        let known = [&view.mission().solution, &self.found]
            .into_iter()
            .find_map(|solution| view.next_move_of(solution));
        self.hint = known.map_or_else(|| search(solver(3)), Hint::Shown);
    }

    /// Takes in the search's progress, and forgets a hint once a piece has been dropped or taken back.
    pub(super) fn follow(&mut self, view: MissionView) {
        if view.moves() != self.asked_after {
            self.hint = Hint::Unasked;
        }
        let most_trials = if self.fallback.is_some() { TRIALS_FOR_STARS } else { MOST_TRIALS };
        let Hint::Searching(task, _) = &mut self.hint else { return };
        self.hint = match task.poll() {
            Poll::Pending => return,
            Poll::Ready(Some((solver, Search::Going))) if solver.trials < most_trials => search(solver),
            Poll::Ready(Some((_, Search::Found(moves)))) => {
                self.found = [view.moves(), &moves].concat();
                moves.first().map_or(Hint::Unasked, |&next| Hint::Shown(next))
            }
            Poll::Ready(_) => self.fallback.take().map_or(Hint::DeadEnd, |mut solver| {
                // The count goes on, so that the progress shown does not start again.
                solver.trials = TRIALS_FOR_STARS;
                search(solver)
            }),
        };
    }

    /// What to tell the player about the hint, if one has been asked for.
    pub(super) fn advice(&self, view: MissionView) -> Option<String> {
        let solution = &view.mission().solution;
        Some(match (&self.hint, view.moves().len() - view.moves_in_common(solution)) {
            (Hint::Unasked, _) => return None,
            (Hint::Searching(_, share), _) => {
                format!("Looking for a way on from here… {:.0}%", share * 100.0)
            }
            (Hint::Shown(_), _) => "Try the piece in the gold outline. Hint again aims it there.".into(),
            (Hint::DeadEnd, strayed) if solution.is_empty() || strayed == 0 => {
                "No way on was found from here. Undo, and ask again.".into()
            }
            (Hint::DeadEnd, 1) => {
                "No way on was found from here. Undo one piece, and hints lead to three stars.".into()
            }
            (Hint::DeadEnd, strayed) => format!(
                "No way on was found from here. Undo {strayed} pieces, and hints lead to three stars."
            ),
        })
    }

    pub(super) fn is_searching(&self) -> bool {
        matches!(self.hint, Hint::Searching(..))
    }

    pub(super) fn shown(&self) -> Option<Move> {
        if let Hint::Shown(next) = self.hint { Some(next) } else { None }
    }
}

fn search(mut solver: Solver) -> Hint {
    let share = solver.trials as f32 / MOST_TRIALS as f32;
    let task = Task::start(move || {
        let ending = (0..STEPS_A_SLICE).map(|_| solver.advance()).find(|search| *search != Search::Going);
        (solver, ending.unwrap_or(Search::Going))
    });
    Hint::Searching(task, share)
}

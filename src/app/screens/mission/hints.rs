//! The next move of a solution, from wherever the player has got to. The search runs in the background.

use std::task::Poll;

use crate::app::live::Live;
use crate::app::solving::seek;
use crate::game::mission::{MissionView, Move, Wanted};
use crate::game::{CarriedReplay, Playback};
use crate::platform::{Job, Task};
use crate::words::{fixed, tr, trn};

const MOST_TRIALS: u64 = 1500;
/// Three stars are sought for this many trials, before any win will do.
const TRIALS_FOR_STARS: u64 = 400;

#[derive(Default)]
enum Hint {
    #[default]
    Unasked,
    Searching(Task<Option<Vec<Move>>>),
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
}

impl Hints {
    /// While the player follows a solution that is known, the hint needs no search. `proven` is the mission's own.
    pub(super) fn ask(&mut self, live: &Live, proven: &[Move]) {
        let Some(view) = live.game.view().mission().filter(|view| view.can_drop()) else { return };
        if self.is_searching() {
            return;
        }
        self.asked_after = view.moves().to_vec();
        let known = [proven, &self.found].into_iter().find_map(|solution| view.next_move_of(solution));
        self.hint = known
            .map_or_else(|| Hint::Searching(Task::start(CarriedReplay(live.replay()), search)), Hint::Shown);
    }

    /// Takes in the search's result, and forgets a hint once a piece has been dropped or taken back.
    pub(super) fn follow(&mut self, view: MissionView) {
        if view.moves() != self.asked_after {
            self.hint = Hint::Unasked;
        }
        let Hint::Searching(task) = &mut self.hint else { return };
        self.hint = match task.poll() {
            Poll::Pending => return,
            Poll::Ready(Some(Some(moves))) => {
                self.found = [view.moves(), &moves].concat();
                moves.first().map_or(Hint::Unasked, |&next| Hint::Shown(next))
            }
            Poll::Ready(_) => Hint::DeadEnd,
        };
    }

    /// What to tell the player about the hint, if one has been asked for.
    pub(super) fn advice(&self, view: MissionView, solution: &[Move]) -> Option<String> {
        Some(match (&self.hint, view.moves().len() - view.moves_in_common(solution)) {
            (Hint::Unasked, _) => return None,
            (Hint::Searching(task), _) => {
                tr!("Looking for a way on from here… {percent}%", percent = fixed(task.progress() * 100.0, 0))
            }
            (Hint::Shown(_), _) => tr("Try the piece in the gold outline. Hint again aims it there.").into(),
            (Hint::DeadEnd, strayed) if solution.is_empty() || strayed == 0 => {
                tr("No way on was found from here. Undo, and ask again.").into()
            }
            (Hint::DeadEnd, 1) => {
                tr("No way on was found from here. Undo one piece, and hints lead to a win.").into()
            }
            (Hint::DeadEnd, strayed) => {
                trn!(
                    strayed,
                    "No way on was found from here. Undo {count} piece, and hints lead to a win.",
                    "No way on was found from here. Undo {count} pieces, and hints lead to a win."
                )
            }
        })
    }

    pub(super) fn is_searching(&self) -> bool {
        matches!(self.hint, Hint::Searching(_))
    }

    pub(super) fn shown(&self) -> Option<Move> {
        if let Hint::Shown(next) = self.hint { Some(next) } else { None }
    }
}

/// Moves that win from the end of the run so far, which the task first plays for itself.
fn search(CarriedReplay(so_far): CarriedReplay, job: &Job) -> Option<Vec<Move>> {
    let mut playback = Playback::new(so_far);
    while !playback.is_at_end() {
        playback.tick();
    }
    let game = playback.game();
    let any = |stars| Wanted { stars, steady: false };
    // Once the goal is met, only more stars are worth a hint.
    match game.view().mission()?.meets_goal() {
        true => seek(game, &[(any(3), MOST_TRIALS)], job),
        false => seek(game, &[(any(3), TRIALS_FOR_STARS), (any(1), MOST_TRIALS - TRIALS_FOR_STARS)], job),
    }
}

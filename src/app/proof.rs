//! Whether a mission's solution wins. A file may claim anything, so it is played, in the background.

use std::sync::Arc;
use std::task::Poll;

use crate::game::CarriedMission;
use crate::game::mission::{Mission, campaign, stars_for};
use crate::platform::Task;

pub(super) enum Proof {
    Playing(Task<u8>),
    /// With no solution, there are none.
    Stars(u8),
}

impl Proof {
    /// The tests have played the built-in solutions.
    pub(super) fn of(mission: &Arc<Mission>) -> Self {
        match (mission.solution.is_empty(), campaign::index_of(mission)) {
            (true, _) => Self::Stars(0),
            (false, Some(_)) => Self::Stars(3),
            (false, None) => {
                Self::Playing(Task::start(CarriedMission(mission.clone()), |CarriedMission(mission), _| {
                    stars_for(&mission, mission.solution.clone())
                }))
            }
        }
    }

    pub(super) fn follow(&mut self) {
        if let Self::Playing(task) = self
            && let Poll::Ready(stars) = task.poll()
        {
            *self = Self::Stars(stars.unwrap_or(0));
        }
    }

    /// It is `None` until the solution has been played.
    pub(super) fn stars(&self) -> Option<u8> {
        if let Self::Stars(stars) = *self { Some(stars) } else { None }
    }
}

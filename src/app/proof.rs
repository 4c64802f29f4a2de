//! Whether a mission's solution wins. A file may claim anything, so it is played, in the background.

use std::sync::Arc;
use std::task::Poll;

use crate::game::CarriedMission;
use crate::game::mission::{MOST_STARS, Mission, campaign, stars_for};
use crate::platform::Task;

pub(super) enum Proof {
    Playing(Task<u8>),
    /// What the solution earned, which is 0 if it loses or there is none.
    Stars(u8),
    /// The task broke down, which proves nothing either way.
    Failed,
}

impl Proof {
    /// The tests have played the built-in solutions.
    pub(super) fn of(mission: &Arc<Mission>) -> Self {
        match (mission.solution.is_empty(), campaign::index_of(mission)) {
            (true, _) => Self::Stars(0),
            (false, Some(_)) => Self::Stars(MOST_STARS),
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
            *self = stars.map_or(Self::Failed, Self::Stars);
        }
    }

    /// It is `None` until the solution has been played.
    pub(super) fn stars(&self) -> Option<u8> {
        match *self {
            Self::Playing(_) => None,
            Self::Stars(stars) => Some(stars),
            Self::Failed => Some(0),
        }
    }
}

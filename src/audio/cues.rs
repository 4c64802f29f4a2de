//! Which sound each event of the game makes, and which music goes with a run.

use super::Sound;
use crate::game::mission::{Trial, WorldId};
use crate::game::{Event, EventKind, Outcome, RunView};

impl Sound {
    pub(crate) fn of_event(event: &Event) -> Option<Self> {
        match event.kind {
            EventKind::Spawned { .. } => Some(Self::Release),
            EventKind::Impact { speed, .. } => Some(Self::Landing { speed }),
            EventKind::Perfect { streak, .. } => Some(Self::Note { streak }),
            EventKind::Lost { .. } => Some(Self::Loss),
            EventKind::Anchored { .. } => Some(Self::Anchor),
            EventKind::MeteorWarning | EventKind::GustWarning | EventKind::IceWarning => Some(Self::Warning),
            EventKind::Zapped { .. } | EventKind::Attacked { .. } => Some(Self::Zap),
            EventKind::SpareEarned => Some(Self::Spare),
            EventKind::BurnedUp => Some(Self::BurnUp),
            EventKind::Finished { outcome: Outcome::Won } => Some(Self::Win),
            EventKind::Finished { outcome: Outcome::Lost } => Some(Self::Defeat),
            EventKind::Chose => Some(Self::Choose),
            EventKind::Turned => Some(Self::Turn),
            EventKind::Refused | EventKind::Misfired => Some(Self::Refused),
            EventKind::Undone => Some(Self::Undo),
            EventKind::Welded | EventKind::Braced => Some(Self::Weld),
            EventKind::Cracked { .. } | EventKind::Spilled { .. } => Some(Self::Crack),
            EventKind::Shattered { .. } => Some(Self::Shatter),
            EventKind::Lit => Some(Self::Beacon),
            EventKind::Trial { trial: Trial::Slide } => Some(Self::Slide),
            EventKind::Trial { trial: Trial::Gust } => Some(Self::Gust),
            EventKind::Trial { trial: Trial::Quake } => Some(Self::Quake),
            EventKind::Trial { trial: Trial::Shower } => Some(Self::Warning),
            EventKind::Early { .. }
            | EventKind::Late { .. }
            | EventKind::Finished { outcome: Outcome::Unfinished } => None,
        }
    }
}

/// The world whose music a run has, and how far along it is, from 0.
pub(crate) fn music_of_run(run: RunView) -> (WorldId, f32) {
    let Some(view) = run.mission() else { return (WorldId::Earth, run.site(0).climbed().min(1.0)) };
    let mission = view.mission();
    (mission.world, if view.meets_goal() { 1.0 } else { view.dropped() as f32 / mission.pieces.len() as f32 })
}

//! Which sound each event of the game makes.

use super::Sound;
use crate::game::{Event, EventKind, Outcome};

impl Sound {
    pub(crate) fn of_event(event: &Event) -> Option<Self> {
        match event.kind {
            EventKind::Spawned { .. } => Some(Self::Release),
            EventKind::Impact { speed, .. } => Some(Self::Landing { speed }),
            EventKind::Perfect { streak, .. } => Some(Self::Note { streak }),
            EventKind::Lost { .. } => Some(Self::Loss),
            EventKind::Anchored { .. } => Some(Self::Anchor),
            EventKind::MeteorWarning => Some(Self::Warning),
            EventKind::Zapped { .. } | EventKind::Attacked => Some(Self::Zap),
            EventKind::SpareEarned => Some(Self::Spare),
            EventKind::BurnedUp => Some(Self::BurnUp),
            EventKind::Finished { outcome: Outcome::Won } => Some(Self::Win),
            EventKind::Finished { outcome: Outcome::Lost } => Some(Self::Defeat),
            EventKind::Chose
            | EventKind::Turned
            | EventKind::Refused
            | EventKind::Undone
            | EventKind::Welded
            | EventKind::Cracked { .. }
            | EventKind::Shattered { .. }
            | EventKind::Lit
            | EventKind::Trial { .. }
            | EventKind::Early { .. }
            | EventKind::Late { .. }
            | EventKind::Finished { outcome: Outcome::Unfinished } => None,
        }
    }
}

//! What the game tells the outside. Sound, effects and the HUD follow these and never the reverse.

use serde::Serialize;

use super::mission::Trial;
use super::{Attack, Outcome};
use crate::math::Vec3;

/// Something that happened during a tick. It serialises as the line that `--events` prints.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Event {
    pub(crate) tick: u64,
    #[serde(flatten)]
    pub(crate) kind: EventKind,
    /// The player whose tower it concerns, from 0.
    #[serde(skip_serializing_if = "is_first")]
    pub(crate) player: usize,
    #[serde(skip)]
    pub(crate) position: Vec3,
}

fn is_first(player: &usize) -> bool {
    *player == 0
}

/// Cubes are numbered from 1 in the order of their release.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub(crate) enum EventKind {
    /// A cube was released, which scores 1.
    Spawned {
        cube: u32,
    },
    /// A cube was lost, which costs 1.
    Lost {
        cube: u32,
    },
    Perfect {
        cube: u32,
        streak: u32,
    },
    Early {
        cube: u32,
    },
    Late {
        cube: u32,
    },
    /// A cube struck something at `speed` cubes a second.
    Impact {
        cube: u32,
        speed: f32,
    },
    /// The tower is fixed up to this height, by so many `cubes`, which have banked a `payload` in tonnes.
    Anchored {
        height: u32,
        #[serde(skip)]
        cubes: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        payload: Option<u32>,
    },
    /// A collapse has cost the loose section its load.
    Spilled {
        payload: u32,
    },
    /// The loose section is being straightened.
    Braced,
    MeteorWarning,
    GustWarning,
    IceWarning,
    /// The zap was fired with nothing to hit.
    Misfired,
    /// The zap deflected a meteor, or burned up debris.
    Zapped {
        meteor: bool,
        #[serde(skip)]
        from: Vec3,
    },
    SpareEarned,
    /// The player has sent something at the other. Under the first rules it is always a meteor.
    Attacked {
        #[serde(skip_serializing_if = "Option::is_none")]
        attack: Option<Attack>,
    },
    /// A meteor is gone.
    BurnedUp,
    /// In a mission, another piece of the hand was taken up.
    Chose,
    Turned,
    /// Something was asked for that cannot be done now.
    Refused,
    Undone,
    Welded,
    Cracked {
        cube: u32,
    },
    Shattered {
        cube: u32,
    },
    /// The structure has touched a beacon or a pickup.
    Lit,
    /// A gust, a quake, a shower or the sliding of pads has begun.
    Trial {
        trial: Trial,
    },
    Finished {
        outcome: Outcome,
    },
}

impl Event {
    /// The tick in which it happened, from 1.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// What it adds to the score: 1 for a new cube, −1 for a lost one, otherwise 0.
    pub fn points(&self) -> i32 {
        match self.kind {
            EventKind::Spawned { .. } => 1,
            EventKind::Lost { .. } => -1,
            _ => 0,
        }
    }
}

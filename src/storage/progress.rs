//! `progress.json`: the best solution of each mission.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::document::{self, Document, DocumentError};
use super::records::{Records, ReplayName};
use crate::game::Replay;
use crate::game::mission::{MOST_STARS, Mission, campaign};
use crate::platform::today;
use crate::words::trn;

const VERSION: u64 = 1;
const REPLAY_KIND: &str = "solution";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BestSolution {
    /// At most three.
    pub stars: u8,
    pub pieces: u32,
    ticks: u64,
    /// The UTC date on which the mission was solved, as YYYY-MM-DD.
    pub date: String,
    pub(super) replay: ReplayName,
}

impl BestSolution {
    pub(super) fn new(mission_id: &str, stars: u8, replay: &Replay) -> Self {
        // The id reaches the file's name only through a hash, so it may be any text.
        let hash = xxh3_64_with_seed(&replay.to_bytes(), xxh3_64(mission_id.as_bytes()));
        Self {
            stars: stars.min(MOST_STARS),
            pieces: replay.summary().spawned,
            ticks: replay.ticks(),
            date: today().to_string(),
            replay: ReplayName::new(REPLAY_KIND, hash),
        }
    }

    /// A key by which better solutions sort first.
    fn rank_key(&self) -> impl Ord + use<> {
        (Reverse(self.stars), self.pieces, self.ticks)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    version: u64,
    /// The keys are missions' ids. None is checked, so that those of another release are kept.
    missions: BTreeMap<String, BestSolution>,
}

impl Default for Progress {
    fn default() -> Self {
        Self { version: VERSION, missions: BTreeMap::new() }
    }
}

impl Progress {
    pub(crate) fn stars(&self, mission: &Mission) -> u8 {
        self.best(&mission.id).map_or(0, |best| best.stars.min(MOST_STARS))
    }

    /// The stars of all the built-in missions.
    pub(crate) fn campaign_stars(&self) -> u32 {
        campaign::all().iter().map(|mission| u32::from(self.stars(mission))).sum()
    }

    pub(super) fn of_one(mission_id: &str, solution: BestSolution) -> Self {
        Self { missions: [(mission_id.to_owned(), solution)].into(), ..Self::default() }
    }

    pub(crate) fn best(&self, mission_id: &str) -> Option<&BestSolution> {
        self.missions.get(mission_id)
    }

    /// Of two equal solutions, the one already kept stays.
    pub(super) fn is_improved_by(&self, mission_id: &str, solution: &BestSolution) -> bool {
        self.best(mission_id).is_none_or(|best| solution.rank_key() < best.rank_key())
    }
}

impl Records for Progress {
    fn merge(&mut self, other: &Self) {
        for (mission_id, solution) in &other.missions {
            if self.is_improved_by(mission_id, solution) {
                self.missions.insert(mission_id.clone(), solution.clone());
            }
        }
    }

    fn replays(&self) -> impl Iterator<Item = &ReplayName> {
        self.missions.values().map(|solution| &solution.replay)
    }

    fn is_replay_kind(kind: &str) -> bool {
        kind == REPLAY_KIND
    }
}

impl Document for Progress {
    const FILE_NAME: &str = "progress.json";
    const LARGEST_BYTES: u64 = 1 << 20;

    fn parse(text: &str, warnings: &mut Vec<String>) -> Result<Self, DocumentError> {
        let progress: Self = document::parse_json(text, VERSION, warnings)?;
        match progress.missions.iter().find(|(_, best)| best.stars > MOST_STARS) {
            Some((id, best)) => Err(DocumentError::Damaged(trn!(
                best.stars,
                "{id} has {count} star",
                "{id} has {count} stars",
                id = format!("{id:?}")
            ))),
            None => Ok(progress),
        }
    }

    fn to_text(&self) -> String {
        serde_json::to_string_pretty(self).expect("progress is plain data") + "\n"
    }
}

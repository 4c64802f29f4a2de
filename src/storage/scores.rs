//! `scores.json`: the best runs of every mode, and how they rank.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::calendar::today_seed;
use super::document::{Document, DocumentError};
use crate::game::{Mode, Summary};
use crate::platform::today;

pub(crate) const TABLE_LENGTH: usize = 10;
const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BestRun {
    pub summary: Summary,
    /// Whether the run was played at a slower speed or with automatic zap.
    pub assisted: bool,
    /// The UTC date on which the run ended, as YYYY-MM-DD.
    pub date: String,
    pub(super) replay: ReplayName,
}

impl BestRun {
    pub(super) fn new(summary: Summary, assisted: bool, replay_bytes: &[u8]) -> Self {
        let name = format!("{}-{:016x}.replay", summary.mode.id(), xxhash_rust::xxh3::xxh3_64(replay_bytes));
        Self { summary, assisted, date: today().to_string(), replay: ReplayName(name) }
    }

    /// A key by which better runs sort first.
    fn rank_key(&self) -> impl Ord + use<> {
        let Summary { score, lost, perfects, ticks, .. } = self.summary;
        (Reverse(score), lost, Reverse(perfects), ticks)
    }
}

/// A bare file name, so that reading or deleting it cannot reach outside the replay folder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct ReplayName(String);

impl ReplayName {
    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for ReplayName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        match name.strip_suffix(".replay") {
            Some(stem) if stem.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-') => {
                Ok(Self(name))
            }
            _ => Err(format!("{name:?} is not the name of a replay")),
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Scores {
    version: u64,
    runs: Vec<BestRun>,
}

impl Default for Scores {
    fn default() -> Self {
        Self { version: VERSION, runs: Vec::new() }
    }
}

impl Scores {
    /// The runs of `mode`, best first, and the earlier first where two are equal. For Daily there may be more
    /// than the table shows.
    pub(crate) fn ranked(&self, mode: Mode) -> Vec<BestRun> {
        let mut runs: Vec<_> = self.runs.iter().filter(|run| run.summary.mode == mode).cloned().collect();
        runs.sort_by_key(BestRun::rank_key);
        runs
    }

    /// The place in the table, from 1, that `run` would take.
    pub(crate) fn rank_of(&self, run: &BestRun) -> Option<usize> {
        let ahead = self.ranked(run.summary.mode).partition_point(|other| other.rank_key() <= run.rank_key());
        (ahead < TABLE_LENGTH).then_some(ahead + 1)
    }

    pub(crate) fn has_replay(&self, name: &ReplayName) -> bool {
        self.runs.iter().any(|run| run.replay == *name)
    }

    /// Adds `run` and drops the runs that fall off the table. Returns the names of the replays that are no
    /// longer needed, which may include that of `run`.
    pub(crate) fn add(&mut self, run: BestRun) -> Vec<ReplayName> {
        let mode = run.summary.mode;
        // The best Daily of the run's day and of today are kept as ghosts, even below the table. The two days
        // differ for a run that was begun before midnight.
        let mut ghost_days = if mode == Mode::Daily { vec![run.summary.seed, today_seed()] } else { vec![] };
        self.runs.push(run);
        let ranked = self.ranked(mode);
        self.runs.retain(|run| run.summary.mode != mode);
        let mut dropped = Vec::new();
        for (index, run) in ranked.into_iter().enumerate() {
            let is_ghost = ghost_days.contains(&run.summary.seed);
            ghost_days.retain(|&day| day != run.summary.seed);
            if index < TABLE_LENGTH || is_ghost {
                self.runs.push(run);
            } else {
                dropped.push(run.replay);
            }
        }
        // Identical runs share one file.
        dropped.retain(|name| !self.has_replay(name));
        dropped
    }

    /// Adds the runs of `other`, dropping none.
    pub(crate) fn include(&mut self, other: &Self) {
        self.runs.extend_from_slice(&other.runs);
    }
}

impl Document for Scores {
    const FILE_NAME: &str = "scores.json";
    const LARGEST_BYTES: u64 = 1 << 20;

    fn parse(text: &str, _: &mut Vec<String>) -> Result<Self, DocumentError> {
        /// The part of the file that every version has in common.
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }
        let damaged = |error: serde_json::Error| DocumentError::Damaged(error.to_string());
        match serde_json::from_str::<Header>(text).map_err(damaged)?.version {
            0 => Err(DocumentError::Damaged("there is no version 0".into())),
            VERSION => serde_json::from_str(text).map_err(damaged),
            _ => Err(DocumentError::Newer),
        }
    }

    fn to_text(&self) -> String {
        serde_json::to_string_pretty(self).expect("scores are plain data") + "\n"
    }
}

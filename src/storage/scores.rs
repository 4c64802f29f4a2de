//! `scores.json`: the best runs of every mode, and how they rank.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::calendar::today_seed;
use super::document::{self, Document, DocumentError};
use super::records::{Records, ReplayName};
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
        let replay = ReplayName::new(&summary.mode.id(), xxhash_rust::xxh3::xxh3_64(replay_bytes));
        Self { summary, assisted, date: today().to_string(), replay }
    }

    /// A key by which better runs sort first.
    fn rank_key(&self) -> impl Ord + use<> {
        let Summary { score, lost, perfects, ticks, .. } = self.summary;
        (Reverse(score), lost, Reverse(perfects), ticks)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    pub(super) fn of_one(run: BestRun) -> Self {
        Self { runs: vec![run], ..Self::default() }
    }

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

    /// Adds `run` and drops the runs that fall off the table, which may include `run`.
    pub(crate) fn add(&mut self, run: BestRun) {
        let mode = run.summary.mode;
        // The best Daily of the run's day and of today are kept as ghosts, even below the table. The two days
        // differ for a run that was begun before midnight.
        let mut ghost_days = if mode == Mode::Daily { vec![run.summary.seed, today_seed()] } else { vec![] };
        self.runs.push(run);
        let ranked = self.ranked(mode);
        self.runs.retain(|run| run.summary.mode != mode);
        for (index, run) in ranked.into_iter().enumerate() {
            let is_ghost = ghost_days.contains(&run.summary.seed);
            ghost_days.retain(|&day| day != run.summary.seed);
            if index < TABLE_LENGTH || is_ghost {
                self.runs.push(run);
            }
        }
    }
}

impl Records for Scores {
    fn merge(&mut self, other: &Self) {
        for run in &other.runs {
            self.add(run.clone());
        }
    }

    fn replays(&self) -> impl Iterator<Item = &ReplayName> {
        self.runs.iter().map(|run| &run.replay)
    }

    fn is_replay_kind(kind: &str) -> bool {
        Mode::listed().any(|mode| mode.id() == kind)
    }
}

impl Document for Scores {
    const FILE_NAME: &str = "scores.json";
    const LARGEST_BYTES: u64 = 1 << 20;

    fn parse(text: &str, warnings: &mut Vec<String>) -> Result<Self, DocumentError> {
        document::parse_json(text, VERSION, warnings)
            .map_err(|error| unknown_mode(text).map_or(error, DocumentError::UnknownMode))
    }

    fn to_text(&self) -> String {
        serde_json::to_string_pretty(self).expect("scores are plain data") + "\n"
    }
}

/// A later release may add a mode without changing the format's version, and its runs are not damage.
fn unknown_mode(text: &str) -> Option<String> {
    let file: serde_json::Value = serde_json::from_str(text).unwrap_or_default();
    let mut modes = file["runs"].as_array().into_iter().flatten().map(|run| &run["summary"]["mode"]);
    modes.find_map(|mode| mode.as_str().filter(|_| Mode::deserialize(mode).is_err())).map(String::from)
}

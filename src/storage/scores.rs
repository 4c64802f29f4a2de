//! `scores.json`: the best runs of every mode, and how they rank.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::calendar::today_seed;
use super::document::{self, Document, DocumentError};
use super::records::{Records, ReplayName};
use crate::game::{Mode, Scenario, Summary};
use crate::platform::today;

const TABLE_LENGTH: usize = 10;
/// Version 2 adds payload to the figures, and the tiers won.
const VERSION: u64 = 2;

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

    /// Whether it was played before its mode had payload. Such runs have a table of their own, after the other.
    pub(crate) fn is_from_earlier_rules(&self) -> bool {
        self.summary.tier.is_none() && Scenario::of(self.summary.mode).arcade.is_some()
    }

    /// A key by which better runs sort first.
    fn rank_key(&self) -> impl Ord + use<> {
        let Summary { tier, payload, score, lost, perfects, ticks, .. } = self.summary;
        (tier.is_none(), Reverse(payload), Reverse(score), lost, Reverse(perfects), ticks)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Scores {
    version: u64,
    runs: Vec<BestRun>,
    /// The highest tier of Ascent that has been won. It outlasts the run's place in the table.
    #[serde(default)]
    pub(super) tier_won: u8,
}

impl Default for Scores {
    fn default() -> Self {
        Self { version: VERSION, runs: Vec::new(), tier_won: 0 }
    }
}

impl Scores {
    pub(super) fn of_one(run: BestRun) -> Self {
        // A win under the earlier rules was a win of what is now the first tier.
        let tier_won = if run.summary.opens_a_tier() { run.summary.tier.unwrap_or(1) } else { 0 };
        Self { runs: vec![run], tier_won, ..Self::default() }
    }

    /// The runs of `mode`, best first, and the earlier first where two are equal. For Daily there may be more
    /// than the table shows.
    pub(crate) fn ranked(&self, mode: Mode) -> Vec<BestRun> {
        let mut runs: Vec<_> = self.runs.iter().filter(|run| run.summary.mode == mode).cloned().collect();
        runs.sort_by_key(BestRun::rank_key);
        runs
    }

    /// These scores without the runs that `other` has, so that to import a backup twice adds nothing.
    pub(super) fn without(mut self, other: &Self) -> Self {
        self.runs.retain(|run| !other.has_replay(&run.replay));
        self
    }

    /// The ten best runs of `mode`, and then the ten best from its earlier rules.
    pub(super) fn table(&self, mode: Mode) -> Vec<BestRun> {
        let ranked = self.ranked(mode);
        let groups = ranked.chunk_by(|a, b| a.is_from_earlier_rules() == b.is_from_earlier_rules());
        groups.flat_map(|group| group.iter().take(TABLE_LENGTH).cloned()).collect()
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
        let (current, earlier): (Vec<_>, Vec<_>) =
            ranked.into_iter().partition(|run| !run.is_from_earlier_rules());
        self.runs.retain(|run| run.summary.mode != mode);
        for (index, run) in current.into_iter().enumerate() {
            let is_ghost = ghost_days.contains(&run.summary.seed);
            ghost_days.retain(|&day| day != run.summary.seed);
            if index < TABLE_LENGTH || is_ghost {
                self.runs.push(run);
            }
        }
        // No run joins these, so none need make room.
        self.runs.extend(earlier);
    }
}

impl Records for Scores {
    fn merge(&mut self, other: &Self) {
        self.tier_won = self.tier_won.max(other.tier_won);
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
        let scores: Self = document::parse_json(text, VERSION, warnings)
            .map_err(|error| unknown_mode(text).map_or(error, DocumentError::UnknownMode))?;
        let wins = scores.runs.iter().map(|run| Self::of_one(run.clone()).tier_won);
        Ok(Self { version: VERSION, tier_won: wins.fold(scores.tier_won, u8::max), ..scores })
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

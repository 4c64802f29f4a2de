//! Snapshots of a run at even intervals, in bounded memory.

use crate::game::run::Snapshot;
use crate::game::{Game, TICKS_PER_SECOND};

/// With at least half this many, evenly spread, a seek plays at most a thirty-second of the run.
const MOST_KEYFRAMES: usize = 64;
const MOST_BYTES: usize = 128 << 20;

/// Whenever they grow too many or too large, every other one is dropped and the interval doubles.
pub(super) struct Keyframes {
    /// The snapshots in order of time, each with about its size in bytes.
    kept: Vec<(Snapshot, usize)>,
    interval_ticks: u64,
    most_bytes: usize,
}

impl Default for Keyframes {
    fn default() -> Self {
        Self::within(MOST_BYTES)
    }
}

impl Keyframes {
    pub(super) fn within(most_bytes: usize) -> Self {
        Self { kept: Vec::new(), interval_ticks: TICKS_PER_SECOND.into(), most_bytes }
    }

    /// Takes a snapshot if one is due. Call it after every tick.
    pub(super) fn offer(&mut self, game: &Game) {
        let tick = game.ticks_played();
        let is_new = self.kept.last().is_none_or(|(last, _)| last.ticks_played() < tick);
        if !is_new || !tick.is_multiple_of(self.interval_ticks) {
            return;
        }
        let bytes = game.view().scene().approximate_bytes();
        // Room is made first, so that the bound holds even while the snapshot is being taken.
        while tick.is_multiple_of(self.interval_ticks) && bytes <= self.most_bytes {
            let kept_bytes: usize = self.kept.iter().map(|(_, bytes)| bytes).sum();
            if self.kept.len() < MOST_KEYFRAMES && kept_bytes + bytes <= self.most_bytes {
                return self.kept.push((game.snapshot(), bytes));
            }
            self.interval_ticks *= 2;
            self.kept.retain(|(snapshot, _)| snapshot.ticks_played().is_multiple_of(self.interval_ticks));
        }
    }

    pub(super) fn at_or_before(&self, tick: u64) -> Option<&Snapshot> {
        self.kept.iter().rev().map(|(snapshot, _)| snapshot).find(|snapshot| snapshot.ticks_played() <= tick)
    }
}

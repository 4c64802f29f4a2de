//! What a timeline remembers of the last minute.

use std::collections::VecDeque;

use super::{Moment, Readout, Values};

/// Each list is in order of step, and is never empty.
pub(super) struct History {
    pub keyframes: VecDeque<Moment>,
    /// The readouts at some of the steps, for the plots.
    pub samples: VecDeque<(u64, Vec<Readout>)>,
    /// The values in force from each of these steps on.
    pub changes: VecDeque<(u64, Values)>,
}

/// The index of the last entry at or before `step`, or 0 if they are all later.
fn index_at<T>(entries: &VecDeque<(u64, T)>, step: u64) -> usize {
    entries.partition_point(|&(from, _)| from <= step).saturating_sub(1)
}

impl History {
    pub(super) fn new(first: &Moment, values: Values) -> Self {
        Self {
            keyframes: [first.clone()].into(),
            samples: [(first.step, first.simulation.readouts(&values))].into(),
            changes: [(first.step, values)].into(),
        }
    }

    pub(super) fn values_at(&self, step: u64) -> &Values {
        &self.changes[index_at(&self.changes, step)].1
    }

    /// The last sample taken at or before `step`.
    pub(super) fn sample_at(&self, step: u64) -> &[Readout] {
        &self.samples[index_at(&self.samples, step)].1
    }

    /// The last keyframe at or before `step`, or the first one if they are all later.
    pub(super) fn keyframe_at(&self, step: u64) -> &Moment {
        &self.keyframes[self.keyframes.partition_point(|keyframe| keyframe.step <= step).saturating_sub(1)]
    }

    pub(super) fn last_keyframe_step(&self) -> u64 {
        self.keyframes[self.keyframes.len() - 1].step
    }

    /// Forgets the keyframes and samples after `step`.
    pub(super) fn forget_after(&mut self, step: u64) {
        self.keyframes.truncate(self.keyframes.partition_point(|keyframe| keyframe.step <= step).max(1));
        self.samples.truncate(index_at(&self.samples, step) + 1);
    }

    /// Forgets all that is not needed to show `step` and later steps. There must be a keyframe among those.
    pub(super) fn forget_before(&mut self, step: u64) {
        self.keyframes.drain(..self.keyframes.partition_point(|keyframe| keyframe.step < step));
        self.samples.drain(..index_at(&self.samples, step));
        self.changes.drain(..index_at(&self.changes, step));
    }
}

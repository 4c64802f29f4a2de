//! A demo being played, with a bounded past to scrub through.
//!
//! Going back restores a keyframe and steps forward with the values that were in force, so every route to a
//! moment gives the same state.

use std::collections::VecDeque;

use super::{Demo, Readout, Simulation, Table, V3, Values};

/// How far back the timeline, the plots and an export reach.
const HISTORY_SECONDS: f64 = 60.0;
const KEYFRAME_SECONDS: f64 = 1.0;
const SAMPLE_SECONDS: f64 = 1.0 / 60.0;
const MOST_KEEPSAKES: usize = 6;

pub(crate) struct Timeline {
    pub demo: &'static Demo,
    simulation: Box<dyn Simulation>,
    /// Steps taken, and the most there have been.
    step: u64,
    furthest: u64,
    /// The part of a step not yet taken.
    owed: f64,
    /// Each list is in order of step.
    keyframes: VecDeque<(u64, Box<dyn Simulation>)>,
    /// The values in force from each step on. Never empty.
    changes: VecDeque<(u64, Values)>,
    samples: VecDeque<(u64, Vec<Readout>)>,
    pub keepsakes: VecDeque<Vec<V3>>,
}

impl Timeline {
    pub(crate) fn new(demo: &'static Demo, values: Values) -> Self {
        let simulation = (demo.start)(&values);
        Self {
            demo,
            step: 0,
            furthest: 0,
            owed: 0.0,
            keyframes: [(0, simulation.keyframe())].into(),
            samples: [(0, simulation.readouts(&values))].into(),
            changes: [(0, values)].into(),
            simulation,
            keepsakes: VecDeque::new(),
        }
    }

    pub(crate) fn simulation(&self) -> &dyn Simulation {
        &*self.simulation
    }

    pub(crate) fn values(&self) -> &Values {
        self.values_at(self.step)
    }

    pub(crate) fn seconds(&self) -> f64 {
        self.seconds_at(self.step)
    }

    /// The earliest and the latest moment that can be sought.
    pub(crate) fn span(&self) -> [f64; 2] {
        [self.keyframes[0].0, self.furthest].map(|step| self.seconds_at(step))
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.simulation.is_finished(self.values())
    }

    /// A readout's label and its history as (time, value).
    pub(crate) fn history(&self, name: &str) -> (&'static str, Vec<[f64; 2]>) {
        let first = &self.samples[0].1;
        let index = first
            .iter()
            .position(|readout| readout.name == name)
            .unwrap_or_else(|| panic!("{name} is not a readout"));
        let points =
            self.samples.iter().map(|(step, readouts)| [self.seconds_at(*step), readouts[index].measured]);
        (first[index].label, points.collect())
    }

    pub(crate) fn restart(&mut self, values: Values) {
        let mut keepsakes = std::mem::take(&mut self.keepsakes);
        keepsakes.extend(self.simulation.keepsake());
        keepsakes.drain(..keepsakes.len().saturating_sub(MOST_KEEPSAKES));
        *self = Self { keepsakes, ..Self::new(self.demo, values) };
    }

    /// A live change replaces whatever came after this moment. Any other starts again.
    pub(crate) fn change(&mut self, values: Values) {
        if self.step == 0 || self.values().needs_restart_for(&values) {
            return self.restart(values);
        }
        let now = self.step;
        self.furthest = now;
        self.keyframes.retain(|&(step, _)| step <= now);
        self.samples.retain(|&(step, _)| step <= now);
        self.changes.retain(|&(step, _)| step < now);
        self.changes.push_back((now, values));
    }

    /// Lets simulated time pass, in whole steps.
    pub(crate) fn advance(&mut self, seconds: f64) {
        self.owed += seconds / self.demo.step_seconds;
        while self.owed >= 1.0 - 1e-9 && !self.is_finished() {
            self.owed -= 1.0;
            self.step_once();
        }
        self.owed = self.owed.min(1.0);
    }

    pub(crate) fn seek(&mut self, seconds: f64) {
        let wanted =
            ((seconds / self.demo.step_seconds).round() as u64).clamp(self.keyframes[0].0, self.furthest);
        let (step, keyframe) =
            &self.keyframes[self.keyframes.partition_point(|&(step, _)| step <= wanted) - 1];
        (self.step, self.simulation, self.owed) = (*step, keyframe.keyframe(), 0.0);
        (self.step..wanted).for_each(|_| self.step_once());
    }

    /// The whole span, a row a step.
    pub(crate) fn export(&self, output: impl std::io::Write) -> csv::Result<()> {
        let (first, keyframe) = &self.keyframes[0];
        let (mut simulation, mut table) = (keyframe.keyframe(), Table::new(output));
        for step in *first..=self.furthest {
            table.row(self.seconds_at(step), &simulation.readouts(self.values_at(step)))?;
            simulation.step(self.values_at(step), self.demo.step_seconds);
        }
        Ok(table.finish()?)
    }

    fn step_once(&mut self) {
        let values = &self.changes[self.change_at(self.step)].1;
        self.simulation.step(values, self.demo.step_seconds);
        self.step += 1;
        if self.step <= self.furthest {
            return;
        }
        self.furthest = self.step;
        let steps = |seconds: f64| ((seconds / self.demo.step_seconds).round() as u64).max(1);
        if self.step.is_multiple_of(steps(SAMPLE_SECONDS)) {
            self.samples.push_back((self.step, self.simulation.readouts(values)));
        }
        if self.step.is_multiple_of(steps(KEYFRAME_SECONDS)) {
            self.keyframes.push_back((self.step, self.simulation.keyframe()));
            let oldest = self.step.saturating_sub(steps(HISTORY_SECONDS));
            self.keyframes.retain(|&(step, _)| step >= oldest);
            self.samples.retain(|&(step, _)| step >= oldest);
            self.changes.drain(..self.change_at(oldest));
        }
    }

    fn change_at(&self, step: u64) -> usize {
        self.changes.partition_point(|&(from, _)| from <= step).saturating_sub(1)
    }

    fn values_at(&self, step: u64) -> &Values {
        &self.changes[self.change_at(step)].1
    }

    fn seconds_at(&self, step: u64) -> f64 {
        step as f64 * self.demo.step_seconds
    }
}

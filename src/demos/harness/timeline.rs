//! A run of a demo, with a bounded past to scrub through.
//!
//! Most simulations are stepped on the spot. Going back restores a keyframe and steps forward with the values
//! that were in force, so every route to a moment gives the same state.
//!
//! A batched simulation (see [`Simulation::batching`]) is too slow for that, so the timeline never steps it. Its
//! due steps are handed out as a [`Batch`]. Going back stops at a keyframe and keeps the present values, and
//! playing on from there replaces what came after.

use std::any::Any;
use std::collections::VecDeque;
use std::sync::Arc;

use super::history::History;
use super::{Batch, Demo, Moment, Readout, Simulation, Spacing, Steps, Table, V3, Values};

/// How far back the timeline, the plots and an export reach.
const HISTORY_SECONDS: f64 = 60.0;
const KEYFRAME_SECONDS: f64 = 1.0;
const SAMPLE_SECONDS: f64 = 1.0 / 60.0;
const MOST_TRACES: usize = 6;
/// Due steps beyond this many are dropped, so that a system which cannot keep up only plays more slowly.
const MOST_BATCH_STEPS: f64 = 32.0;

pub(crate) struct Timeline {
    pub demo: &'static Demo,
    /// The paths left by earlier runs, oldest first.
    pub traces: VecDeque<Vec<V3>>,
    now: Moment,
    /// The state at step 0, with any edits made there.
    first: Arc<dyn Simulation>,
    /// The latest step that can be sought.
    furthest: u64,
    /// The steps that are due and not yet taken, with their fraction.
    owed: f64,
    history: History,
    /// The steps of a batch that is due and that nobody has taken yet.
    due_batch: Option<u64>,
    /// Whether a batch has been made from the present moment and has not come back.
    awaits_batch: bool,
    /// Why the step after the present moment failed.
    fault: Option<String>,
}

impl Timeline {
    pub(crate) fn new(demo: &'static Demo, values: Values) -> Self {
        Self::starting_from((demo.start)(&values).into(), demo, values)
    }

    /// Starts from a state other than the one that the values give, such as a system read from a file.
    pub(crate) fn starting_from(first: Arc<dyn Simulation>, demo: &'static Demo, values: Values) -> Self {
        let now = Moment { step: 0, simulation: first.clone() };
        Self {
            demo,
            traces: VecDeque::new(),
            history: History::new(&now, values),
            now,
            first,
            furthest: 0,
            owed: 0.0,
            due_batch: None,
            awaits_batch: false,
            fault: None,
        }
    }

    pub(crate) fn now(&self) -> &Moment {
        &self.now
    }

    pub(crate) fn simulation(&self) -> &dyn Simulation {
        &*self.now.simulation
    }

    pub(crate) fn values(&self) -> &Values {
        self.history.values_at(self.now.step)
    }

    pub(crate) fn seconds(&self) -> f64 {
        self.seconds_at(self.now.step)
    }

    /// The earliest and the latest time that can be sought, in seconds.
    pub(crate) fn span(&self) -> [f64; 2] {
        [self.history.keyframes[0].step, self.furthest].map(|step| self.seconds_at(step))
    }

    pub(crate) fn is_batched(&self) -> bool {
        self.simulation().batching().is_some()
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.fault.is_some() || self.simulation().is_finished(self.values())
    }

    /// Why the run cannot go on from here, if a step has failed.
    pub(crate) fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    /// The present readouts. Those of a batched simulation may be slow to work out, so its last sample is given.
    pub(crate) fn readouts(&self) -> Vec<Readout> {
        if self.is_batched() {
            self.history.sample_at(self.now.step).to_vec()
        } else {
            self.simulation().readouts(self.values())
        }
    }

    /// A readout's label, and its samples as (time, value).
    pub(crate) fn series(&self, name: &str) -> (&'static str, Vec<[f64; 2]>) {
        let samples = &self.history.samples;
        let first = &samples[0].1;
        let index = first
            .iter()
            .position(|readout| readout.name == name)
            .unwrap_or_else(|| panic!("{name} is not a readout"));
        let points =
            samples.iter().map(|(step, readouts)| [self.seconds_at(*step), readouts[index].measured]);
        (first[index].label, points.collect())
    }

    /// The keyframes of the last `seconds`, followed by the present moment.
    pub(crate) fn recent(&self, seconds: f64) -> impl Iterator<Item = &Moment> {
        let (keyframes, oldest) =
            (&self.history.keyframes, self.now.step.saturating_sub(self.steps_in(seconds)));
        keyframes
            .range(keyframes.partition_point(|keyframe| keyframe.step < oldest)..)
            .take_while(|keyframe| keyframe.step < self.now.step)
            .chain([&self.now])
    }

    /// Goes back to the start, keeping the present values. A batched simulation returns to the state that it had
    /// there, since that may have been edited or read from a file.
    pub(crate) fn reset(&mut self) {
        let values = self.values().clone();
        if self.is_batched() {
            *self = Self::starting_from(self.first.clone(), self.demo, values);
        } else {
            self.restart(values);
        }
    }

    /// Puts new values in force. A change of live parameters applies from this moment; any other starts again.
    pub(crate) fn change(&mut self, mut values: Values) {
        values.follow_suggestions(self.values());
        let now = self.now.step;
        if self.values().needs_restart_for(&values) || (now == 0 && !self.is_batched()) {
            self.restart(values);
        } else if self.is_batched() {
            self.history.changes = [(0, values)].into();
        } else {
            self.forget_future();
            self.history.changes.retain(|&(step, _)| step < now);
            self.history.changes.push_back((now, values));
        }
    }

    /// Puts an edited state in place of the present one, and forgets what came after. This is for batched
    /// simulations: the past of any other is stepped through again, which would lose the edit.
    pub(crate) fn replace_state(&mut self, edited: impl Simulation) {
        self.abandon_batch();
        self.forget_future();
        (self.now.simulation, self.owed, self.fault) = (Arc::new(edited), 0.0, None);
        let (step, readouts) = (self.now.step, self.simulation().readouts(self.values()));
        if step == 0 {
            self.first = self.now.simulation.clone();
        }
        if let Some(keyframe) = self.history.keyframes.back_mut().filter(|keyframe| keyframe.step == step) {
            *keyframe = self.now.clone();
        }
        self.history.samples.retain(|&(sampled, _)| sampled < step);
        self.history.samples.push_back((step, readouts));
    }

    /// Lets simulated time pass, in whole steps. For a batched simulation this only makes a batch due.
    pub(crate) fn advance(&mut self, seconds: f64) {
        self.owed += seconds / self.demo.step_seconds;
        if self.is_batched() {
            return self.make_batch();
        }
        while self.owed >= 1.0 - 1e-9 && !self.is_finished() {
            self.owed -= 1.0;
            self.step_once();
        }
        self.owed = self.owed.min(1.0);
    }

    /// Hands over the batch that is due, if any. It supersedes every batch taken before it.
    pub(crate) fn take_batch<S: Simulation>(&mut self) -> Option<Batch<S>> {
        let steps = self.due_batch.take()?;
        let state: Arc<dyn Any + Send + Sync> = self.now.simulation.clone();
        let from = state.downcast().expect("a batch is taken as the type of the timeline's state");
        Some(Batch { from_step: self.now.step, from, numbers: self.values().numbers().into(), steps })
    }

    /// Whether a batch is due or under way. A seek, an edit or a reset makes the one under way unwanted.
    pub(crate) fn awaits_batch(&self) -> bool {
        self.awaits_batch
    }

    /// Takes in the steps that the latest batch has made, and returns them. Those that it had no time for are
    /// dropped. A batch that is no longer wanted is ignored.
    pub(crate) fn finish_batch<S: Simulation>(&mut self, steps: Steps<S>) -> Vec<Moment> {
        if !self.awaits_batch || self.due_batch.is_some() {
            return Vec::new();
        }
        self.forget_future();
        (self.awaits_batch, self.fault) = (false, steps.fault);
        let mut moments = Vec::new();
        let words = self.readouts();
        for (state, sample) in steps.taken {
            self.now = Moment { step: self.now.step + 1, simulation: Arc::new(state) };
            self.record(sample.map(|readings| {
                readings.into_iter().zip(&words).map(|(reading, words)| reading.worded_as(words)).collect()
            }));
            moments.push(self.now.clone());
        }
        moments
    }

    /// Stops waiting for the batch that is due or under way.
    pub(crate) fn abandon_batch(&mut self) {
        (self.due_batch, self.awaits_batch) = (None, false);
    }

    pub(crate) fn seek(&mut self, seconds: f64) {
        let wanted = ((seconds / self.demo.step_seconds).round() as u64)
            .clamp(self.history.keyframes[0].step, self.furthest);
        self.abandon_batch();
        if self.is_batched() && self.history.last_keyframe_step() < self.now.step {
            // Without a keyframe here there would be no way back to the latest moment.
            self.history.keyframes.push_back(self.now.clone());
        }
        (self.now, self.owed, self.fault) = (self.history.keyframe_at(wanted).clone(), 0.0, None);
        if !self.is_batched() {
            for _ in self.now.step..wanted {
                self.step_once();
            }
        }
    }

    /// Writes the whole span as CSV: a row for each step, or for a batched simulation a row for each sample.
    pub(crate) fn export(&self, output: impl std::io::Write) -> csv::Result<()> {
        let mut table = Table::new(output);
        if self.is_batched() {
            for (step, readouts) in &self.history.samples {
                table.row(self.seconds_at(*step), readouts)?;
            }
        } else {
            let mut moment = self.history.keyframes[0].clone();
            for step in moment.step..=self.furthest {
                let values = self.history.values_at(step);
                table.row(self.seconds_at(step), &moment.simulation.readouts(values))?;
                moment.take_step(values, self.demo.step_seconds);
            }
        }
        Ok(table.finish()?)
    }

    fn restart(&mut self, values: Values) {
        let mut traces = std::mem::take(&mut self.traces);
        traces.extend(self.simulation().trace());
        traces.drain(..traces.len().saturating_sub(MOST_TRACES));
        *self = Self { traces, ..Self::new(self.demo, values) };
    }

    fn forget_future(&mut self) {
        self.furthest = self.now.step;
        self.history.forget_after(self.now.step);
    }

    fn make_batch(&mut self) {
        self.owed = self.owed.min(MOST_BATCH_STEPS);
        // The allowance keeps rounding from putting off a step that is due.
        let steps = (self.owed + 1e-6).floor();
        if steps >= 1.0 && !self.awaits_batch && !self.is_finished() {
            (self.owed, self.due_batch, self.awaits_batch) = (self.owed - steps, Some(steps as u64), true);
        }
    }

    fn step_once(&mut self) {
        let values = self.history.values_at(self.now.step);
        self.now.take_step(values, self.demo.step_seconds);
        if self.now.step > self.furthest {
            let is_sampled = self.now.step.is_multiple_of(self.spacing().sample_steps);
            self.record(is_sampled.then(|| self.simulation().readouts(values)));
        }
    }

    /// Adds the present moment, which has not been reached before, to the history.
    fn record(&mut self, sample: Option<Vec<Readout>>) {
        let step = self.now.step;
        self.furthest = step;
        self.history.samples.extend(sample.map(|readouts| (step, readouts)));
        if step - self.history.last_keyframe_step() >= self.spacing().keyframe_steps {
            self.history.keyframes.push_back(self.now.clone());
            self.history.forget_before(step.saturating_sub(self.steps_in(HISTORY_SECONDS)));
        }
    }

    fn spacing(&self) -> Spacing {
        self.simulation().batching().unwrap_or_else(|| Spacing {
            keyframe_steps: self.steps_in(KEYFRAME_SECONDS),
            sample_steps: self.steps_in(SAMPLE_SECONDS),
        })
    }

    /// The whole number of steps nearest to `seconds`, and at least one.
    fn steps_in(&self, seconds: f64) -> u64 {
        ((seconds / self.demo.step_seconds).round() as u64).max(1)
    }

    fn seconds_at(&self, step: u64) -> f64 {
        step as f64 * self.demo.step_seconds
    }
}

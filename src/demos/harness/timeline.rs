//! A run of a demo, with a past to scrub through.
//!
//! Most simulations are stepped on the spot. Going back restores a keyframe and steps forward with the values
//! that were in force, so every route to a moment gives the same state.
//!
//! A batched simulation (see [`Simulation::batching`]) is too slow for that, so its due steps are handed out as a
//! [`Batch`]. Going back stops at a keyframe and keeps the latest values, and playing on from there replaces what
//! came after.

use std::any::Any;
use std::sync::Arc;

use super::{
    Batch, Clock, Demo, History, Moment, Reading, Readout, Simulation, Spacing, Steps, Trace, Values,
};

/// How much of the past is remembered closely.
const RECENT_SECONDS: f64 = 60.0;
const KEYFRAME_SECONDS: f64 = 1.0;
const SAMPLE_SECONDS: f64 = 1.0 / 60.0;
/// Due steps beyond this many are dropped, so that a system which cannot keep up only plays more slowly.
const MOST_BATCH_STEPS: f64 = 32.0;

pub(crate) struct Timeline {
    pub demo: &'static Demo,
    /// Earlier runs, oldest first.
    pub traces: Vec<Trace>,
    now: Moment,
    /// If `now` lies part of the way through a step: the moment at that step's start, and the seconds since.
    part_step: Option<(Moment, f64)>,
    /// What a reset returns to: the first state, or that of the last edit.
    start: Arc<dyn Simulation>,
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
    pub(crate) fn starting_from(start: Arc<dyn Simulation>, demo: &'static Demo, values: Values) -> Self {
        let now = Moment { step: 0, simulation: start.clone() };
        Self {
            demo,
            traces: Vec::new(),
            history: History::new(demo, &now, values),
            now,
            part_step: None,
            start,
            owed: 0.0,
            due_batch: None,
            awaits_batch: false,
            fault: None,
        }
    }

    pub(crate) fn now(&self) -> &Moment {
        &self.now
    }

    /// What a reset would return to.
    pub(crate) fn start(&self) -> Moment {
        Moment { step: 0, simulation: self.start.clone() }
    }

    pub(crate) fn simulation(&self) -> &dyn Simulation {
        &*self.now.simulation
    }

    pub(crate) fn values(&self) -> &Values {
        self.history.values_at(if self.is_batched() { self.history.furthest } else { self.now.step })
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    /// The time of playback.
    pub(crate) fn seconds(&self) -> f64 {
        self.seconds_at(self.now.step) + self.part_step.as_ref().map_or(0.0, |(_, seconds)| *seconds)
    }

    /// The latest time of playback that can be sought.
    pub(crate) fn furthest_seconds(&self) -> f64 {
        self.seconds_at(self.history.furthest)
    }

    /// The scene's own time.
    pub(crate) fn clock(&self) -> Clock {
        self.simulation().clock().unwrap_or(Clock::in_seconds(self.seconds()))
    }

    /// The time of playback at which the scene's own clock shows `time`.
    pub(crate) fn seconds_of(&self, time: f64) -> f64 {
        (time - self.history.times()[0]) / self.clock().pace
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
        if self.is_batched() && self.part_step.is_none() {
            self.history.readouts_at(self.now.step)
        } else {
            self.simulation().readouts(self.values())
        }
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
    /// there, or at its last edit.
    pub(crate) fn reset(&mut self) {
        let values = self.values().clone();
        if self.is_batched() {
            self.follow_with(Self::starting_from(self.start.clone(), self.demo, values));
        } else {
            self.follow_with(Self::new(self.demo, values));
        }
    }

    /// Puts another run in place of this one, which hands on its traces. Returns this one.
    pub(crate) fn follow_with(&mut self, mut next: Self) -> Self {
        if self.is_finished() && self.simulation().leaves_trace() && next.values() != self.values() {
            self.leave_trace();
        }
        next.traces = std::mem::take(&mut self.traces);
        self.abandon_batch();
        std::mem::replace(self, next)
    }

    /// Puts new values in force. A change of live parameters applies from this moment. Any other starts again, and
    /// returns the run that it replaces.
    pub(crate) fn change(&mut self, mut values: Values) -> Option<Self> {
        values.follow_suggestions(self.values());
        self.leave_part_step();
        let now = self.now.step;
        if self.values().needs_restart_for(&values) || (now == 0 && !self.is_batched()) {
            return Some(self.follow_with(Self::new(self.demo, values)));
        } else if !self.is_batched() {
            self.history.forget_after(now);
        }
        self.history.change_at_end(values);
        None
    }

    /// Puts an edited state in place of the present one, and forgets what came after. This is for batched
    /// simulations: the past of any other is stepped through again, which would lose the edit.
    pub(crate) fn replace_state(&mut self, edited: impl Simulation) {
        let Clock { pace, unit, .. } = self.clock();
        self.abandon_batch();
        self.forget_later_steps();
        self.start = Arc::new(edited);
        (self.now.simulation, self.part_step, self.owed, self.fault) = (self.start.clone(), None, 0.0, None);
        let readouts = self.simulation().readouts(self.values());
        let keeps_units = readouts.iter().zip(&self.history.readouts).all(|(new, old)| new.unit == old.unit);
        if self.now.step == 0 || (self.clock().pace, self.clock().unit) != (pace, unit) || !keeps_units {
            // A history has one pace and one set of units throughout.
            return self.reset();
        }
        self.history.add_keyframe(&self.now);
        self.history.add_sample(&self.now, readouts.iter().map(Readout::reading).collect());
    }

    /// Lets simulated time pass, in whole steps. For a batched simulation this only makes a batch due.
    pub(crate) fn advance(&mut self, seconds: f64) {
        self.leave_part_step();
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

    /// Goes toward exactly this time of playback, by at most `most` seconds of steps that have not been taken before.
    /// Returns whether it is there, or can go no further.
    pub(super) fn approach(&mut self, seconds: f64, most: f64) -> bool {
        if self.awaits_batch {
            return false;
        }
        let (step, longest) = ((seconds / self.demo.step_seconds + 1e-6).floor(), self.demo.step_seconds);
        if self.history.keyframe_at(step as u64).step > self.now.step || (step as u64) < self.now.step {
            self.seek(step * longest);
        }
        self.owed = 0.0;
        self.advance((step * longest - self.seconds_at(self.now.step)).min(most));
        let (part, has_arrived) = (seconds - step * longest, self.now.step >= step as u64);
        // What is too slow even to be read at every step would stall the window.
        let is_quick = self.simulation().batching().is_none_or(|spacing| spacing.sample_steps == 1);
        if has_arrived && is_quick && part > 1e-6 * longest && !self.is_finished() {
            self.part_step = Some((self.now.clone(), part));
            self.now.take_step(&self.values().clone(), part);
            self.now.step -= 1;
        }
        has_arrived || self.is_finished()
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
        self.forget_later_steps();
        (self.awaits_batch, self.fault) = (false, steps.fault);
        let mut moments = Vec::new();
        for (state, readings) in steps.taken {
            self.now = Moment { step: self.now.step + 1, simulation: Arc::new(state) };
            self.record(readings);
            moments.push(self.now.clone());
        }
        moments
    }

    /// Stops waiting for the batch that is due or under way.
    pub(crate) fn abandon_batch(&mut self) {
        (self.due_batch, self.awaits_batch) = (None, false);
    }

    /// Goes to the step nearest to a time that has been reached before.
    pub(crate) fn seek(&mut self, seconds: f64) {
        let wanted = ((seconds / self.demo.step_seconds).round() as u64).min(self.history.furthest);
        self.abandon_batch();
        self.leave_part_step();
        if self.is_batched() && self.now.step == self.history.furthest {
            // Without a keyframe here there would be no way back to the latest moment.
            self.history.add_keyframe(&self.now);
        }
        (self.now, self.owed, self.fault) = (self.history.keyframe_at(wanted).clone(), 0.0, None);
        if !self.is_batched() {
            for _ in self.now.step..wanted {
                self.step_once();
            }
        }
    }

    /// Ends the history at the present moment, with the values that are in force.
    fn forget_later_steps(&mut self) {
        if self.now.step < self.history.furthest {
            let values = self.values().clone();
            self.history.forget_after(self.now.step);
            self.history.change_at_end(values);
        }
    }

    fn leave_part_step(&mut self) {
        if let Some((whole, _)) = self.part_step.take() {
            self.now = whole;
        }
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
        self.now.take_step(self.history.values_at(self.now.step), self.demo.step_seconds);
        if self.now.step > self.history.furthest {
            let is_sampled = self.now.step.is_multiple_of(self.spacing().sample_steps) || self.is_finished();
            self.record(is_sampled.then(|| self.readings()));
        }
    }

    fn readings(&self) -> Vec<Reading> {
        self.simulation().readouts(self.values()).iter().map(Readout::reading).collect()
    }

    /// Adds the present moment, which has not been reached before, to the history.
    fn record(&mut self, readings: Option<Vec<Reading>>) {
        let step = self.now.step;
        self.history.furthest = step;
        if let Some(readings) = readings {
            self.history.add_sample(&self.now, readings);
        }
        if step - self.history.keyframe_at(step).step >= self.spacing().keyframe_steps {
            self.history.add_keyframe(&self.now);
        }
        if step.is_multiple_of(self.steps_in(KEYFRAME_SECONDS)) {
            self.history.thin_before(step.saturating_sub(self.steps_in(RECENT_SECONDS)));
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

//! Steps that may take too long for a frame, as a value that can be worked through anywhere.

use super::{Moment, Readout, Values};

/// The steps that are due on a timeline. Whoever takes the batch calls [`Self::step`] for as long as there is
/// time, on any thread, and then hands it back to [`super::Timeline::finish_batch`].
pub(crate) struct Batch {
    latest: Moment,
    values: Values,
    step_seconds: f64,
    steps_left: u64,
    /// Each step taken so far, with its readouts if a sample was due.
    pub(super) results: Vec<(Moment, Option<Vec<Readout>>)>,
    /// Why the batch ended early. The step that failed is not among the results.
    pub(super) fault: Option<String>,
}

impl Batch {
    pub(super) fn new(from: Moment, values: Values, step_seconds: f64, steps: u64) -> Self {
        Self { latest: from, values, step_seconds, steps_left: steps, results: Vec::new(), fault: None }
    }

    /// Takes the next step, if there is one. Returns whether any are left.
    pub(crate) fn step(&mut self) -> bool {
        if self.steps_left == 0 {
            return false;
        }
        self.latest.take_step(&self.values, self.step_seconds);
        let Moment { step, simulation } = &self.latest;
        if let Some(fault) = simulation.fault() {
            (self.fault, self.steps_left) = (Some(fault.to_owned()), 0);
            return false;
        }
        let is_sampled =
            simulation.batching().is_none_or(|spacing| step.is_multiple_of(spacing.sample_steps));
        self.results.push((self.latest.clone(), is_sampled.then(|| simulation.readouts(&self.values))));
        self.steps_left -= 1;
        self.steps_left > 0
    }
}

//! Steps that may take too long for a frame, as plain data that can be worked through anywhere.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Demo, Reading, Readout, Simulation, Values};

/// The steps that are due on a timeline whose state is an `S`.
#[derive(Serialize, Deserialize)]
pub(crate) struct Batch<S> {
    pub(super) from_step: u64,
    pub(super) from: Arc<S>,
    /// The numbers of the [`Values`] in force.
    pub(super) numbers: Vec<f64>,
    pub(super) steps: u64,
}

/// What came of a batch, for [`super::Timeline::finish_batch`].
#[derive(Serialize, Deserialize)]
pub(crate) struct Steps<S> {
    /// The state after each step, with its readings if a sample was due.
    pub(super) taken: Vec<(S, Option<Vec<Reading>>)>,
    /// Why the batch ended early. The step that failed is not among those taken.
    pub(super) fault: Option<String>,
}

impl<S: Simulation + Clone> Batch<S> {
    /// Takes a step of `demo`, and then more of them for as long as it `has_time`.
    pub(crate) fn run(self, demo: &Demo, mut has_time: impl FnMut() -> bool) -> Steps<S> {
        let (values, mut taken) = (Values::of_numbers(demo.parameters, self.numbers), Vec::<(S, _)>::new());
        for step in self.from_step + 1..=self.from_step + self.steps {
            let mut state = taken.last().map_or(&*self.from, |(state, _)| state).clone();
            state.step(&values, demo.step_seconds);
            if let Some(fault) = state.fault() {
                return Steps { taken, fault: Some(fault.to_owned()) };
            }
            let is_sampled = state.batching().is_none_or(|spacing| step.is_multiple_of(spacing.sample_steps));
            let sample = is_sampled.then(|| state.readouts(&values).iter().map(Readout::reading).collect());
            taken.push((state, sample));
            if !has_time() {
                break;
            }
        }
        Steps { taken, fault: None }
    }
}

//! What a demo's state must be able to do, and that state at one step of a run.

use std::any::Any;
use std::sync::Arc;

use super::{Canvas, Readout, V3, Values};

/// A demo's state. The timeline clones it for its keyframes, so it must hold everything that a step depends on,
/// and must not grow without limit.
pub(crate) trait Simulation: CloneSimulation + Any + Send + Sync {
    /// Lets `seconds` pass. That is the demo's step, or less for the last step of `measure`.
    fn step(&mut self, values: &Values, seconds: f64);

    /// Must give the same names in the same order at all times, and only finite values.
    fn readouts(&self, values: &Values) -> Vec<Readout>;

    /// One to three short lines, with the current numbers in them.
    fn formula(&self, values: &Values) -> Vec<String>;

    fn draw(&self, values: &Values, canvas: &mut Canvas);

    /// Whether playback should stop here. `measure` may still step on.
    fn is_finished(&self, _values: &Values) -> bool {
        false
    }

    /// A path to leave faintly on the canvas when the demo starts again, for comparison with the next run.
    fn trace(&self) -> Option<Vec<V3>> {
        None
    }

    /// A simulation whose step may take longer than a frame returns `Some`, from start to end of a run. The
    /// timeline then hands its steps out in batches.
    fn batching(&self) -> Option<Spacing> {
        None
    }

    /// Why the last step failed, if it did. Playback of a batched simulation stops before that step.
    fn fault(&self) -> Option<&str> {
        None
    }
}

/// `Clone` for a trait object. Every simulation that is `Clone` has it.
pub(crate) trait CloneSimulation {
    fn clone_simulation(&self) -> Box<dyn Simulation>;
}

impl<T: Simulation + Clone> CloneSimulation for T {
    fn clone_simulation(&self) -> Box<dyn Simulation> {
        Box::new(self.clone())
    }
}

/// How many steps apart the timeline keeps things.
#[derive(Clone, Copy)]
pub(crate) struct Spacing {
    /// The steps from one keyframe, a copy of the whole state, to the next.
    pub keyframe_steps: u64,
    /// The steps from one sample of the readouts to the next.
    pub sample_steps: u64,
}

/// A demo's state after some number of steps. Cloning a moment shares the state.
#[derive(Clone)]
pub(crate) struct Moment {
    pub step: u64,
    pub simulation: Arc<dyn Simulation>,
}

impl Moment {
    /// The state as its own type, if that is `T`.
    pub(crate) fn state<T: Simulation>(&self) -> Option<&T> {
        (&*self.simulation as &dyn Any).downcast_ref()
    }

    /// Takes one step. Other moments that share the state are left as they were.
    pub(super) fn take_step(&mut self, values: &Values, seconds: f64) {
        if let Some(simulation) = Arc::get_mut(&mut self.simulation) {
            simulation.step(values, seconds);
        } else {
            let mut copy = self.simulation.clone_simulation();
            copy.step(values, seconds);
            self.simulation = copy.into();
        }
        self.step += 1;
    }
}

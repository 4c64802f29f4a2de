//! What a demo's state must be able to do, and that state at one step of a run.

use std::any::Any;
use std::sync::Arc;

use super::canvas::Place;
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

    /// Where the things that matter are, in real places (see [`super::Metric`]). These make a run's paths.
    fn tracks(&self, values: &Values) -> Vec<Track>;

    /// The name and the unit of a track whose places an export should list, since no readout gives them.
    fn exported_track(&self, _id: u32) -> Option<(String, &'static str)> {
        None
    }

    /// Whether a finished run stays faintly on the canvas when the next one starts.
    fn leaves_trace(&self) -> bool {
        false
    }

    /// The scene's own time, if that is not the time of playback.
    fn clock(&self) -> Option<Clock> {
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

/// Where one thing is. It keeps its `id` through a run.
#[derive(Clone, Copy)]
pub(crate) struct Track {
    pub id: u32,
    pub place: V3,
}

impl Track {
    /// The tracks of things that are always there, in one order.
    pub(crate) fn of(places: impl IntoIterator<Item = impl Place>) -> Vec<Self> {
        places.into_iter().zip(0..).map(|(place, id)| Self { id, place: place.place() }).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Clock {
    pub now: f64,
    /// How much of the scene's time passes in a second of playback.
    pub pace: f64,
    pub unit: &'static str,
}

impl Clock {
    pub(crate) fn in_seconds(now: f64) -> Self {
        Self { now, pace: 1.0, unit: "s" }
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

//! All that is needed to start a demo as someone left it.

use super::{Demo, Readout, Timeline, Values, nbody};
use crate::nbody::SavedSystem;

impl Demo {
    /// Whether it can start from a user's own bodies, as well as from its parameters.
    pub(crate) fn takes_system(&self) -> bool {
        self.id == nbody::DEMO.id
    }
}

#[derive(Clone)]
pub(crate) struct SetUp {
    pub demo: &'static Demo,
    pub values: Values,
    /// The N-body demo's bodies, if they are not a preset's.
    pub system: Option<Box<SavedSystem>>,
}

impl SetUp {
    pub(crate) fn of(demo: &'static Demo) -> Self {
        Self::with(demo, Values::defaults(demo.parameters))
    }

    pub(crate) fn with(demo: &'static Demo, values: Values) -> Self {
        Self { demo, values, system: None }
    }

    pub(crate) fn of_system(system: SavedSystem, values: Values) -> Self {
        Self { demo: &nbody::DEMO, values, system: Some(system.into()) }
    }

    pub(crate) fn timeline(&self) -> Timeline {
        match &self.system {
            Some(system) => nbody::timeline_from((**system).clone(), self.values.clone()),
            None => Timeline::new(self.demo, self.values.clone()),
        }
    }

    /// The readouts, for their words and units. Those may depend on the set-up, though not on how many stars it has.
    pub(crate) fn readouts(&self) -> Vec<Readout> {
        let mut quick = self.clone();
        if self.demo.takes_system() {
            quick.values.set("stars", 0.0);
        }
        quick.readouts_at(0.0)
    }

    /// The readouts after exactly this many seconds of playback.
    pub(crate) fn readouts_at(&self, seconds: f64) -> Vec<Readout> {
        let timeline = self.timeline();
        let (first, values) = (timeline.simulation().clone_simulation(), timeline.values());
        self.demo.run_on(first, values, seconds, |_, _| ()).readouts(values)
    }
}

//! What all the systems of a run share.

use std::sync::Arc;

use super::components::{Ending, Expires, Serial};
use super::{Event, EventKind, Rules, Scenario, TICK_SECONDS, props, stream};
use crate::math::Vec3;
use crate::math::random::Random;
use crate::physics::{Contact, RigidbodyWorld};
use crate::scene::{Component, EmptyObject, Scene};

#[derive(Clone)]
pub(super) struct World {
    pub scene: Scene,
    pub scenario: Arc<Scenario>,
    /// The entity of each of the scenario's planets.
    pub planets: Vec<EmptyObject>,
    /// The tick under way, from 1; between ticks, the number played.
    pub tick: u64,
    /// How many more ticks the run has had than this world remembers, because of undos.
    pub undone_ticks: u64,
    pub seed: u64,
    pub random: Random,
    /// What has happened in the tick under way.
    pub events: Vec<Event>,
    last_serial: u64,
}

impl World {
    pub(super) fn new(scenario: Scenario, seed: u64) -> Self {
        let step_seconds = TICK_SECONDS * scenario.ticks_per_step() as f32;
        let mut scene = Scene::new(RigidbodyWorld::new(step_seconds, scenario.solver));
        scene.physics_mut().pulls_at_midstep = scenario.rules.pulls_at_midstep;
        let planets =
            scenario.planets.iter().map(|plan| props::planet(&mut scene, plan, scenario.rules)).collect();
        Self {
            scene,
            scenario: Arc::new(scenario),
            planets,
            tick: 0,
            undone_ticks: 0,
            seed,
            random: Random::new(seed, stream::RULES),
            events: Vec::new(),
            last_serial: 0,
        }
    }

    pub(super) fn rules(&self) -> &'static Rules {
        self.scenario.rules
    }

    pub(super) fn begin_tick(&mut self) {
        self.tick += 1;
        self.events.clear();
        self.scene.begin_tick();
    }

    /// Steps the bodies if a step starts in this tick, and returns the contacts that began.
    pub(super) fn step_physics(&mut self) -> Vec<Contact> {
        let ticks = self.scenario.ticks_per_step();
        if (self.tick - 1).is_multiple_of(ticks) { self.scene.step_physics(ticks) } else { Vec::new() }
    }

    pub(super) fn seconds_since(&self, tick: u64) -> f32 {
        (self.tick as i64 - tick as i64) as f32 * TICK_SECONDS
    }

    pub(super) fn emit(&mut self, player: usize, position: Vec3, kind: EventKind) {
        self.events.push(Event { tick: self.tick + self.undone_ticks, kind, player, position });
    }

    pub(super) fn position(&self, object: EmptyObject) -> Vec3 {
        self.scene.world(object).position
    }

    /// Adds or replaces a component, and puts the object last in [`Self::in_order`].
    pub(super) fn enqueue(&mut self, object: EmptyObject, component: impl Component) {
        self.last_serial += 1;
        self.scene.add(object, component);
        self.scene.add(object, Serial(self.last_serial));
    }

    /// The objects whose `T` is `wanted`, in the order in which they were enqueued.
    pub(super) fn in_order<T: Component>(&self, wanted: impl Fn(&T) -> bool) -> Vec<(EmptyObject, T)> {
        let mut found = self.scene.find(wanted);
        found.sort_by_cached_key(|&(object, _)| self.scene.get::<Serial>(object));
        found
    }

    pub(super) fn expire_at(&mut self, object: EmptyObject, tick: u64, ending: Ending) {
        self.enqueue(object, Expires { tick, ending });
    }
}

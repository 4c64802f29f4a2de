//! The satellites that bring a tower its pieces.

mod chain;
mod circling;
mod orbit;
mod satellite;

use orbit::Orbit;
pub(super) use satellite::{discard_cargo, thaw, unload};

use crate::game::Ground;
use crate::game::scenario::Traffic;
use crate::game::site::Site;
use crate::game::tower::Tower;
use crate::game::world::World;
use crate::scene::EmptyObject;

#[derive(Clone)]
pub(in crate::game) struct Fleet {
    pub orbit: Orbit,
    /// The satellite whose turn it is. There is always one after [`launch_first`].
    pub current: Option<EmptyObject>,
    /// The worst angle so far between a satellite's y axis and the gravity line.
    pub worst_facing_deg: f32,
    schedule: chain::Schedule,
}

impl Fleet {
    pub(in crate::game) fn new(world: &mut World, root: EmptyObject, ground: Ground, tower: &Tower) -> Self {
        let orbit = Orbit::new(world, root, ground, tower);
        Self { orbit, current: None, worst_facing_deg: 0.0, schedule: chain::Schedule::default() }
    }

    /// Sends the satellites away, to make room for the station.
    pub(super) fn dismiss(&mut self) {
        self.orbit.retreat = Some(0.0);
    }
}

/// Puts up the satellites that a run starts with.
pub(in crate::game) fn launch_first(world: &mut World, site: &mut Site) {
    match world.scenario.delivery.traffic {
        Traffic::Circling(plan) => circling::launch(world, site, plan),
        Traffic::Chain(plan) => chain::fly(world, site, plan, true),
    }
}

/// Moves the orbit after the top of the tower, and every satellite one tick on.
pub(super) fn fly(world: &mut World, site: &mut Site) {
    let (top, supplied) =
        (site.ground.offset(world.position(site.tower.top())), site.is_supplied(&world.scenario));
    site.fleet.orbit.follow(world, top);
    match world.scenario.delivery.traffic {
        Traffic::Circling(plan) => circling::fly(world, site, plan, supplied),
        Traffic::Chain(plan) => {
            site.fleet.orbit.swing(world, top);
            chain::fly(world, site, plan, supplied);
        }
    }
}

/// After an anchor of a set length, a chain's orbit swings a quarter turn about the tower and offers nothing
/// meanwhile. After a chosen one, it may miss a pass.
pub(super) fn follow_anchor(world: &mut World, site: &mut Site) {
    let Traffic::Chain(plan) = world.scenario.delivery.traffic else { return };
    match world.scenario.banking() {
        None => {
            site.fleet.orbit.start_quarter_turn();
            chain::withhold(world, site, plan, world.scenario.climb.anchor_seconds);
        }
        Some(banking) if banking.skips_a_pass => chain::withhold(world, site, plan, plan.pass_seconds / 2.0),
        Some(_) => {}
    }
}

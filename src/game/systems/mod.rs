//! A tick, as a list of systems in a fixed order.
//!
//! Old replays depend on the order in which bodies come and go and random numbers are drawn, so a system that
//! does either keeps its place in the list.

mod bracing;
mod dropping;
pub(super) mod fleet;
mod hazards;
pub(super) mod landing;
mod lifetimes;
mod piles;
mod rivalry;
pub(super) mod sandbox;
mod scenery;
mod verdict;
mod wind;

pub(crate) use sandbox::{RING_RADII, RING_TILT};

use self::sandbox::Sandbox;
use super::Command;
use super::mission::{self, Build};
use super::site::Site;
use super::world::World;

/// All that changes as a run is played.
#[derive(Clone)]
pub(super) struct State {
    pub world: World,
    /// One for each player.
    pub sites: Vec<Site>,
    pub sandbox: Option<Sandbox>,
    pub build: Option<Build>,
    /// When the next harmless meteor crosses the sky.
    pub next_shower_tick: u64,
}

pub(super) fn tick(
    State { world, sites, sandbox, build, next_shower_tick }: &mut State,
    mut command: Command,
) {
    world.begin_tick();
    if let Some(sandbox) = sandbox {
        sandbox.obey(world, &sites[0], &mut command);
        sandbox.add_pieces_asked_for(world, &sites[0]);
        sandbox::remove_escaped(world, &sites[0]);
        piles::free_near_meteors(world, sandbox);
        piles::set_and_undermine(world, sandbox, sites[0].ground);
    }
    for (site, buttons) in sites.iter_mut().zip(command.players) {
        dropping::release(world, site, buttons);
        hazards::zap(world, site, buttons);
        verdict::ask_for_anchor(world, site, buttons);
        bracing::brace(world, site, buttons);
        bracing::straighten(world, site);
        dropping::seat_perfect_drops(world, site);
        fleet::fly(world, site);
        hazards::follow_paths(world, site);
        hazards::announce_planned(world, site);
        hazards::announce_due(world, site);
        wind::sway(world, site);
        wind::gust(world, site);
    }
    if let Some(build) = build {
        mission::systems::before_step(world, build, command);
    }
    scenery::dock_stations(world);
    scenery::raise_climbers(world, sites);
    lifetimes::expire(world);
    hazards::shower(world, next_shower_tick);

    let contacts = if build.as_ref().is_some_and(Build::is_held) { Vec::new() } else { world.step_physics() };

    for site in sites.iter_mut() {
        landing::judge_contacts(world, site, &contacts);
        landing::count_stillness(world, site);
        landing::shed_toppled(world, site);
        landing::take_in_settled(world, site);
        landing::lose_strays(world, site);
        lifetimes::fade(world, site.player);
        verdict::anchor_or_decide(world, site);
    }
    if let Some(build) = build {
        lifetimes::fade(world, 0);
        mission::systems::after_step(world, build, &contacts);
    }
    rivalry::settle(world, sites, command);
}

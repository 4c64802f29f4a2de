//! One satellite that laps the planet. A lap runs from the far side of the planet to there again.

use std::f32::consts::TAU;

use super::satellite;
use crate::game::components::Satellite;
use crate::game::scenario::Circling;
use crate::game::site::Site;
use crate::game::world::World;
use crate::game::{Piece, ticks};

pub(super) fn launch(world: &mut World, site: &mut Site, plan: Circling) {
    let angle = (world.rules().lap_head_start - 0.5) * TAU;
    let object = satellite::launch(world, site, 0, angle, TAU / plan.lap_seconds);
    satellite::load(world, site, object, Piece::Plain);
    site.fleet.current = Some(object);
}

/// The satellite takes on a piece only while `supplied`.
pub(super) fn fly(world: &mut World, site: &mut Site, plan: Circling, supplied: bool) {
    let (object, before) = site.satellite(world);
    if supplied && before.cargo.is_none() && world.seconds_since(before.cargo_tick) >= plan.reload_seconds {
        satellite::load(world, site, object, Piece::Plain);
    }
    let lap = ticks(plan.lap_seconds);
    let flown = world.tick + ticks(world.rules().lap_head_start * plan.lap_seconds);
    let angle = ((flown % lap) as f32 / lap as f32 - 0.5) * TAU;
    let now = Satellite { pass: flown / lap, angle, ..site.satellite(world).1 };
    satellite::place(world, site, object, now, 0.0, 1.0);
}

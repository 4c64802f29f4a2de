//! Anchoring a section that has come to rest, and deciding who has won or lost.

use super::{fleet, landing, scenery};
use crate::game::components::{Loose, Seating, Serial};
use crate::game::site::Site;
use crate::game::tower::levelled;
use crate::game::world::World;
use crate::game::{Buttons, EventKind, Outcome, ticks};
use crate::physics::{BodySpec, GravityDependent, Shape};
use crate::scene::{EmptyObject, Graphic};

/// Takes the player's call for an anchor, if the section is long enough with what is still falling onto it.
pub(super) fn ask_for_anchor(world: &mut World, site: &mut Site, buttons: Buttons) {
    let Some(banking) = world.scenario.banking().filter(|_| buttons.anchor || site.is_anchoring) else {
        return;
    };
    site.is_anchoring = site.is_building(&world.scenario)
        && site.tower.loose() + landing::falling(world, site) >= banking.least.into();
    if buttons.anchor && !site.is_anchoring && site.outcome.is_none() {
        world.emit(site.player, world.position(site.tower.top()), EventKind::Refused);
    }
}

/// How many pieces are due to be anchored, if any.
fn due_to_anchor(world: &World, site: &Site) -> Option<u32> {
    let loose = site.tower.loose();
    let Some(banking) = world.scenario.banking() else {
        return world.scenario.climb.section_cubes.map(u32::from).filter(|&cubes| loose >= cubes);
    };
    let is_asked = site.is_anchoring && loose >= banking.least.into() && landing::falling(world, site) == 0;
    (is_asked || loose >= banking.most.into()).then_some(loose)
}

/// Once the loose section is at rest, anchors it if that is due, or else ends the run if that is decided.
pub(super) fn anchor_or_decide(world: &mut World, site: &mut Site) {
    let scenario = &*world.scenario;
    site.doomed |= site.losses_to_spare(scenario).is_some_and(|spare| spare < 0);
    let (is_building, complete) = (site.is_building(scenario), due_to_anchor(world, site));
    if site.outcome.is_some() || (is_building && complete.is_none()) || !is_at_rest(world, site) {
        return;
    }
    if let Some(cubes) = complete.filter(|_| is_building) {
        anchor(world, site, cubes);
        fleet::follow_anchor(world, site);
    } else if !landing::adrift(world, site).is_empty() {
        // The result waits for them to land.
    } else if site.has_reached_goal(scenario) && !site.doomed {
        site.outcome = Some(Outcome::Won);
        anchor(world, site, site.tower.loose());
        site.fleet.dismiss();
        scenery::begin_finale(world, site);
    } else {
        site.outcome = Some(Outcome::Lost);
    }
}

fn is_at_rest(world: &World, site: &Site) -> bool {
    let rest_ticks = ticks(world.rules().rest_seconds);
    let is_still =
        |&piece| world.scene.get::<Loose>(piece).is_some_and(|loose| loose.still_ticks >= rest_ticks);
    site.tower.standing.iter().all(is_still)
}

/// Fixes the lowest `count` loose pieces for good.
fn anchor(world: &mut World, site: &mut Site, count: u32) {
    let payload = site.load(world).map(|load| load.tonnes);
    site.last_load = payload.unwrap_or(0);
    site.payload = site.payload.saturating_add(site.last_load);
    (site.is_anchoring, site.emptied) = (false, 0);
    for piece in Vec::from_iter(site.tower.standing.drain(..count as usize)) {
        fix_on_foundation(world, site, piece);
        site.tower.fixed.push(piece);
    }
    let top = world.position(site.tower.top());
    world.emit(
        site.player,
        top,
        EventKind::Anchored { height: site.tower.anchored(), cubes: count, payload },
    );
}

fn fix_on_foundation(world: &mut World, site: &Site, piece: EmptyObject) {
    // It is levelled and trued too, or the solver's faint errors would add up over hundreds of sections.
    let up = |point| {
        site.ground.offset(if world.rules().levels_in_place {
            point
        } else {
            world.position(site.tower.fixed[0])
        })
    };
    let (mut place, below) = (world.scene.world(piece), world.position(site.tower.foundation()));
    let flush = below + up(below).normalize();
    if (place.position - flush).norm() < world.rules().truing_reach {
        place.position = flush;
    }
    place.rotation = levelled(place.rotation, up(place.position));
    let scene = &mut world.scene;
    scene.set_world(piece, place);
    scene.remove::<GravityDependent>(piece);
    scene.remove::<Loose>(piece);
    scene.remove::<Seating>(piece);
    scene.remove::<Serial>(piece);
    // It gets a new body, because rapier goes on stepping one whose type is merely changed to fixed.
    let friction = world.scenario.pieces.friction;
    scene.add_body(piece, BodySpec { friction, ..BodySpec::fixed(Shape::cuboid(place.scale)) });
    if let Some(graphic) = scene.get_mut::<Graphic>(piece) {
        graphic.material.lights = 1.0;
    }
}

//! Anchoring a section that has come to rest, and deciding who has won or lost.

use super::{fleet, landing, scenery};
use crate::game::components::{Loose, Seating, Serial};
use crate::game::site::Site;
use crate::game::tower::upright;
use crate::game::world::World;
use crate::game::{EventKind, Outcome, ticks};
use crate::math::facing::face;
use crate::physics::{BodySpec, GravityDependent, Shape};
use crate::scene::{EmptyObject, Graphic};

/// Once the loose section is at rest, anchors it if it is complete, or else ends the run if that is decided.
pub(super) fn anchor_or_decide(world: &mut World, site: &mut Site) {
    let scenario = &*world.scenario;
    site.doomed |= site.losses_to_spare(scenario).is_some_and(|spare| spare < 0);
    let is_building = site.is_building(scenario);
    let complete = scenario.climb.section_cubes.map(u32::from).filter(|&cubes| site.tower.loose() >= cubes);
    if site.outcome.is_some() || (is_building && complete.is_none()) || !is_at_rest(world, site) {
        return;
    }
    if let Some(cubes) = complete.filter(|_| is_building) {
        anchor(world, site, cubes);
        fleet::turn_plane(world, site);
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

/// What two players do to each other: a win dooms the other, and a streak sends a meteor.
pub(super) fn settle_rivalry(world: &mut World, sites: &mut [Site]) {
    let [first, second] = sites else { return };
    first.doomed |= second.outcome == Some(Outcome::Won);
    second.doomed |= first.outcome == Some(Outcome::Won);
    let needed = world.scenario.hazards.attack_streak.into();
    for event in world.events.clone() {
        if matches!(event.kind, EventKind::Perfect { streak, .. } if streak.is_multiple_of(needed)) {
            sites[1 - event.player].defence.attacks_owed += 1;
            world.emit(event.player, event.position, EventKind::Attacked);
        }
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
    for piece in Vec::from_iter(site.tower.standing.drain(..count as usize)) {
        fix_on_foundation(world, site, piece);
        site.tower.fixed.push(piece);
    }
    let top = world.position(site.tower.top());
    world.emit(site.player, top, EventKind::Anchored { height: site.tower.anchored() });
}

fn fix_on_foundation(world: &mut World, site: &Site, piece: EmptyObject) {
    // It is levelled and trued too, or the solver's faint errors would add up over hundreds of sections.
    let up = site.ground.offset(world.position(site.tower.fixed[0]));
    let mut place = world.scene.world(piece);
    let nearest_up = upright(place.rotation, up);
    place.rotation = face(nearest_up, up) * nearest_up.inverse() * place.rotation;
    let flush = world.position(site.tower.foundation()) + up.normalize();
    if (place.position - flush).norm() < world.rules().truing_reach {
        place.position = flush;
    }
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

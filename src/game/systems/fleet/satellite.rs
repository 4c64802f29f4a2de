//! What any satellite does, whatever the traffic: it takes on and lets go of cargo, and flies facing its planet.

use super::orbit::{FULL_RETREAT, Orbit};
use crate::game::components::Satellite;
use crate::game::site::Site;
use crate::game::world::World;
use crate::game::{Piece, TICK_SECONDS, props};
use crate::math::facing::{face, facing_error_deg};
use crate::math::{Quat, Vec3, smoothstep, turn};
use crate::scene::{EmptyObject, Graphic, Transform};

/// Orange and blue, which every common kind of colour vision tells apart.
const PLAYER_TINTS: [Vec3; 2] = [Vec3::new(1.0, 0.36, 0.07), Vec3::new(0.1, 0.4, 1.0)];
const ICE: Vec3 = Vec3::new(1.3, 1.9, 2.2);
/// New cargo grows to its size in this time.
const LOADING_SECONDS: f32 = 0.25;
/// A satellite that is out of sight is shrunk to this size, since a scale of zero could not be undone.
pub(super) const HIDDEN_SIZE: f32 = 1e-3;

/// Spawns an empty satellite at its angle in the site's orbit.
pub(super) fn launch(
    world: &mut World,
    site: &Site,
    pass: u64,
    angle: f32,
    angular_speed: f32,
) -> EmptyObject {
    let orbit = &site.fleet.orbit;
    let (object, dish) =
        props::satellite(&mut world.scene, orbit.object, placement(orbit, Quat::identity(), angle, 0.0));
    let (player, cargo_tick) = (site.player, world.tick);
    world.scene.add(object, Satellite { player, pass, angle, angular_speed, cargo: None, cargo_tick, dish });
    object
}

pub(super) fn load(world: &mut World, site: &Site, satellite: EmptyObject, piece: Piece) {
    let tint = if piece == Piece::Iced { ICE } else { tint(world, site) };
    let cargo = props::cargo(world, satellite, piece, tint);
    replace_cargo(world, satellite, Some(cargo));
}

/// A perfect drop shakes the ice off.
pub(in crate::game::systems) fn thaw(world: &mut World, site: &Site, piece: EmptyObject) {
    let tint = tint(world, site);
    world.scene.add(piece, Piece::Plain);
    if let Some(graphic) = world.scene.get_mut::<Graphic>(piece) {
        graphic.material.tint = tint;
    }
}

/// Rivals' pieces have their colours, and a lone player's change with the height.
fn tint(world: &World, site: &Site) -> Vec3 {
    match world.scenario.sites.len() {
        1 => props::piece_tint(site.climbed(&world.scenario)),
        _ => PLAYER_TINTS[site.player],
    }
}

/// Lets go of the cargo, which becomes an object of its own.
pub(in crate::game::systems) fn unload(world: &mut World, satellite: EmptyObject) -> Option<EmptyObject> {
    let cargo = replace_cargo(world, satellite, None)?;
    world.scene.reparent(cargo, None).expect("the top of the tree is nobody's descendant");
    Some(cargo)
}

pub(in crate::game::systems) fn discard_cargo(world: &mut World, satellite: EmptyObject) {
    if let Some(cargo) = unload(world, satellite) {
        world.scene.despawn(cargo);
    }
}

/// Stores the satellite's state and puts it at its angle, `lift` above the orbit, facing its planet.
pub(super) fn place(
    world: &mut World,
    site: &mut Site,
    object: EmptyObject,
    satellite: Satellite,
    lift: f32,
    size: f32,
) {
    let orbit = &site.fleet.orbit;
    let loaded = smoothstep(-0.05, LOADING_SECONDS, world.seconds_since(satellite.cargo_tick));
    let retreat = orbit.retreat.unwrap_or(0.0);
    let (lift, size) = (lift + retreat * retreat, (size * (1.0 - retreat / FULL_RETREAT)).max(HIDDEN_SIZE));
    let scene = &mut world.scene;
    if let Some(stored) = scene.get_mut(object) {
        *stored = satellite;
    }
    scene.edit_local(object, |place| {
        *place = placement(orbit, place.rotation, satellite.angle, lift).sized(size)
    });
    scene.edit_local(satellite.dish, |dish| {
        dish.rotation = turn(Vec3::y(), 0.9 * libm::sinf(world.tick as f32 * TICK_SECONDS * 0.7));
    });
    if let Some(cargo) = satellite.cargo
        && let Some(piece) = scene.get::<Piece>(cargo)
    {
        scene.edit_local(cargo, |place| place.scale = piece.size(&world.scenario.pieces) * loaded);
    }
    let placed = scene.world(object);
    let error_deg = facing_error_deg(placed.rotation, site.ground.offset(placed.position));
    site.fleet.worst_facing_deg = site.fleet.worst_facing_deg.max(error_deg);
}

/// Returns what it carried before.
fn replace_cargo(world: &mut World, object: EmptyObject, cargo: Option<EmptyObject>) -> Option<EmptyObject> {
    let satellite = world.scene.get_mut::<Satellite>(object)?;
    if satellite.cargo != cargo {
        satellite.cargo_tick = world.tick;
    }
    std::mem::replace(&mut satellite.cargo, cargo)
}

fn placement(orbit: &Orbit, orientation: Quat, angle: f32, lift: f32) -> Transform {
    let (sin, cos) = libm::sincosf(angle);
    let up = Vec3::new(sin, cos, 0.0);
    Transform::at(up * (orbit.radius + props::CARGO_DROP + lift)).rotated(face(orientation, up))
}

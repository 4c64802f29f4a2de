//! The station and the climber, which have no bodies and so cannot affect play.

use crate::game::TICK_SECONDS;
use crate::game::components::{Climber, Station};
use crate::game::site::Site;
use crate::game::world::World;
use crate::math::{Vec3, ease_share};
use crate::scene::Transform;

/// How quickly the station closes on its port, in 1/s.
const DOCKING_RATE: f32 = 2.2;
/// The climber parks this many cubes under the loose section, out of the way.
const HEADROOM: f32 = 1.0;
/// The climber's top speed, in cubes/s. The whole of Ascent's tower takes it about five seconds.
const CLIMBING_SPEED: f32 = 11.0;
/// How quickly the climber slows as it arrives, in 1/s.
const BRAKING_RATE: f32 = 2.5;

pub(super) fn dock_stations(world: &mut World) {
    for (object, station) in world.scene.all::<Station>() {
        let Some(port) = station.port else { continue };
        let mut place = world.scene.world(object);
        let target = world.scene.world(port).point(Vec3::y() * 0.45);
        place.position = place.position.lerp(&target, ease_share(DOCKING_RATE, TICK_SECONDS));
        world.scene.set_world(object, place);
    }
}

pub(super) fn raise_climbers(world: &mut World, sites: &[Site]) {
    let scene = &mut world.scene;
    for (object, Climber { player, level }) in scene.all::<Climber>() {
        let tower = &sites[player].tower;
        let to_go = (tower.anchored() as f32 - HEADROOM).max(0.0) - level;
        let rise = (to_go * ease_share(BRAKING_RATE, TICK_SECONDS)).min(CLIMBING_SPEED * TICK_SECONDS);
        // A parked climber costs a tick nothing more.
        if rise.abs() > 1e-6 {
            scene.add(object, Climber { player, level: level + rise });
            let position = tower.cable_at(scene, level + rise);
            scene.set_world(object, Transform { position, ..scene.world(object) });
        }
    }
}

/// The station comes in to dock, and the climber sets off from the ground to meet it.
pub(super) fn begin_finale(world: &mut World, site: &Site) {
    let player = site.player;
    for (object, _) in world.scene.find(|station: &Station| station.player == player) {
        world.scene.add(object, Station { player, port: Some(site.tower.top()) });
    }
    for (object, _) in world.scene.find(|climber: &Climber| climber.player == player) {
        world.scene.add(object, Climber { player, level: 0.0 });
    }
}

//! How each thing in the world is put together from components.
//!
//! Not translated: the objects' names in the inspector's tree.

use std::f32::consts::PI;

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::Rules;
use super::components::{Burning, Climber, Piece, Planet, Satellite, Station};
use super::scenario::{Pieces, PlanetPlan};
use super::world::World;
use crate::assets::{BuiltinModel, MeshHandle, Primitive, earth};
use crate::math::{Quat, Vec3, turn};
use crate::physics::{BodySpec, GravityAttractor, GravityDependent, Shape};
use crate::scene::{Coordinate, EmptyObject, Graphic, Scene, Shading, Transform};

/// The distance from a carried cube's centre up to its satellite's.
pub(super) const CARGO_DROP: f32 = 1.0;
const METEOR_RADIUS: f32 = 0.42;
/// The station waits here, behind the orbit's plane and to one side, so that satellites pass clear of it.
const STATION_BERTH: Vec3 = Vec3::new(5.5, 0.0, -5.5);

/// An attractor with a body, and a globe to show for it that has the elevator's place on +y.
pub(super) fn planet(scene: &mut Scene, plan: &PlanetPlan, rules: &Rules) -> EmptyObject {
    let radius = plan.radius;
    let attractor = GravityAttractor {
        law: plan.gravity_law,
        strength: plan.gravity,
        surface_radius: radius,
        spin: plan.spin,
    };
    let components = (Planet, attractor, Coordinate::MAJOR);
    let planet = scene.spawn(plan.name, None, Transform::at(plan.centre), components);
    // The other worlds' maps are made to be seen unturned.
    let base_up = if plan.globe.is_some() { Quat::identity() } else { earth::base_up() };
    let globe = Graphic::new(Primitive::Sphere).shaded(plan.globe.map_or(Shading::Earth, Shading::Globe));
    scene.spawn("Globe", Some(planet), Transform::default().rotated(base_up).sized(radius * 2.0), (globe,));
    let shape =
        plan.corners.map_or(Shape::ball(radius), |corners| globe_shape(radius, corners.into(), rules));
    let ground = BodySpec { restitution: plan.restitution, ..BodySpec::fixed(shape) };
    scene.add_body(planet, ground);
    planet
}

fn globe_shape(radius: f32, corners: u32, rules: &Rules) -> Shape {
    if rules.portable_globes { Shape::portable_globe(radius, corners) } else { Shape::globe(radius, corners) }
}

/// The fixed cube that a tower stands on, with its platform at sea.
pub(super) fn base(scene: &mut Scene, site: EmptyObject, planet_radius: f32, pieces: &Pieces) -> EmptyObject {
    let mut graphic = Graphic::tinted(BuiltinModel::Block, Vec3::new(0.5, 0.55, 0.62));
    graphic.material.lights = 1.0;
    let place = Transform::at(Vec3::y() * (planet_radius + 0.5));
    let base = scene.spawn("Base", Some(site), place, (Piece::Plain, graphic, Coordinate::MINOR));
    scene.add_body(
        base,
        BodySpec { friction: pieces.friction, ..BodySpec::fixed(Shape::cuboid(place.scale)) },
    );

    // A small planet curves away too soon for the whole platform.
    let platform = Transform::at(Vec3::y() * -0.5).sized((planet_radius / 6.0).min(1.0));
    let platform = scene.spawn("Platform", Some(base), platform, (Graphic::new(BuiltinModel::SeaPlatform),));
    let caisson = Graphic::tinted(Primitive::Cylinder, Vec3::new(0.05, 0.06, 0.08));
    scene.spawn("Caisson", Some(platform), Transform::default().scaled(Vec3::new(1.9, 0.4, 1.9)), (caisson,));
    let lamp = Graphic::tinted(Primitive::Cube, Vec3::new(0.4, 2.0, 2.6)).shaded(Shading::Glowing);
    for [x, z] in [[1.1, 1.1], [1.1, -1.1], [-1.1, 1.1], [-1.1, -1.1]] {
        scene.spawn("Lamp", Some(platform), Transform::at(Vec3::new(x, 0.27, z)).sized(0.07), (lamp,));
    }
    base
}

/// The colour of a piece: warm near the ground and cooler with altitude. `climb` is 1 at the goal and wraps beyond it.
pub(super) fn piece_tint(climb: f32) -> Vec3 {
    const STOPS: [[f32; 3]; 6] = [
        [1.0, 0.36, 0.07],
        [1.0, 0.68, 0.1],
        [0.1, 0.85, 0.3],
        [0.12, 0.55, 1.0],
        [0.62, 0.34, 1.0],
        [1.0, 0.25, 0.45],
    ];
    let along = climb * 4.0;
    let stop = |index: usize| Vec3::from(STOPS[index % STOPS.len()]);
    let blend = stop(along as usize).lerp(&stop(along as usize + 1), along.fract());
    // Halfway between two hues is otherwise dull.
    blend / blend.max()
}

/// A cube, or the user's model in its place, with no body yet.
pub(super) fn piece(
    scene: &mut Scene,
    pieces: &Pieces,
    name: &str,
    parent: Option<EmptyObject>,
    place: Transform,
    tint: Vec3,
) -> EmptyObject {
    let mesh = if pieces.block.is_some() { MeshHandle::Imported } else { BuiltinModel::Block.into() };
    scene.spawn(name, parent, place, (Piece::Plain, Graphic::tinted(mesh, tint), Coordinate::MINOR))
}

/// A piece as it hangs under a satellite. A heavy one is dark, and keeps its yellow stripes at any altitude.
pub(super) fn cargo(world: &mut World, satellite: EmptyObject, kind: Piece, tint: Vec3) -> EmptyObject {
    let (scene, pieces) = (&mut world.scene, &world.scenario.pieces);
    // Its top is where a cube's would be.
    let drop = pieces.block.as_ref().map_or(CARGO_DROP, |hull| CARGO_DROP - 0.5 + hull.top());
    let cargo = piece(scene, pieces, "Cargo", Some(satellite), Transform::at(Vec3::y() * -drop), tint);
    scene.add(cargo, kind);
    if !world.scenario.free_play {
        let pass = scene.get::<Satellite>(satellite).map_or(0, |satellite| satellite.pass);
        let graphic = match kind {
            Piece::Plain | Piece::Iced => Graphic::tinted(module(world.seed, pass), tint),
            Piece::Heavy => Graphic::tinted(BuiltinModel::HeavyBlock, tint.lerp(&Vec3::repeat(1.0), 0.75)),
            Piece::Narrow => Graphic::tinted(BuiltinModel::NarrowBlock, tint),
        };
        scene.add(cargo, graphic);
    }
    cargo
}

/// The module that a pass brings. It is a hash, so that it takes nothing from the rules' random stream.
fn module(seed: u64, pass: u64) -> BuiltinModel {
    // Each pass moves one to three places along the five, so it never brings what the last one did.
    let hash = |pass: u64| xxh3_64_with_seed(&pass.to_le_bytes(), seed);
    let place = hash(u64::MAX) % 5 + 2 * pass + hash(pass) % 2;
    BuiltinModel::MODULES[(place % 5) as usize]
}

pub(super) fn piece_body(pieces: &Pieces, shape: Shape) -> BodySpec {
    BodySpec {
        friction: pieces.friction,
        angular_damping: pieces.angular_damping,
        reports_contacts: true,
        ..BodySpec::dynamic(shape)
    }
}

pub(super) fn debris(scene: &mut Scene, position: Vec3) -> EmptyObject {
    scene.spawn(
        "Debris",
        None,
        Transform::at(position),
        (Graphic::new(BuiltinModel::Debris), Coordinate::MINOR),
    )
}

/// Returns the satellite and its dish.
pub(super) fn satellite(
    scene: &mut Scene,
    orbit: EmptyObject,
    place: Transform,
) -> (EmptyObject, EmptyObject) {
    let body = (Graphic::new(BuiltinModel::Satellite), Coordinate::MAJOR);
    let satellite = scene.spawn("Satellite", Some(orbit), place, body);
    let mut part = |name, model, place| {
        scene.spawn(name, Some(satellite), place, (Graphic::new(model), Coordinate::MINOR))
    };
    for (name, side, about_y) in [("Right wing", 1.0, 0.0), ("Left wing", -1.0, PI)] {
        let tilt = turn(Vec3::x(), 0.85) * turn(Vec3::y(), about_y);
        part(name, BuiltinModel::Wing, Transform::at(Vec3::new(side * 0.43, 0.08, 0.0)).rotated(tilt));
    }
    (satellite, part("Dish", BuiltinModel::Dish, Transform::at(Vec3::new(0.12, 0.42, 0.05))))
}

/// A rock with no body yet.
pub(super) fn meteor(scene: &mut Scene, position: Vec3) -> EmptyObject {
    let components = (Graphic::new(BuiltinModel::Meteor), Coordinate::MINOR, Burning);
    scene.spawn("Meteor", None, Transform::at(position).sized(METEOR_RADIUS), components)
}

pub(super) fn give_meteor_a_body(
    scene: &mut Scene,
    meteor: EmptyObject,
    velocity: Vec3,
    spin: Vec3,
    rules: &Rules,
) {
    let shape = globe_shape(scene.local(meteor).scale.x, 14, rules);
    scene.add(meteor, GravityDependent);
    let rock = BodySpec { density: 4.0, restitution: 0.4, velocity, spin, ..BodySpec::dynamic(shape) };
    scene.add_body(meteor, rock);
}

/// `distance` is from the planet's centre, and `heading` is in radians about the tower.
pub(super) fn station(scene: &mut Scene, site: EmptyObject, player: usize, distance: f32, heading: f32) {
    let heading = turn(Vec3::y(), heading);
    let place = Transform::at(heading * STATION_BERTH + Vec3::y() * distance)
        .rotated(heading * turn(Vec3::y(), -0.35));
    let components = (Station { player, port: None }, Graphic::new(BuiltinModel::Station), Coordinate::MAJOR);
    scene.spawn("Station", Some(site), place, components);
}

/// `distance` is from the planet's centre.
pub(super) fn climber(scene: &mut Scene, site: EmptyObject, player: usize, distance: f32) {
    let components = (Climber { player, level: 0.0 }, Graphic::new(BuiltinModel::Climber), Coordinate::MINOR);
    scene.spawn("Climber", Some(site), Transform::at(Vec3::y() * distance), components);
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn each_seed_brings_every_module_in_an_order_of_its_own_and_never_one_twice_running() {
        let orders =
            Vec::from_iter((0..20).map(|seed| Vec::from_iter((0..48).map(|pass| module(seed, pass)))));
        for order in &orders {
            assert_eq!(BTreeSet::from_iter(order).len(), BuiltinModel::MODULES.len());
            assert!(order.windows(2).all(|pair| pair[0] != pair[1]));
        }
        assert_eq!(BTreeSet::from_iter(&orders).len(), orders.len());
    }
}

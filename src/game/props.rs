//! How each thing in the world is put together from components.

use std::f32::consts::{FRAC_PI_2, PI};

use super::tuning::Tuning;
use crate::assets::{BuiltinModel, MeshHandle, Primitive};
use crate::math::{Vec3, turn};
use crate::physics::{BodySpec, ColliderId, GravityAttractor, GravityDependent, Shape};
use crate::scene::{Coordinate, EmptyObject, Graphic, Scene, Shading, Transform};

/// Where the elevator stands: in southern Italy, where coasts and city lights fill the view.
const BASE_LATITUDE_DEG: f32 = 41.0;
const BASE_LONGITUDE_DEG: f32 = 15.0;

/// From a carried cube's centre up to its satellite's.
pub(crate) const CARGO_DROP: f32 = 1.0;
const METEOR_RADIUS: f32 = 0.42;

/// Component: this entity leaves a fiery trail.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Burning;

/// Earth's centre is the world's origin, and the first tower stands on +y.
pub(crate) fn earth(scene: &mut Scene, tuning: &Tuning) -> (EmptyObject, ColliderId) {
    let radius = tuning.earth_radius;
    let attractor =
        GravityAttractor { law: tuning.gravity_law, strength: tuning.gravity, surface_radius: radius };
    let earth = scene.spawn("Earth", None, Transform::default(), (attractor, Coordinate::new(radius * 1.3)));
    let base_up = turn(Vec3::x(), BASE_LATITUDE_DEG.to_radians() - FRAC_PI_2)
        * turn(Vec3::y(), -BASE_LONGITUDE_DEG.to_radians());
    let globe = Graphic::new(Primitive::Sphere).shaded(Shading::Earth);
    scene.spawn("Globe", Some(earth), Transform::default().rotated(base_up).sized(radius * 2.0), (globe,));
    let shape = Shape::globe(radius, tuning.earth_corners.into());
    let ground = BodySpec { restitution: tuning.earth_restitution, ..BodySpec::fixed(shape) };
    (earth, scene.add_body(earth, ground).collider)
}

/// The fixed cube that a tower stands on, with its platform.
pub(crate) fn base(scene: &mut Scene, site: EmptyObject, tuning: &Tuning) -> EmptyObject {
    let mut graphic = Graphic::tinted(BuiltinModel::Block, Vec3::new(0.5, 0.55, 0.62));
    graphic.material.lights = 1.0;
    let place = Transform::at(Vec3::y() * (tuning.earth_radius + 0.5));
    let base = scene.spawn("Base", Some(site), place, (graphic, Coordinate::new(0.9)));
    scene.add_body(
        base,
        BodySpec { friction: tuning.cube_friction, ..BodySpec::fixed(Shape::cuboid(place.scale)) },
    );

    let mut part = |name, graphic: Graphic, position, scale| {
        scene.spawn(name, Some(base), Transform::at(position).scaled(scale), (graphic,));
    };
    let steel = Vec3::new(0.16, 0.18, 0.23);
    part(
        "Platform",
        Graphic::tinted(Primitive::Cylinder, steel),
        Vec3::y() * -0.58,
        Vec3::new(1.9, 0.26, 1.9),
    );
    let markings = Graphic::tinted(Primitive::Rectangle, Vec3::new(1.0, 0.45, 0.06));
    part("Markings", markings, Vec3::y() * -0.44, Vec3::repeat(1.2));
    let lamp = Graphic::tinted(Primitive::Cube, Vec3::new(0.4, 2.0, 2.6)).shaded(Shading::Glowing);
    for side in [Vec3::x(), -Vec3::x(), Vec3::z(), -Vec3::z()] {
        part("Lamp", lamp, side * 0.8 - Vec3::y() * 0.42, Vec3::repeat(0.08));
    }
    base
}

/// Warm near the ground and cooler with altitude. `climb` is 1 at the goal and wraps beyond it.
pub(crate) fn block_tint(climb: f32) -> Vec3 {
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Block {
    Plain,
    Heavy,
    Narrow,
}

impl Block {
    pub(crate) fn size(self, tuning: &Tuning) -> Vec3 {
        let width = if self == Self::Narrow { tuning.narrow_width } else { 1.0 };
        Vec3::new(width, 1.0, width)
    }

    pub(crate) fn density(self, tuning: &Tuning) -> f32 {
        if self == Self::Heavy { tuning.heavy_density } else { 1.0 }
    }
}

/// A cube, or the user's model in its place, with no body yet.
pub(crate) fn block(
    scene: &mut Scene,
    tuning: &Tuning,
    name: &str,
    parent: Option<EmptyObject>,
    place: Transform,
    tint: Vec3,
) -> EmptyObject {
    let mesh = if tuning.block.is_some() { MeshHandle::Imported } else { BuiltinModel::Block.into() };
    scene.spawn(name, parent, place, (Graphic::tinted(mesh, tint), Coordinate::new(0.9)))
}

/// A block as it hangs under a satellite. A heavy one is dark and wears iron bands.
pub(crate) fn cargo(
    scene: &mut Scene,
    tuning: &Tuning,
    satellite: EmptyObject,
    kind: Block,
    tint: Vec3,
) -> EmptyObject {
    // Its top is where a cube's would be.
    let drop = tuning.block.as_ref().map_or(CARGO_DROP, |hull| CARGO_DROP - 0.5 + hull.top());
    let cargo = block(scene, tuning, "Cargo", Some(satellite), Transform::at(Vec3::y() * -drop), tint);
    if kind == Block::Heavy {
        scene.add(cargo, Graphic::tinted(BuiltinModel::HeavyBlock, tint.lerp(&Vec3::repeat(0.5), 0.4)));
    }
    cargo
}

pub(crate) fn block_body(tuning: &Tuning, shape: Shape) -> BodySpec {
    BodySpec {
        friction: tuning.cube_friction,
        angular_damping: tuning.cube_angular_damping,
        reports_contacts: true,
        ..BodySpec::dynamic(shape)
    }
}

pub(crate) fn debris(scene: &mut Scene, position: Vec3) -> EmptyObject {
    scene.spawn(
        "Debris",
        None,
        Transform::at(position),
        (Graphic::new(BuiltinModel::Debris), Coordinate::new(0.8)),
    )
}

/// Returns the satellite and its dish.
pub(crate) fn satellite(
    scene: &mut Scene,
    orbit: EmptyObject,
    place: Transform,
) -> (EmptyObject, EmptyObject) {
    let body = (Graphic::new(BuiltinModel::Satellite), Coordinate::new(1.5));
    let satellite = scene.spawn("Satellite", Some(orbit), place, body);
    let mut part = |name, model, place| {
        scene.spawn(name, Some(satellite), place, (Graphic::new(model), Coordinate::new(0.6)))
    };
    for (name, side, about_y) in [("Right wing", 1.0, 0.0), ("Left wing", -1.0, PI)] {
        let tilt = turn(Vec3::x(), 0.85) * turn(Vec3::y(), about_y);
        part(name, BuiltinModel::Wing, Transform::at(Vec3::new(side * 0.43, 0.08, 0.0)).rotated(tilt));
    }
    (satellite, part("Dish", BuiltinModel::Dish, Transform::at(Vec3::new(0.12, 0.42, 0.05))))
}

/// A rock with no body yet.
pub(crate) fn meteor(scene: &mut Scene, position: Vec3) -> EmptyObject {
    let components = (Graphic::new(BuiltinModel::Meteor), Coordinate::new(0.9), Burning);
    scene.spawn("Meteor", None, Transform::at(position).sized(METEOR_RADIUS), components)
}

/// Hands a meteor over to physics.
pub(crate) fn throw_meteor(scene: &mut Scene, meteor: EmptyObject, velocity: Vec3, spin: Vec3) {
    let shape = Shape::globe(scene.local(meteor).scale.x, 14);
    scene.add(meteor, GravityDependent);
    let rock = BodySpec { density: 4.0, restitution: 0.4, velocity, spin, ..BodySpec::dynamic(shape) };
    scene.add_body(meteor, rock);
}

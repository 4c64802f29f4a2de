//! Putting a mission's pads, girders, habitat and markers into the scene.
//!
//! Not translated: the names of scene objects, which only the inspector's tree shows.

use std::sync::Arc;

use super::components::{Marker, Role, Sliding, Solid};
use super::forms::surfaced;
use super::rules::{DECK_THICKNESS, HABITAT_SIZE, HINGE_LIMIT, PYLON_WIDTH};
use super::survey::in_space;
use super::{Mission, Mount, Pad, Spot, WorldId};
use crate::assets::{BuiltinModel, Globe, PIECE_DEPTH, Primitive};
use crate::game::world::World;
use crate::math::Vec3;
use crate::math::figure::{Figure, Frame, Moments, Vec2};
use crate::physics::{BodySpec, Inertia, Motion, Rigidbody3D, Shape};
use crate::scene::{Coordinate, EmptyObject, Graphic, Shading, Transform};

/// A box that pieces can land on.
struct Slab {
    name: &'static str,
    role: Role,
    frame: Frame,
    size: Vec2,
    is_far: bool,
    motion: Motion,
    is_icy: bool,
}

pub(super) fn lay_out(world: &mut World, mission: &Mission) {
    let track = mission.track();
    for &pad in &mission.pads {
        add_pad(world, mission, pad);
    }
    for girder in &mission.girders {
        let frame = girder.frame(track);
        let (size, is_far) =
            (Vec2::new(girder.width, girder.thickness), track.stretch(girder.spot.at).is_far);
        let object = Slab::fixed("Girder", Role::Obstacle, frame, size, is_far).spawn(world);
        tile(world, object, BuiltinModel::Girder, size, Vec2::repeat(1.0));
    }
    if let (Some(frame), super::Aim::Shelter { at, .. }) = (mission.habitat(), &mission.goal) {
        let size = Vec2::from(HABITAT_SIZE);
        let object =
            Slab::fixed("Habitat", Role::Habitat, frame, size, track.stretch(*at).is_far).spawn(world);
        tile(world, object, BuiltinModel::Habitat, size, size);
    }
    let beacons = mission.beacons().iter().map(|&spot| ("Beacon", BuiltinModel::Beacon, spot));
    let pickup = mission.pickup().map(|spot| ("Pickup", BuiltinModel::Pickup, spot));
    for (index, (name, model, spot)) in beacons.chain(pickup).enumerate() {
        // It stands just in front of the pieces, so that none hides it.
        let place = Transform::at(track.frame(spot).origin.push(PIECE_DEPTH / 2.0 + 0.1));
        world.scene.spawn(name, None, place, (Marker(index), Graphic::new(model)));
    }
    if mission.world == WorldId::Europa {
        let place = Transform::at(Vec3::new(700.0, 130.0, -1370.0)).sized(640.0);
        let globe = Graphic::new(Primitive::Sphere).shaded(Shading::Globe(Globe::Jupiter));
        world.scene.spawn("Jupiter", None, place, (globe,));
    }
}

/// A deck, and the pylon that holds it up from the ground.
fn add_pad(world: &mut World, mission: &Mission, pad: Pad) {
    let stretch = mission.track().stretch(pad.spot.at);
    let top = pad.top(mission.track());
    let size = Vec2::new(pad.width, DECK_THICKNESS);
    let (deck_motion, pylon_motion, clear_of_deck) = match pad.mount {
        Mount::Fixed => (Motion::Fixed, Motion::Fixed, DECK_THICKNESS),
        Mount::Hinged { .. } => (Motion::Free, Motion::Fixed, DECK_THICKNESS / 2.0 + 1.0),
        Mount::Sliding { .. } => (Motion::Driven, Motion::Driven, DECK_THICKNESS),
    };
    let deck = Slab::fixed("Pad", Role::Pad, top.raised(-DECK_THICKNESS / 2.0), size, stretch.is_far);
    let deck = Slab { motion: deck_motion, is_icy: pad.is_icy, ..deck };
    // The pylon goes a little way into the ground, which is not a true sphere.
    let length = pad.spot.height + mission.world.pad_height() + 0.6 - clear_of_deck;
    let middle = stretch.frame(Spot { height: pad.spot.height - clear_of_deck - length / 2.0, ..pad.spot });
    let pylon = Slab::fixed("Pylon", Role::Obstacle, middle, Vec2::new(PYLON_WIDTH, length), stretch.is_far);
    let pylon = Slab { motion: pylon_motion, ..pylon };
    let objects = [deck.spawn(world), pylon.spawn(world)];
    let model = if pad.is_icy { BuiltinModel::IceDeck } else { BuiltinModel::Deck };
    tile(world, objects[0], model, size, Vec2::new(1.0, DECK_THICKNESS));
    tile(world, objects[1], BuiltinModel::Pylon, pylon.size, Vec2::new(PYLON_WIDTH, 1.0));
    match pad.mount {
        Mount::Fixed => {}
        Mount::Hinged { stiffness } => {
            let axle = Transform::at(Vec3::y() * (length / 2.0 + 1.0));
            world.scene.spawn("Pivot", Some(objects[1]), axle, (Graphic::new(BuiltinModel::Pivot),));
            let [deck, pylon] =
                objects.map(|object| world.scene.get::<Rigidbody3D>(object).expect("a slab has a body"));
            let gravity = world.scenario.planets[0].gravity;
            world.scene.physics_mut().spring_hinge(pylon, deck, stiffness * gravity, HINGE_LIMIT);
        }
        Mount::Sliding { by } => {
            let angle = by / stretch.radius * if stretch.is_far { 1.0 } else { -1.0 };
            for (object, home) in objects.into_iter().zip([deck.frame, pylon.frame]) {
                world.scene.add(object, Sliding { home, centre: stretch.centre, angle });
            }
        }
    }
}

impl Slab {
    fn fixed(name: &'static str, role: Role, frame: Frame, size: Vec2, is_far: bool) -> Self {
        Self { name, role, frame, size, is_far, motion: Motion::Fixed, is_icy: false }
    }

    fn spawn(&self, world: &mut World) -> EmptyObject {
        let figure = Figure::rectangle(self.size);
        let inertia = Inertia::of_prism(Moments::of(&figure.parts[0]), PIECE_DEPTH, 2.0 * self.size.x);
        let body = BodySpec {
            motion: self.motion,
            inertia: Some(inertia),
            ..BodySpec::dynamic(Shape::prism(&figure, PIECE_DEPTH))
        };
        let object = world.scene.spawn(self.name, None, in_space(self.frame), (Coordinate::MINOR,));
        world.scene.add_body(object, surfaced(body, self.is_icy));
        world.enqueue(object, Solid { role: self.role, is_far: self.is_far, figure: Arc::new(figure) });
        object
    }
}

/// Covers a slab of `size` with copies of a model of size `unit`, stretched a little to fit.
fn tile(world: &mut World, slab: EmptyObject, model: BuiltinModel, size: Vec2, unit: Vec2) {
    let counts = size.component_div(&unit).map(|count| count.round().max(1.0));
    let step = size.component_div(&counts);
    let mut graphic = Graphic::new(model);
    graphic.material.lights = 1.0;
    for (column, row) in
        (0..counts.x as u32).flat_map(|column| (0..counts.y as u32).map(move |row| (column, row)))
    {
        let centre = Vec2::new(column as f32 + 0.5, row as f32 + 0.5).component_mul(&step) - size / 2.0;
        let place = Transform::at(centre.push(0.0)).scaled(step.component_div(&unit).push(1.0));
        world.scene.spawn("Segment", Some(slab), place, (graphic,));
    }
}

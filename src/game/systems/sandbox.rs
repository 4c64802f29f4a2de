//! Free play: pieces by the thousand, with no score.

use std::f32::consts::TAU;

use super::{fleet, hazards, piles};
use crate::game::components::{Settling, Unscored};
use crate::game::site::Site;
use crate::game::world::World;
use crate::game::{Command, Ground, SandboxAction, Scenario, TICKS_PER_SECOND, props};
use crate::math::{Vec3, fibonacci_point, turn};
use crate::physics::{BodySpec, GravityAttractor, GravityDependent, Shape};
use crate::scene::Transform;

/// A ring lies between these many of the planet's radii, and is tilted about z by this many radians.
pub(crate) const RING_RADII: [f32; 2] = [1.4, 2.0];
pub(crate) const RING_TILT: f32 = 0.3;

#[derive(Clone)]
pub(in crate::game) struct Sandbox {
    shape: Shape,
    /// How many pieces have been asked for and not yet made.
    to_rain: usize,
    to_orbit: usize,
}

impl Sandbox {
    pub(in crate::game) fn new(scenario: &Scenario) -> Self {
        let block = scenario.pieces.block.as_ref();
        let shape = block.map_or(Shape::cuboid(Vec3::repeat(1.0)), |hull| hull.shape().clone());
        Self { shape, to_rain: 0, to_orbit: 0 }
    }

    /// Carries out the command's action. It also takes the drop out of the command, so that it is not scored.
    pub(super) fn obey(&mut self, world: &mut World, site: &Site, command: &mut Command) {
        if std::mem::take(&mut command.players[0].drop) {
            self.drop_cargo(world, site);
        }
        let Some(action) = command.sandbox.filter(|action| action.is_valid()) else { return };
        let room = room_left(world).saturating_sub(self.to_rain + self.to_orbit);
        match action {
            SandboxAction::Rain(pieces) => self.to_rain += room.min(pieces.into()),
            SandboxAction::Orbit(pieces) => self.to_orbit += room.min(pieces.into()),
            SandboxAction::Meteor => launch_meteor(world, site.ground),
            SandboxAction::Gravity { law, strength } => {
                world.scene.add(
                    site.planet,
                    GravityAttractor { law, strength, surface_radius: site.ground.radius, spin: 0.0 },
                );
                piles::free_all(world, self);
            }
            SandboxAction::Clear => {
                (self.to_rain, self.to_orbit) = (0, 0);
                for (piece, _) in world.in_order(|_: &Unscored| true).into_iter().rev() {
                    world.scene.despawn(piece);
                }
            }
        }
    }

    pub(super) fn add_pieces_asked_for(&mut self, world: &mut World, site: &Site) {
        let (ground, per_tick) = (site.ground, world.rules().pieces_per_tick);
        for _ in 0..self.to_rain.min(per_tick) {
            let offset = overhead(world, 0.9) * (ground.radius + world.random.range(10.0, 24.0));
            let tumbled = turn(world.random.direction(), world.random.range(0.0, TAU));
            let place = Transform::at(ground.point(offset)).rotated(tumbled);
            self.to_rain -= usize::from(self.try_add(world, place, Vec3::zeros()));
        }
        for _ in 0..self.to_orbit.min(per_tick) {
            let random = &mut world.random;
            let ring = turn(Vec3::z(), RING_TILT) * turn(Vec3::y(), random.range(0.0, TAU));
            let offset = ring
                * Vec3::new(
                    ground.radius * random.range(RING_RADII[0], RING_RADII[1]),
                    random.range(-1.0, 1.0),
                    0.0,
                );
            let place = Transform::at(ground.point(offset)).rotated(ring);
            // A circular orbit needs v² = g·r under either law.
            let speed = (world.scene.gravity_at(place.position).norm() * offset.norm()).sqrt();
            self.to_orbit -= usize::from(self.try_add(world, place, ring * Vec3::z() * -speed));
        }
    }

    /// Adds pieces at rest, square with the world, a thousand to a shell round the planet.
    pub(in crate::game) fn lay_out_shells(&self, world: &mut World, ground: Ground, pieces: u32) {
        const PER_SHELL: u32 = 1000;
        for (shell, index) in (0..pieces).map(|piece| (piece / PER_SHELL, piece % PER_SHELL)) {
            let radius = ground.radius + 2.0 + 2.0 * shell as f32;
            let offset = fibonacci_point(index, PER_SHELL, 0.7 * f64::from(shell)) * radius;
            self.add(world, Transform::at(ground.point(offset)), Vec3::zeros());
        }
    }

    fn drop_cargo(&self, world: &mut World, site: &Site) {
        let (satellite, carrying) = site.satellite(world);
        if let Some(cargo) = carrying.cargo
            && room_left(world) > 0
            && self.try_add(world, world.scene.world(cargo).sized(1.0), Vec3::zeros())
        {
            fleet::discard_cargo(world, satellite);
        }
    }

    /// Adds a piece unless something is in the way. Returns whether it did.
    fn try_add(&self, world: &mut World, place: Transform, velocity: Vec3) -> bool {
        let is_free = !world.scene.physics().overlaps(&self.shape, place.pose());
        if is_free {
            self.add(world, place, velocity);
        }
        is_free
    }

    fn add(&self, world: &mut World, place: Transform, velocity: Vec3) {
        let (pieces, tint) =
            (&world.scenario.pieces, props::piece_tint(world.scene.count::<Unscored>() as f32 / 700.0));
        let body = BodySpec { velocity, ..self.body(&world.scenario) };
        // Not translated: an object's name in the inspector's tree.
        let piece = props::piece(&mut world.scene, pieces, "Cube", None, place, tint);
        world.scene.add(piece, GravityDependent);
        world.scene.add_body(piece, body);
        world.enqueue(piece, Unscored);
        world.scene.add(piece, Settling { place, bed: None });
    }

    pub(super) fn body(&self, scenario: &Scenario) -> BodySpec {
        BodySpec { reports_contacts: false, ..props::piece_body(&scenario.pieces, self.shape.clone()) }
    }
}

/// Once a second, despawns the pieces that are too far out to come back soon.
pub(super) fn remove_escaped(world: &mut World, site: &Site) {
    if !world.tick.is_multiple_of(TICKS_PER_SECOND.into()) {
        return;
    }
    let limit = site.ground.radius * world.rules().escape_radii;
    for (piece, _) in world.in_order(|_: &Unscored| true) {
        if site.ground.distance(world.position(piece)) > limit {
            world.scene.despawn(piece);
        }
    }
}

fn room_left(world: &World) -> usize {
    world.rules().most_pieces.saturating_sub(world.scene.count::<Unscored>())
}

/// Throws a large meteor at the ground near the base.
fn launch_meteor(world: &mut World, ground: Ground) {
    let target = ground.point(overhead(world, 0.4) * ground.radius);
    let start = target + Vec3::new(world.random.sign() * 34.0, 16.0, -8.0);
    let meteor = props::meteor(&mut world.scene, start);
    world.scene.edit_local(meteor, |place| place.scale *= 3.5);
    hazards::throw_meteor(world, meteor, (target - start) + Vec3::y() * 4.0, 3.0);
}

/// A direction scattered about +y. A `spread` of 1 reaches the horizon.
fn overhead(world: &mut World, spread: f32) -> Vec3 {
    (Vec3::y() + world.random.direction() * spread).normalize()
}

//! Cubes by the thousand, with no score.

use std::f32::consts::TAU;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::fleet::Fleet;
use super::shower::Shower;
use super::tuning::Tuning;
use super::world::World;
use super::{TICKS_PER_SECOND, props};
use crate::math::{Vec3, fibonacci_point, turn};
use crate::physics::{BodySpec, GravityAttractor, GravityDependent, GravityLaw, Shape};
use crate::scene::{EmptyObject, Transform};

pub(crate) const MOST_CUBES: usize = 20_000;
/// In cubes/s².
pub(crate) const GRAVITY_RANGE: RangeInclusive<f32> = 0.0..=40.0;
/// Cubes arrive over several ticks, so that no one tick is long.
const CUBES_PER_TICK: usize = 6;
/// In Earth radii. A cube this far out is not coming back soon.
const ESCAPE_DISTANCE: f32 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SandboxAction {
    Rain(u16),
    Orbit(u16),
    Meteor,
    Gravity { law: GravityLaw, strength: f32 },
    Clear,
}

impl SandboxAction {
    pub(crate) fn is_valid(self) -> bool {
        !matches!(self, Self::Gravity { strength, .. } if !GRAVITY_RANGE.contains(&strength))
    }
}

pub(crate) struct Sandbox {
    cubes: Vec<EmptyObject>,
    shape: Shape,
    /// Asked for and not yet made.
    to_rain: usize,
    to_orbit: usize,
}

impl Sandbox {
    pub(crate) fn new(tuning: &Tuning) -> Self {
        let shape =
            tuning.block.as_ref().map_or(Shape::cuboid(Vec3::repeat(1.0)), |hull| hull.shape().clone());
        Self { cubes: Vec::new(), shape, to_rain: 0, to_orbit: 0 }
    }

    pub(crate) fn cube_count(&self) -> usize {
        self.cubes.len()
    }

    pub(crate) fn act(&mut self, world: &mut World, shower: &mut Shower, action: SandboxAction) {
        let room = MOST_CUBES.saturating_sub(self.cubes.len() + self.to_rain + self.to_orbit);
        match action {
            SandboxAction::Rain(cubes) => self.to_rain += room.min(cubes.into()),
            SandboxAction::Orbit(cubes) => self.to_orbit += room.min(cubes.into()),
            SandboxAction::Meteor => {
                let target = overhead(world, 0.4) * world.tuning.earth_radius;
                let start = target + Vec3::new(world.random.sign() * 34.0, 16.0, -8.0);
                let meteor = props::meteor(&mut world.scene, start);
                world.scene.edit_local(meteor, |place| place.scale *= 3.5);
                shower.throw(world, meteor, (target - start) + Vec3::y() * 4.0, 3.0);
            }
            SandboxAction::Gravity { law, strength } => {
                world.scene.add(
                    world.earth,
                    GravityAttractor { law, strength, surface_radius: world.tuning.earth_radius },
                );
            }
            SandboxAction::Clear => {
                (self.to_rain, self.to_orbit) = (0, 0);
                self.cubes.drain(..).rev().for_each(|cube| world.scene.despawn(cube));
            }
        }
    }

    /// Releases the satellite's cube.
    pub(crate) fn drop_cargo(&mut self, world: &mut World, fleet: &mut Fleet) {
        let Some(cargo) = fleet.current().cargo else { return };
        if self.cubes.len() < MOST_CUBES
            && self.try_add(world, world.scene.world(cargo.object).sized(1.0), Vec3::zeros())
        {
            fleet.current_mut().discard(world);
        }
    }

    pub(crate) fn advance(&mut self, world: &mut World) {
        let radius = world.tuning.earth_radius;
        for _ in 0..self.to_rain.min(CUBES_PER_TICK) {
            let position = overhead(world, 0.9) * (radius + world.random.range(10.0, 24.0));
            let tumbled = turn(world.random.direction(), world.random.range(0.0, TAU));
            self.to_rain -=
                usize::from(self.try_add(world, Transform::at(position).rotated(tumbled), Vec3::zeros()));
        }
        for _ in 0..self.to_orbit.min(CUBES_PER_TICK) {
            let ring = turn(Vec3::z(), 0.3) * turn(Vec3::y(), world.random.range(0.0, TAU));
            let position =
                ring * Vec3::new(radius * world.random.range(1.4, 2.0), world.random.range(-1.0, 1.0), 0.0);
            // A circular orbit needs v² = g·r under either law.
            let speed = (world.scene.gravity_at(position).norm() * position.norm()).sqrt();
            let place = Transform::at(position).rotated(ring);
            self.to_orbit -= usize::from(self.try_add(world, place, ring * Vec3::z() * -speed));
        }
        if world.tick.is_multiple_of(TICKS_PER_SECOND.into()) {
            let escaped =
                |cube: &mut EmptyObject| world.scene.local(*cube).position.norm() > radius * ESCAPE_DISTANCE;
            let escaped: Vec<_> = self.cubes.extract_if(.., escaped).collect();
            escaped.into_iter().for_each(|cube| world.scene.despawn(cube));
        }
    }

    /// Cubes at rest, square with the world, a thousand to a shell.
    pub(crate) fn lay_out_shells(&mut self, world: &mut World, cubes: u32) {
        const PER_SHELL: u32 = 1000;
        for (shell, index) in (0..cubes).map(|cube| (cube / PER_SHELL, cube % PER_SHELL)) {
            let radius = world.tuning.earth_radius + 2.0 + 2.0 * shell as f32;
            self.add(
                world,
                Transform::at(fibonacci_point(index, PER_SHELL, 0.7 * f64::from(shell)) * radius),
                Vec3::zeros(),
            );
        }
    }

    /// Adds a cube unless something is in the way.
    fn try_add(&mut self, world: &mut World, place: Transform, velocity: Vec3) -> bool {
        let free = !world.scene.physics().overlaps(&self.shape, place.pose());
        if free {
            self.add(world, place, velocity);
        }
        free
    }

    fn add(&mut self, world: &mut World, place: Transform, velocity: Vec3) {
        let tint = props::block_tint(self.cubes.len() as f32 / 700.0);
        let cube = props::block(&mut world.scene, &world.tuning, "Cube", None, place, tint);
        world.scene.add(cube, GravityDependent);
        let body = BodySpec {
            velocity,
            reports_contacts: false,
            ..props::block_body(&world.tuning, self.shape.clone())
        };
        world.scene.add_body(cube, body);
        self.cubes.push(cube);
    }
}

/// A direction scattered about the base's. A `spread` of 1 reaches the horizon.
fn overhead(world: &mut World, spread: f32) -> Vec3 {
    (Vec3::y() + world.random.direction() * spread).normalize()
}

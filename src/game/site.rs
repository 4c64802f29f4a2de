//! One player's side of the world: a tower, the satellites over it and the station above.

use std::f32::consts::PI;

use super::fleet::Fleet;
use super::station::Station;
use super::tower::Tower;
use super::world::World;
use super::{Buttons, EventKind, Outcome, props};
use crate::math::{Vec3, turn};
use crate::physics::{Contact, Shape};
use crate::scene::{Scene, Transform};

/// How long the tower must be still before a run is judged.
const REST_SECONDS: f32 = 0.5;

/// The loaded satellite as a player sees it against the top of the tower.
#[derive(Clone, Copy, Debug)]
pub struct Approach {
    pub pass: u64,
    /// Where a cube released now would land, from the top cube's centre. Negative is early.
    pub miss: f32,
    /// Until the miss is zero.
    pub seconds: f32,
}

pub struct Site {
    player: usize,
    pub tower: Tower,
    pub fleet: Fleet,
    station: Option<Station>,
    pub perfects: u32,
    pub streak: u32,
    pub outcome: Option<Outcome>,
}

impl Site {
    /// The second player's site is on the opposite pole.
    pub(super) fn new(world: &mut World, player: usize) -> Self {
        let upright = Transform::default().rotated(turn(Vec3::z(), PI * player as f32));
        let root = world.scene.spawn(format!("Site {}", player + 1), None, upright, ());
        let tower = Tower::new(player, props::base(&mut world.scene, root, &world.tuning));
        let fleet = Fleet::new(world, root, &tower);
        let station = world.tuning.goal.map(|goal| {
            Station::new(&mut world.scene, root, world.tuning.earth_radius + 1.0 + goal as f32, 0.0)
        });
        Self { player, tower, fleet, station, perfects: 0, streak: 0, outcome: None }
    }

    pub fn approach(&self, scene: &Scene) -> Option<Approach> {
        let satellite = self.fleet.current();
        satellite.cargo?;
        let top = scene.world(self.tower.top()).position;
        let seconds = (self.fleet.orbit.angle_of(scene, top) - satellite.angle) / satellite.angular_speed;
        let miss = -seconds * satellite.angular_speed.abs() * (top.norm() + 1.0);
        Some(Approach { pass: satellite.pass, miss, seconds })
    }

    pub(super) fn cubes_left(&self, world: &World) -> Option<u32> {
        world.tuning.supply.map(|supply| supply - self.tower.scorer.spawned())
    }

    /// The part of a tick before the physics step.
    pub(super) fn act(&mut self, world: &mut World, buttons: Buttons) {
        if buttons.drop && self.outcome.is_none() {
            self.drop_cube(world);
        }
        self.tower.seat_perfect_drops(world);
        let supplied = self.outcome.is_none() && self.cubes_left(world) != Some(0);
        self.fleet.advance(world, &self.tower, supplied);
        if let Some(station) = &self.station {
            station.advance(&mut world.scene);
        }
    }

    /// The part of a tick after the physics step.
    pub(super) fn react(&mut self, world: &mut World, contacts: &[Contact]) {
        self.tower.update(world, contacts);
        if self.outcome.is_some() || !self.tower.is_at_rest(REST_SECONDS) {
            return;
        }
        if world.tuning.goal.is_some_and(|goal| self.tower.height() >= goal) {
            self.outcome = Some(Outcome::Won);
            self.tower.anchor(&mut world.scene, self.tower.loose());
            if let Some(station) = &mut self.station {
                station.dock(self.tower.top());
            }
        } else if self.cubes_left(world) == Some(0) {
            self.outcome = Some(Outcome::Lost);
        }
    }

    fn drop_cube(&mut self, world: &mut World) {
        let (Some(approach), Some(cargo)) = (self.approach(&world.scene), self.fleet.current().cargo) else {
            return;
        };
        let size = Vec3::repeat(1.0);
        let mut start = world.scene.world(cargo).scaled(size);
        let perfect = approach.miss.abs() <= world.tuning.perfect_window && self.tower.in_the_air() == 0;
        if perfect {
            // It starts on the gravity line through its resting place, already square with the cube below.
            let top = world.scene.world(self.tower.top());
            start.position = top.point(Vec3::y()).normalize() * start.position.norm();
            start.rotation = top.rotation;
        }
        if world.scene.physics().overlaps(&Shape::cuboid(size), start.pose()) {
            return;
        }
        self.fleet.current_mut().unload(world);
        world.scene.set_world(cargo, start);
        let cube = self.tower.release(world, cargo, props::block_body(&world.tuning, size), perfect);
        self.streak = if perfect { self.streak + 1 } else { 0 };
        self.perfects += u32::from(perfect);
        let verdict = match (perfect, approach.miss < 0.0) {
            (true, _) => EventKind::Perfect { cube, streak: self.streak },
            (false, true) => EventKind::Early { cube },
            (false, false) => EventKind::Late { cube },
        };
        world.emit(self.player, start.position, verdict);
    }
}

//! One player's side of the world: a tower, what flies around it, and how that player's run stands.

use std::f32::consts::{FRAC_PI_2, PI};

use super::climber::Climber;
use super::fleet::Fleet;
use super::hazards::Hazards;
use super::shower::Shower;
use super::station::Station;
use super::tower::{Tower, upright};
use super::tuning::{Defeat, Tuning};
use super::world::World;
use super::{Buttons, EventKind, Outcome, props};
use crate::math::{Vec3, turn};
use crate::physics::{BodySpec, Contact, Shape};
use crate::scene::{Scene, Transform};

/// How long cubes must be still to be anchored, or a run to be judged.
const REST_SECONDS: f32 = 0.5;

/// The loaded satellite as a player sees it against the top of the tower.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Approach {
    pub pass: u64,
    /// Where a cube released now would land, from the top cube's centre. Negative is early.
    pub miss: f32,
    /// Until the miss is zero.
    pub seconds: f32,
}

pub(crate) struct Site {
    player: usize,
    pub tower: Tower,
    pub fleet: Fleet,
    pub hazards: Hazards,
    station: Option<Station>,
    climber: Option<Climber>,
    pub perfects: u32,
    pub streak: u32,
    /// The run cannot be won any more, and is lost once everything has landed.
    pub(super) doomed: bool,
    pub outcome: Option<Outcome>,
}

impl Site {
    /// The second player's site is on the opposite pole.
    pub(super) fn new(world: &mut World, player: usize) -> Self {
        let pole = Transform::default().rotated(turn(Vec3::z(), PI * player as f32));
        let root = world.scene.spawn(format!("Site {}", player + 1), None, pole, ());
        let tower = Tower::new(player, props::base(&mut world.scene, root, &world.tuning));
        let fleet = Fleet::new(world, root, &tower);
        let (scene, tuning) = (&mut world.scene, &world.tuning);
        let station = tuning.goal.map(|goal| {
            let quarter_turns = tuning.section_cubes.map_or(0, |cubes| (goal - 1) / cubes);
            Station::new(
                scene,
                root,
                tuning.earth_radius + 1.0 + f32::from(goal),
                f32::from(quarter_turns) * FRAC_PI_2,
            )
        });
        let climber = tuning.section_cubes.map(|_| Climber::new(scene, root, tuning.earth_radius + 0.5));
        let hazards = Hazards::new(player);
        Self {
            player,
            tower,
            fleet,
            hazards,
            station,
            climber,
            perfects: 0,
            streak: 0,
            doomed: false,
            outcome: None,
        }
    }

    /// `None` while there is nothing to drop.
    pub(crate) fn approach(&self, scene: &Scene, tuning: &Tuning) -> Option<Approach> {
        let satellite = self.fleet.current();
        satellite.cargo.filter(|_| self.is_building(tuning))?;
        let top = scene.world(self.tower.top()).position;
        let seconds = (self.fleet.orbit.angle_of(scene, top) - satellite.angle) / satellite.angular_speed;
        let miss = -seconds * satellite.angular_speed.abs() * (top.norm() + 1.0);
        Some(Approach { pass: satellite.pass, miss, seconds })
    }

    /// `None` where the supply has no end.
    pub(crate) fn cubes_left(&self, tuning: &Tuning) -> Option<u32> {
        let spares = self.hazards.debris_cleared / u32::from(tuning.hazards.debris_per_spare);
        tuning.supply.map(|supply| u32::from(supply) + spares - self.tower.scorer.spawned())
    }

    /// How many more cubes may be lost without losing the run, where that is counted.
    pub(crate) fn losses_to_spare(&self, tuning: &Tuning) -> Option<i64> {
        let scorer = &self.tower.scorer;
        match tuning.defeat {
            Defeat::GoalOutOfReach => {
                Some(i64::from(self.cubes_left(tuning)? + scorer.score()) - i64::from(tuning.goal?))
            }
            Defeat::CubesLost(limit) => Some(i64::from(limit) - 1 - i64::from(scorer.lost())),
            Defeat::SupplySpent | Defeat::Never => None,
        }
    }

    fn has_reached_goal(&self, tuning: &Tuning) -> bool {
        tuning.goal.is_some_and(|goal| self.tower.height() >= goal.into())
    }

    fn is_building(&self, tuning: &Tuning) -> bool {
        self.outcome.is_none()
            && !self.doomed
            && self.cubes_left(tuning) != Some(0)
            && !self.has_reached_goal(tuning)
    }

    /// The part of a tick before the physics step.
    pub(super) fn act(&mut self, world: &mut World, shower: &mut Shower, buttons: Buttons) {
        if buttons.drop {
            self.drop_cube(world);
        }
        if buttons.zap && self.outcome.is_none() {
            self.hazards.zap(world, shower, &self.tower);
        }
        self.tower.seat_perfect_drops(world);
        let supplied = self.outcome.is_none() && self.cubes_left(&world.tuning) != Some(0);
        self.fleet.advance(world, &self.tower, supplied);
        self.hazards.advance(world, shower);
        if self.is_building(&world.tuning) && !self.fleet.orbit.is_turning() {
            self.hazards.start_due(world, &self.tower, world.scene.world(self.fleet.orbit.object).rotation);
        }
        if let Some(station) = &self.station {
            station.advance(&mut world.scene);
        }
        if let Some(climber) = &mut self.climber {
            climber.advance(&mut world.scene, &self.tower);
        }
    }

    /// The part of a tick after the physics step.
    pub(super) fn react(&mut self, world: &mut World, contacts: &[Contact]) {
        self.tower.update(world, contacts);
        self.doomed |= self.losses_to_spare(&world.tuning).is_some_and(|spare| spare < 0);
        if self.outcome.is_some() || !self.tower.is_still(REST_SECONDS) {
            return;
        }
        let section = world.tuning.section_cubes.map(u32::from).filter(|&cubes| self.tower.loose() >= cubes);
        if let Some(cubes) = section.filter(|_| self.is_building(&world.tuning)) {
            self.anchor(world, cubes);
            self.fleet.turn_plane(world);
        } else if self.tower.in_the_air() > 0 {
            // The result waits for it to land.
        } else if self.has_reached_goal(&world.tuning) && !self.doomed {
            self.win(world);
        } else if !self.is_building(&world.tuning) {
            self.outcome = Some(Outcome::Lost);
        }
    }

    fn anchor(&mut self, world: &mut World, cubes: u32) {
        self.tower.anchor(world, cubes);
        let position = world.scene.world(self.tower.top()).position;
        world.emit(self.player, position, EventKind::Anchored { height: self.tower.anchored() });
    }

    fn win(&mut self, world: &mut World) {
        self.outcome = Some(Outcome::Won);
        self.anchor(world, self.tower.loose());
        self.fleet.dismiss();
        if let Some(station) = &mut self.station {
            station.dock(self.tower.top());
        }
        if let Some(climber) = &mut self.climber {
            climber.return_to_ground();
        }
    }

    fn drop_cube(&mut self, world: &mut World) {
        let approach = self.approach(&world.scene, &world.tuning);
        let (Some(approach), Some(cargo)) = (approach, self.fleet.current().cargo) else { return };
        let size = cargo.block.size(&world.tuning);
        let mut start = world.scene.world(cargo.object).scaled(size);
        let perfect =
            approach.miss.abs() <= world.tuning.perfect_window && self.tower.is_top_clear(&world.scene);
        if perfect {
            // It starts on the gravity line through its resting place, already square with the cube below.
            let top = world.scene.world(self.tower.top());
            start.rotation = upright(top.rotation, top.position);
            start.position = (top.position + start.rotation * Vec3::y()).normalize() * start.position.norm();
        }
        let shape = Shape::cuboid(size);
        if world.scene.physics().overlaps(&shape, start.pose()) {
            return;
        }
        self.fleet.current_mut().unload(world);
        world.scene.set_world(cargo.object, start);
        let body = BodySpec {
            density: cargo.block.density(&world.tuning),
            ..props::block_body(&world.tuning, shape)
        };
        let cube = self.tower.release(world, cargo.object, body, perfect);
        let verdict = if perfect {
            self.streak += 1;
            self.perfects += 1;
            self.hazards.charges =
                self.hazards.charges.saturating_add(1).min(world.tuning.hazards.max_charges);
            EventKind::Perfect { cube, streak: self.streak }
        } else {
            self.streak = 0;
            if approach.miss < 0.0 { EventKind::Early { cube } } else { EventKind::Late { cube } }
        };
        world.emit(self.player, start.position, verdict);
    }
}

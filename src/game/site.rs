//! One player's side of the world: a tower, the orbit over it, and how that player's run stands.

use std::f32::consts::FRAC_PI_2;

use super::components::{Hazard, Satellite};
use super::score::Scorer;
use super::systems::fleet::{self, Fleet};
use super::tower::Tower;
use super::world::World;
use super::{Defeat, Ground, Outcome, Scenario, Section, props};
use crate::math::{Vec3, turn};
use crate::scene::{EmptyObject, Transform};

/// The loaded satellite as a player sees it against the top of the tower.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Approach {
    pub pass: u64,
    /// Where a piece released now would land, from the top one's centre. Negative is early.
    pub miss: f32,
    /// The time until the miss is zero.
    pub seconds: f32,
}

#[derive(Clone)]
pub(super) struct Site {
    pub player: usize,
    pub planet: EmptyObject,
    pub ground: Ground,
    pub tower: Tower,
    pub fleet: Fleet,
    pub scorer: Scorer,
    pub defence: Defence,
    /// Every start of a contact between a piece and the ground, repeats included.
    pub ground_contacts: u32,
    pub perfects: u32,
    pub streak: u32,
    /// The run cannot be won any more, and is lost once everything has landed.
    pub doomed: bool,
    pub outcome: Option<Outcome>,
}

/// How a player stands against the hazards.
#[derive(Clone, Copy, Default)]
pub(super) struct Defence {
    /// How many times the zap can fire.
    pub charges: u8,
    pub debris_cleared: u32,
    /// Meteors that the other player has sent, and that are not yet announced.
    pub attacks_owed: u32,
    pub next_meteor_tick: u64,
    pub next_debris_tick: u64,
}

impl Site {
    pub(super) fn new(world: &mut World, player: usize) -> Self {
        let scenario = world.scenario.clone();
        let plan = scenario.sites[player];
        let planet = world.planets[plan.planet];
        let ground = Ground { centre: world.position(planet), radius: scenario.planets[plan.planet].radius };
        let place = Transform::at(ground.centre).rotated(turn(Vec3::z(), plan.angle));
        let root = world.scene.spawn(format!("Site {}", player + 1), None, place, ());
        let tower = Tower::new(props::base(&mut world.scene, root, ground.radius, &scenario.pieces));
        let mut site = Self {
            player,
            planet,
            ground,
            fleet: Fleet::new(world, root, ground, &tower),
            tower,
            scorer: Scorer::default(),
            defence: Defence::default(),
            ground_contacts: 0,
            perfects: 0,
            streak: 0,
            doomed: false,
            outcome: None,
        };
        fleet::launch_first(world, &mut site);
        let section_cubes = scenario.climb.section_cubes;
        if let Some(goal) = scenario.goal.height {
            // It lies square with the orbit of the last section.
            let heading = f32::from(section_cubes.map_or(0, |cubes| (goal - 1) / cubes)) * FRAC_PI_2;
            props::station(&mut world.scene, root, player, ground.radius + 1.0 + f32::from(goal), heading);
        }
        if section_cubes.is_some() {
            props::climber(&mut world.scene, root, player, ground.radius + 0.5);
        }
        site
    }

    /// The satellite whose turn it is.
    pub(super) fn satellite(&self, world: &World) -> (EmptyObject, Satellite) {
        let object = self.fleet.current.expect("a site starts with a satellite");
        (object, world.scene.get(object).expect("the current satellite has not expired"))
    }

    /// `None` while there is nothing to drop.
    pub(super) fn approach(&self, world: &World) -> Option<Approach> {
        let (_, satellite) = self.satellite(world);
        satellite.cargo.filter(|_| self.is_building(&world.scenario))?;
        let top = self.ground.offset(world.position(self.tower.top()));
        let seconds =
            (self.fleet.orbit.angle_of(&world.scene, top) - satellite.angle) / satellite.angular_speed;
        let miss = -seconds * satellite.angular_speed.abs() * (top.norm() + 1.0);
        Some(Approach { pass: satellite.pass, miss, seconds })
    }

    /// What the zap would hit. A meteor comes before debris.
    pub(super) fn marked(&self, world: &World) -> Option<(EmptyObject, Hazard)> {
        let hazards = world.scene.find(|hazard: &Hazard| hazard.player == self.player);
        hazards.into_iter().max_by_key(|(_, hazard)| hazard.strikes.is_some())
    }

    pub(super) fn section(&self, scenario: &Scenario) -> Section {
        scenario.section(self.tower.anchored())
    }

    /// The tower's height as a share of the whole climb. It passes 1 where there is no goal.
    pub(super) fn climbed(&self, scenario: &Scenario) -> f32 {
        self.tower.height() as f32 / f32::from(scenario.climb_cubes())
    }

    /// `None` where the supply has no end.
    pub(super) fn pieces_left(&self, scenario: &Scenario) -> Option<u32> {
        let spares = self.defence.debris_cleared / u32::from(scenario.hazards.debris_per_spare);
        scenario.goal.supply.map(|supply| u32::from(supply) + spares - self.scorer.spawned())
    }

    /// How many more pieces may be lost without losing the run, where that is counted.
    pub(super) fn losses_to_spare(&self, scenario: &Scenario) -> Option<i64> {
        match scenario.goal.defeat {
            Defeat::GoalOutOfReach => Some(
                i64::from(self.pieces_left(scenario)? + self.scorer.score())
                    - i64::from(scenario.goal.height?),
            ),
            Defeat::CubesLost(limit) => Some(i64::from(limit) - 1 - i64::from(self.scorer.lost())),
            Defeat::SupplySpent | Defeat::Never => None,
        }
    }

    pub(super) fn has_reached_goal(&self, scenario: &Scenario) -> bool {
        scenario.goal.height.is_some_and(|goal| self.tower.height() >= goal.into())
    }

    /// Whether satellites still take on pieces.
    pub(super) fn is_supplied(&self, scenario: &Scenario) -> bool {
        self.outcome.is_none() && self.pieces_left(scenario) != Some(0)
    }

    /// Whether the player may still drop.
    pub(super) fn is_building(&self, scenario: &Scenario) -> bool {
        self.is_supplied(scenario) && !self.doomed && !self.has_reached_goal(scenario)
    }
}

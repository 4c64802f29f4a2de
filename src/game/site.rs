//! One player's side of the world: a tower, the orbit over it, and how that player's run stands.

use std::cmp::Reverse;
use std::f32::consts::{FRAC_PI_2, TAU};

use super::balance::{Aim, Balance};
use super::components::{Hazard, Satellite};
use super::score::Scorer;
use super::systems::fleet::{self, Fleet};
use super::tower::Tower;
use super::world::World;
use super::{Defeat, Ground, Load, Outcome, Piece, Scenario, Section, Story, props};
use crate::math::{Vec3, turn};
use crate::scene::{EmptyObject, Transform};

/// A long section sways there and back in this time.
const SWAY_TICKS: u64 = 600;

/// The loaded satellite as a player sees it against the top of the tower.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Approach {
    pub pass: u64,
    /// Where a piece released now would land, from the aim. Negative is early.
    pub miss: f32,
    /// A miss of no more than this is perfect. With `None`, the tower would not stand the piece anywhere.
    pub window: Option<f32>,
    /// How far along the orbit the aim is from the top piece's centre.
    pub aim: f32,
    pub piece: Piece,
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
    /// The tonnes banked.
    pub payload: u32,
    /// What the last anchor banked.
    pub last_load: u32,
    /// The player has asked for an anchor, which waits for the section to come to rest.
    pub is_anchoring: bool,
    /// How many of the loose pieces carry no load, because they are what a collapse has left.
    pub emptied: u32,
    pub story: Story,
    /// The run cannot be won any more, and is lost once everything has landed.
    pub doomed: bool,
    pub outcome: Option<Outcome>,
}

/// How a player stands against the hazards.
#[derive(Clone, Copy, Default)]
pub(super) struct Defence {
    pub charges: u8,
    pub debris_cleared: u32,
    /// What the other player has sent, and is not yet announced.
    pub meteors_owed: u32,
    pub gusts_owed: u32,
    pub ice_owed: u32,
    pub attacks_sent: u32,
    pub gust: Option<Gust>,
    /// A brace draws the loose section straight until this tick.
    pub braced_until: u64,
    pub next_meteor_tick: u64,
    pub next_debris_tick: u64,
}

/// A wind along the orbit, from its warning on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gust {
    /// The ticks from which and until which it blows.
    pub from: u64,
    pub until: u64,
    /// 1 if it blows toward the orbit's +x, or −1.
    pub side: f32,
    /// The loose section has been braced against it.
    pub is_braced: bool,
}

impl Approach {
    pub(crate) fn is_perfect(&self) -> bool {
        self.window.is_some_and(|window| self.miss.abs() <= window)
    }
}

impl Site {
    pub(super) fn new(world: &mut World, player: usize) -> Self {
        let scenario = world.scenario.clone();
        let plan = scenario.sites[player];
        let planet = world.planets[plan.planet];
        let ground = Ground { centre: world.position(planet), radius: scenario.planets[plan.planet].radius };
        let place = Transform::at(ground.centre).rotated(turn(Vec3::z(), plan.angle));
        // Not translated: an object's name in the inspector's tree.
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
            payload: 0,
            last_load: 0,
            is_anchoring: false,
            emptied: 0,
            story: Story::default(),
            doomed: false,
            outcome: None,
        };
        fleet::launch_first(world, &mut site);
        let section_cubes = scenario.climb.section_cubes;
        if let Some(goal) = scenario.goal.height {
            // It lies square with the orbit of the last section. Only sections of a set length turn that.
            let turns =
                section_cubes.filter(|_| scenario.arcade.is_none()).map_or(0, |cubes| (goal - 1) / cubes);
            let heading = f32::from(turns) * FRAC_PI_2;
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
        let (scenario, cargo) =
            (&*world.scenario, satellite.cargo.filter(|_| self.is_building(&world.scenario))?);
        let piece: Piece = world.scene.get(cargo).expect("cargo is a piece");
        let size = piece.size(&scenario.pieces);
        let sway = scenario.banking().map_or(0.0, |banking| banking.sway(self.tower.loose() + 1));
        let aim = match world.rules().saving_aim {
            true => self.balance(world).aim(size.x, size.product() * piece.density(&scenario.pieces), sway),
            false => Aim::CENTRE,
        };
        let top = self.ground.offset(world.position(self.tower.top()));
        let angle = self.fleet.orbit.angle_of(&world.scene, top) + aim.offset / top.norm();
        let seconds = (angle - satellite.angle) / satellite.angular_speed;
        let miss = -seconds * satellite.angular_speed.abs() * (top.norm() + 1.0);
        let share = scenario.arcade.map_or(1.0, |arcade| {
            arcade.banking.window_share(self.tower.loose()) * arcade.programme.window_share(satellite.pass)
        });
        let window = aim.is_safe.then_some(scenario.delivery.perfect_window * share);
        Some(Approach { pass: satellite.pass, miss, window, aim: aim.offset, piece, seconds })
    }

    /// What the zap would hit. A meteor comes before debris.
    pub(super) fn marked(&self, world: &World) -> Option<(EmptyObject, Hazard)> {
        let hazards = world.scene.find(|hazard: &Hazard| hazard.player == self.player);
        hazards.into_iter().max_by_key(|(_, hazard)| (hazard.strikes.is_some(), Reverse(hazard.since)))
    }

    pub(super) fn section(&self, world: &World) -> Section {
        match world.scenario.arcade {
            Some(arcade) => arcade.programme.section(
                &world.scenario.climb.sections,
                world.seed,
                self.satellite(world).1.pass,
            ),
            None => world.scenario.section(self.tower.anchored()),
        }
    }

    /// The direction along the orbit, over the tower.
    pub(super) fn along(&self, world: &World) -> Vec3 {
        world.scene.world(self.fleet.orbit.object).rotation * Vec3::x()
    }

    /// Places are measured by their angle round the planet, since that is what each piece's weight keeps.
    pub(super) fn balance(&self, world: &World) -> Balance {
        let (frame, radius) = (
            world.scene.world(self.fleet.orbit.object).rotation,
            self.ground.distance(world.position(self.tower.top())),
        );
        let (along, up) = (frame * Vec3::x(), frame * Vec3::y());
        let across =
            |point| radius * self.ground.offset(point).dot(&along) / self.ground.offset(point).dot(&up);
        Balance::of(&self.tower, &world.scene, along, across)
    }

    /// How hard the loose section is being swayed along the orbit, now and at the most, as shares of its weight.
    pub(super) fn sway(&self, world: &World) -> [f32; 2] {
        let most = world.scenario.banking().map_or(0.0, |banking| banking.sway(self.tower.loose()));
        let turns = (world.tick % SWAY_TICKS) as f32 / SWAY_TICKS as f32;
        [most * libm::sinf(TAU * turns), most]
    }

    /// What the loose section would pay, where there is payload.
    pub(super) fn load(&self, world: &World) -> Option<Load> {
        Some(world.scenario.banking()?.load(
            self.tower.loose().saturating_sub(self.emptied),
            self.balance(world).straightness,
            self.streak,
        ))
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

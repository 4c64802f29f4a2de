//! A scenario as replay files hold it: a flat list of its numbers, with the rest implied by the mode.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::game::scenario::{
    Arcade, Chain, Climb, Defeat, Delivery, Goal, Hazards, Pieces, Piles, PlanetPlan, Scenario, Section,
    Traffic,
};
use crate::game::{Hull, Mode, Rules};
use crate::physics::{GravityLaw, Solver};
use crate::words::tr;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Tuning {
    pub earth_radius: f32,
    earth_corners: u16,
    earth_restitution: f32,
    gravity_law: GravityLaw,
    pub gravity: f32,
    solver: Solver,
    cube_friction: f32,
    cube_angular_damping: f32,
    narrow_width: f32,
    heavy_density: f32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub block: Option<Hull>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    piles: Option<Piles>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    arcade: Option<Arcade>,
    goal: Option<u16>,
    supply: Option<u16>,
    defeat: Defeat,
    clearance: f32,
    perfect_window: f32,
    adrift_seconds: f32,
    fade_seconds: f32,
    traffic: Traffic,
    shower_seconds: Option<f32>,
    section_cubes: Option<u16>,
    anchor_seconds: f32,
    sections: Vec<Section>,
    hazards: Hazards,
}

impl Tuning {
    pub(super) fn of(scenario: &Scenario) -> Self {
        let Scenario {
            solver,
            planets,
            pieces,
            delivery,
            climb,
            hazards,
            shower_seconds,
            goal,
            piles,
            arcade,
            ..
        } = scenario.clone();
        Self {
            earth_radius: planets[0].radius,
            earth_corners: planets[0].corners.unwrap_or_default(),
            earth_restitution: planets[0].restitution,
            gravity_law: planets[0].gravity_law,
            gravity: planets[0].gravity,
            solver,
            cube_friction: pieces.friction,
            cube_angular_damping: pieces.angular_damping,
            narrow_width: pieces.narrow_width,
            heavy_density: pieces.heavy_density,
            block: pieces.block,
            piles,
            arcade,
            goal: goal.height,
            supply: goal.supply,
            defeat: goal.defeat,
            clearance: delivery.clearance,
            perfect_window: delivery.perfect_window,
            adrift_seconds: pieces.adrift_seconds,
            fade_seconds: pieces.fade_seconds,
            traffic: delivery.traffic,
            shower_seconds,
            section_cubes: climb.section_cubes,
            anchor_seconds: climb.anchor_seconds,
            sections: climb.sections,
            hazards,
        }
    }

    /// The oldest version of the file that has all its keys.
    pub(super) fn oldest_version(&self) -> u64 {
        match self {
            Self { arcade: Some(_), .. } => 5,
            Self { piles: Some(_), .. } => 4,
            Self { block: Some(_), .. } => 2,
            _ => 1,
        }
    }

    /// The mode's scenario, with these numbers and rules in place of today's.
    pub(super) fn scenario(&self, mode: Mode, rules: &'static Rules) -> Scenario {
        let mut scenario = Scenario {
            rules,
            solver: self.solver,
            pieces: Pieces {
                friction: self.cube_friction,
                angular_damping: self.cube_angular_damping,
                narrow_width: self.narrow_width,
                heavy_density: self.heavy_density,
                block: None,
                adrift_seconds: self.adrift_seconds,
                fade_seconds: self.fade_seconds,
            },
            delivery: Delivery {
                traffic: self.traffic,
                clearance: self.clearance,
                perfect_window: self.perfect_window,
            },
            climb: Climb {
                section_cubes: self.section_cubes,
                anchor_seconds: self.anchor_seconds,
                sections: self.sections.clone(),
            },
            hazards: self.hazards,
            piles: self.piles,
            arcade: self.arcade,
            shower_seconds: self.shower_seconds,
            goal: Goal { height: self.goal, supply: self.supply, defeat: self.defeat },
            ..Scenario::of(mode)
        };
        scenario.planets[0] = PlanetPlan {
            radius: self.earth_radius,
            corners: Some(self.earth_corners),
            restitution: self.earth_restitution,
            gravity_law: self.gravity_law,
            gravity: self.gravity,
            ..scenario.planets[0]
        };
        match &self.block {
            Some(block) => scenario.with_block(block.clone()),
            None => scenario,
        }
    }

    /// Refuses a tuning read from a file if a run with it could panic or hang.
    pub(super) fn check(&self) -> Result<(), String> {
        let hazards = &self.hazards;
        let traffic = match self.traffic {
            Traffic::Circling(circling) => {
                vec![("lap_seconds", circling.lap_seconds), ("reload_seconds", circling.reload_seconds)]
            }
            Traffic::Chain(Chain { pass_seconds, speeds, ramp_cubes }) => {
                vec![
                    ("pass_seconds", pass_seconds),
                    ("speeds", speeds[0]),
                    ("speeds", speeds[1]),
                    ("ramp_cubes", ramp_cubes),
                ]
            }
        };
        let amounts = [
            ("earth_radius", self.earth_radius),
            ("gravity", self.gravity),
            ("contact_frequency", self.solver.contact_frequency),
            ("narrow_width", self.narrow_width),
            ("heavy_density", self.heavy_density),
            ("clearance", self.clearance),
            ("adrift_seconds", self.adrift_seconds),
            ("fade_seconds", self.fade_seconds),
            ("shower_seconds", self.shower_seconds.unwrap_or(1.0)),
            ("anchor_seconds", self.anchor_seconds),
            ("debris_seconds", hazards.debris_seconds),
            ("warning_seconds", hazards.warning_seconds),
            ("meteor_gap_seconds", hazards.meteor_gap_seconds[0]),
            ("meteor_gap_seconds", hazards.meteor_gap_seconds[1]),
            ("meteor_speed", hazards.meteor_speed),
        ];
        let shares = [
            ("earth_restitution", self.earth_restitution),
            ("cube_friction", self.cube_friction),
            ("cube_angular_damping", self.cube_angular_damping),
            ("sleep_speed", self.solver.sleep_speed),
            ("perfect_window", self.perfect_window),
        ];
        let counts = [
            ("iterations", self.solver.iterations.into()),
            ("ticks_per_step", self.piles.map_or(1, |piles| piles.ticks_per_step).into()),
            ("sweeps", self.solver.sweeps.into()),
            ("section_cubes", self.section_cubes.unwrap_or(1).into()),
            ("sections", self.sections.len() as f32),
            ("debris_per_spare", hazards.debris_per_spare.into()),
            ("attack_streak", hazards.attack_streak.into()),
        ];
        let groups: [(&[(&str, f32)], _); 6] = [
            (&amounts, 0.1..=1000.0),
            (&traffic, 0.1..=1000.0),
            (&shares, 0.0..=4.0),
            (&counts, 1.0..=32.0),
            (&[("earth_corners", self.earth_corners.into())], 12.0..=10_000.0),
            (&[("goal", self.goal.unwrap_or(1).into())], 1.0..=10_000.0),
        ];
        let beat = if let Traffic::Chain(chain) = self.traffic { chain.pass_seconds } else { 1.0 };
        let arcade = self.arcade.map(|arcade| arcade_limits(arcade, beat)).unwrap_or_default();
        let arcade = arcade.iter().map(|(value, range)| (std::slice::from_ref(value), range.clone()));
        for (values, range) in groups.into_iter().chain(arcade) {
            if let Some((name, value)) = values.iter().find(|(_, value)| !range.contains(value)) {
                let [value, least, most] = [*value, *range.start(), *range.end()].map(crate::math::brief);
                return Err(tr!(
                    "{key} is {value}, outside {least} to {most}",
                    key = name,
                    value,
                    least,
                    most
                ));
            }
        }
        Ok(())
    }
}

/// Each of the arcade's numbers, by name, with the range that it must be in.
fn arcade_limits(
    Arcade { banking, programme, attacks, .. }: Arcade,
    beat_seconds: f32,
) -> Vec<((&'static str, f32), RangeInclusive<f32>)> {
    let mut limits = vec![
        (("least", banking.least.into()), 1.0..=banking.most.into()),
        (("most", banking.most.into()), 1.0..=100.0),
        (("last_window", banking.last_window), 0.0..=1.0),
        (("greatest_sway", banking.greatest_sway), 0.0..=4.0),
        (("bonus", banking.bonus), 0.0..=100.0),
        (("section_passes", programme.section_passes.into()), 1.0..=1000.0),
        // With more, a satellite could be gone before the next has its turn.
        (("jitter_seconds", programme.jitter_seconds), 0.0..=beat_seconds / 4.0),
        (("speed_spread", programme.speed_spread), 0.0..=0.9),
        (("hazard_passes", programme.hazard_passes.into()), 1.0..=1000.0),
        (("window_half_life", programme.window_half_life.unwrap_or(1.0)), 1.0..=1e6),
    ];
    if let Some(attacks) = attacks {
        limits.push((("gust_warning_seconds", attacks.gust_warning_seconds), 0.0..=60.0));
        limits.push((("gust_seconds", attacks.gust_seconds), 0.0..=60.0));
        limits.push((("gust_strength", attacks.gust_strength), 0.0..=100.0));
    }
    limits
}

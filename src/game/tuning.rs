//! Every number that shapes play, with its unit. Lengths are in cube edges.
//!
//! A replay carries its tuning, so these values may change between releases. The code that reads them
//! may not, unless [`RULES_VERSION`] goes up and the old behaviour stays for old replays.

use serde::{Deserialize, Serialize};

use super::{Hull, Mode};
use crate::physics::{GravityLaw, Solver};

pub(crate) const RULES_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tuning {
    pub earth_radius: f32,
    /// Corners of Earth's faceted collider.
    pub earth_corners: u16,
    pub earth_restitution: f32,
    pub gravity_law: GravityLaw,
    /// At the surface, in cubes/s².
    pub gravity: f32,
    pub solver: Solver,
    pub cube_friction: f32,
    /// In 1/s.
    pub cube_angular_damping: f32,
    pub narrow_width: f32,
    /// An ordinary cube's is 1.
    pub heavy_density: f32,
    /// What Sandbox drops in place of cubes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub block: Option<Hull>,
    /// Cubes standing that win the run.
    pub goal: Option<u16>,
    /// Cubes that may be released, spares aside.
    pub supply: Option<u16>,
    pub defeat: Defeat,
    /// From the top of the tower to the centre of a carried cube.
    pub clearance: f32,
    /// A cube that would land within this of the top cube's centre is perfect.
    pub perfect_window: f32,
    /// A cube that has neither landed on the tower nor touched Earth by then is charged.
    pub adrift_seconds: f32,
    /// How long a charged cube stays.
    pub fade_seconds: f32,
    pub traffic: Traffic,
    /// The mean time between harmless meteors in the background.
    pub shower_seconds: Option<f32>,
    /// Cubes that are anchored together.
    pub section_cubes: Option<u16>,
    /// The least time without drops after an anchor, while the orbit turns.
    pub anchor_seconds: f32,
    /// From the ground up. The last repeats.
    pub sections: Vec<Section>,
    pub hazards: HazardTuning,
}

/// When a run is lost.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Defeat {
    SupplySpent,
    GoalOutOfReach,
    CubesLost(u16),
    /// Only to the other player, if there is one.
    Never,
}

/// How satellites come by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Traffic {
    Circling(CirclingTuning),
    Chain(ChainTuning),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CirclingTuning {
    pub lap_seconds: f32,
    pub reload_seconds: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ChainTuning {
    /// From one satellite to the next.
    pub pass_seconds: f32,
    /// In cubes/s, on the ground and from `ramp_cubes` up.
    pub speeds: [f32; 2],
    pub ramp_cubes: f32,
}

/// What a stretch of the climb throws at the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Section {
    pub debris: bool,
    pub meteors: bool,
    pub alternate_sides: bool,
    pub odd_blocks: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct HazardTuning {
    pub max_charges: u8,
    pub debris_per_spare: u8,
    /// How long a piece takes to drift by.
    pub debris_seconds: f32,
    /// From a meteor's announcement until it is too late to zap.
    pub warning_seconds: f32,
    /// The least and the most time from one announcement to the next.
    pub meteor_gap_seconds: [f32; 2],
    /// At impact, in cubes/s.
    pub meteor_speed: f32,
    /// Each time a streak reaches a multiple of this, a meteor is sent at the other player.
    pub attack_streak: u8,
}

const CALM: Section = Section { debris: false, meteors: false, alternate_sides: false, odd_blocks: false };
const EVERYTHING: Section = Section { debris: true, meteors: true, alternate_sides: true, odd_blocks: true };

impl Tuning {
    pub(crate) fn of(mode: Mode) -> Self {
        match mode {
            Mode::Classic => Self {
                earth_radius: 3.0,
                earth_corners: 300,
                goal: Some(10),
                supply: Some(10),
                defeat: Defeat::SupplySpent,
                traffic: Traffic::Circling(CirclingTuning { lap_seconds: 8.0, reload_seconds: 0.7 }),
                shower_seconds: Some(3.0),
                section_cubes: None,
                sections: vec![CALM],
                ..Self::ascent()
            },
            Mode::Ascent | Mode::Daily => Self::ascent(),
            // With no supply to add spares to, debris would only waste charges.
            Mode::Endless => Self {
                goal: None,
                supply: None,
                defeat: Defeat::CubesLost(3),
                sections: vec![
                    CALM,
                    Section { meteors: true, ..CALM },
                    Section { alternate_sides: true, ..CALM },
                    Section { odd_blocks: true, ..CALM },
                    Section { debris: false, ..EVERYTHING },
                ],
                ..Self::ascent()
            },
            Mode::Versus => Self {
                goal: Some(24),
                supply: None,
                defeat: Defeat::Never,
                sections: vec![CALM],
                ..Self::ascent()
            },
            Mode::Sandbox => Self {
                earth_restitution: 0.0,
                solver: Solver { iterations: 2, sweeps: 1, contact_frequency: 30.0, sleep_speed: 0.2 },
                cube_angular_damping: 2.0,
                goal: None,
                supply: None,
                defeat: Defeat::Never,
                clearance: 8.0,
                traffic: Traffic::Circling(CirclingTuning { lap_seconds: 30.0, reload_seconds: 0.25 }),
                section_cubes: None,
                sections: vec![CALM],
                ..Self::ascent()
            },
        }
    }

    fn ascent() -> Self {
        Self {
            earth_radius: 20.0,
            earth_corners: 1000,
            earth_restitution: 0.6,
            gravity_law: GravityLaw::Constant,
            gravity: 9.81,
            solver: Solver { iterations: 8, sweeps: 4, contact_frequency: 120.0, sleep_speed: 0.1 },
            cube_friction: 0.9,
            cube_angular_damping: 0.5,
            narrow_width: 0.62,
            heavy_density: 3.0,
            block: None,
            goal: Some(48),
            supply: Some(56),
            defeat: Defeat::GoalOutOfReach,
            clearance: 2.5,
            perfect_window: 0.09,
            adrift_seconds: 10.0,
            fade_seconds: 3.0,
            traffic: Traffic::Chain(ChainTuning { pass_seconds: 2.8, speeds: [2.3, 3.5], ramp_cubes: 48.0 }),
            shower_seconds: None,
            section_cubes: Some(8),
            anchor_seconds: 1.8,
            sections: vec![
                CALM,
                Section { debris: true, ..CALM },
                Section { meteors: true, ..CALM },
                Section { alternate_sides: true, debris: true, ..CALM },
                Section { odd_blocks: true, debris: true, ..CALM },
                EVERYTHING,
            ],
            hazards: HazardTuning {
                max_charges: 3,
                debris_per_spare: 3,
                debris_seconds: 7.5,
                warning_seconds: 5.0,
                meteor_gap_seconds: [7.0, 10.0],
                meteor_speed: 8.0,
                attack_streak: 3,
            },
        }
    }

    /// The section being built once `anchored` cubes are fixed.
    pub(crate) fn section(&self, anchored: u32) -> Section {
        let index = self.section_cubes.map_or(0, |cubes| anchored / u32::from(cubes));
        self.sections[(index as usize).min(self.sections.len() - 1)]
    }
}

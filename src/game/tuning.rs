//! Every number that shapes play, with its unit. Lengths are in cube edges.

use serde::{Deserialize, Serialize};

use super::Mode;
use crate::physics::{GravityLaw, Solver};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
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
    /// Cubes standing that win the run.
    pub goal: Option<u32>,
    /// Cubes that may be released.
    pub supply: Option<u32>,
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
}

/// How satellites come by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Traffic {
    Circling(CirclingTuning),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CirclingTuning {
    pub lap_seconds: f32,
    pub reload_seconds: f32,
}

impl Tuning {
    pub fn of(mode: Mode) -> Self {
        match mode {
            Mode::Classic => Self::classic(),
        }
    }

    fn classic() -> Self {
        Self {
            earth_radius: 3.0,
            earth_corners: 300,
            earth_restitution: 0.6,
            gravity_law: GravityLaw::Constant,
            gravity: 9.81,
            solver: Solver { iterations: 8, sweeps: 4, contact_frequency: 120.0 },
            cube_friction: 0.9,
            cube_angular_damping: 0.5,
            goal: Some(10),
            supply: Some(10),
            clearance: 2.5,
            perfect_window: 0.1,
            adrift_seconds: 10.0,
            fade_seconds: 3.0,
            traffic: Traffic::Circling(CirclingTuning { lap_seconds: 8.0, reload_seconds: 0.7 }),
            shower_seconds: Some(3.0),
        }
    }
}

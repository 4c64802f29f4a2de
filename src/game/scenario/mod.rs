//! A run as data: its planets, sites, pieces, sections, goal and look. Lengths are in cube edges.
//!
//! The systems and the interface ask the scenario what to do, and never which mode it is. A replay carries its
//! scenario's numbers, so the modes can be retuned between releases.

mod arcade;
mod modes;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use self::arcade::{Arcade, Attack, Attacks, Banking, Grade, Load, Programme};
pub(crate) use self::modes::TIERS;
use super::mission::Mission;
use super::{Hull, Mode, Rules};
use crate::assets::Globe;
use crate::math::Vec3;
use crate::physics::{GravityLaw, Solver};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scenario {
    /// The label that the run is reported and ranked under.
    pub mode: Mode,
    pub rules: &'static Rules,
    pub solver: Solver,
    pub planets: Vec<PlanetPlan>,
    /// A building puzzle, which is played in place of any site.
    pub mission: Option<Arc<Mission>>,
    /// One for each player. A command has buttons for two. The next six fields apply only to sites.
    pub sites: Vec<SitePlan>,
    pub pieces: Pieces,
    pub delivery: Delivery,
    pub climb: Climb,
    pub hazards: Hazards,
    /// Without it, the passes follow the tower's height, sections anchor themselves, and only the score counts.
    pub arcade: Option<Arcade>,
    /// The mean time between harmless meteors in the background.
    pub shower_seconds: Option<f32>,
    pub goal: Goal,
    /// There is no score, and commands may rain pieces and change gravity.
    pub free_play: bool,
    /// What keeps free play quick with thousands of pieces.
    pub piles: Option<Piles>,
    /// The seed is the UTC date, and the day's best run plays alongside as a ghost.
    pub daily: bool,
    pub look: Look,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlanetPlan {
    pub name: &'static str,
    pub centre: Vec3,
    pub radius: f32,
    /// How it looks. `None` is Earth.
    pub globe: Option<Globe>,
    /// How many corners its faceted collider has. With `None` it is a true ball.
    pub corners: Option<u16>,
    /// How fast it turns about z, in radians a second. The scene turns with it, so only the sky is seen to.
    pub spin: f32,
    pub restitution: f32,
    pub gravity_law: GravityLaw,
    /// The acceleration at its surface, in cubes/s².
    pub gravity: f32,
}

/// Where a player builds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SitePlan {
    /// An index into the scenario's planets.
    pub planet: usize,
    /// How far round the planet it is from +y, in radians about z.
    pub angle: f32,
}

/// What is dropped.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pieces {
    pub friction: f32,
    /// How quickly a piece's spin dies away, in 1/s.
    pub angular_damping: f32,
    pub narrow_width: f32,
    /// A heavy piece's density, where a plain one's is 1.
    pub heavy_density: f32,
    /// The shape of a user's model, which free play drops in place of cubes.
    pub block: Option<Hull>,
    /// A piece that has neither joined the tower nor touched the ground in this time is lost.
    pub adrift_seconds: f32,
    /// How long a lost piece stays.
    pub fade_seconds: f32,
}

/// How pieces reach the tower.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Delivery {
    pub traffic: Traffic,
    /// The gap from the top of the tower to the centre of a carried piece.
    pub clearance: f32,
    /// A piece that would land within this of the top one's centre is perfect.
    pub perfect_window: f32,
}

/// How satellites come by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Traffic {
    Circling(Circling),
    Chain(Chain),
}

/// One satellite laps the planet at a constant angular speed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Circling {
    pub lap_seconds: f32,
    pub reload_seconds: f32,
}

/// Satellites cross over the tower at a steady beat, each with one piece.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Chain {
    /// The time from one satellite to the next.
    pub pass_seconds: f32,
    /// Their speed in cubes/s, at the start and once `ramp_cubes` have been built or, in a programme, brought.
    pub speeds: [f32; 2],
    pub ramp_cubes: f32,
}

/// How the tower is divided on the way up.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Climb {
    /// The height from one landmark to the next and, without banking, how many pieces are anchored together. With `None`, the tower stays loose to the end.
    pub section_cubes: Option<u16>,
    /// The least time without drops after an anchor, while the orbit turns.
    pub anchor_seconds: f32,
    /// The sections from the ground up. The last repeats.
    pub sections: Vec<Section>,
}

/// What a stretch of the climb throws at the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Section {
    pub debris: bool,
    pub meteors: bool,
    pub alternate_sides: bool,
    /// Some pieces are heavy and some narrow.
    #[serde(rename = "odd_blocks")]
    pub odd_pieces: bool,
}

/// Meteors and debris, and the zap that answers them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hazards {
    pub max_charges: u8,
    pub debris_per_spare: u8,
    /// How long debris takes to drift by.
    pub debris_seconds: f32,
    /// The time from a meteor's announcement until it is too late to zap.
    pub warning_seconds: f32,
    /// The least and the most time from one announcement to the next.
    pub meteor_gap_seconds: [f32; 2],
    /// A meteor's speed at impact, in cubes/s.
    pub meteor_speed: f32,
    /// Where attacks are not chosen: each time a streak reaches a multiple of this, a meteor is sent at the other player.
    pub attack_streak: u8,
    /// A meteor is announced only while the loose section has from one piece to this many, so that it strikes
    /// before the section is anchored.
    #[serde(default = "first_most_exposed_pieces")]
    pub most_exposed_pieces: u8,
}

/// What replays were recorded with before they carried it.
fn first_most_exposed_pieces() -> u8 {
    5
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Piles {
    /// Physics takes one step in this many ticks.
    pub ticks_per_step: u8,
    /// With more pieces than this, those that have come to rest set fast.
    pub set_above: u16,
}

/// How a run ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Goal {
    /// The number of standing pieces that wins.
    pub height: Option<u16>,
    /// How many pieces may be released, spares aside.
    pub supply: Option<u16>,
    pub defeat: Defeat,
}

/// When a run is lost.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Defeat {
    SupplySpent,
    GoalOutOfReach,
    CubesLost(u16),
    /// It is lost only to the other player, if there is one.
    Never,
}

/// How a run is shown. None of it affects play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Look {
    pub framing: Framing,
    /// How long a win plays out before the results cover it.
    pub finale_seconds: f32,
    /// The height that the colours, the music and the altitude ladder span where there is no goal.
    pub open_climb_cubes: u16,
}

/// What the camera keeps in view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Framing {
    /// The top of the tower and the coming satellite, and after the run the whole tower.
    Summit,
    /// A small planet with the orbit over it.
    Orbit,
    /// The planet and the space round it.
    Planet,
    /// The ground near the base, close enough to make out a user's model.
    Surface,
}

impl Scenario {
    /// The section being built once `anchored` pieces are fixed.
    pub(super) fn section(&self, anchored: u32) -> Section {
        let Climb { section_cubes, sections, .. } = &self.climb;
        let index = section_cubes.map_or(0, |cubes| anchored / u32::from(cubes));
        sections[(index as usize).min(sections.len() - 1)]
    }

    pub(crate) fn ticks_per_step(&self) -> u64 {
        self.piles.map_or(1, |piles| piles.ticks_per_step.into())
    }

    pub(crate) fn banking(&self) -> Option<Banking> {
        self.arcade.map(|arcade| arcade.banking)
    }

    pub(crate) fn attacks(&self) -> Option<Attacks> {
        self.arcade?.attacks
    }

    /// Whether anything ever comes that the zap could hit.
    pub(crate) fn has_zap(&self) -> bool {
        self.sites.len() > 1 || self.climb.sections.iter().any(|section| section.meteors || section.debris)
    }

    /// The height that counts as the whole climb.
    pub(crate) fn climb_cubes(&self) -> u16 {
        self.goal.height.unwrap_or(self.look.open_climb_cubes)
    }
}

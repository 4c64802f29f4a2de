//! The versions of the rules, and the thresholds that each judges by. Lengths are in cube edges.
//!
//! A replay names its version and does not carry these numbers, so a released version never changes. To change
//! how the systems behave, add a field, give the old versions the value that keeps their behaviour, and add a
//! version.

use std::ops::Range;

#[derive(Debug, PartialEq)]
pub(crate) struct Rules {
    pub version: u32,
    /// Below this speed, in cubes or radians a second, a piece counts as still.
    pub still_speed: f32,
    /// How long a piece must be still to join the tower: longer than the top of any bounce.
    pub settle_seconds: f32,
    /// How long the tower must be still to be anchored, or a run to be judged.
    pub rest_seconds: f32,
    /// A piece that strikes something more slowly than this, in cubes/s, makes no event.
    pub audible_speed: f32,
    /// How far a perfect drop may be drawn onto its seat.
    pub seating_reach: f32,
    /// How far a piece may be drawn flush with the one below as it is anchored.
    pub truing_reach: f32,
    /// A piece is the next storey if its centre is this far above the last one's, and no farther aside than
    /// `storey_slip`.
    pub storey_rise: Range<f32>,
    pub storey_slip: f32,
    /// No drop is perfect while a falling piece is within `clear_radius` of the point this far above the top one.
    pub clear_height: f32,
    pub clear_radius: f32,
    /// How quickly the orbit follows the top of the tower, in 1/s.
    pub follow_rate: f32,
    /// The share of its lap that a circling satellite has flown when play starts.
    pub lap_head_start: f32,
    /// The last stretch of a meteor's flight, which is left to physics.
    pub dive_seconds: f32,
    /// A meteor burns up this soon after it strikes or is deflected, so it never comes to rest on the tower.
    pub burn_seconds: f32,
    /// A harmless meteor lives long enough to cross the sky, and too briefly to swing round to the tower.
    pub crossing_seconds: f32,
    /// Debris drifts from this far on one side of the tower to as far on the other.
    pub debris_range: f32,
    /// The most pieces that free play holds.
    pub most_pieces: usize,
    /// Pieces that are asked for in free play arrive this many at a time, so that no one tick is long.
    pub pieces_per_tick: usize,
    /// In free play, a piece this many of the planet's radii out is removed.
    pub escape_radii: f32,
    /// Whether rapier is handed the meshes and inertias of globes. Working them out calls the platform's `cos`.
    pub portable_globes: bool,
    /// Whether the aim moves off the top piece's centre to save a leaning tower.
    pub saving_aim: bool,
    /// Whether a meteor follows the top of the tower as that grows.
    pub homing_meteors: bool,
    /// Whether an anchored piece is levelled to its own gravity line. Otherwise it is levelled to the base's.
    pub levels_in_place: bool,
    /// Whether a zap with nothing to hit costs its charge.
    pub wasted_zaps_cost: bool,
    /// Whether a body is pulled as from where it will be halfway through the step. Otherwise orbits spiral outward.
    pub pulls_at_midstep: bool,
}

const FIRST: Rules = Rules {
    version: 1,
    still_speed: 0.25,
    settle_seconds: 0.1,
    rest_seconds: 0.5,
    audible_speed: 0.8,
    seating_reach: 0.2,
    truing_reach: 0.015,
    storey_rise: 0.55..1.25,
    storey_slip: 0.9,
    clear_height: 1.8,
    clear_radius: 1.3,
    follow_rate: 3.5,
    lap_head_start: 0.15,
    dive_seconds: 0.3,
    burn_seconds: 1.1,
    crossing_seconds: 2.6,
    debris_range: 7.5,
    most_pieces: 20_000,
    pieces_per_tick: 6,
    escape_radii: 30.0,
    portable_globes: false,
    saving_aim: false,
    homing_meteors: false,
    levels_in_place: false,
    wasted_zaps_cost: false,
    pulls_at_midstep: false,
};

const SECOND: Rules = Rules {
    version: 2,
    portable_globes: true,
    saving_aim: true,
    homing_meteors: true,
    levels_in_place: true,
    wasted_zaps_cost: true,
    pulls_at_midstep: true,
    ..FIRST
};

const VERSIONS: &[Rules] = &[FIRST, SECOND];

impl Rules {
    /// The rules of Classic and of missions.
    pub(super) const FIRST: &Self = &VERSIONS[0];
    /// The rules that other new runs are played by.
    pub(crate) const NEWEST: &Self = &VERSIONS[VERSIONS.len() - 1];

    /// `None` for a version from a later release.
    pub(super) fn of_version(version: u32) -> Option<&'static Self> {
        VERSIONS.iter().find(|rules| version <= rules.version)
    }
}

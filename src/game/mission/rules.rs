//! The numbers that missions are played by. Lengths are in cube edges, and masses in steel cubes.
//!
//! A replay does not carry these, so they never change; other numbers need a new version of the mission file.

use crate::physics::Solver;

/// Bodies never sleep, since a slow topple in weak gravity would pass for rest. See [`HOLD_SECONDS`].
pub(crate) const SOLVER: Solver =
    Solver { iterations: 6, sweeps: 2, contact_frequency: 120.0, sleep_speed: 0.0 };

/// One star is for the goal, and one for each of two feats.
pub(crate) const MOST_STARS: u8 = 3;
/// The player chooses among this many pieces.
pub(crate) const HAND_SIZE: usize = 3;
/// The satellite is steered in steps of this many to a cube.
pub(crate) const STEPS_PER_CUBE: f32 = 200.0;

/// Each side of a piece is drawn in by this much, so that neighbours slide in.
pub(super) const CLEARANCE: f32 = 0.005;
/// A thinner model weighs as if it had this area, since the solver cannot hold a feather under a load.
pub(super) const LEAST_AREA: f32 = 0.5;
pub(super) const ANGULAR_DAMPING: f32 = 0.6;
/// A piece is lowered in this many ticks, however far it has to go.
pub(super) const LOWERING_TICKS: u32 = 30;
/// A piece is lowered to this far above where it will first touch, and let go at this speed. So it gets there
/// even where things fall up.
pub(super) const RELEASE_GAP: f32 = 0.05;
pub(super) const RELEASE_SPEED: f32 = 0.6;

/// Slower than this, in cubes and in radians a second, a piece is still.
pub(super) const STILL_SPEED: f32 = 0.05;
pub(super) const STILL_SPIN: f32 = 0.03;
/// All has settled once it has been still for this long.
pub(super) const SETTLE_SECONDS: f32 = 0.35;
/// Play goes on after this long even if something still moves, and after twice as long it is given up.
pub(super) const PATIENCE_SECONDS: f32 = 10.0;
/// What still rocks or sways after this long is calmed by a drag of this rate, in 1/s, if it is slower than this.
pub(super) const CALM_AFTER_SECONDS: f32 = 6.0;
pub(super) const CALMING_RATE: f32 = 3.0;
pub(super) const CALMED_SPEED: f32 = 1.0;
pub(super) const COUNTDOWN_SECONDS: f32 = 3.0;
/// After this long at rest physics stops until the next piece, so that thinking for longer changes nothing.
pub(super) const HOLD_SECONDS: f32 = 3.5;

/// Things this near each other touch.
pub(super) const TOUCH: f32 = 0.08;
/// A height counts if it is missed by less than this, since every piece is a little under size.
pub(super) const HEIGHT_SLACK: f32 = 0.15;
/// The radius of a beacon and of a pickup.
pub(super) const MARKER_RADIUS: f32 = 0.35;
/// A piece that has moved for this long without being joined to a pad has drifted away.
pub(super) const STRAY_SECONDS: f32 = 3.0;
pub(super) const FADE_SECONDS: f32 = 0.6;

/// Glass cracks, and breaks, once this much has pressed down on it for [`STRAIN_SECONDS`].
pub(super) const GLASS_CRACKS_UNDER: f32 = 3.5;
pub(super) const GLASS_BREAKS_UNDER: f32 = 6.5;
pub(super) const STRAIN_SECONDS: f32 = 0.25;

pub(super) const DECK_THICKNESS: f32 = 0.5;
pub(super) const PYLON_WIDTH: f32 = 0.6;
/// A see-saw stops at this tilt, in radians.
pub(super) const HINGE_LIMIT: f32 = 0.42;
pub(super) const HABITAT_SIZE: [f32; 2] = [1.4, 0.9];

pub(crate) const GUST_SECONDS: f32 = 2.2;
pub(super) const QUAKE_SECONDS: f32 = 2.4;
pub(super) const QUAKE_HERTZ: f32 = 0.85;
/// A sliding pad speeds up and slows down by at most this, in cubes/s².
pub(super) const SLIDE_ACCELERATION: f32 = 2.0;
pub(super) const METEOR_RADIUS: f32 = 0.3;
pub(super) const METEOR_SPEED: f32 = 14.0;
/// Meteors start this far from the habitat, one after another.
pub(crate) const METEOR_DISTANCE: f32 = 18.0;
pub(super) const METEOR_GAP_SECONDS: f32 = 0.6;

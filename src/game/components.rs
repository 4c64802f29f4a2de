//! The components that the rules read and write. F3 shows each by its `Debug` text.

use super::scenario::Pieces;
use crate::math::Vec3;
use crate::math::trajectory::Trajectory;
use crate::scene::{EmptyObject, Transform};

/// Its body is the ground, which a piece is lost by touching.
#[derive(Clone, Copy, Debug)]
pub(super) struct Planet;

/// Something that towers are made of, whether it is carried, falling, standing or a base.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Piece {
    Plain,
    Heavy,
    Narrow,
    /// It slides off, unless it is dropped perfectly.
    Iced,
}

/// A player's piece, from its release until it is anchored or has faded.
#[derive(Clone, Copy, Debug)]
pub(super) struct Loose {
    pub player: usize,
    /// Pieces are numbered from 1 in the order of their release.
    pub number: u32,
    pub footing: Footing,
    /// For how many ticks in a row it has hardly moved.
    pub still_ticks: u64,
    /// Whether it has ever been part of the column.
    pub has_stood: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Footing {
    /// It has been falling, or lying somewhere other than the tower, since this tick.
    Adrift { since: u64 },
    /// It is part of the unbroken column on the base.
    Standing,
    /// It has cost its point.
    Lost,
}

/// A perfect drop, on its way down to a place on this piece.
#[derive(Clone, Copy, Debug)]
pub(super) struct Seating {
    pub onto: EmptyObject,
    /// How far from flush that place is, where the aim is off centre.
    pub shift: Option<Vec3>,
}

/// A piece of free play, which belongs to no tower and scores nothing.
#[derive(Clone, Copy, Debug)]
pub(super) struct Unscored;

/// A piece of a large pile that has come to rest. Its body is fixed, so that a tick spends nothing on it.
#[derive(Clone, Copy, Debug)]
pub(super) struct SetFast;

/// A piece of free play that is not set, and where it was when last looked at.
#[derive(Clone, Copy, Debug)]
pub(super) struct Settling {
    pub place: Transform,
    /// Where it lay when it was set, if it has been freed and is still there. Set pieces may rest on it.
    pub bed: Option<Vec3>,
}

/// Something on a known path that a player's zap can hit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hazard {
    pub player: usize,
    /// The point on the tower that a meteor will strike. Debris has none.
    pub strikes: Option<Vec3>,
    /// The tick at which it appeared, and the last in which it can be hit.
    pub since: u64,
    pub until: u64,
    pub(super) path: Trajectory,
    /// How far a meteor has been drawn from its path, in following the top of the tower.
    pub(super) shift: Option<Vec3>,
}

/// The entity is despawned at this tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct Expires {
    pub tick: u64,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ending {
    Vanishes,
    /// An event tells of it.
    BurnsUp,
    /// It grows faint over its last second. It is this player's, and goes in their part of the tick.
    Fades {
        player: usize,
    },
}

/// The entity's turn in systems whose order matters, since hecs promises none. An entity gets a new one, and so
/// goes to the back of the queue, whenever its footing or its lifetime is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Serial(pub u64);

/// The entity leaves a fiery trail.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Burning;

/// It flies in a player's orbit, and may carry a piece.
#[derive(Clone, Copy, Debug)]
pub(super) struct Satellite {
    pub player: usize,
    /// Passes over the tower are counted, so that each can be told from the next.
    pub pass: u64,
    /// Its place in the orbit, from the y axis toward the x axis, in radians.
    pub angle: f32,
    /// How fast that changes, in radians a second.
    pub angular_speed: f32,
    pub cargo: Option<EmptyObject>,
    /// The tick at which it was last loaded or unloaded.
    pub cargo_tick: u64,
    pub dish: EmptyObject,
}

/// A satellite of a chain, which crosses over the tower at this speed in cubes/s, negative from the right.
#[derive(Clone, Copy, Debug)]
pub(super) struct Crossing {
    pub speed: f32,
    /// When it is over the tower.
    pub tick: u64,
}

/// It waits at a player's goal, and docks on the top piece once they have won.
#[derive(Clone, Copy, Debug)]
pub(super) struct Station {
    pub player: usize,
    pub port: Option<EmptyObject>,
}

/// The cab that rides up the anchored part of a player's tower.
#[derive(Clone, Copy, Debug)]
pub(super) struct Climber {
    pub player: usize,
    /// How many cubes it is above the base.
    pub level: f32,
}

impl Piece {
    /// Among odd pieces, the kind for a roll from 0 to 3.
    pub(super) fn odd(roll: u32) -> Self {
        match roll {
            0 => Self::Heavy,
            1 => Self::Narrow,
            _ => Self::Plain,
        }
    }

    pub(super) fn size(self, pieces: &Pieces) -> Vec3 {
        let width = if self == Self::Narrow { pieces.narrow_width } else { 1.0 };
        Vec3::new(width, 1.0, width)
    }

    pub(super) fn density(self, pieces: &Pieces) -> f32 {
        if self == Self::Heavy { pieces.heavy_density } else { 1.0 }
    }
}

impl Loose {
    pub(super) fn is_adrift(&self) -> bool {
        matches!(self.footing, Footing::Adrift { .. })
    }
}

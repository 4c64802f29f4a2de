//! The components of a mission's entities.

use std::sync::Arc;

use super::PiecePlan;
use crate::math::figure::{Figure, Frame};

/// Something that a piece can land on, with its figure in the orbit's plane.
#[derive(Clone)]
pub(super) struct Solid {
    pub role: Role,
    /// Whether it belongs to the far half of a double world.
    pub is_far: bool,
    pub figure: Arc<Figure>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    Pad,
    Piece(PiecePlan),
    Habitat,
    /// A girder, a pad's pylon, or a lost piece as it fades.
    Obstacle,
}

impl std::fmt::Debug for Solid {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.role.fmt(formatter)
    }
}

/// A piece that has been dropped and is not lost.
#[derive(Clone, Copy, Debug)]
pub(super) struct Laid {
    /// Pieces are numbered from 1 in the order of their release.
    pub number: u32,
    pub plan: PiecePlan,
    pub released_at: Frame,
    /// For how many steps it has moved without being joined to a pad.
    pub stray_ticks: u64,
}

/// A piece of glass, and for how many ticks in a row it has borne enough to crack, and to break.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Brittle {
    pub cracking_ticks: u64,
    pub breaking_ticks: u64,
}

/// Part of a sliding pad. It swings round the planet's centre from where it began.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sliding {
    pub home: Frame,
    pub centre: crate::math::figure::Vec2,
    /// The anticlockwise angle to its other stop.
    pub angle: f32,
}

/// A beacon or a pickup: the one at this index of the survey's distances to markers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Marker(pub usize);

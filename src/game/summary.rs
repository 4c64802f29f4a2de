//! The figures of a run.

use serde::{Deserialize, Serialize};

use super::{Grade, Mode};
use crate::physics::BodyState;

/// How a run ended, for the first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// The tower reached the station.
    Won,
    /// It no longer can.
    Lost,
    /// Play goes on.
    Unfinished,
}

/// The first player's figures. It serialises as the object that `simulate` prints.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    /// The mode played.
    pub mode: Mode,
    /// The seed it was started with.
    pub seed: u64,
    /// Ticks of 1/120 s played.
    pub ticks: u64,
    /// The same time in seconds.
    pub seconds: f64,
    /// Whether and how the run ended.
    pub outcome: Outcome,
    /// `spawned` − `lost`.
    pub score: u32,
    /// Cubes released.
    pub spawned: u32,
    /// Cubes that touched Earth or drifted off.
    pub lost: u32,
    /// Every start of a contact between a cube and Earth, repeats included.
    pub earth_contacts: u32,
    /// Cubes standing on the base.
    pub height: u32,
    /// The most cubes that stood at any time.
    #[serde(default)]
    pub peak_height: u32,
    /// The tonnes banked, in the modes that have payload.
    #[serde(default)]
    pub payload: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) tier: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) grade: Option<Grade>,
    /// Perfect drops.
    pub perfects: u32,
    /// The worst angle between any satellite's y axis and the gravity line at any tick.
    pub max_facing_error_deg: f32,
    /// A hash of every body's pose and the score, as 16 hexadecimal digits.
    pub state_hash: String,
    /// The id of the mission played, if it is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mission: Option<String>,
    /// In a mission, the stars earned: 0 until it is won, and at most 3.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stars: Option<u8>,
}

impl Summary {
    /// Whether it is a win of a mode whose wins open tiers.
    pub(crate) fn opens_a_tier(&self) -> bool {
        self.outcome == Outcome::Won && super::Scenario::of(self.mode).wins_open_tiers()
    }
}

/// A hash that is the same on every platform for the same poses and scores.
pub(super) fn state_hash(bodies: impl Iterator<Item = BodyState>, scores: impl Iterator<Item = u32>) -> u64 {
    let poses = bodies.flat_map(|body| {
        let ([x, y, z], [i, j, k, w]) = (body.position.into(), body.rotation.coords.into());
        [x, y, z, i, j, k, w].map(f32::to_bits)
    });
    xxhash_rust::xxh3::xxh3_64(&poses.chain(scores).flat_map(u32::to_le_bytes).collect::<Vec<_>>())
}

/// Processors differ in which zero they give, and adding 0 makes both the same.
pub(super) fn without_negative_zeros(body: BodyState) -> BodyState {
    let rotation = crate::math::Quat::new_unchecked(body.rotation.coords.add_scalar(0.0).into());
    BodyState { position: body.position.add_scalar(0.0), rotation, ..body }
}

//! How a system goes to a background task and back, with all that its next step depends on.
//!
//! `System` and `Body` are public, so deriving serde's traits on them would promise their fields for good. These
//! stand in for them, in `#[serde(with)]`.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::gravity::Gravity;
use super::integrators::Motion;
use super::{Body, Collisions, Encounters, Merge, System};

#[derive(Serialize, Deserialize)]
#[serde(remote = "System")]
pub(crate) struct SystemFields {
    gravity: Gravity,
    collisions: Collisions,
    names: BTreeMap<u32, String>,
    time: f64,
    energy_lost_in_merges: f64,
    merges: Vec<Merge>,
    encounters: Option<Encounters>,
    missed_bounces: bool,
    motion: Motion,
    adaptive_step: f64,
    next_id: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Body")]
pub(super) struct BodyFields {
    mass: f64,
    position: [f64; 2],
    velocity: [f64; 2],
    density: Option<f64>,
    id: u32,
}

pub(super) mod bodies {
    use super::*;

    #[derive(Serialize, Deserialize)]
    struct Packed(#[serde(with = "BodyFields")] Body);

    pub(crate) fn serialize<S: Serializer>(bodies: &[Body], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(bodies.iter().copied().map(Packed))
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Body>, D::Error> {
        Ok(Vec::<Packed>::deserialize(deserializer)?.into_iter().map(|Packed(body)| body).collect())
    }
}

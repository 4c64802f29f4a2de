//! Bodies that touch, or pass close, anywhere along a step.

mod bounce;
mod encounters;
mod merge;
mod sweep;
#[cfg(test)]
mod tests;

pub(super) use bounce::bounce;
pub(crate) use encounters::{Encounter, Encounters};
pub(crate) use merge::Merge;
pub(super) use merge::merge;
use serde::{Deserialize, Serialize};

/// What happens when two balls touch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Collisions {
    #[default]
    Merge,
    /// The balls bounce with no loss of energy.
    Bounce,
    Pass,
}

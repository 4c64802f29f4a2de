//! The graphics quality that the player chooses.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Quality {
    /// The renderer picks the quality that suits the graphics driver.
    #[value(skip)]
    Auto,
    Low,
    Medium,
    High,
}

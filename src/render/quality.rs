//! The graphics quality that the player chooses.

use serde::{Deserialize, Serialize};

use crate::words::tr_as;

/// The id of a quality, in `settings.toml` and after `--quality`, is the name of its variant in lower case.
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

impl Quality {
    /// What the quality is called on screen.
    pub(crate) fn caption(self) -> &'static str {
        match self {
            Self::Auto => tr_as("quality", "auto"),
            Self::Low => tr_as("quality", "low"),
            Self::Medium => tr_as("quality", "medium"),
            Self::High => tr_as("quality", "high"),
        }
    }
}

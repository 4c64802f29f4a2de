//! The ways to play.

use serde::{Deserialize, Serialize};

/// A way to play.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mode {
    /// Ten cubes, one satellite and a small Earth.
    Classic,
}

impl Mode {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
        }
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
        }
    }

    pub(crate) fn pitch(self) -> &'static str {
        match self {
            Self::Classic => "Ten cubes, one satellite. Stack them all to reach the station.",
        }
    }
}

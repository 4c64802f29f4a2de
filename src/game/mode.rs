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
    /// Reach geostationary orbit, 48 cubes up.
    Ascent,
    /// Ascent with no top. The third lost cube ends it.
    Endless,
    /// Ascent with the UTC date, as YYYYMMDD, for its seed.
    Daily,
    /// Two towers on opposite poles. First to 24 wins.
    Versus,
    /// No score: rain cubes and change gravity.
    Sandbox,
}

impl Mode {
    /// The modes that keep a table of best runs.
    pub(crate) const RANKED: [Self; 5] =
        [Self::Ascent, Self::Classic, Self::Endless, Self::Daily, Self::Versus];

    pub(crate) fn name(self) -> &'static str {
        self.words().0
    }

    pub(crate) fn title(self) -> &'static str {
        self.words().1
    }

    pub(crate) fn pitch(self) -> &'static str {
        self.words().2
    }

    fn words(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Classic => {
                ("classic", "Classic", "The original: ten cubes, one satellite, one station to reach.")
            }
            Self::Ascent => {
                ("ascent", "Ascent", "Build to geostationary orbit, 48 cubes up, with one button.")
            }
            Self::Endless => ("endless", "Endless", "There is no top. The third lost cube ends it."),
            Self::Daily => {
                ("daily", "Daily", "Today's Ascent, the same for everyone, beside the ghost of your best.")
            }
            Self::Versus => ("versus", "Versus", "Race a friend or the bot to 24. Streaks send meteors."),
            Self::Sandbox => ("sandbox", "Sandbox", "No score. Rain cubes, make rings and bend gravity."),
        }
    }

    pub(crate) fn players(self) -> usize {
        if self == Self::Versus { 2 } else { 1 }
    }
}

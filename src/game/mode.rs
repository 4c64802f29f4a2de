//! The ways to play. What each one is stands in `scenario/modes.rs`, and its words in `ui/captions.rs`.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

/// A way to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Mode {
    /// A few cubes, one satellite and a small Earth.
    Classic,
    /// Reach geostationary orbit.
    Ascent,
    /// Ascent with no top, until too many cubes are lost.
    Endless,
    /// Ascent with the UTC date, as YYYYMMDD, for its seed.
    Daily,
    /// A race between two towers on opposite poles.
    Versus,
    /// No score: rain cubes and change gravity.
    Sandbox,
    /// A building puzzle. [`Game::new`](super::Game::new) starts the first of the campaign.
    #[value(skip)]
    Mission,
}

impl Mode {
    /// Every mode but missions, as menus list them: the main one first.
    pub(crate) fn listed() -> impl Iterator<Item = Self> {
        let others = Self::value_variants().iter().copied().filter(|&mode| mode != Self::Ascent);
        std::iter::once(Self::Ascent).chain(others)
    }

    /// Its name on the command line, in files and in events.
    pub(crate) fn id(self) -> String {
        self.to_possible_value().map_or("mission".into(), |value| value.get_name().into())
    }
}

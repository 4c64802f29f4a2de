//! Links. The part of an address after `#` names a screen, and may carry a whole file. `docs/browser.md` lists them.

mod packing;
mod reading;
#[cfg(test)]
mod tests;

use std::fmt;

use clap::ValueEnum;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
pub(super) use reading::read;

use super::screens::Page;
use crate::demos::SetUp;
use crate::game::mission::{Mission, campaign};
use crate::game::{Level, Replay, RunView};
use crate::lessons::Lesson;

/// The most characters after the `#`. Browsers take this many, and so does a command line.
const LONGEST: usize = 100_000;
/// A system of more bodies than this would seldom fit.
const MOST_BODIES: usize = 1000;
/// All that a value may not hold as it is.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

/// Keys with their values. The first pair names the place, and the rest say how things stand there.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Link(Vec<(&'static str, String)>);

/// What the screen holds does not fit in a link.
#[derive(Debug, PartialEq)]
pub(super) struct TooLarge;

impl Link {
    pub(super) fn to_page(page: Page) -> Self {
        Self(vec![("screen", page.name())])
    }

    pub(super) fn to_run(run: RunView, opponent: Option<Level>) -> Self {
        let scenario = run.scenario();
        let mut pairs = vec![("play", scenario.mode.id())];
        // A Daily's seed is the date on which the link is opened.
        pairs.extend((!scenario.daily).then(|| ("seed", run.seed.to_string())));
        let tier = scenario.arcade.as_ref().map(|arcade| arcade.tier).filter(|&tier| tier > 1);
        pairs.extend(tier.map(|tier| ("tier", tier.to_string())));
        let level = opponent.filter(|_| run.players() > 1).and_then(|level| level.to_possible_value());
        pairs.extend(level.map(|level| ("opponent", level.get_name().into())));
        Self(pairs)
    }

    pub(super) fn to_mission(mission: &Mission) -> Result<Self, TooLarge> {
        let link = Self(vec![("mission", mission.id.clone())]);
        match campaign::index_of(mission) {
            Some(_) => Ok(link),
            None => link.carrying("file", mission.source.as_bytes()),
        }
    }

    pub(super) fn to_generated(seed: u64) -> Self {
        Self(vec![("generate", seed.to_string())])
    }

    pub(super) fn to_replay(replay: &Replay) -> Result<Self, TooLarge> {
        // Each tick has a byte that will not compress.
        if replay.ticks() > LONGEST as u64 {
            return Err(TooLarge);
        }
        Self(Vec::new()).carrying("replay", &replay.to_bytes())
    }

    pub(super) fn to_demo(SetUp { demo, values, system }: &SetUp) -> Result<Self, TooLarge> {
        let link = Self([vec![("demo", demo.id.into())], values.assignments()].concat());
        match system {
            None => Ok(link),
            Some(saved) if saved.system.bodies().len() > MOST_BODIES => Err(TooLarge),
            Some(saved) => link.carrying("file", saved.to_text().as_bytes()),
        }
    }

    pub(super) fn to_lesson(lesson: &Lesson) -> Result<Self, TooLarge> {
        let (link, file) = (Self(vec![("lesson", lesson.id.clone())]), lesson.to_toml());
        match lesson.is_built_in() {
            true => Ok(link),
            false if file.len() > crate::lessons::LARGEST_FILE_BYTES => Err(TooLarge),
            false => link.carrying("file", file.as_bytes()),
        }
    }

    fn carrying(mut self, key: &'static str, file: &[u8]) -> Result<Self, TooLarge> {
        self.0.push((key, packing::pack(file)));
        (file.len() <= packing::LARGEST_FILE && self.to_string().len() <= LONGEST)
            .then_some(self)
            .ok_or(TooLarge)
    }

    /// Whether the two differ at most in such things as a seed or a parameter.
    pub(super) fn is_same_place(&self, other: &Self) -> bool {
        self.0.first() == other.0.first()
    }
}

/// The part after the `#`.
impl fmt::Display for Link {
    fn fmt(&self, output: &mut fmt::Formatter) -> fmt::Result {
        let pairs =
            self.0.iter().map(|(key, value)| format!("{key}={}", utf8_percent_encode(value, ESCAPED)));
        output.write_str(&Vec::from_iter(pairs).join("&"))
    }
}

//! A run as its commands, from which it can be played again.

mod format;
mod handling;
mod keyframes;
mod playback;
#[cfg(test)]
mod tests;
mod tuning;

use std::sync::Arc;

pub(crate) use format::BadReplay;
pub(crate) use playback::Playback;
use serde::{Deserialize, Serialize};
use tuning::Tuning;

use super::mission::Mission;
use super::{Command, Event, Game, Rules, Scenario, Summary, TICKS_PER_SECOND};
use crate::words::tr;

/// A run is recorded for 24 hours at most.
const MOST_TICKS: u64 = 24 * 60 * 60 * TICKS_PER_SECOND as u64;

/// One command, held over consecutive ticks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Press {
    first: u64,
    last: u64,
    command: Command,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Replay {
    rules_version: u32,
    /// The numbers are carried along, so that the run plays the same after the game is retuned.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tuning: Option<Tuning>,
    /// A mission's replay has the mission's file in place of a tuning.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    mission: Option<CarriedMission>,
    summary: Summary,
    /// The commands in order, and only where something is pressed.
    presses: Vec<Press>,
    /// A byte of each tick's digest. The file holds them after the JSON.
    #[serde(skip)]
    digests: Vec<u8>,
}

/// A mission as a replay holds it, or a task is given it: its id, and the text of its file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "[String; 2]", into = "[String; 2]")]
pub(crate) struct CarriedMission(pub Arc<Mission>);

impl TryFrom<[String; 2]> for CarriedMission {
    type Error = String;

    fn try_from([id, source]: [String; 2]) -> Result<Self, String> {
        Mission::parse(&id, &source)
            .map(|mission| Self(Arc::new(mission)))
            .map_err(|problems| tr!("in its mission, {cause}", cause = problems.first()))
    }
}

impl From<CarriedMission> for [String; 2] {
    fn from(CarriedMission(mission): CarriedMission) -> Self {
        [mission.id.clone(), mission.source.clone()]
    }
}

/// A replay as a task is given it, which is as the bytes of its file.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Vec<u8>", into = "Vec<u8>")]
pub(crate) struct CarriedReplay(pub Replay);

impl TryFrom<Vec<u8>> for CarriedReplay {
    type Error = BadReplay;

    fn try_from(bytes: Vec<u8>) -> Result<Self, BadReplay> {
        Replay::from_bytes(&bytes).map(Self)
    }
}

impl From<CarriedReplay> for Vec<u8> {
    fn from(CarriedReplay(replay): CarriedReplay) -> Self {
        replay.to_bytes()
    }
}

/// Playing a replay again did not give the run that was recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("the run first differs from its recording at tick {tick}", tick))]
pub(crate) struct Mismatch {
    pub tick: u64,
}

impl Replay {
    /// The figures at the last tick.
    pub(crate) fn summary(&self) -> &Summary {
        &self.summary
    }

    pub(crate) fn ticks(&self) -> u64 {
        self.summary.ticks
    }

    /// The run before its first tick.
    fn start(&self) -> Game {
        let rules =
            Rules::of_version(self.rules_version).expect("a replay from newer rules is refused when read");
        let scenario = match (&self.tuning, &self.mission) {
            (_, Some(CarriedMission(mission))) => Scenario { rules, ..Scenario::of_mission(mission.clone()) },
            (tuning, None) => tuning
                .as_ref()
                .expect("a replay with neither is refused when read")
                .scenario(self.summary.mode, rules),
        };
        Game::of(scenario, self.summary.seed)
    }

    /// Ticks are numbered from 1. Nothing is pressed past the end.
    fn command(&self, tick: u64) -> Command {
        let next = self.presses.get(self.presses.partition_point(|press| press.last < tick));
        next.filter(|press| press.first <= tick).map(|press| press.command).unwrap_or_default()
    }

    /// Plays the run again, handing each tick's events to `on_tick`.
    pub(crate) fn verify(&self, mut on_tick: impl FnMut(&[Event])) -> Result<Summary, Mismatch> {
        let mut playback = Playback::new(self.clone());
        while playback.mismatch().is_none() && !playback.is_at_end() {
            playback.tick();
            on_tick(playback.game().events());
        }
        playback.mismatch().map_or(Ok(playback.game().summary()), Err)
    }
}

fn add_press(presses: &mut Vec<Press>, tick: u64, command: Command) {
    match presses.last_mut() {
        Some(held) if held.last + 1 == tick && held.command == command => held.last = tick,
        _ if command == Command::default() => {}
        _ => presses.push(Press { first: tick, last: tick, command }),
    }
}

/// Runs that part stay apart, so a byte finds the tick: 255 times in 256 at once, or else just after.
fn digest_byte(game: &Game) -> u8 {
    game.digest().to_le_bytes()[0]
}

/// Makes a [`Replay`] of a run as it is played.
#[derive(Default)]
pub(crate) struct Recorder {
    presses: Vec<Press>,
    digests: Vec<u8>,
    /// The figures at the tick where recording stopped.
    ending: Option<Summary>,
}

impl Recorder {
    /// Call after every tick from the first, with its command. Ticks after the one that ended the run are ignored.
    pub(crate) fn record(&mut self, command: Command, game: &Game) {
        if self.ending.is_some() {
            return;
        }
        let tick = game.ticks_played();
        self.digests.push(digest_byte(game));
        add_press(&mut self.presses, tick, command);
        if game.is_over() || tick == MOST_TICKS {
            self.ending = Some(game.summary());
        }
    }

    /// The run so far.
    pub(crate) fn replay(&self, game: &Game) -> Replay {
        let scenario = game.view().scenario();
        Replay {
            rules_version: scenario.rules.version,
            tuning: scenario.mission.is_none().then(|| Tuning::of(scenario)),
            mission: scenario.mission.clone().map(CarriedMission),
            summary: self.ending.clone().unwrap_or_else(|| game.summary()),
            presses: self.presses.clone(),
            digests: self.digests.clone(),
        }
    }
}

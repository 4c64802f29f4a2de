//! A run as its commands, from which it can be played again.

mod format;
mod limits;
#[cfg(test)]
mod tests;

pub(crate) use format::BadReplay;
use serde::{Deserialize, Serialize};

use super::tuning::Tuning;
use super::{Command, Event, Game, RULES_VERSION, Summary, TICKS_PER_SECOND};

/// 24 hours. A longer run is recorded up to there.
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
    /// Carried along, so that the run plays the same after the game is retuned.
    tuning: Tuning,
    summary: Summary,
    /// In order, and only where something is pressed.
    presses: Vec<Press>,
    /// A byte of each tick's digest. The file holds them after the JSON.
    #[serde(skip)]
    digests: Vec<u8>,
}

/// Playing a replay again did not give the run that was recorded.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the run first differs from its recording at tick {tick}")]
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
    pub(crate) fn start(&self) -> Game {
        Game::with_tuning(self.summary.mode, self.summary.seed, self.tuning.clone())
    }

    /// Ticks are numbered from 1. Nothing is pressed past the end.
    pub(crate) fn command(&self, tick: u64) -> Command {
        let next = self.presses.get(self.presses.partition_point(|press| press.last < tick));
        next.filter(|press| press.first <= tick).map(|press| press.command).unwrap_or_default()
    }

    /// Plays the run again, handing each tick's events to `on_tick`.
    pub(crate) fn verify(&self, mut on_tick: impl FnMut(&[Event])) -> Result<Summary, Mismatch> {
        let mut game = self.start();
        for (tick, &digest) in (1..).zip(&self.digests) {
            on_tick(game.tick(self.command(tick)));
            if digest_byte(&game) != digest {
                return Err(Mismatch { tick });
            }
        }
        Some(game.summary()).filter(|summary| *summary == self.summary).ok_or(Mismatch { tick: self.ticks() })
    }
}

/// Runs that part stay apart, so a byte finds the tick: 255 times in 256 at once, or else just after.
fn digest_byte(game: &Game) -> u8 {
    game.digest().to_le_bytes()[0]
}

/// Makes a [`Replay`] of a run as it is played.
pub(crate) struct Recorder {
    tuning: Tuning,
    presses: Vec<Press>,
    digests: Vec<u8>,
    /// The figures at the tick where recording stopped.
    ending: Option<Summary>,
}

impl Recorder {
    /// Takes a game that has yet to tick.
    pub(crate) fn new(game: &Game) -> Self {
        Self { tuning: game.tuning().clone(), presses: Vec::new(), digests: Vec::new(), ending: None }
    }

    /// Call after every tick, with its command. Ticks after the one that ended the run are ignored.
    pub(crate) fn record(&mut self, command: Command, game: &Game) {
        if self.ending.is_some() {
            return;
        }
        let tick = game.ticks_played();
        self.digests.push(digest_byte(game));
        match self.presses.last_mut() {
            Some(held) if held.last + 1 == tick && held.command == command => held.last = tick,
            _ if command == Command::default() => {}
            _ => self.presses.push(Press { first: tick, last: tick, command }),
        }
        if game.is_over() || tick == MOST_TICKS {
            self.ending = Some(game.summary());
        }
    }

    /// The run so far.
    pub(crate) fn replay(&self, game: &Game) -> Replay {
        Replay {
            rules_version: RULES_VERSION,
            tuning: self.tuning.clone(),
            summary: self.ending.clone().unwrap_or_else(|| game.summary()),
            presses: self.presses.clone(),
            digests: self.digests.clone(),
        }
    }
}

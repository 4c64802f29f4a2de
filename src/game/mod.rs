//! The rules. Commands go in and events come out; nothing here knows a window, a clock or a file.
//!
//! A [`Scenario`] describes a run, [`components`] hold its state, [`systems`] advance it, and the rest of the
//! program reads it through a [`RunView`].

mod balance;
mod bot;
mod command;
mod components;
mod event;
mod ground;
mod hull;
pub(crate) mod mission;
mod mode;
mod props;
mod replay;
mod rules;
mod run;
mod scenario;
mod score;
mod site;
mod story;
mod summary;
mod systems;
#[cfg(test)]
mod tests;
mod tower;
mod view;
mod world;

pub(crate) use bot::{Bot, Habits, Level, Skill};
pub use command::Command;
pub(crate) use command::{Action, Buttons, GRAVITY_RANGE, Handling, SandboxAction};
pub(crate) use components::{Burning, Hazard, Piece};
pub use event::Event;
pub(crate) use event::EventKind;
pub(crate) use ground::Ground;
pub(crate) use hull::Hull;
pub use mode::Mode;
pub(crate) use replay::{BadReplay, CarriedMission, CarriedReplay, Playback, Recorder, Replay};
pub(crate) use rules::Rules;
pub use run::Game;
pub(crate) use scenario::{Attack, Banking, Defeat, Framing, Grade, Load, Scenario, Section, TIERS};
pub(crate) use site::{Approach, Gust};
pub(crate) use story::{Cause, Mishap, Story};
pub use summary::{Outcome, Summary};
pub(crate) use systems::{RING_RADII, RING_TILT};
pub(crate) use view::{RunView, SiteView};

pub(crate) const TICKS_PER_SECOND: u32 = 120;
pub(crate) const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// The nearest whole number of ticks.
pub(crate) fn ticks(seconds: f32) -> u64 {
    (seconds * TICKS_PER_SECOND as f32).round() as u64
}

/// Independent random streams of one seed.
pub(crate) mod stream {
    pub(crate) const RULES: u64 = 0;
    pub(crate) const DECORATION: u64 = 1;
    /// The first player's bot draws from this one, and the second player's from the next.
    pub(crate) const BOT: u64 = 2;
    /// The order of the sections, and of the attacks.
    pub(super) const ORDER: u64 = 4;
    /// These have a stream for each pass, section or hazard.
    pub(super) const PASS: u64 = 5;
    pub(super) const DELAY: u64 = 6;
    pub(super) const SIDE: u64 = 7;
    pub(super) const METEOR: u64 = 8;
    pub(super) const DEBRIS: u64 = 9;

    pub(super) fn of_each(purpose: u64, number: u64) -> u64 {
        purpose + 16 * number
    }
}

//! The rules. Commands go in and events come out; nothing here knows a window, a clock or a file.

mod bot;
mod climber;
mod command;
mod event;
mod fleet;
mod hazards;
mod hull;
pub(crate) mod landmarks;
mod mode;
mod props;
mod replay;
mod run;
pub(crate) mod sandbox;
mod score;
mod shower;
mod site;
mod station;
mod summary;
#[cfg(test)]
mod tests;
mod tower;
mod tuning;
mod world;

pub(crate) use bot::{Bot, Level, Skill};
pub(crate) use command::Buttons;
pub use command::Command;
pub use event::Event;
pub(crate) use event::EventKind;
pub(crate) use hull::Hull;
pub use mode::Mode;
pub(crate) use props::Burning;
pub(crate) use replay::{BadReplay, Recorder, Replay};
pub use run::Game;
pub(crate) use sandbox::SandboxAction;
pub(crate) use site::{Approach, Site};
pub use summary::{Outcome, Summary};
pub(crate) use tuning::{RULES_VERSION, Section};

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
    /// Plus the player's index.
    pub(crate) const BOT: u64 = 2;
}

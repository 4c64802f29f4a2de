//! The rules. Commands go in and events come out; nothing here knows a window, a clock or a file.

mod bot;
mod climber;
mod command;
mod event;
mod fleet;
mod hazards;
pub mod landmarks;
mod mode;
mod props;
mod replay;
mod run;
pub mod sandbox;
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

pub use bot::{Bot, Level, Skill};
pub use command::{Buttons, Command};
pub use event::{Event, EventKind};
pub use mode::Mode;
pub use props::Burning;
pub use replay::{BadReplay, Recorder, Replay};
pub use run::Game;
pub use sandbox::SandboxAction;
pub use site::{Approach, Site};
pub use summary::{Outcome, Summary};
pub use tuning::{RULES_VERSION, Section};

pub const TICKS_PER_SECOND: u32 = 120;
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// The nearest whole number of ticks.
pub fn ticks(seconds: f32) -> u64 {
    (seconds * TICKS_PER_SECOND as f32).round() as u64
}

/// Independent random streams of one seed.
pub mod stream {
    pub const RULES: u64 = 0;
    pub const DECORATION: u64 = 1;
    /// Plus the player's index.
    pub const BOT: u64 = 2;
}

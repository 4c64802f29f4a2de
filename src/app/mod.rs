//! The program around the game: window, input, clock and screens.

mod actions;
mod clock;
mod demos;
mod display;
mod drops;
mod exhibit;
mod frame_bench;
#[cfg(feature = "gamepad")]
mod gamepads;
mod input;
mod models;
mod notices;
mod offscreen;
mod report;
mod runs;
mod screens;
mod session;
mod shell;
mod state;
#[cfg(test)]
mod tests;
mod window;

pub(crate) use frame_bench::time_frames;
pub(crate) use models::UserModel;
pub(crate) use offscreen::Offscreen;
pub(crate) use report::Reporter;
pub(crate) use state::{App, Options, Start};
pub(crate) use window::run_in_window;

use crate::platform::GraphicsError;

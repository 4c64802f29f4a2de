//! The program around the game: window, GL context, input, clock and screens.

mod actions;
mod clock;
mod context;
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

#[cfg(all(test, target_os = "linux"))]
pub(crate) use context::HeadlessContext;
pub(crate) use frame_bench::time_frames;
pub(crate) use models::UserModel;
pub(crate) use offscreen::Offscreen;
pub(crate) use report::Reporter;
pub(crate) use state::{App, Options, Start};
pub(crate) use window::run_in_window;

use crate::render::gl::GlError;

#[derive(Debug, thiserror::Error)]
pub(crate) enum GraphicsError {
    #[error(
        "there is no display to open a window on; start from a desktop session, or set DISPLAY or WAYLAND_DISPLAY"
    )]
    NoDisplay,
    #[cfg(target_os = "linux")]
    #[error("the keyboard library libxkbcommon-x11 is missing; install it with your package manager")]
    NoKeyboardLibrary,
    #[error("OpenGL 3.3 is needed and the graphics driver does not offer it ({0})")]
    NoOpenGl(String),
    #[error("the window system failed: {0}")]
    Window(String),
    #[error(transparent)]
    Gl(#[from] GlError),
}

//! The connection to the window system, and the loop that takes its events.

use winit::application::ApplicationHandler;
use winit::event_loop::{EventLoop, EventLoopProxy};

use crate::platform::GraphicsError;

/// Connects to the window system.
pub(super) fn connect() -> Result<EventLoop<()>, GraphicsError> {
    // On X11, winit panics if libxkbcommon-x11 is missing.
    // Not translated: these are the names of variables.
    #[cfg(target_os = "linux")]
    if std::env::var_os("WAYLAND_DISPLAY").is_none()
        && std::env::var_os("DISPLAY").is_some()
        && xkbcommon_dl::x11::xkbcommon_x11_option().is_none()
    {
        return Err(GraphicsError::NoKeyboardLibrary);
    }
    EventLoop::new().map_err(|_| GraphicsError::NoDisplay)
}

/// Returns when the loop has ended. `handler` is given the means to wake the loop.
pub(crate) fn run_event_loop<H: ApplicationHandler + 'static>(
    handler: impl FnOnce(EventLoopProxy<()>) -> H,
) -> Result<(), GraphicsError> {
    #[cfg(windows)]
    super::windows_console::close_own_console();
    let events = connect()?;
    let mut handler = handler(events.create_proxy());
    events.run_app(&mut handler).map_err(|error| GraphicsError::Window(error.to_string()))
}

/// Shows why the window has failed, where standard error would not be seen.
pub(crate) fn show_failure(_failure: &GraphicsError) {
    #[cfg(windows)]
    super::windows_console::show_unprintable_error(&_failure.to_string());
}

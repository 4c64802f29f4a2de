//! The event loop.

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::WindowId;

use super::App;
use super::shell::Shell;
use crate::platform::{self, GraphicsError};

/// Opens the window and returns when it closes. `size` is in physical pixels.
pub(crate) fn run_in_window(
    size: Option<[u32; 2]>,
    start: impl FnOnce() -> App,
) -> Result<(), GraphicsError> {
    #[cfg(windows)]
    platform::close_own_console();
    let outcome = run_event_loop(size, start);
    #[cfg(windows)]
    if let Err(error) = &outcome {
        platform::show_unprintable_error(&error.to_string());
    }
    outcome
}

fn run_event_loop(size: Option<[u32; 2]>, start: impl FnOnce() -> App) -> Result<(), GraphicsError> {
    let events = platform::event_loop()?;
    let mut handler = EventHandler { size, start: Some(start), shell: None, outcome: Ok(()) };
    events.run_app(&mut handler).map_err(|error| GraphicsError::Window(error.to_string()))?;
    handler.outcome
}

/// Opens the window and passes it its events. winit allows a window only once its loop runs.
struct EventHandler<F> {
    size: Option<[u32; 2]>,
    start: Option<F>,
    shell: Option<Shell>,
    outcome: Result<(), GraphicsError>,
}

impl<F: FnOnce() -> App> ApplicationHandler for EventHandler<F> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if let Some(start) = self.start.take() {
            match Shell::open(events, self.size, start) {
                Ok(shell) => self.shell = Some(shell),
                Err(error) => self.outcome = Err(error),
            }
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if let Some(shell) = &mut self.shell
            && let Err(error) = shell.handle(&event)
        {
            self.outcome = Err(error);
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        match &mut self.shell {
            Some(shell) if self.outcome.is_ok() && !shell.app.shared.quitting => {
                events.set_control_flow(shell.pace())
            }
            _ => events.exit(),
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // GL must be shut down while the connection to the display is still open.
        if let Some(mut shell) = self.shell.take() {
            shell.app.close();
        }
    }
}

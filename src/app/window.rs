//! The event loop.

use std::cell::Cell;
use std::rc::Rc;

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::WindowId;

use super::App;
use super::shell::Shell;
use crate::platform::{self, GraphicsError, Host};

/// Opens the window. On the desktop it returns when that closes, and in a browser at once. `size` is in physical
/// pixels.
pub(crate) fn run_in_window(
    size: Option<[u32; 2]>,
    start: impl FnOnce() -> App + 'static,
) -> Result<(), GraphicsError> {
    let failure = Rc::new(Cell::new(None));
    let handler =
        |proxy| EventHandler { size, start: Some(start), proxy, shell: None, failure: failure.clone() };
    platform::run_event_loop(handler).inspect_err(platform::show_failure)?;
    failure.take().map_or(Ok(()), Err)
}

/// Opens the window and passes it its events. winit allows a window only once its loop runs.
struct EventHandler<F> {
    size: Option<[u32; 2]>,
    start: Option<F>,
    proxy: EventLoopProxy<()>,
    /// The loop ends once there is none.
    shell: Option<Shell>,
    failure: Rc<Cell<Option<GraphicsError>>>,
}

impl<F> EventHandler<F> {
    fn fail(&mut self, failure: GraphicsError) {
        self.close();
        platform::show_failure(&failure);
        self.failure.set(Some(failure));
    }

    fn close(&mut self) {
        if let Some(mut shell) = self.shell.take() {
            shell.app.close();
        }
    }
}

impl<F: FnOnce() -> App> ApplicationHandler for EventHandler<F> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if let Some(start) = self.start.take() {
            match Shell::open(events, Host::new(events, self.proxy.clone()), self.size, start) {
                Ok(shell) => self.shell = Some(shell),
                Err(failure) => self.fail(failure),
            }
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if let Some(Err(failure)) = self.shell.as_mut().map(|shell| shell.handle(&event)) {
            self.fail(failure);
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if let Some(Err(failure)) = self.shell.as_mut().map(Shell::follow_host) {
            self.fail(failure);
        }
        match &mut self.shell {
            Some(shell) if !shell.app.shared.quitting => events.set_control_flow(shell.pace()),
            _ => events.exit(),
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // GL must be shut down while the connection to the display is still open.
        self.close();
    }
}

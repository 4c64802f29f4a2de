//! The desktop around the window: its file dialogs. egui-winit works the clipboard.

use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, Wake, Waker};

use rfd::AsyncFileDialog;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use winit::window::Window;

use super::files;
use crate::platform::{HostEvent, Visit};

type Dialog = Pin<Box<dyn Future<Output = Option<HostEvent>>>>;

pub(crate) struct Host {
    /// Whether files can be dropped on the window.
    pub takes_drops: bool,
    /// The dialog that is open. It gives nothing if it is cancelled.
    dialog: Option<Dialog>,
    waker: Waker,
}

struct WakeLoop(Mutex<EventLoopProxy<()>>);

impl Wake for WakeLoop {
    fn wake(self: Arc<Self>) {
        if let Ok(proxy) = self.0.lock() {
            // This fails only once the loop has ended.
            proxy.send_event(()).ok();
        }
    }
}

impl Host {
    pub(crate) fn new(events: &ActiveEventLoop, proxy: EventLoopProxy<()>) -> Self {
        // winit 0.30 reports no dropped files on Wayland.
        let is_wayland = events
            .display_handle()
            .is_ok_and(|handle| matches!(handle.as_raw(), RawDisplayHandle::Wayland(_)));
        Self { takes_drops: !is_wayland, dialog: None, waker: Arc::new(WakeLoop(Mutex::new(proxy))).into() }
    }

    /// Whether a finger is the main way to point.
    pub(crate) fn prefers_touch(&self) -> bool {
        false
    }

    pub(crate) fn next_event(&mut self) -> Option<HostEvent> {
        let Poll::Ready(event) = self.dialog.as_mut()?.as_mut().poll(&mut Context::from_waker(&self.waker))
        else {
            return None;
        };
        self.dialog = None;
        event
    }

    /// Lets the user pick a file with one of these endings.
    pub(crate) fn pick_file(&mut self, window: &Window, endings: &[&str]) {
        self.dialog.get_or_insert_with(|| {
            let dialog = AsyncFileDialog::new().set_parent(window).add_filter("Space Elevator", endings);
            let picked = dialog.add_filter("All files", &["*"]).pick_file();
            Box::pin(async { picked.await.map(|file| HostEvent::File(file.path().into())) })
        });
    }

    /// Lets the user save `bytes`, and suggests `name`.
    pub(crate) fn save_file(&mut self, window: &Window, name: &str, bytes: Vec<u8>) {
        self.dialog.get_or_insert_with(|| {
            let chosen = AsyncFileDialog::new().set_parent(window).set_file_name(name).save_file();
            Box::pin(async move {
                let file = chosen.await?;
                let path = file.path();
                Some(HostEvent::Message(match files::write_atomically(path, &bytes) {
                    Ok(()) => format!("Saved {}", path.display()),
                    Err(error) => format!("Could not save {}: {error}.", path.display()),
                }))
            })
        });
    }

    /// What a link has before its `#`. It is empty unless the build was told where the site is.
    pub(crate) fn site(&self) -> String {
        option_env!("SPACE_ELEVATOR_SITE").unwrap_or_default().into()
    }

    /// A window has no address bar.
    pub(crate) fn show_address(&self, _fragment: &str, _: Visit) {}

    /// Takes what a frame asks of the clipboard and the keyboard, which here is left to egui-winit.
    pub(crate) fn follow_frame(&self, _: &egui::PlatformOutput, _labels: impl FnOnce() -> String) {}
}

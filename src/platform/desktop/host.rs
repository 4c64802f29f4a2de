//! The desktop around the window: its file dialogs and its screen reader. egui-winit works the clipboard.

use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, Wake, Waker};

use rfd::AsyncFileDialog;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use winit::window::Window;

use super::files;
use super::screen_reader::ScreenReader;
use crate::platform::{HostEvent, Visit};
use crate::words::tr;

type Dialog = Pin<Box<dyn Future<Output = Option<HostEvent>>>>;

pub(crate) struct Host {
    /// Whether files can be dropped on the window.
    pub takes_drops: bool,
    /// The dialog that is open. It gives nothing if it is cancelled.
    dialog: Option<Dialog>,
    screen_reader: ScreenReader,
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
        let waker = Waker::from(Arc::new(WakeLoop(Mutex::new(proxy))));
        Self {
            takes_drops: !is_wayland,
            dialog: None,
            screen_reader: ScreenReader::new(waker.clone()),
            waker,
        }
    }

    /// Has `input` hand each frame's accessibility tree to the system. The window must not have been shown yet.
    pub(crate) fn offer_tree(
        &self,
        events: &ActiveEventLoop,
        window: &Window,
        input: &mut egui_winit::State,
    ) {
        input.accesskit = Some(self.screen_reader.adapter(events, window));
    }

    /// Whether a screen reader has asked for that tree.
    pub(crate) fn wants_tree(&self) -> bool {
        self.screen_reader.is_listening()
    }

    /// A screen reader finds all this in the tree.
    pub(crate) fn narrate(&mut self, _lines: impl FnOnce() -> Vec<String>) {}

    /// Whether a finger is the main way to point.
    pub(crate) fn prefers_touch(&self) -> bool {
        false
    }

    pub(crate) fn next_event(&mut self) -> Option<HostEvent> {
        if let Some(request) = self.screen_reader.next_request() {
            return Some(HostEvent::Typed(egui::Event::AccessKitActionRequest(request)));
        }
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
            // Not translated: this is the name of the game.
            let dialog = AsyncFileDialog::new().set_parent(window).add_filter("Space Elevator", endings);
            let picked = dialog.add_filter(tr("All files"), &["*"]).pick_file();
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
                    Ok(()) => tr!("Saved {file}", file = path.display()),
                    Err(error) => {
                        tr!("Could not save {file}: {cause}.", file = path.display(), cause = error)
                    }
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

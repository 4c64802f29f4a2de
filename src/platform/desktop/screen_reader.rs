//! The link to a screen reader, through AccessKit. Its calls come on another thread.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::Waker;

use egui::accesskit::{ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, TreeUpdate};
use egui_winit::accesskit_winit::Adapter;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

#[derive(Clone)]
pub(super) struct ScreenReader {
    heard: Arc<Mutex<Heard>>,
    waker: Waker,
}

#[derive(Default)]
struct Heard {
    is_listening: bool,
    requests: VecDeque<ActionRequest>,
}

impl ScreenReader {
    pub(super) fn new(waker: Waker) -> Self {
        Self { heard: Arc::default(), waker }
    }

    /// The window must not have been shown yet.
    pub(super) fn adapter(&self, events: &ActiveEventLoop, window: &Window) -> Adapter {
        Adapter::with_direct_handlers(events, window, self.clone(), self.clone(), self.clone())
    }

    pub(super) fn is_listening(&self) -> bool {
        self.heard().is_listening
    }

    pub(super) fn next_request(&self) -> Option<ActionRequest> {
        self.heard().requests.pop_front()
    }

    fn heard(&self) -> MutexGuard<'_, Heard> {
        self.heard.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ActivationHandler for ScreenReader {
    /// The tree comes with the next frame.
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.heard().is_listening = true;
        self.waker.wake_by_ref();
        None
    }
}

impl ActionHandler for ScreenReader {
    fn do_action(&mut self, request: ActionRequest) {
        self.heard().requests.push_back(request);
        self.waker.wake_by_ref();
    }
}

impl DeactivationHandler for ScreenReader {
    fn deactivate_accessibility(&mut self) {
        self.heard().is_listening = false;
    }
}

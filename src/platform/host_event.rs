//! What passes between the program and the desktop or page around it, beyond what winit carries.

use std::path::PathBuf;

#[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a page sends some of them"))]
pub(crate) enum HostEvent {
    /// The user has picked a file, or dropped one on the page. `files` can read it, from within a task.
    File(PathBuf),
    /// The user has gone to another address, as with Back.
    Link(String),
    /// Text from the clipboard, an input method or a phone's keyboard.
    Typed(egui::Event),
    /// A sentence for the user.
    Message(String),
    /// The page is being closed.
    Closing,
}

/// How a new address enters the browser's history.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Visit {
    /// Back leads to the address before.
    New,
    /// It takes the place of the address before.
    Same,
}

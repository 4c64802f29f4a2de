//! The user's keyboard layout. winit tells what a key types only as it is pressed, but a prompt must name it before.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use winit::event_loop::ActiveEventLoop;
use winit::keyboard::KeyCode;
use winit::platform::scancode::PhysicalKeyExtScancode;

/// What each of `keys` types by itself. A key is left out if it types nothing, or the system will not say.
pub(crate) fn typed_characters(
    events: &ActiveEventLoop,
    keys: impl Iterator<Item = KeyCode>,
) -> Vec<(KeyCode, char)> {
    let Some(layout) = system::Layout::read(events) else { return Vec::new() };
    keys.filter_map(|key| Some((key, layout.character(key.to_scancode()?)?))).collect()
}

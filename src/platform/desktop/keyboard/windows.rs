//! The keyboard layout on Windows.
#![allow(unsafe_code)]

use windows_sys::Win32::UI::Input::KeyboardAndMouse::{MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW};
use winit::event_loop::ActiveEventLoop;

/// Windows keeps the layout for each thread, so there is nothing to hold.
pub(super) struct Layout;

impl Layout {
    pub(super) fn read(_: &ActiveEventLoop) -> Option<Self> {
        Some(Self)
    }

    pub(super) fn character(&self, scancode: u32) -> Option<char> {
        // SAFETY: the function takes any numbers, and gives 0 where it has no answer.
        let typed = unsafe { MapVirtualKeyW(MapVirtualKeyW(scancode, MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR) };
        // The character is in the low half, and the top bit marks a dead key.
        char::from_u32(typed & 0xffff).filter(|&character| character != '\0')
    }
}

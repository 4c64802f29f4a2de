//! The keyboard layout on macOS, from Text Input Sources.
#![allow(unsafe_code)]

use std::ffi::{c_ulong, c_void};
use std::ptr::NonNull;

use winit::event_loop::ActiveEventLoop;

/// `kUCKeyActionDisplay` asks for what is shown on the key.
const ACTION_DISPLAY: u16 = 3;
/// `kUCKeyTranslateNoDeadKeysMask` makes a dead key give its accent.
const NO_DEAD_KEYS: u32 = 1;

// Not translated: this is the name of a library.
#[link(name = "Carbon", kind = "framework")]
unsafe extern "C" {
    static kTISPropertyUnicodeKeyLayoutData: *const c_void;
    fn TISCopyCurrentASCIICapableKeyboardLayoutInputSource() -> Option<NonNull<c_void>>;
    fn TISGetInputSourceProperty(source: NonNull<c_void>, key: *const c_void) -> Option<NonNull<c_void>>;
    fn LMGetKbdType() -> u8;
    fn UCKeyTranslate(
        layout: *const u8,
        key: u16,
        action: u16,
        modifiers: u32,
        keyboard_type: u32,
        options: u32,
        dead_key_state: &mut u32,
        capacity: c_ulong,
        length: &mut c_ulong,
        text: *mut u16,
    ) -> i32;
}

#[link(name = "CoreFoundation", kind = "framework")]
unsafe extern "C" {
    fn CFDataGetBytePtr(data: NonNull<c_void>) -> *const u8;
    fn CFRelease(object: NonNull<c_void>);
}

/// An input source that this owns a reference to. It cannot leave the main thread, where it was made.
pub(super) struct Layout(NonNull<c_void>);

impl Layout {
    pub(super) fn read(_: &ActiveEventLoop) -> Option<Self> {
        // SAFETY: it must be called on the main thread, which is where the event loop runs.
        unsafe { TISCopyCurrentASCIICapableKeyboardLayoutInputSource() }.map(Self)
    }

    pub(super) fn character(&self, scancode: u32) -> Option<char> {
        let (mut text, mut length) = ([0; 4], 0);
        // SAFETY: the layout's data lives as long as its source, and the capacity is that of `text`.
        let status = unsafe {
            let data = TISGetInputSourceProperty(self.0, kTISPropertyUnicodeKeyLayoutData)?;
            UCKeyTranslate(
                CFDataGetBytePtr(data),
                scancode.try_into().ok()?,
                ACTION_DISPLAY,
                0,
                LMGetKbdType().into(),
                NO_DEAD_KEYS,
                &mut 0,
                text.len() as c_ulong,
                &mut length,
                text.as_mut_ptr(),
            )
        };
        char::from_u32(text[0].into()).filter(|_| status == 0 && length == 1)
    }
}

impl Drop for Layout {
    fn drop(&mut self) {
        // SAFETY: this releases the reference that `read` was given.
        unsafe { CFRelease(self.0) }
    }
}

//! The keyboard layout under X11 and Wayland. Each is asked over a short connection of its own.
#![allow(unsafe_code)]

use std::collections::HashMap;
use std::ffi::{CStr, CString};
use std::fs::File;
use std::os::unix::fs::FileExt;

use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_keyboard::{self, WlKeyboard};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_seat::{self, Capability, WlSeat};
use wayland_client::{Connection, Dispatch, QueueHandle, WEnum};
use winit::event_loop::ActiveEventLoop;
use winit::platform::x11::ActiveEventLoopExtX11;
use x11rb::connection::Connection as _;
use x11rb::protocol::xproto::ConnectionExt;
use xkbcommon_dl::xkb_context_flags::XKB_CONTEXT_NO_DEFAULT_INCLUDES;
use xkbcommon_dl::xkb_keymap_compile_flags::XKB_KEYMAP_COMPILE_NO_FLAGS;
use xkbcommon_dl::xkb_keymap_format::XKB_KEYMAP_FORMAT_TEXT_V1;
use xkbcommon_dl::{keysyms, xkbcommon_option};

/// X11 and xkb number each key this much higher than the kernel does.
const KEYCODE_OFFSET: u32 = 8;

/// The keysym of each keycode, with no modifier, in the first of the user's layouts.
pub(super) struct Layout(HashMap<u32, u32>);

impl Layout {
    pub(super) fn read(events: &ActiveEventLoop) -> Option<Self> {
        if events.is_x11() { Self::of_x11() } else { Self::of_keymap(&wayland_keymap()?) }
    }

    pub(super) fn character(&self, scancode: u32) -> Option<char> {
        match *self.0.get(&(scancode + KEYCODE_OFFSET))? {
            // A dead key types nothing by itself, but bears its accent.
            keysyms::dead_grave => Some('`'),
            keysyms::dead_acute => Some('´'),
            keysyms::dead_circumflex => Some('^'),
            keysyms::dead_tilde => Some('~'),
            keysyms::dead_diaeresis => Some('¨'),
            // SAFETY: the function takes any number, and gives 0 for one that is no character.
            keysym => char::from_u32(unsafe { (xkbcommon_option()?.xkb_keysym_to_utf32)(keysym) })
                .filter(|&character| character != '\0'),
        }
    }

    fn of_x11() -> Option<Self> {
        let (server, _) = x11rb::connect(None).ok()?;
        let (first, last) = (server.setup().min_keycode, server.setup().max_keycode);
        let mapping = server.get_keyboard_mapping(first, last - first + 1).ok()?.reply().ok()?;
        let unmodified = mapping.keysyms.into_iter().step_by(mapping.keysyms_per_keycode.max(1).into());
        Some(Self((first.into()..).zip(unmodified).collect()))
    }

    /// `text` is a whole keymap in xkb's text format.
    fn of_keymap(text: &CStr) -> Option<Self> {
        let xkb = xkbcommon_option()?;
        // SAFETY: each object is checked for null before it is used, and released after its last use. The keymap
        // holds its own reference to the context, and the state its own to the keymap.
        unsafe {
            let context = (xkb.xkb_context_new)(XKB_CONTEXT_NO_DEFAULT_INCLUDES).as_mut()?;
            let (format, flags) = (XKB_KEYMAP_FORMAT_TEXT_V1, XKB_KEYMAP_COMPILE_NO_FLAGS);
            let keymap = (xkb.xkb_keymap_new_from_string)(context, text.as_ptr(), format, flags);
            (xkb.xkb_context_unref)(context);
            let state = (xkb.xkb_state_new)(keymap.as_mut()?);
            (xkb.xkb_keymap_unref)(keymap);
            let state = state.as_mut()?;
            let keysyms =
                (0..256).map(|keycode| (keycode, (xkb.xkb_state_key_get_one_sym)(state, keycode))).collect();
            (xkb.xkb_state_unref)(state);
            Some(Self(keysyms))
        }
    }
}

/// A compositor hands its keymap to every client that asks for the keyboard.
fn wayland_keymap() -> Option<CString> {
    let compositor = Connection::connect_to_env().ok()?;
    let (globals, mut queue) = registry_queue_init(&compositor).ok()?;
    let _seat: WlSeat = globals.bind(&queue.handle(), 1..=1, ()).ok()?;
    let mut listener = KeymapListener(None);
    // The first answer says whether the seat has a keyboard, and the second brings its keymap.
    queue.roundtrip(&mut listener).ok()?;
    queue.roundtrip(&mut listener).ok()?;
    listener.0
}

struct KeymapListener(Option<CString>);

impl Dispatch<WlRegistry, GlobalListContents> for KeymapListener {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

impl Dispatch<WlSeat, ()> for KeymapListener {
    fn event(
        _: &mut Self,
        seat: &WlSeat,
        event: wl_seat::Event,
        (): &(),
        _: &Connection,
        queue: &QueueHandle<Self>,
    ) {
        if let wl_seat::Event::Capabilities { capabilities: WEnum::Value(devices) } = event
            && devices.contains(Capability::Keyboard)
        {
            seat.get_keyboard(queue, ());
        }
    }
}

impl Dispatch<WlKeyboard, ()> for KeymapListener {
    fn event(
        listener: &mut Self,
        _: &WlKeyboard,
        event: wl_keyboard::Event,
        (): &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let wl_keyboard::Event::Keymap { fd, size, .. } = event {
            // The extra byte ends the string. The file may be shared with other clients, so its position must not move.
            let mut bytes = vec![0; size as usize + 1];
            if File::from(fd).read_exact_at(&mut bytes[..size as usize], 0).is_ok() {
                listener.0 = CStr::from_bytes_until_nul(&bytes).ok().map(CStr::to_owned);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_keymap_gives_each_keys_unshifted_character_or_accent() {
        let azerty = c"xkb_keymap {
            xkb_keycodes { <AB01> = 52; <AD11> = 34; <AC11> = 48; <LFSH> = 50; };
            xkb_types { type \"TWO_LEVEL\" { modifiers = Shift; map[Shift] = 2; }; };
            xkb_compat { };
            xkb_symbols {
                key.type = \"TWO_LEVEL\";
                key <AB01> { [w, W] }; key <AD11> { [dead_circumflex, dead_diaeresis] };
                key <AC11> { [ugrave, percent] }; key <LFSH> { [Shift_L] };
            };
        };";
        let layout = Layout::of_keymap(azerty).unwrap();
        // The kernel's KEY_Z, KEY_LEFTBRACE, KEY_APOSTROPHE and KEY_LEFTSHIFT.
        assert_eq!(
            [44, 26, 40, 42].map(|key| layout.character(key)),
            [Some('w'), Some('^'), Some('ù'), None]
        );
    }
}

//! What the keys do. They are physical keys, so they stay in place on AZERTY and Dvorak.

use winit::keyboard::KeyCode;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Drop,
    Camera,
    Gizmos,
    Overlay,
    Pause,
    Restart,
    Fullscreen,
    Screenshot,
}

pub fn control(key: KeyCode) -> Option<Control> {
    Some(match key {
        KeyCode::Space | KeyCode::ArrowUp => Control::Drop,
        KeyCode::KeyC => Control::Camera,
        KeyCode::KeyG => Control::Gizmos,
        KeyCode::F3 => Control::Overlay,
        KeyCode::Escape => Control::Pause,
        KeyCode::KeyR => Control::Restart,
        KeyCode::F11 => Control::Fullscreen,
        KeyCode::F12 => Control::Screenshot,
        _ => return None,
    })
}

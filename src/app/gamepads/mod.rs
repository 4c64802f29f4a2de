//! Gamepads, which may come and go at any time. This file listens to gilrs, and `pads` decides what its news means.

mod pads;

use gilrs::{Axis, Button, EventType, GamepadId, Gilrs};
use nalgebra::Vector2;

use crate::platform::Instant;
use crate::storage::PadButton;
use pads::{Change, Pads, Stick};

use crate::words::tr;

pub(super) struct Gamepads {
    gilrs: Gilrs,
    pub pads: Pads<GamepadId>,
    stick_read_at: Instant,
}

impl Gamepads {
    pub(super) fn open() -> Result<Self, String> {
        let gilrs = Gilrs::new().map_err(|error| tr!("Gamepads are not available: {error}", error))?;
        let mut pads = Pads::new();
        // gilrs sends no event for a gamepad that was there from the start.
        for (id, _) in gilrs.gamepads() {
            pads.apply(id, Change::Connected);
        }
        Ok(Self { gilrs, pads, stick_read_at: Instant::now() })
    }

    /// Takes in all that has happened since the last call. Returns each press, with its player.
    pub(super) fn poll(&mut self, window_has_focus: bool) -> Vec<(PadButton, usize)> {
        self.pads.window_has_focus = window_has_focus;
        let events = std::iter::from_fn(|| self.gilrs.next_event());
        events.filter_map(|event| self.pads.apply(event.id, change(event.event)?)).collect()
    }

    /// The push of the right sticks, times the seconds since the last call.
    pub(super) fn take_right_stick_travel(&mut self) -> Vector2<f32> {
        let elapsed = std::mem::replace(&mut self.stick_read_at, Instant::now()).elapsed();
        self.pads.right_stick() * elapsed.as_secs_f32().min(0.1)
    }
}

fn change(event: EventType) -> Option<Change> {
    Some(match event {
        EventType::Connected => Change::Connected,
        EventType::Disconnected => Change::Disconnected,
        EventType::ButtonPressed(Button::RightThumb, _) => Change::RightStickPressedIn(true),
        EventType::ButtonReleased(Button::RightThumb, _) => Change::RightStickPressedIn(false),
        EventType::ButtonPressed(button, _) => Change::Pressed(pad_button(button)?),
        EventType::ButtonReleased(button, _) => Change::Released(pad_button(button)?),
        EventType::AxisChanged(Axis::LeftStickX, value, _) => Change::MovedX(Stick::Left, value),
        EventType::AxisChanged(Axis::LeftStickY, value, _) => Change::MovedY(Stick::Left, value),
        EventType::AxisChanged(Axis::RightStickX, value, _) => Change::MovedX(Stick::Right, value),
        EventType::AxisChanged(Axis::RightStickY, value, _) => Change::MovedY(Stick::Right, value),
        _ => return None,
    })
}

fn pad_button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::North => PadButton::North,
        Button::West => PadButton::West,
        Button::LeftTrigger => PadButton::LeftShoulder,
        Button::RightTrigger => PadButton::RightShoulder,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        _ => return None,
    })
}

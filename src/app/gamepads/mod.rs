//! Gamepads, which may come and go at any time.

use gilrs::{Axis, Button, EventType, Gilrs};
use nalgebra::Vector2;

use crate::platform::Instant;
use crate::storage::PadButton;

/// How far the left stick must go to count as a press of the direction pad.
const PRESS_THRESHOLD: f32 = 0.6;

pub(crate) struct Gamepads {
    gilrs: Gilrs,
    /// Which way the left stick is held along x and along y, each as −1, 0 or 1.
    left_stick: [i8; 2],
    stick_read_at: Instant,
}

impl Gamepads {
    pub(crate) fn open() -> Result<Self, String> {
        let gilrs = Gilrs::new().map_err(|error| format!("Gamepads are not available: {error}"))?;
        Ok(Self { gilrs, left_stick: [0; 2], stick_read_at: Instant::now() })
    }

    pub(crate) fn any_connected(&self) -> bool {
        self.gilrs.gamepads().next().is_some()
    }

    /// The next press, with its gamepad's place among those connected.
    pub(crate) fn next_press(&mut self) -> Option<(PadButton, usize)> {
        while let Some(gilrs::Event { id, event, .. }) = self.gilrs.next_event() {
            let button = match event {
                EventType::ButtonPressed(button, _) => pad_button(button),
                EventType::AxisChanged(Axis::LeftStickX, value, _) => {
                    stick_press(&mut self.left_stick[0], value, [PadButton::Left, PadButton::Right])
                }
                EventType::AxisChanged(Axis::LeftStickY, value, _) => {
                    stick_press(&mut self.left_stick[1], value, [PadButton::Down, PadButton::Up])
                }
                _ => None,
            };
            if let Some(button) = button {
                return Some((button, self.gilrs.gamepads().position(|(other, _)| other == id).unwrap_or(0)));
            }
        }
        None
    }

    /// The buttons that are down on any gamepad.
    pub(crate) fn held_buttons(&self) -> impl Iterator<Item = PadButton> {
        let is_down = |button| self.gilrs.gamepads().any(|(_, pad)| pad.is_pressed(button));
        BUTTONS.into_iter().filter(move |&(button, _)| is_down(button)).map(|(_, ours)| ours)
    }

    /// How far right the left stick that is pushed farthest is, from −1 to 1.
    pub(crate) fn left_stick_x(&self) -> f32 {
        let pushes = self.gilrs.gamepads().map(|(_, pad)| pad.value(Axis::LeftStickX));
        pushes.max_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or(0.0)
    }

    /// Returns the deflection of all right sticks times the seconds since the last call, and whether any of
    /// them is pressed in, which makes it zoom.
    pub(crate) fn take_right_stick(&mut self) -> (Vector2<f32>, bool) {
        let seconds =
            std::mem::replace(&mut self.stick_read_at, Instant::now()).elapsed().as_secs_f32().min(0.1);
        let deflection =
            |pad: gilrs::Gamepad| Vector2::new(pad.value(Axis::RightStickX), pad.value(Axis::RightStickY));
        let pads = || self.gilrs.gamepads().map(|(_, pad)| pad);
        (
            pads().map(deflection).sum::<Vector2<f32>>() * seconds,
            pads().any(|pad| pad.is_pressed(Button::RightThumb)),
        )
    }
}

/// Turns one axis of a stick into presses of the direction pad: one for each push, however long it is held.
fn stick_press(held: &mut i8, value: f32, [negative, positive]: [PadButton; 2]) -> Option<PadButton> {
    let now = i8::from(value > PRESS_THRESHOLD) - i8::from(value < -PRESS_THRESHOLD);
    (std::mem::replace(held, now) != now && now != 0).then_some(if now > 0 { positive } else { negative })
}

const BUTTONS: [(Button, PadButton); 14] = [
    (Button::South, PadButton::South),
    (Button::East, PadButton::East),
    (Button::North, PadButton::North),
    (Button::West, PadButton::West),
    (Button::LeftTrigger, PadButton::LeftShoulder),
    (Button::RightTrigger, PadButton::RightShoulder),
    (Button::LeftTrigger2, PadButton::LeftTrigger),
    (Button::RightTrigger2, PadButton::RightTrigger),
    (Button::Select, PadButton::Select),
    (Button::Start, PadButton::Start),
    (Button::DPadUp, PadButton::Up),
    (Button::DPadDown, PadButton::Down),
    (Button::DPadLeft, PadButton::Left),
    (Button::DPadRight, PadButton::Right),
];

fn pad_button(button: Button) -> Option<PadButton> {
    BUTTONS.into_iter().find(|&(theirs, _)| theirs == button).map(|(_, ours)| ours)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_held_stick_presses_once() {
        let (mut held, ends) = (0, [PadButton::Down, PadButton::Up]);
        let presses = [0.3, 0.7, 1.0, 0.1, 0.9, -0.8].map(|value| stick_press(&mut held, value, ends));
        assert_eq!(
            presses,
            [None, Some(PadButton::Up), None, None, Some(PadButton::Up), Some(PadButton::Down)]
        );
    }
}

//! Where each press goes: to the top screen, to its interface, or to the window.

use winit::keyboard::KeyCode;

use super::App;
use super::screen::{Go, Layer};
use crate::storage::{Control, Input, PadButton};
use crate::ui::form::Device;

/// What only the window can do.
pub(crate) enum WindowRequest {
    Screenshot,
}

/// The key that a gamepad button stands for in menus.
fn menu_key(button: PadButton) -> Option<egui::Key> {
    Some(match button {
        PadButton::Up => egui::Key::ArrowUp,
        PadButton::Down => egui::Key::ArrowDown,
        PadButton::Left => egui::Key::ArrowLeft,
        PadButton::Right => egui::Key::ArrowRight,
        PadButton::South => egui::Key::Enter,
        _ => return None,
    })
}

/// Whether it moves or presses a menu's highlight.
fn works_menus(input: Input) -> bool {
    use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter};
    match input {
        Input::Key(key) => matches!(key, ArrowUp | ArrowDown | ArrowLeft | ArrowRight | Enter),
        Input::Pad(button) => menu_key(button).is_some(),
        _ => false,
    }
}

/// Shift goes with the pointer as much as with the keys, and the window's own keys say nothing of how the game is played.
fn device_of(input: Input) -> Option<Device> {
    match input {
        Input::Key(KeyCode::ShiftLeft | KeyCode::ShiftRight | KeyCode::F11 | KeyCode::F12) => None,
        Input::Key(_) => Some(Device::Keys),
        Input::Pad(_) => Some(Device::Gamepad),
        Input::LeftClick | Input::MiddleClick | Input::RightClick => Some(Device::Pointer),
    }
}

/// A key going down and up again.
pub(super) fn tap(key: egui::Key) -> [egui::Event; 2] {
    [true, false].map(|pressed| egui::Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: egui::Modifiers::NONE,
    })
}

/// During a run the keys and buttons belong to it, or Space would also press whichever button has the highlight.
/// A panel of tools gets those that work menus.
pub(super) fn is_for_the_run(input: Input, has_tools: bool) -> bool {
    matches!(input, Input::Key(_) | Input::Pad(_)) && !(has_tools && works_menus(input))
}

impl App {
    /// Whether the top screen keeps an input from the interface.
    pub(super) fn claims(&self, input: Input) -> bool {
        self.stack.top().claims(input, &self.shared)
    }

    /// `gamepad` is the player whose gamepad it came from, or 0.
    pub(super) fn press(&mut self, input: Input, gamepad: usize) -> Option<WindowRequest> {
        if self.shared.focus.typing && matches!(input, Input::Key(_)) {
            return None;
        }
        self.shared.device = device_of(input).unwrap_or(self.shared.device);
        let is_escape = input == Input::Key(KeyCode::Escape);
        if is_escape && self.reading.take().is_some() {
            return None;
        }
        let go = if let Some(go) = self.stack.top_mut().press(input, &mut self.shared) {
            go
        } else if !self.claims(input) && (is_escape || input == Input::Pad(PadButton::East)) {
            self.stack.top_mut().back(&mut self.shared)
        } else if !self.claims(input) && self.give_to_menu(input) {
            Go::Stay
        } else {
            // Esc pauses even if it has been rebound, so that there is always a way out.
            let control =
                self.shared.settings.bindings.control(input).or(is_escape.then_some(Control::Pause))?;
            return self.control(control, gamepad);
        };
        self.go(go);
        None
    }

    /// Pauses a run that is on top, as when the window loses focus.
    pub(super) fn pause(&mut self) {
        if self.stack.top().layer() == Layer::Whole {
            self.control(Control::Pause, 0);
        }
    }

    /// Returns whether a menu uses the input up, whatever else it is bound to. The interface sees keys by itself.
    fn give_to_menu(&mut self, input: Input) -> bool {
        if let Input::Pad(button) = input {
            self.shared.focus.pad_keys.extend(menu_key(button).into_iter().flat_map(tap));
        }
        works_menus(input) || matches!(input, Input::Key(KeyCode::Space | KeyCode::Tab))
    }

    fn control(&mut self, control: Control, gamepad: usize) -> Option<WindowRequest> {
        match control {
            Control::Fullscreen => self.shared.settings.graphics.fullscreen ^= true,
            Control::Screenshot => return Some(WindowRequest::Screenshot),
            Control::Gizmos => {
                self.shared.debug.gizmos ^= true;
                self.report_gizmos();
            }
            Control::Overlay => self.shared.debug.overlay ^= true,
            _ => {
                let go = self.stack.top_mut().control(control, gamepad, &mut self.shared);
                self.go(go.unwrap_or(Go::Stay));
            }
        }
        None
    }
}

//! Tells plain presses of keys from shortcuts, which are made with Alt, Ctrl or Super.

use winit::keyboard::{KeyCode, ModifiersState};

use crate::storage::{Bindings, Input};

/// The modifiers that make shortcuts, with their keys. Shift is not one, since it steers finely.
const MODIFIERS: [(ModifiersState, [KeyCode; 2]); 3] = [
    (ModifiersState::ALT, [KeyCode::AltLeft, KeyCode::AltRight]),
    (ModifiersState::CONTROL, [KeyCode::ControlLeft, KeyCode::ControlRight]),
    (ModifiersState::SUPER, [KeyCode::SuperLeft, KeyCode::SuperRight]),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Keystroke {
    Plain,
    /// Alt+Enter, which switches full screen.
    Fullscreen,
    /// A shortcut of the desktop's, such as Alt+Tab, or of a text field's.
    OtherShortcut,
}

impl Keystroke {
    /// What a press of `key` is. A modifier key that the player has bound to a control is a button like any
    /// other, or holding it would lock the rest of the keyboard.
    pub(super) fn of(
        key: KeyCode,
        mut modifiers: ModifiersState,
        held: &[Input],
        bindings: &Bindings,
    ) -> Self {
        modifiers.remove(ModifiersState::SHIFT);
        let is_button = |key| held.contains(&Input::Key(key)) && bindings.control(Input::Key(key)).is_some();
        for (modifier, keys) in MODIFIERS {
            if keys.contains(&key) {
                return Self::Plain;
            }
            if keys.into_iter().any(is_button) {
                modifiers.remove(modifier);
            }
        }
        match key {
            _ if modifiers.is_empty() => Self::Plain,
            KeyCode::Enter | KeyCode::NumpadEnter if modifiers == ModifiersState::ALT => Self::Fullscreen,
            _ => Self::OtherShortcut,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::Control;

    #[test]
    fn no_bound_key_is_plain_under_alt_ctrl_or_super() {
        let bindings = Bindings::default();
        for &input in Control::ALL.iter().flat_map(|&control| bindings.inputs(control)) {
            let Input::Key(key) = input else { continue };
            assert_eq!(Keystroke::of(key, ModifiersState::SHIFT, &[], &bindings), Keystroke::Plain);
            for (modifier, [left, _]) in MODIFIERS {
                let expected = match (left, key) {
                    (KeyCode::AltLeft, KeyCode::Enter) => Keystroke::Fullscreen,
                    _ => Keystroke::OtherShortcut,
                };
                assert_eq!(Keystroke::of(key, modifier, &[Input::Key(left)], &bindings), expected);
            }
        }
    }

    #[test]
    fn a_modifier_that_is_bound_works_and_blocks_no_other_key() {
        let mut bindings = Bindings::default();
        bindings.bind(Control::Zap2, Input::Key(KeyCode::ControlRight));
        let under = |held, key| Keystroke::of(key, ModifiersState::CONTROL, &[Input::Key(held)], &bindings);
        assert_eq!(under(KeyCode::ControlLeft, KeyCode::ControlRight), Keystroke::Plain);
        assert_eq!(under(KeyCode::ControlRight, KeyCode::Space), Keystroke::Plain);
        assert_eq!(under(KeyCode::ControlLeft, KeyCode::Space), Keystroke::OtherShortcut);
    }
}

//! What the user's keys are labelled. Bindings go by a key's place, so the Z of a US keyboard is W on a French one.

use std::collections::HashMap;

use winit::keyboard::KeyCode::{self, *};

use super::Input;
use crate::words::tr_as;

/// The keys whose labels differ between layouts, with their labels in the US. The digits are not among them: where
/// they take Shift, as in France, they are still on the same keys.
#[rustfmt::skip]
const US_LABELS: [(KeyCode, char); 37] = [
    (Backquote, '`'), (Minus, '-'), (Equal, '='),
    (KeyQ, 'Q'), (KeyW, 'W'), (KeyE, 'E'), (KeyR, 'R'), (KeyT, 'T'), (KeyY, 'Y'), (KeyU, 'U'), (KeyI, 'I'),
    (KeyO, 'O'), (KeyP, 'P'), (BracketLeft, '['), (BracketRight, ']'), (Backslash, '\\'),
    (KeyA, 'A'), (KeyS, 'S'), (KeyD, 'D'), (KeyF, 'F'), (KeyG, 'G'), (KeyH, 'H'), (KeyJ, 'J'), (KeyK, 'K'),
    (KeyL, 'L'), (Semicolon, ';'), (Quote, '\''),
    (KeyZ, 'Z'), (KeyX, 'X'), (KeyC, 'C'), (KeyV, 'V'), (KeyB, 'B'), (KeyN, 'N'), (KeyM, 'M'),
    (Comma, ','), (Period, '.'), (Slash, '/'),
];

/// Latin Extended-A ends here. A keyboard for another script bears the US labels as well, and the font has those.
const LAST_LATIN: char = '\u{17f}';

/// The labels of a keyboard. The default is a US one.
#[derive(Default)]
pub(crate) struct KeyLabels(HashMap<KeyCode, char>);

impl KeyLabels {
    /// The keys to ask the system about. One of them is beside the left Shift, and a US keyboard lacks it.
    pub(crate) fn varying_keys() -> impl Iterator<Item = KeyCode> {
        US_LABELS.into_iter().map(|(key, _)| key).chain([IntlBackslash])
    }

    /// `typed` gives the character that each key types by itself.
    pub(crate) fn new(typed: &[(KeyCode, char)]) -> Self {
        let latin = typed.iter().filter(|(_, character)| ('!'..=LAST_LATIN).contains(character));
        // A layout for another script also moves the punctuation, so none of it is used.
        if latin.clone().filter(|(_, character)| character.is_alphabetic()).count() * 2 < typed.len() {
            return Self::default();
        }
        Self(latin.map(|&(key, character)| (key, capital(character))).collect())
    }

    /// What the key is called on screen. A mark that a US keyboard has is spelt out, since a lone comma is easy to miss.
    pub(crate) fn name(&self, key: KeyCode) -> String {
        let Some(&label) = self.0.get(&key) else { return us_name(key) };
        match US_LABELS.into_iter().find(|&(_, us_label)| us_label == label) {
            Some((us_key, _)) => us_name(us_key),
            None => label.into(),
        }
    }

    /// What is printed on the key. In a picture of a key, a lone comma is not missed.
    pub(crate) fn cap(&self, key: KeyCode) -> String {
        let us_label = US_LABELS.into_iter().find(|&(us_key, _)| us_key == key).map(|(_, label)| label);
        self.0.get(&key).copied().or(us_label).map_or_else(|| self.name(key), String::from)
    }
}

/// What a key of a US keyboard is called. One that bears its name, such as Enter, has that name in every language.
fn us_name(key: KeyCode) -> String {
    let name = match key {
        Space => tr_as("key", "Space"),
        ArrowUp => tr_as("key", "Up"),
        ArrowDown => tr_as("key", "Down"),
        ArrowLeft => tr_as("key", "Left"),
        ArrowRight => tr_as("key", "Right"),
        ShiftLeft => tr_as("key", "Shift Left"),
        ShiftRight => tr_as("key", "Shift Right"),
        ControlLeft => tr_as("key", "Control Left"),
        ControlRight => tr_as("key", "Control Right"),
        AltLeft => tr_as("key", "Alt Left"),
        AltRight => tr_as("key", "Alt Right"),
        Backquote => tr_as("key", "Backquote"),
        Minus => tr_as("key", "Minus"),
        Equal => tr_as("key", "Equal"),
        BracketLeft => tr_as("key", "Bracket Left"),
        BracketRight => tr_as("key", "Bracket Right"),
        Backslash => tr_as("key", "Backslash"),
        Semicolon => tr_as("key", "Semicolon"),
        Quote => tr_as("key", "Quote"),
        Comma => tr_as("key", "Comma"),
        Period => tr_as("key", "Period"),
        Slash => tr_as("key", "Slash"),
        _ => return Input::Key(key).id(),
    };
    name.into()
}

/// Keys bear capitals, except for a letter such as ß, whose capital is two.
fn capital(letter: char) -> char {
    match Vec::from_iter(letter.to_uppercase())[..] {
        [capital] => capital,
        _ => letter,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `rows` is what the keys type, in the order of [`US_LABELS`].
    fn labels(rows: &str) -> KeyLabels {
        KeyLabels::new(&Vec::from_iter(KeyLabels::varying_keys().zip(rows.chars())))
    }

    #[test]
    fn keys_are_named_as_french_and_german_keyboards_label_them() {
        let french = labels("²)=azertyuiop^$*qsdfghjklmùwxcvbn,;:!<");
        let keys = [KeyZ, KeyW, KeyF, KeyM, Semicolon, Quote, IntlBackslash, Digit1, Space];
        assert_eq!(keys.map(|key| french.name(key)), ["W", "Z", "F", "Comma", "M", "Ù", "<", "1", "Space"]);
        let german = labels("^ß´qwertzuiopü+#asdfghjklöäyxcvbnm,.-<");
        assert_eq!([KeyZ, Minus, Slash].map(|key| german.name(key)), ["Y", "ß", "Minus"]);
    }

    #[test]
    fn us_russian_and_unknown_keyboards_get_the_us_names() {
        for rows in ["`-=qwertyuiop[]\\asdfghjkl;'zxcvbnm,./", "ё-=йцукенгшщзхъ\\фывапролджэячсмитьбю.", ""]
        {
            for key in KeyLabels::varying_keys() {
                assert_eq!(labels(rows).name(key), Input::Key(key).id());
            }
        }
    }
}

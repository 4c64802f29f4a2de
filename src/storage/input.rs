//! The keys and buttons that can be bound, and their names.

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use serde::de::value::{Error, U32Deserializer};
use serde::{Deserialize, Serialize};
use winit::keyboard::KeyCode;

/// A physical key or button. It is shown and stored under the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) enum Input {
    Key(KeyCode),
    LeftClick,
    MiddleClick,
    Pad(PadButton),
}

/// Named by position, since the labels differ from pad to pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum PadButton {
    South,
    East,
    North,
    West,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
}

impl Input {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        variants().map(Self::Key).chain([Self::LeftClick, Self::MiddleClick]).chain(variants().map(Self::Pad))
    }
}

/// Every value of a plain enum. winit has no list of its keys, but serde numbers them.
fn variants<T: Deserialize<'static>>() -> impl Iterator<Item = T> {
    (0..).map_while(|index| T::deserialize(U32Deserializer::<Error>::new(index)).ok())
}

impl fmt::Display for Input {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Key(code) => {
                let name = format!("{code:?}");
                let short = ["Key", "Digit", "Arrow"].iter().find_map(|prefix| name.strip_prefix(prefix));
                formatter.pad(&spaced(short.unwrap_or(&name)))
            }
            Self::LeftClick => formatter.pad("Left click"),
            Self::MiddleClick => formatter.pad("Middle click"),
            Self::Pad(button) => formatter.pad(&spaced(&format!("Pad{button:?}"))),
        }
    }
}

/// "ShiftRight" becomes "Shift Right".
fn spaced(camel_case: &str) -> String {
    let mut words = String::new();
    for letter in camel_case.chars() {
        if letter.is_uppercase() && !words.is_empty() {
            words.push(' ');
        }
        words.push(letter);
    }
    words
}

impl From<Input> for String {
    fn from(input: Input) -> Self {
        input.to_string()
    }
}

impl TryFrom<String> for Input {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        fn plain(name: &str) -> String {
            name.replace([' ', '_'], "").to_lowercase()
        }
        // Every binding is read again for each value in the settings file.
        static BY_NAME: LazyLock<HashMap<String, Input>> =
            LazyLock::new(|| Input::all().map(|input| (plain(&input.to_string()), input)).collect());
        BY_NAME.get(&plain(&name)).copied().ok_or_else(|| {
            format!(r#"{name:?} is not a key or button, such as "F", "Left click" or "Pad South""#)
        })
    }
}

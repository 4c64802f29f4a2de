//! The keys and buttons that can be bound, with their ids in the settings file and their captions on screen.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::de::value::{Error, U32Deserializer};
use serde::{Deserialize, Serialize};
use winit::keyboard::KeyCode;

use super::KeyLabels;
use crate::words::{tr, tr_as};

/// A physical key or button. It is stored under its [`Self::id`] and shown under its [`Self::caption`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) enum Input {
    Key(KeyCode),
    LeftClick,
    MiddleClick,
    /// The right button going down and up with no drag between.
    RightClick,
    Pad(PadButton),
}

/// A button of a gamepad, named by its position, since the labels differ from one gamepad to another.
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
    /// How `settings.toml` spells the input. Players' files hold these ids, so they never change.
    // Not translated: settings are saved with these names.
    pub(crate) fn id(self) -> String {
        match self {
            Self::Key(code) => key_name(code),
            Self::LeftClick => "Left click".into(),
            Self::MiddleClick => "Middle click".into(),
            Self::RightClick => "Right click".into(),
            Self::Pad(button) => split_camel_case(&format!("Pad{button:?}")),
        }
    }

    /// What the input is called on screen. Nothing reads a caption back, so it can be reworded or translated.
    pub(crate) fn caption(self, labels: &KeyLabels) -> String {
        match self {
            Self::Key(code) => labels.name(code),
            Self::LeftClick => tr("Left click").into(),
            Self::MiddleClick => tr("Middle click").into(),
            Self::RightClick => tr("Right click").into(),
            Self::Pad(button) => tr!("Pad {button}", button = button.caption()),
        }
    }

    /// The caption where the device goes without saying.
    pub(crate) fn short_caption(self, labels: &KeyLabels) -> String {
        match self {
            Self::Pad(button) => button.caption().into(),
            _ => self.caption(labels),
        }
    }

    pub(crate) fn is_click(self) -> bool {
        matches!(self, Self::LeftClick | Self::MiddleClick | Self::RightClick)
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        let clicks = [Self::LeftClick, Self::MiddleClick, Self::RightClick];
        variants().map(Self::Key).chain(clicks).chain(variants().map(Self::Pad))
    }
}

impl PadButton {
    fn caption(self) -> &'static str {
        match self {
            Self::South => tr_as("gamepad button", "South"),
            Self::East => tr_as("gamepad button", "East"),
            Self::North => tr_as("gamepad button", "North"),
            Self::West => tr_as("gamepad button", "West"),
            Self::LeftShoulder => tr_as("gamepad button", "Left Shoulder"),
            Self::RightShoulder => tr_as("gamepad button", "Right Shoulder"),
            Self::LeftTrigger => tr_as("gamepad button", "Left Trigger"),
            Self::RightTrigger => tr_as("gamepad button", "Right Trigger"),
            Self::Select => tr_as("gamepad button", "Select"),
            Self::Start => tr_as("gamepad button", "Start"),
            Self::Up => tr_as("gamepad button", "Up"),
            Self::Down => tr_as("gamepad button", "Down"),
            Self::Left => tr_as("gamepad button", "Left"),
            Self::Right => tr_as("gamepad button", "Right"),
        }
    }
}

/// Every value of a plain enum. winit has no list of its keys, but serde numbers them.
fn variants<T: Deserialize<'static>>() -> impl Iterator<Item = T> {
    (0..).map_while(|index| T::deserialize(U32Deserializer::<Error>::new(index)).ok())
}

/// winit's name for a key, shortened and in separate words: "F" for `KeyF`, and "Page Up" for `PageUp`.
fn key_name(code: KeyCode) -> String {
    let name = format!("{code:?}");
    // Not translated: the prefixes of winit's names.
    let short = ["Key", "Digit", "Arrow"].iter().find_map(|prefix| name.strip_prefix(prefix));
    split_camel_case(short.unwrap_or(&name))
}

/// Puts a space before each capital but the first, so that "ShiftRight" becomes "Shift Right".
fn split_camel_case(camel_case: &str) -> String {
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
        input.id()
    }
}

impl TryFrom<String> for Input {
    type Error = String;

    fn try_from(id: String) -> Result<Self, String> {
        fn normalised(id: &str) -> String {
            id.replace([' ', '_'], "").to_lowercase()
        }
        // The table is built once, because every binding is parsed again for each value in the settings file.
        static BY_ID: LazyLock<HashMap<String, Input>> =
            LazyLock::new(|| Input::all().map(|input| (normalised(&input.id()), input)).collect());
        BY_ID.get(&normalised(&id)).copied().ok_or_else(|| {
            tr!(
                "{name} is not a key or button, such as \"F\", \"Left click\" or \"Pad South\"",
                name = format!("{id:?}")
            )
        })
    }
}

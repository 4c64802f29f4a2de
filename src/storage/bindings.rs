//! Which keys and buttons work which control.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use winit::keyboard::KeyCode;

use super::Input::{self, Key, LeftClick, Pad, RightClick};
use super::PadButton;
use crate::game::Action;
use crate::words::{tr, tr_as};

/// Something that a press can do. Its id in `settings.toml` is the name of its variant in snake case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Control {
    Drop,
    Zap,
    Anchor,
    Brace,
    Attack,
    Drop2,
    Zap2,
    Anchor2,
    Brace2,
    Attack2,
    Camera,
    Gizmos,
    Overlay,
    Pause,
    Restart,
    Fullscreen,
    Screenshot,
}

impl Control {
    pub(crate) const ALL: [Self; 17] = [
        Self::Drop,
        Self::Zap,
        Self::Anchor,
        Self::Brace,
        Self::Attack,
        Self::Drop2,
        Self::Zap2,
        Self::Anchor2,
        Self::Brace2,
        Self::Attack2,
        Self::Camera,
        Self::Gizmos,
        Self::Overlay,
        Self::Pause,
        Self::Restart,
        Self::Fullscreen,
        Self::Screenshot,
    ];

    /// The control for a player's action.
    pub(crate) fn of(action: Action, player: usize) -> Self {
        let controls = match action {
            Action::Drop => [Self::Drop, Self::Drop2],
            Action::Zap => [Self::Zap, Self::Zap2],
            Action::Anchor => [Self::Anchor, Self::Anchor2],
            Action::Brace => [Self::Brace, Self::Brace2],
            Action::Attack => [Self::Attack, Self::Attack2],
        };
        controls[player]
    }

    /// The action that it works and whose that is, if it works one.
    pub(crate) fn action(self) -> Option<(Action, usize)> {
        let mut all = Action::ALL.into_iter().flat_map(|action| [(action, 0), (action, 1)]);
        all.find(|&(action, player)| Self::of(action, player) == self)
    }

    /// What the control is called on screen.
    pub(crate) fn caption(self) -> &'static str {
        match self {
            Self::Drop => tr_as("control", "Drop"),
            Self::Zap => tr_as("control", "Zap"),
            Self::Anchor => tr_as("control", "Anchor"),
            Self::Brace => tr_as("control", "Brace"),
            Self::Attack => tr_as("control", "Attack"),
            Self::Drop2 => tr("Drop, player 2"),
            Self::Zap2 => tr("Zap, player 2"),
            Self::Anchor2 => tr("Anchor, player 2"),
            Self::Brace2 => tr("Brace, player 2"),
            Self::Attack2 => tr("Attack, player 2"),
            Self::Camera => tr("Camera"),
            Self::Gizmos => tr("Axis gizmos"),
            Self::Overlay => tr("Debug overlay"),
            Self::Pause => tr("Pause"),
            Self::Restart => tr("Restart"),
            Self::Fullscreen => tr("Full screen"),
            Self::Screenshot => tr("Screenshot"),
        }
    }

    fn default_inputs(self) -> &'static [Input] {
        match self {
            Self::Drop => &[Key(KeyCode::Space), Key(KeyCode::ArrowUp), LeftClick, Pad(PadButton::South)],
            Self::Zap => &[Key(KeyCode::KeyF), RightClick, Pad(PadButton::East)],
            Self::Anchor => &[Key(KeyCode::KeyD), Pad(PadButton::West)],
            Self::Brace => &[Key(KeyCode::KeyS), Pad(PadButton::LeftShoulder)],
            Self::Attack => &[Key(KeyCode::KeyA), Pad(PadButton::RightShoulder)],
            Self::Drop2 => &[Key(KeyCode::Enter)],
            Self::Zap2 => &[Key(KeyCode::ShiftRight)],
            Self::Anchor2 => &[Key(KeyCode::Slash)],
            Self::Brace2 => &[Key(KeyCode::Period)],
            Self::Attack2 => &[Key(KeyCode::Comma)],
            Self::Camera => &[Key(KeyCode::KeyC), Pad(PadButton::North)],
            Self::Gizmos => &[Key(KeyCode::KeyG)],
            Self::Overlay => &[Key(KeyCode::F3)],
            Self::Pause => &[Key(KeyCode::Escape), Pad(PadButton::Start)],
            Self::Restart => &[Key(KeyCode::KeyR), Pad(PadButton::Select)],
            Self::Fullscreen => &[Key(KeyCode::F11)],
            Self::Screenshot => &[Key(KeyCode::F12)],
        }
    }
}

type Table = BTreeMap<Control, Vec<Input>>;

/// A control may have many inputs; an input works one control at most.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Table")]
pub(crate) struct Bindings(Table);

impl Bindings {
    pub(crate) fn control(&self, input: Input) -> Option<Control> {
        Control::ALL.into_iter().find(|&control| self.inputs(control).contains(&input))
    }

    pub(crate) fn inputs(&self, control: Control) -> &[Input] {
        self.0.get(&control).map_or(&[], Vec::as_slice)
    }

    /// Adds `input` to `control`, taking it from any other.
    pub(crate) fn bind(&mut self, control: Control, input: Input) {
        match self.control(input) {
            Some(owner) if owner == control => return,
            Some(owner) => self.unbind(owner, input),
            None => {}
        }
        self.0.entry(control).or_default().push(input);
    }

    pub(crate) fn unbind(&mut self, control: Control, input: Input) {
        self.0.entry(control).or_default().retain(|&bound| bound != input);
    }

    /// Gives zap today's default inputs if it has those from before right click could be bound.
    pub(super) fn renew_zap(&mut self) {
        if self.inputs(Control::Zap) == [Key(KeyCode::KeyF), Pad(PadButton::East)]
            && self.control(RightClick).is_none()
        {
            self.0.insert(Control::Zap, Control::Zap.default_inputs().to_vec());
        }
    }
}

impl Default for Bindings {
    fn default() -> Self {
        Self(Control::ALL.map(|control| (control, control.default_inputs().to_vec())).into())
    }
}

impl From<Table> for Bindings {
    /// If two controls claim one input, the control that has it by default gives it up, since the other claim
    /// is the one that the player added.
    fn from(table: Table) -> Self {
        let mut bindings = Self(Control::ALL.map(|control| (control, Vec::new())).into());
        for (control, inputs) in table {
            for input in inputs {
                if bindings.control(input).is_none() || !control.default_inputs().contains(&input) {
                    bindings.bind(control, input);
                }
            }
        }
        bindings
    }
}

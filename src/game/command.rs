//! The one door by which players, bots, replays and tests reach the game.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::physics::GravityLaw;

/// The strengths of gravity that free play can be set to, in cubes/s².
pub(crate) const GRAVITY_RANGE: RangeInclusive<f32> = 0.0..=40.0;

/// What the player can do in free play, beside dropping.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SandboxAction {
    Rain(u16),
    Orbit(u16),
    Meteor,
    Gravity { law: GravityLaw, strength: f32 },
    Clear,
}

impl SandboxAction {
    pub(super) fn is_valid(self) -> bool {
        !matches!(self, Self::Gravity { strength, .. } if !GRAVITY_RANGE.contains(&strength))
    }
}

/// What one player presses during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Buttons {
    pub drop: bool,
    pub zap: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub anchor: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub brace: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub attack: bool,
}

/// One of those buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Drop,
    Zap,
    Anchor,
    Brace,
    Attack,
}

impl Action {
    pub(crate) const ALL: [Self; 5] = [Self::Drop, Self::Zap, Self::Anchor, Self::Brace, Self::Attack];
}

impl Buttons {
    pub(crate) fn press(&mut self, action: Action) {
        match action {
            Action::Drop => self.drop = true,
            Action::Zap => self.zap = true,
            Action::Anchor => self.anchor = true,
            Action::Brace => self.brace = true,
            Action::Attack => self.attack = true,
        }
    }
}

/// What the player of a mission does during one tick, beside dropping.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Handling {
    /// Where to take the satellite, in steps along its orbit.
    pub steer_to: Option<i16>,
    /// Quarter turns to add, anticlockwise.
    pub turn: u8,
    /// The piece of the hand to take up, from 0.
    pub choose: Option<u8>,
    /// Goes back to just before the last drop. The tick does nothing else.
    pub undo: bool,
    /// Holds the countdown back, as steering does, where more could still be gained.
    pub hold: bool,
}

/// Everything that is pressed during one tick. The default presses nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Command {
    pub(crate) players: [Buttons; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) sandbox: Option<SandboxAction>,
    #[serde(skip)]
    pub(crate) handling: Handling,
}

impl Command {
    /// This command, with the first player also releasing a cube.
    #[must_use]
    pub fn with_drop(mut self) -> Self {
        self.players[0].drop = true;
        self
    }

    /// This command, with the first player also firing the zap.
    #[must_use]
    pub fn with_zap(mut self) -> Self {
        self.players[0].zap = true;
        self
    }

    /// This command, with the first player also anchoring the loose section, once it is long enough and at rest.
    #[must_use]
    pub fn with_anchor(mut self) -> Self {
        self.players[0].anchor = true;
        self
    }

    /// This command, with the first player also bracing the loose section.
    #[must_use]
    pub fn with_brace(mut self) -> Self {
        self.players[0].brace = true;
        self
    }

    /// Whether the interface could have sent it.
    pub(crate) fn is_valid(&self) -> bool {
        self.sandbox.is_none_or(SandboxAction::is_valid)
    }
}

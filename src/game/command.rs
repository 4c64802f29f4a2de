//! The one door by which players, bots, replays and tests reach the game.

use serde::{Deserialize, Serialize};

use super::SandboxAction;

/// What one player presses during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Buttons {
    pub drop: bool,
    pub zap: bool,
}

/// Everything that is pressed during one tick. The default presses nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Command {
    pub(crate) players: [Buttons; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) sandbox: Option<SandboxAction>,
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

    /// Whether the interface could have sent it.
    pub(crate) fn is_valid(&self) -> bool {
        self.sandbox.is_none_or(SandboxAction::is_valid)
    }
}

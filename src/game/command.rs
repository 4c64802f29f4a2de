//! The one door by which players, bots and tests reach the game.

/// What one player presses during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons {
    pub drop: bool,
}

/// Everything that is pressed during one tick. The default presses nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Command {
    pub(crate) players: [Buttons; 2],
}

impl Command {
    /// This command, with the first player also releasing a cube.
    #[must_use]
    pub fn with_drop(mut self) -> Self {
        self.players[0].drop = true;
        self
    }
}

//! Moves, and playing them with the commands that a player would send.

use serde::{Deserialize, Serialize};

use super::rules::{HAND_SIZE, STEPS_PER_CUBE};
use super::{Mission, MissionView};
use crate::game::{Command, Game, Handling, Outcome};
use crate::words::tr;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Move {
    /// The piece's place in the mission's supply, from 0.
    pub piece: usize,
    /// Quarter turns, anticlockwise.
    #[serde(default)]
    pub turn: i64,
    pub at: f32,
}

impl Move {
    pub(crate) fn quarter_turns(self) -> u8 {
        self.turn.rem_euclid(4) as u8
    }

    /// The command that aims this move, without dropping. It is `None` if its piece is not in the hand.
    pub(crate) fn aim(self, view: MissionView) -> Option<Command> {
        let slot = view.supply().iter().take(HAND_SIZE).position(|&piece| piece == self.piece)?;
        // Choosing another piece takes it up unturned.
        let turned = if slot == view.chosen() { view.turn() } else { 0 };
        let handling = Handling {
            steer_to: Some((self.at * STEPS_PER_CUBE).round() as i16),
            turn: (self.quarter_turns() + 4 - turned) % 4,
            choose: Some(slot as u8),
            ..Handling::default()
        };
        Some(Command { handling, ..Command::default() })
    }
}

impl Mission {
    /// The index of the first move that asks for a piece that is not in the hand by then, and why.
    pub(crate) fn first_impossible(&self, moves: &[Move]) -> Option<(usize, String)> {
        let mut supply = Vec::from_iter(0..self.pieces.len());
        for (index, Move { piece, .. }) in moves.iter().enumerate().take(self.pieces.len()) {
            let hand = &supply[..supply.len().min(HAND_SIZE)];
            let Some(slot) = hand.iter().position(|held| held == piece) else {
                return Some((
                    index,
                    tr!(
                        "move {number} asks for piece {piece}, but the hand then holds {hand}",
                        number = index + 1,
                        piece,
                        hand = format!("{hand:?}")
                    ),
                ));
            };
            supply.remove(slot);
        }
        None
    }
}

/// A player who makes a list of moves, each once the last piece has settled. They let a countdown run out
/// unless more could be gained.
#[derive(Clone)]
pub(crate) struct Mover {
    moves: Vec<Move>,
    made: usize,
}

impl Mover {
    pub(crate) fn new(moves: Vec<Move>) -> Self {
        Self { moves, made: 0 }
    }

    /// How many of its moves it has made.
    pub(crate) fn made(&self) -> usize {
        self.made
    }

    /// The command for the coming tick. A move whose piece is not in the hand, as after a drop that had no
    /// room, is passed over.
    pub(crate) fn command(&mut self, view: MissionView) -> Command {
        let Some(next) = self
            .moves
            .get(self.made)
            .filter(|_| view.is_ready() && (!view.build.meets_goal() || view.may_build_on()))
        else {
            return Command::default();
        };
        self.made += 1;
        next.aim(view).map(Command::with_drop).unwrap_or_default()
    }

    /// Whether the mission is decided, or the moves are made and nothing more will come of them.
    pub(crate) fn is_done(&self, view: MissionView) -> bool {
        view.outcome() != Outcome::Unfinished || (self.made == self.moves.len() && view.is_waiting())
    }

    /// Plays until it is done, and shows each tick to `after_tick` with its command.
    pub(crate) fn play(&mut self, game: &mut Game, mut after_tick: impl FnMut(&Self, Command, &Game)) {
        while let Some(view) = game.view().mission().filter(|&view| !self.is_done(view)) {
            let command = self.command(view);
            game.tick(command);
            after_tick(self, command, game);
        }
    }
}

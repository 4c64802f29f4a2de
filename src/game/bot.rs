//! A player made of code. It sees what the screen shows and answers with buttons.

use super::{Buttons, Game, TICK_SECONDS, stream};
use crate::math::random::Random;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Skill {
    /// Aims at the top cube. Each press is off by a normal error with this standard deviation.
    Aims { error_ms: f32 },
    /// Presses drop on every tick.
    Mashes,
}

pub struct Bot {
    player: usize,
    skill: Skill,
    random: Random,
    /// The pass being watched, and how late the press will be in seconds until it has been made.
    plan: Option<(u64, Option<f32>)>,
}

impl Bot {
    pub fn new(skill: Skill, seed: u64, player: usize) -> Self {
        Self { player, skill, random: Random::new(seed, stream::BOT + player as u64), plan: None }
    }

    /// Adds this bot's presses for the coming tick to `command`.
    pub fn press(&mut self, game: &Game, command: &mut super::Command) {
        command.players[self.player] = match self.skill {
            Skill::Mashes => Buttons { drop: true },
            Skill::Aims { error_ms } => Buttons { drop: self.times_drop(game, error_ms / 1000.0) },
        };
    }

    fn times_drop(&mut self, game: &Game, error_seconds: f32) -> bool {
        let Some(approach) = game.sites()[self.player].approach(game.scene()) else { return false };
        let (_, lateness) = match &mut self.plan {
            Some(plan) if plan.0 == approach.pass => plan,
            // A satellite first seen beyond the tower is let go.
            plan => plan
                .insert((approach.pass, (approach.seconds > 0.0).then(|| self.random.normal(error_seconds)))),
        };
        lateness.take_if(|lateness| approach.seconds + *lateness <= TICK_SECONDS / 2.0).is_some()
    }
}

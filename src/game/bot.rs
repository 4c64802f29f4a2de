//! A player made of code. It sees what the screen shows and answers with buttons.

use super::{Buttons, Command, RunView, TICK_SECONDS, stream, ticks};
use crate::math::random::Random;

/// The time from a hazard's appearance to the zap.
const REACTION_SECONDS: f32 = 2.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Skill {
    /// Aims at the top cube. Each press is off by a normal error with this standard deviation.
    Aims { error_ms: f32 },
    /// The same, and lets every meteor and piece of debris go by.
    AimsAndNeverZaps { error_ms: f32 },
    /// Leaves the drops to someone else: the automatic zap.
    OnlyZaps,
    /// Presses drop on every tick.
    Mashes,
}

/// How good the bot is as the second player.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub(crate) enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub(crate) fn skill(self) -> Skill {
        let error_ms = match self {
            Self::Easy => 120.0,
            Self::Medium => 75.0,
            Self::Hard => 35.0,
        };
        Skill::Aims { error_ms }
    }
}

pub(crate) struct Bot {
    player: usize,
    skill: Skill,
    random: Random,
    /// The pass being watched, and how late the press will be in seconds until it has been made.
    plan: Option<(u64, Option<f32>)>,
}

impl Bot {
    pub(crate) fn new(skill: Skill, seed: u64, player: usize) -> Self {
        Self { player, skill, random: Random::new(seed, stream::BOT + player as u64), plan: None }
    }

    /// Adds this bot's presses for the coming tick to `command`.
    pub(crate) fn press(&mut self, run: RunView, command: &mut Command) {
        let (drop, zap) = match self.skill {
            Skill::Aims { error_ms } => (self.times_drop(run, error_ms), self.wants_zap(run)),
            Skill::AimsAndNeverZaps { error_ms } => (self.times_drop(run, error_ms), false),
            Skill::OnlyZaps => (false, self.wants_zap(run)),
            Skill::Mashes => (true, false),
        };
        let held = command.players[self.player];
        command.players[self.player] = Buttons { drop: held.drop || drop, zap: held.zap || zap };
    }

    fn times_drop(&mut self, run: RunView, error_ms: f32) -> bool {
        let Some(approach) = run.site(self.player).approach() else { return false };
        let (_, lateness) = match &mut self.plan {
            Some(plan) if plan.0 == approach.pass => plan,
            // A satellite first seen beyond the tower is let go.
            plan => plan.insert((
                approach.pass,
                (approach.seconds > 0.0).then(|| self.random.normal(error_ms / 1000.0)),
            )),
        };
        let is_due = lateness.is_some_and(|lateness| approach.seconds + lateness <= TICK_SECONDS / 2.0);
        if is_due {
            *lateness = None;
        }
        is_due
    }

    /// It zaps any meteor, and debris only with a charge left over for the next meteor.
    fn wants_zap(&self, run: RunView) -> bool {
        let site = run.site(self.player);
        site.marked().is_some_and(|(hazard, _)| {
            let reserve = u8::from(hazard.strikes.is_none());
            site.charges() > reserve && run.ticks_played() >= hazard.since + ticks(REACTION_SECONDS)
        })
    }
}

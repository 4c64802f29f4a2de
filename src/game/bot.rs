//! A player made of code. It sees what the screen shows and answers with buttons.

use super::{Command, RunView, TICK_SECONDS, stream, ticks};
use crate::math::random::Random;

/// It braces a section that leans this far.
const ALARMING_LEAN: f32 = 0.85;
const WORRYING_LEAN: f32 = 0.5;
/// The time from a hazard's appearance to the zap.
const REACTION_SECONDS: f32 = 2.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Skill {
    /// Follows the aim guide. Each press is off by a normal error with this standard deviation.
    Aims { error_ms: f32 },
    /// Leaves the drops to someone else, and does the rest: one-button play.
    Assists,
    /// Presses drop on every tick.
    Mashes,
}

/// What the bot does beside dropping.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Habits {
    pub zaps: bool,
    pub attacks: bool,
    /// It anchors at this many loose cubes.
    pub bank: u32,
}

impl Default for Habits {
    fn default() -> Self {
        Self { zaps: true, attacks: true, bank: 8 }
    }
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
    habits: Habits,
    random: Random,
    /// The pass being watched, and how late the press will be in seconds until it has been made.
    plan: Option<(u64, Option<f32>)>,
}

impl Bot {
    pub(crate) fn new(skill: Skill, seed: u64, player: usize) -> Self {
        Self {
            player,
            skill,
            habits: Habits::default(),
            random: Random::new(seed, stream::BOT + player as u64),
            plan: None,
        }
    }

    pub(crate) fn with_habits(self, habits: Habits) -> Self {
        Self { habits, ..self }
    }

    /// Adds this bot's presses for the coming tick to `command`.
    pub(crate) fn press(&mut self, run: RunView, command: &mut Command) {
        let buttons = &mut command.players[self.player];
        match self.skill {
            Skill::Aims { error_ms } => buttons.drop |= self.times_drop(run, error_ms),
            Skill::Assists => {}
            Skill::Mashes => return buttons.drop = true,
        }
        let (site, zap) = (run.site(self.player), self.habits.zaps && self.wants_zap(run));
        buttons.zap |= zap;
        let Some(arcade) = run.scenario().arcade.filter(|_| site.outcome().is_none()) else { return };
        let gust = site
            .gust()
            .filter(|gust| !gust.is_braced && run.ticks_played() + ticks(REACTION_SECONDS) >= gust.from);
        let is_due = site.loose() >= self.habits.bank || gust.is_some();
        // A section that is about to anchor itself, or to win, needs no asking.
        let may_anchor = (arcade.banking.least.into()..arcade.banking.most.into()).contains(&site.loose())
            && run.scenario().goal.height.is_none_or(|goal| site.height() < goal.into());
        buttons.anchor |= is_due
            && may_anchor
            && !site.is_anchoring()
            && site.losses_to_spare().is_none_or(|spare| spare >= 0);
        let free_charges = site
            .charges()
            .saturating_sub(site.marked().is_some_and(|(hazard, _)| hazard.strikes.is_some()).into());
        if zap || site.is_bracing() {
            return;
        }
        if free_charges >= arcade.brace_cost && !site.is_anchoring() && site.worst_lean() > ALARMING_LEAN {
            buttons.brace = true;
        } else if let Some(attacks) = arcade.attacks.filter(|_| self.habits.attacks) {
            // A tower that leans will soon want a brace.
            let reserve = if site.worst_lean() > WORRYING_LEAN { arcade.brace_cost } else { 0 };
            buttons.attack |=
                free_charges >= attacks.cost.saturating_add(reserve) && site.approach().is_some();
        }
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

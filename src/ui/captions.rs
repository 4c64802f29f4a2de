//! The words for things that have ids of their own in files and on the command line. Any number in them comes
//! from the scenario.

use super::widgets::{grouped, tick_time};
use crate::game::{Attack, Defeat, Mode, Scenario};
use crate::stage::Vantage;
use crate::words::{tr, tr_as, trn};

pub(crate) fn mode_title(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => tr_as("game mode", "Classic"),
        Mode::Ascent => tr_as("game mode", "Ascent"),
        Mode::Endless => tr_as("game mode", "Endless"),
        Mode::Daily => tr_as("game mode", "Daily"),
        Mode::Versus => tr_as("game mode", "Versus"),
        Mode::Sandbox => tr_as("game mode", "Sandbox"),
        Mode::Mission => tr_as("game mode", "Campaign"),
    }
}

/// The line under the title menu.
pub(crate) fn mode_pitch(mode: Mode) -> String {
    let scenario = Scenario::of(mode);
    let cubes = scenario.climb_cubes();
    match (mode, scenario.goal.defeat) {
        (Mode::Classic, _) => trn!(
            cubes,
            "The original: {count} cube, one satellite, one station to reach.",
            "The original: {count} cubes, one satellite, one station to reach."
        ),
        (Mode::Ascent, _) => {
            trn!(
                cubes,
                "Build to geostationary orbit, {count} cube up, and bank all the payload that you dare.",
                "Build to geostationary orbit, {count} cubes up, and bank all the payload that you dare."
            )
        }
        (Mode::Endless, Defeat::CubesLost(limit)) => {
            trn!(
                limit,
                "There is no top, and it keeps getting harder. Losing {count} cube ends it.",
                "There is no top, and it keeps getting harder. Losing {count} cubes ends it."
            )
        }
        (Mode::Endless, _) => tr("There is no top.").into(),
        (Mode::Daily, _) => {
            tr("Today's Ascent, the same for everyone, beside the ghost of your best.").into()
        }
        (Mode::Versus, _) => tr!("Race a friend or the bot to {cubes}. Send meteors, gusts and ice.", cubes),
        (Mode::Mission, _) => {
            tr("Building puzzles on round worlds, where down differs from place to place.").into()
        }
        (Mode::Sandbox, _) => tr("No score. Rain cubes, make rings and bend gravity.").into(),
    }
}

pub(crate) fn tonnes(payload: u32) -> String {
    tr!("{tonnes}\u{a0}t", tonnes = grouped(payload.into()))
}

/// A person is called by the colour of their cubes, unless they are the only one.
pub(crate) fn player_name(player: usize, against_bot: bool) -> &'static str {
    let names = [[tr_as("player", "Orange"), tr_as("player", "Blue")], [tr("You"), tr("The bot")]];
    names[usize::from(against_bot)][player]
}

/// The name over a player's gauges.
pub(crate) fn player_heading(player: usize, against_bot: bool) -> &'static str {
    let names = [[tr_as("player", "ORANGE"), tr_as("player", "BLUE")], [tr("YOU"), tr("THE BOT")]];
    names[usize::from(against_bot)][player]
}

pub(crate) fn attack(attack: Attack) -> &'static str {
    match attack {
        Attack::Meteor => tr("meteor"),
        Attack::Gust => tr("gust"),
        Attack::Ice => tr("ice"),
    }
}

/// What the user is told when a replay, or a ghost, parts from its recording at `tick`.
pub(crate) fn mismatch(tick: u64, is_ghost: bool) -> String {
    let time = tick_time(tick);
    match is_ghost {
        true => {
            tr!(
                "The ghost parted from its recording at {time} (tick {tick}), so it is no longer shown.",
                time,
                tick
            )
        }
        false => tr!(
            "This replay parted from its recording at {time} (tick {tick}). What follows is not that run.",
            time,
            tick
        ),
    }
}

/// What the camera key does, in the line of keys.
pub(crate) fn vantage(vantage: Vantage) -> &'static str {
    match vantage {
        Vantage::Follow => tr("camera: follow"),
        Vantage::WholePlanet => tr("camera: whole Earth"),
        Vantage::Satellite => tr("camera: satellite"),
    }
}

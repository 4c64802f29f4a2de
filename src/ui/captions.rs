//! The words for things that have ids of their own in files and on the command line. Any number in them comes
//! from the scenario.

use super::widgets::tick_time;
use crate::game::{Defeat, Mode, RunView, Scenario};
use crate::stage::Vantage;

pub(crate) fn mode_title(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "Classic",
        Mode::Ascent => "Ascent",
        Mode::Endless => "Endless",
        Mode::Daily => "Daily",
        Mode::Versus => "Versus",
        Mode::Sandbox => "Sandbox",
        Mode::Mission => "Campaign",
    }
}

/// The line under the title menu.
pub(crate) fn mode_pitch(mode: Mode) -> String {
    let scenario = Scenario::of(mode);
    let cubes = scenario.climb_cubes();
    match (mode, scenario.goal.defeat) {
        (Mode::Classic, _) => format!("The original: {cubes} cubes, one satellite, one station to reach."),
        (Mode::Ascent, _) => format!("Build to geostationary orbit, {cubes} cubes up, with one button."),
        (Mode::Endless, Defeat::CubesLost(limit)) => {
            format!("There is no top. Losing {limit} cubes ends it.")
        }
        (Mode::Endless, _) => "There is no top.".into(),
        (Mode::Daily, _) => "Today's Ascent, the same for everyone, beside the ghost of your best.".into(),
        (Mode::Versus, _) => format!("Race a friend or the bot to {cubes}. Streaks send meteors."),
        (Mode::Mission, _) => {
            "Building puzzles on round worlds, where down differs from place to place.".into()
        }
        (Mode::Sandbox, _) => "No score. Rain cubes, make rings and bend gravity.".into(),
    }
}

/// How a run that is over ended.
pub(crate) fn verdict(run: RunView) -> String {
    if run.mission().is_some() {
        return "Mission complete".into();
    }
    let winners = Vec::from_iter(run.sites().map(|site| site.has_won()));
    match (&winners[..], run.scenario().goal.defeat) {
        ([true], _) => "Docked!".into(),
        ([true, true], _) => "Dead heat!".into(),
        ([true, false], _) => "Player 1 wins".into(),
        ([false, true], _) => "Player 2 wins".into(),
        (_, Defeat::CubesLost(1)) => "A cube down".into(),
        (_, Defeat::CubesLost(limit)) => format!("{limit} cubes down"),
        (_, Defeat::GoalOutOfReach) => "Too few cubes left".into(),
        (_, Defeat::SupplySpent | Defeat::Never) => "Out of cubes".into(),
    }
}

/// What the user is told when a replay, or a ghost, parts from its recording at `tick`.
pub(crate) fn mismatch(tick: u64, is_ghost: bool) -> String {
    let time = tick_time(tick);
    match is_ghost {
        true => {
            format!("The ghost parted from its recording at {time} (tick {tick}), so it is no longer shown.")
        }
        false => format!(
            "This replay parted from its recording at {time} (tick {tick}). What follows is not that run."
        ),
    }
}

/// What the camera key does, in the line of keys.
pub(crate) fn vantage(vantage: Vantage) -> &'static str {
    match vantage {
        Vantage::Follow => "camera: follow",
        Vantage::WholePlanet => "camera: whole Earth",
        Vantage::Satellite => "camera: satellite",
    }
}

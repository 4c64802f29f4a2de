//! The words for things that have ids of their own in files and on the command line. Any number in them comes
//! from the scenario.

use super::widgets::{grouped, tick_time};
use crate::game::{Attack, Cause, Defeat, Mode, RunView, Scenario};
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
        (Mode::Ascent, _) => {
            format!("Build to geostationary orbit, {cubes} cubes up, and bank all the payload that you dare.")
        }
        (Mode::Endless, Defeat::CubesLost(limit)) => {
            format!("There is no top, and it keeps getting harder. Losing {limit} cubes ends it.")
        }
        (Mode::Endless, _) => "There is no top.".into(),
        (Mode::Daily, _) => "Today's Ascent, the same for everyone, beside the ghost of your best.".into(),
        (Mode::Versus, _) => format!("Race a friend or the bot to {cubes}. Send meteors, gusts and ice."),
        (Mode::Mission, _) => {
            "Building puzzles on round worlds, where down differs from place to place.".into()
        }
        (Mode::Sandbox, _) => "No score. Rain cubes, make rings and bend gravity.".into(),
    }
}

pub(crate) fn tonnes(payload: u32) -> String {
    format!("{}\u{a0}t", grouped(payload.into()))
}

/// A person is called by the colour of their cubes, unless they are the only one.
pub(crate) fn player_name(player: usize, against_bot: bool) -> &'static str {
    [["Orange", "Blue"], ["You", "The bot"]][usize::from(against_bot)][player]
}

pub(crate) fn attack(attack: Attack) -> &'static str {
    match attack {
        Attack::Meteor => "meteor",
        Attack::Gust => "gust",
        Attack::Ice => "ice",
    }
}

/// How a run that is over ended.
pub(crate) fn verdict(run: RunView, against_bot: bool) -> String {
    if run.mission().is_some() {
        return "Mission complete".into();
    }
    let winners = Vec::from_iter(run.sites().map(|site| site.has_won()));
    match (&winners[..], run.scenario().goal.defeat) {
        ([true], _) => "Docked!".into(),
        ([true, true], _) => "Dead heat!".into(),
        ([true, false], _) if against_bot => "You win!".into(),
        ([true, false], _) => format!("{} wins", player_name(0, false)),
        ([false, true], _) => format!("{} wins", player_name(1, against_bot)),
        (_, Defeat::CubesLost(1)) => "A cube down".into(),
        (_, Defeat::CubesLost(limit)) => format!("{limit} cubes down"),
        (_, Defeat::GoalOutOfReach) => "Out of spares".into(),
        (_, Defeat::SupplySpent | Defeat::Never) => "Out of cubes".into(),
    }
}

/// Why the first player lost, in a few sentences: what ran out, what took the cubes, and how their timing was.
pub(crate) fn reasons_for_loss(run: RunView) -> Vec<String> {
    let (site, mut reasons) = (run.site(0), Vec::new());
    let (lost, story) = (site.lost(), site.story());
    if let (Defeat::GoalOutOfReach, Some(spare)) = (run.scenario().goal.defeat, site.losses_to_spare()) {
        let allowed = i64::from(lost) + spare;
        reasons.push(format!(
            "You lost {lost} cubes and had {allowed} to spare, so the rest could not reach the station."
        ));
    }
    if let Some((cause, cubes)) = story.main_cause() {
        let share = match (cubes, lost) {
            (1, 1) => "The one cube lost".into(),
            _ if cubes == lost => "Every cube lost".into(),
            _ => format!("{cubes} of the {lost} lost"),
        };
        reasons.push(match cause {
            Cause::Missed => format!("{share} missed the tower. Drop when the two dashed lines meet."),
            Cause::Leaned => format!("{share} fell when the tower leaned too far."),
            Cause::Meteor => format!("{share} fell to a meteor. Keep a charge to zap the next."),
            Cause::Gust => format!("{share} fell in a gust. Anchor or brace when one is called."),
            Cause::Ice => format!("{share} slid off as ice. Drop ice perfectly, or let it pass."),
        });
    }
    if story.main_cause().is_some_and(|(cause, _)| cause == Cause::Leaned) && run.scenario().arcade.is_some()
    {
        reasons.push("Anchor sooner, or brace when it tips.".into());
    }
    reasons.extend(story.mean_ms_late().map(|late| match late {
        ..-15.0 => format!("You tend to drop early, by {:.0} ms.", -late),
        15.0.. => format!("You tend to drop late, by {late:.0} ms."),
        _ => "On average you are neither early nor late.".into(),
    }));
    reasons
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

//! The words for things that have ids of their own in files and on the command line. Any number in them comes
//! from the scenario.

use super::widgets::{grouped, tick_time};
use crate::game::{Attack, Cause, Defeat, Mode, RunView, Scenario};
use crate::stage::Vantage;
use crate::words::{fixed, tr, tr_as, trn};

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

/// How a run that is over ended.
pub(crate) fn verdict(run: RunView, against_bot: bool) -> String {
    if run.mission().is_some() {
        return tr("Mission complete").into();
    }
    let winners = Vec::from_iter(run.sites().map(|site| site.has_won()));
    match (&winners[..], run.scenario().goal.defeat) {
        ([true], _) => tr("Docked!").into(),
        ([true, true], _) => tr("Dead heat!").into(),
        ([true, false], _) if against_bot => tr("You win!").into(),
        ([true, false], _) => tr("Orange wins").into(),
        ([false, true], _) if against_bot => tr("The bot wins").into(),
        ([false, true], _) => tr("Blue wins").into(),
        (_, Defeat::CubesLost(1)) => tr("A cube down").into(),
        (_, Defeat::CubesLost(limit)) => trn!(limit, "{count} cube down", "{count} cubes down"),
        (_, Defeat::GoalOutOfReach) => tr("Out of spares").into(),
        (_, Defeat::SupplySpent | Defeat::Never) => tr("Out of cubes").into(),
    }
}

/// Why the first player lost, in a few sentences: what ran out, what took the cubes, and how their timing was.
pub(crate) fn reasons_for_loss(run: RunView) -> Vec<String> {
    let (site, mut reasons) = (run.site(0), Vec::new());
    let (lost, story) = (site.lost(), site.story());
    if let (Defeat::GoalOutOfReach, Some(spare)) = (run.scenario().goal.defeat, site.losses_to_spare()) {
        let allowed = i64::from(lost) + spare;
        reasons.push(trn!(
            lost,
            "You lost {count} cube and had {allowed} to spare, so the rest could not reach the station.",
            "You lost {count} cubes and had {allowed} to spare, so the rest could not reach the station.",
            allowed
        ));
    }
    reasons.extend(story.main_cause().map(|(cause, cubes)| share_lost(cause, cubes, lost)));
    if story.main_cause().is_some_and(|(cause, _)| cause == Cause::Leaned) && run.scenario().arcade.is_some()
    {
        reasons.push(tr("Anchor sooner, or brace when it tips.").into());
    }
    reasons.extend(story.mean_ms_late().map(|late| match late {
        ..-15.0 => tr!("You tend to drop early, by {milliseconds} ms.", milliseconds = fixed(-late, 0)),
        15.0.. => tr!("You tend to drop late, by {milliseconds} ms.", milliseconds = fixed(late, 0)),
        _ => tr("On average you are neither early nor late.").into(),
    }));
    reasons
}

/// What befell `cubes` of the `lost` ones.
fn share_lost(cause: Cause, cubes: u32, lost: u32) -> String {
    match (cubes, lost) {
        (1, 1) => match cause {
            Cause::Missed => tr("The one cube lost missed the tower. Drop when the two dashed lines meet."),
            Cause::Leaned => tr("The one cube lost fell when the tower leaned too far."),
            Cause::Meteor => tr("The one cube lost fell to a meteor. Keep a charge to zap the next."),
            Cause::Gust => tr("The one cube lost fell in a gust. Anchor or brace when one is called."),
            Cause::Ice => tr("The one cube lost slid off as ice. Drop ice perfectly, or let it pass."),
        }
        .into(),
        _ if cubes == lost => match cause {
            Cause::Missed => tr("Every cube lost missed the tower. Drop when the two dashed lines meet."),
            Cause::Leaned => tr("Every cube lost fell when the tower leaned too far."),
            Cause::Meteor => tr("Every cube lost fell to a meteor. Keep a charge to zap the next."),
            Cause::Gust => tr("Every cube lost fell in a gust. Anchor or brace when one is called."),
            Cause::Ice => tr("Every cube lost slid off as ice. Drop ice perfectly, or let it pass."),
        }
        .into(),
        _ => match cause {
            Cause::Missed => trn!(
                cubes,
                "{count} of the {lost} lost missed the tower. Drop when the two dashed lines meet.",
                "{count} of the {lost} lost missed the tower. Drop when the two dashed lines meet.",
                lost
            ),
            Cause::Leaned => trn!(
                cubes,
                "{count} of the {lost} lost fell when the tower leaned too far.",
                "{count} of the {lost} lost fell when the tower leaned too far.",
                lost
            ),
            Cause::Meteor => trn!(
                cubes,
                "{count} of the {lost} lost fell to a meteor. Keep a charge to zap the next.",
                "{count} of the {lost} lost fell to a meteor. Keep a charge to zap the next.",
                lost
            ),
            Cause::Gust => trn!(
                cubes,
                "{count} of the {lost} lost fell in a gust. Anchor or brace when one is called.",
                "{count} of the {lost} lost fell in a gust. Anchor or brace when one is called.",
                lost
            ),
            Cause::Ice => trn!(
                cubes,
                "{count} of the {lost} lost slid off as ice. Drop ice perfectly, or let it pass.",
                "{count} of the {lost} lost slid off as ice. Drop ice perfectly, or let it pass.",
                lost
            ),
        },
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

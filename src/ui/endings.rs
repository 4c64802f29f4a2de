//! How a run ended, and why it was lost.

use crate::game::{Cause, Defeat, RunView};
use crate::words::{fixed, tr, trn};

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

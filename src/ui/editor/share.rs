//! The tab of the mission's words, its proof, and the ways to hand it on.

use egui::{Color32, Ui};

use super::EditorAction;
use crate::game::mission::{Measures, Mission, limits};
use crate::ui::theme::{ALERT, GOLD, MUTED, SAFE};
use crate::ui::workbench::{TextField, button, caption};
use crate::words::{fixed, tr};

/// What is known of whether the mission can be won, and how well.
#[derive(Clone, Copy)]
pub(crate) struct Standing {
    pub has_solution: bool,
    /// What its solution earned when it was played, or `None` until it has been.
    pub stars: Option<u8>,
    /// How far the solver has got, while it searches.
    pub search: Option<f32>,
    /// Whether it has searched this same mission in vain.
    pub has_given_up: bool,
    /// Whether the scene is playing the solution.
    pub is_showing: bool,
    pub is_measuring: bool,
    pub measures: Option<Measures>,
}

impl Standing {
    pub(super) fn line(&self) -> (String, Color32) {
        match (self.search, self.has_solution, self.stars) {
            (Some(share), ..) => {
                (tr!("The solver is searching… {percent}%", percent = fixed(share * 100.0, 0)), MUTED)
            }
            (_, _, Some(0)) if self.has_given_up => {
                (tr("The solver found no way to win. There may still be one: play it and see.").into(), GOLD)
            }
            _ if self.is_showing => (tr("Showing the solution").into(), SAFE),
            (_, false, _) => (tr("Not proven yet. Play it and win, or ask the solver.").into(), GOLD),
            (_, _, None) => (tr("Playing its solution…").into(), MUTED),
            (_, _, Some(0)) => {
                (tr("Its solution no longer wins. Win it again, or ask the solver.").into(), GOLD)
            }
            (_, _, Some(1)) => (tr("✓ Proven, with one star").into(), SAFE),
            (_, _, Some(2)) => (tr("✓ Proven, with two stars").into(), SAFE),
            (_, _, Some(_)) => (tr("✓ Proven, with three stars").into(), SAFE),
        }
    }
}

fn buttons(ui: &mut Ui, offered: &[(&str, EditorAction)]) -> Option<EditorAction> {
    let pressed = ui.horizontal_wrapped(|ui| {
        offered.iter().fold(None, |pressed, &(label, action)| {
            button(ui, label, false).clicked().then_some(action).or(pressed)
        })
    });
    pressed.inner
}

pub(super) fn show(ui: &mut Ui, mission: &mut Mission, standing: &Standing) -> Option<EditorAction> {
    caption(ui, tr("WHAT THE PLAYER READS"));
    TextField { name: "title", prompt: tr("Title"), most_letters: limits::TITLE_LETTERS }.line(
        ui,
        &mut mission.title,
        0.0,
    );
    let line = TextField {
        name: "line",
        prompt: tr("A sentence or two to set the scene"),
        most_letters: limits::LINE_LETTERS,
    };
    line.sentences(ui, &mut mission.line, 2);

    caption(ui, tr("SEND IT"));
    let ways = [
        (tr("Copy link"), EditorAction::CopyLink),
        (tr("Copy code"), EditorAction::CopyCode),
        (tr("Save a file"), EditorAction::SaveFile),
    ];
    let sent = buttons(ui, &ways);
    ui.weak(tr("Each holds the whole mission. Whoever has the game can paste a link or a code into it."));

    caption(ui, tr("PROOF THAT IT CAN BE WON"));
    let (words, colour) = standing.line();
    ui.colored_label(colour, words);
    let solve = if standing.search.is_some() { tr("Stop the solver") } else { tr("Ask the solver") };
    let mut ways = vec![(tr("Play it"), EditorAction::Play), (solve, EditorAction::Solve)];
    ways.extend(standing.has_solution.then_some((tr("Show the solution"), EditorAction::ShowSolution)));
    let proved = buttons(ui, &ways);

    caption(ui, tr("IS IT A GOOD PUZZLE?"));
    let measured = match standing.measures {
        Some(measures) => {
            verdicts(ui, measures);
            None
        }
        None if standing.is_measuring => {
            ui.weak(tr("Playing it many times…"));
            None
        }
        None => buttons(ui, &[(tr("Put it to the test"), EditorAction::Measure)]),
    };
    sent.or(proved).or(measured)
}

fn verdicts(ui: &mut Ui, measures: Measures) {
    let mut verdict = |has_passed: bool, words: String| {
        ui.colored_label(
            if has_passed { SAFE } else { ALERT },
            format!("{} {words}", if has_passed { "✓" } else { "✗" }),
        );
    };
    match measures.possible {
        Some(true) => verdict(true, tr("All three stars can be won.").into()),
        _ => verdict(false, tr("No solution with three stars is known.").into()),
    }
    if let (Some(is_fair), Some(share)) = (measures.fair, measures.won_with_errors) {
        verdict(
            is_fair,
            tr!(
                "With a slightly shaky hand, its solution wins {percent}% of the time.",
                percent = fixed(share * 100.0, 0)
            ),
        );
    }
    match measures.won_centred {
        true => verdict(false, tr("Dropping every piece on the middle of the pad wins.").into()),
        false => verdict(
            measures.needs_thought,
            tr!(
                "Random drops win {percent}% of the time.",
                percent = fixed(measures.won_at_random * 100.0, 0)
            ),
        ),
    }
    if measures.fair == Some(false) {
        ui.weak(tr!(
            "A fair puzzle wins {percent}% of the time. Try wider pads, or a goal that leaves some room.",
            percent = Measures::LEAST_FAIR_PERCENT
        ));
    }
    if !measures.needs_thought {
        ui.weak(tr!("Luck should win at most {percent}% of the time. Try fewer pieces, narrower pads or a harder goal.", percent = Measures::MOST_LUCK_PERCENT));
    }
}

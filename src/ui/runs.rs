//! The results of a run, and the table of the best ones.

use egui::{Align2, Color32, Rect, RichText, Ui, vec2};

use super::theme::{self, ACCENT, ALERT, GOLD, MUTED, TEXT};
use super::widgets::{Menu, card, clock_time, heading};
use super::{Action, Screen};
use crate::game::{Game, Mode, Outcome, Site};
use crate::storage::BestRun;

/// How a finished run stands among the best.
#[derive(Clone, Copy)]
pub(crate) struct Standing {
    /// From 1; `None` if it missed the table.
    pub rank: Option<usize>,
    pub best_score: u32,
}

pub(super) fn verdict(game: &Game) -> (&'static str, Color32) {
    let won = |player: usize| game.sites()[player].outcome == Some(Outcome::Won);
    match game.mode() {
        Mode::Versus if won(0) && won(1) => ("Dead heat!", GOLD),
        Mode::Versus if won(0) => ("Player 1 wins", GOLD),
        Mode::Versus => ("Player 2 wins", GOLD),
        _ if won(0) => ("Docked!", GOLD),
        Mode::Endless => ("Three cubes down", ALERT),
        Mode::Classic => ("Out of cubes", ALERT),
        _ => ("Too few cubes left", ALERT),
    }
}

/// The card stands beside the view of the whole tower.
pub(crate) fn results(ui: &Ui, game: &Game, standing: Option<Standing>) -> Option<Action> {
    let anchor = if game.mode() == Mode::Versus { Align2::CENTER_CENTER } else { Align2::RIGHT_CENTER };
    card(ui, "results", anchor, 300.0, |ui| {
        let (summary, (verdict, colour)) = (game.summary(), verdict(game));
        ui.weak(format!("{} · seed {}", game.mode().title(), summary.seed));
        heading(ui, verdict, colour);
        let sites = game.sites();
        let each = |figure: fn(&Site) -> u32| sites.iter().map(|site| figure(site).to_string()).collect();
        let players = (sites.len() > 1).then(|| ("Player", vec!["1".into(), "2".into()]));
        let rows: [(_, Vec<String>); 5] = [
            ("Score", each(|site| site.tower.scorer.score())),
            ("Height", each(|site| site.tower.height())),
            ("Lost", each(|site| site.tower.scorer.lost())),
            ("Perfect drops", each(|site| site.perfects)),
            ("Time", vec![clock_time(summary.seconds)]),
        ];
        egui::Grid::new("figures").spacing([44.0, 7.0]).show(ui, |ui| {
            for (name, values) in players.into_iter().chain(rows) {
                ui.weak(name);
                for value in values {
                    ui.label(RichText::new(value).font(theme::display(20.0)));
                }
                ui.end_row();
            }
        });
        if let Some(Standing { rank, best_score }) = standing {
            ui.colored_label(
                ACCENT,
                match rank {
                    Some(1) if best_score == 0 => {
                        "No cube stood. Drop when the two dashed lines meet.".into()
                    }
                    Some(1) => "Your best run yet!".into(),
                    Some(rank) => format!("Number {rank} of your runs. Your best scored {best_score}."),
                    None => format!("Not in your top ten. Your best scored {best_score}."),
                },
            );
        }
        ui.separator();
        Menu::show(ui, |menu| {
            menu.item("Play again", Action::Restart);
            menu.item("Watch the replay", Action::WatchLast);
            menu.item("Menu", Action::ToTitle);
        })
    })
}

pub(crate) fn best(ui: &Ui, mode: Mode, runs: &[BestRun]) -> Option<Action> {
    card(ui, "best runs", Align2::CENTER_CENTER, 600.0, |ui| {
        heading(ui, "Best runs", TEXT);
        Menu::show(ui, |menu| {
            let step = menu.stepper("Mode", mode.title());
            if step != 0 {
                let index = Mode::RANKED.iter().position(|&ranked| ranked == mode).unwrap_or(0) as i32;
                menu.choose(Action::Open(Screen::BestRuns(
                    Mode::RANKED[(index + step).rem_euclid(Mode::RANKED.len() as i32) as usize],
                )));
            }
            let (header, _) =
                menu.ui.allocate_exact_size(vec2(menu.ui.available_width(), 30.0), egui::Sense::hover());
            columns(
                menu.ui,
                header,
                ["Score", "Lost", "Perfect", "Time", "Date", ""].map(String::from),
                MUTED,
            );
            for (index, BestRun { summary, assisted, date, .. }) in runs.iter().enumerate() {
                let row = menu.row(29.0, theme::body(16.0), &(index + 1).to_string());
                let [score, lost, perfects] =
                    [summary.score, summary.lost, summary.perfects].map(|count| count.to_string());
                let mark = if *assisted { "assisted" } else { "" };
                columns(
                    menu.ui,
                    row.rect,
                    [score, lost, perfects, clock_time(summary.seconds), date.clone(), mark.into()],
                    TEXT,
                );
                if row.clicked() {
                    menu.choose(Action::WatchBest(index));
                }
            }
            menu.caption(if runs.is_empty() {
                "No finished run yet."
            } else {
                "Choose a run to watch its replay."
            });
            menu.ui.add_space(8.0);
            menu.item("Back", Action::Back);
        })
    })
}

fn columns(ui: &Ui, row: Rect, cells: [String; 6], colour: Color32) {
    for (cell, right_edge) in cells.into_iter().zip([0.19, 0.31, 0.45, 0.58, 0.81, 0.97]) {
        ui.painter().text(
            row.lerp_inside(vec2(right_edge, 0.5)),
            Align2::RIGHT_CENTER,
            cell,
            theme::body(15.0),
            colour,
        );
    }
}

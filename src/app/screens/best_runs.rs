//! The table of each mode's best runs, with their replays.

use egui::{Align2, Color32, Rect, Ui, vec2};

use super::Watch;
use crate::app::screen::{Go, Screen};
use crate::app::shared::Shared;
use crate::game::{Mode, Scenario};
use crate::storage::BestRun;
use crate::ui::captions;
use crate::ui::theme::{self, MUTED, TEXT};
use crate::ui::widgets::{Menu, card, heading, tick_time};

pub(crate) struct BestRuns {
    /// The modes that keep a score, starting with the one on show.
    modes: Vec<Mode>,
    runs: Vec<BestRun>,
}

impl BestRuns {
    pub(super) fn new(shared: &mut Shared) -> Self {
        let modes = Vec::from_iter(Mode::listed().filter(|&mode| !Scenario::of(mode).free_play));
        Self { runs: shared.store.best_runs(modes[0]), modes }
    }

    fn table(&self, menu: &mut Menu<Go>, shared: &mut Shared) {
        let (header, _) =
            menu.ui.allocate_exact_size(vec2(menu.ui.available_width(), 30.0), egui::Sense::hover());
        columns(menu.ui, header, ["Score", "Lost", "Perfect", "Time", "Date", ""].map(String::from), MUTED);
        for (rank, run) in (1..).zip(&self.runs) {
            let (row, summary) = (menu.row(29.0, theme::body(16.0), &rank.to_string()), &run.summary);
            let [score, lost, perfects] =
                [summary.score, summary.lost, summary.perfects].map(|count| count.to_string());
            let mark = if run.assisted { "assisted" } else { "" };
            columns(
                menu.ui,
                row.rect,
                [score, lost, perfects, tick_time(summary.ticks), run.date.clone(), mark.into()],
                TEXT,
            );
            if row.clicked() {
                menu.choose(
                    shared.store.replay(run).map_or(Go::Stay, |replay| Go::reset(Watch::new(replay))),
                );
            }
        }
    }
}

impl Screen for BestRuns {
    fn name(&self) -> String {
        "best-runs".into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        card(ui, "best runs", Align2::CENTER_CENTER, 600.0, |ui| {
            heading(ui, "Best runs", TEXT);
            Menu::show(ui, |menu| {
                let step = menu.stepper("Mode", captions::mode_title(self.modes[0]));
                if step != 0 {
                    let mut modes = self.modes.clone();
                    modes.rotate_left(step.rem_euclid(self.modes.len() as i32) as usize);
                    menu.choose(Go::replace(Self { runs: shared.store.best_runs(modes[0]), modes }));
                }
                self.table(menu, shared);
                menu.caption(if self.runs.is_empty() {
                    "No finished run yet."
                } else {
                    "Choose a run to watch its replay."
                });
                menu.ui.add_space(8.0);
                menu.item("Back", || Go::Back);
            })
        })
    }
}

fn columns(ui: &Ui, row: Rect, cells: [String; 6], colour: Color32) {
    for (cell, right_edge) in cells.into_iter().zip([0.19, 0.31, 0.45, 0.58, 0.81, 0.97]) {
        let place = row.lerp_inside(vec2(right_edge, 0.5));
        ui.painter().text(place, Align2::RIGHT_CENTER, cell, theme::body(15.0), colour);
    }
}

//! The table of each mode's best runs, with their replays.

use egui::{Align2, Color32, Rect, Ui, vec2};

use super::Watch;
use super::sheet::{Sheet, back_row};
use crate::app::screen::{Go, Screen};
use crate::app::shared::Shared;
use crate::game::{Mode, Outcome, Scenario};
use crate::storage::BestRun;
use crate::ui::captions;
use crate::ui::theme::{self, MUTED, TEXT};
use crate::ui::widgets::{Menu, fitted, tick_time};
use crate::words::{tr, tr_as, trn};

/// In a narrower card each run is two lines of words.
const LEAST_WIDTH_OF_TABLE: f32 = 620.0;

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
        let is_table = menu.ui.available_width() >= LEAST_WIDTH_OF_TABLE;
        if is_table {
            let (_, header) = menu.ui.allocate_space(vec2(menu.ui.available_width(), 30.0));
            let has_payload = Scenario::of(self.modes[0]).arcade.is_some();
            let titles = [
                if has_payload { tr("Payload") } else { "" },
                tr("Score"),
                tr_as("count of cubes", "Lost"),
                tr_as("count of drops", "Perfect"),
                tr("Time"),
                tr("Date"),
                "",
            ];
            columns(menu.ui, header, titles.map(String::from), MUTED);
        }
        let earlier = self.runs.partition_point(|run| !run.is_from_earlier_rules());
        for (index, run) in self.runs.iter().enumerate() {
            if index == earlier {
                menu.caption(tr("FROM EARLIER RULES, WITH NO PAYLOAD"));
            }
            let rank = 1 + index.checked_sub(earlier).unwrap_or(index);
            let row = if is_table {
                let row = menu.row(29.0, theme::body(16.0), &rank.to_string(), "", 0.0);
                columns(menu.ui, row.rect, cells(run), TEXT);
                row
            } else {
                let [payload, score, _, _, time, date, marks] = cells(run);
                let lost = trn!(run.summary.lost, "{count} lost", "{count} lost");
                let perfects = trn!(run.summary.perfects, "{count} perfect", "{count} perfect");
                let main = listed([format!("{rank}."), payload, tr!("score {score}", score)], "   ");
                let rest = listed([lost, perfects, time, date, marks], " · ");
                menu.described(theme::display(17.0), &main, &rest)
            };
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
        Sheet::page(ui, tr("Best runs"), 720.0).show(ui, |ui| {
            Menu::show(ui, |menu| {
                let step = menu.stepper(tr("Mode"), captions::mode_title(self.modes[0]));
                if step != 0 {
                    let mut modes = self.modes.clone();
                    modes.rotate_left(step.rem_euclid(self.modes.len() as i32) as usize);
                    menu.choose(Go::replace(Self { runs: shared.store.best_runs(modes[0]), modes }));
                }
                self.table(menu, shared);
                menu.caption(if self.runs.is_empty() {
                    tr("No run yet.")
                } else {
                    tr("Choose a run to watch its replay.")
                });
                menu.ui.add_space(8.0);
                back_row(menu);
            })
        })
    }
}

fn cells(BestRun { summary, assisted, date, .. }: &BestRun) -> [String; 7] {
    let payload = summary.grade.map(|grade| format!("{}  {grade:?}", captions::tonnes(summary.payload)));
    let [score, lost, perfects] =
        [summary.score, summary.lost, summary.perfects].map(|count| count.to_string());
    let marks = [
        summary.tier.filter(|&tier| tier > 1).map(|tier| tr!("tier {tier}", tier)),
        (summary.outcome == Outcome::Unfinished).then(|| tr_as("a run that was given up", "left").into()),
        assisted.then(|| tr("assisted").into()),
    ];
    let marks = Vec::from_iter(marks.into_iter().flatten()).join(", ");
    [payload.unwrap_or_default(), score, lost, perfects, tick_time(summary.ticks), date.clone(), marks]
}

fn listed(parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(separator)
}

fn columns(ui: &Ui, row: Rect, cells: [String; 7], colour: Color32) {
    let mut left_edge = 0.0;
    for (cell, right_edge) in cells.into_iter().zip([0.2, 0.29, 0.37, 0.47, 0.56, 0.73, 0.98]) {
        let text =
            fitted(ui.painter(), &cell, theme::body(15.0), (right_edge - left_edge) * row.width() - 2.0);
        let place = Align2::RIGHT_CENTER.anchor_size(row.lerp_inside(vec2(right_edge, 0.5)), text.size());
        ui.painter().galley(place.min, text, colour);
        left_edge = right_edge;
    }
}

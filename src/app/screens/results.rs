//! The results of a run, on a card beside the view of the whole tower.

use egui::{Align2, Color32, RichText, Ui};
use winit::keyboard::KeyCode;

use super::Watch;
use crate::app::screen::{Go, Screen};
use crate::app::shared::Shared;
use crate::game::{Replay, RunView, SiteView};
use crate::storage::{Control, Input};
use crate::ui::captions;
use crate::ui::theme::{self, ACCENT, ALERT, GOLD};
use crate::ui::widgets::{Menu, card, heading, tick_time};

/// On a gamepad, drop and zap are also the menus' yes and no, so they are ignored for this long.
const PAD_GUARD_SECONDS: f32 = 0.8;

/// How a finished run stands among the best.
#[derive(Clone, Copy)]
pub(super) struct Ranking {
    /// Its place from 1, or `None` if it missed the table.
    pub rank: Option<usize>,
    pub best_score: u32,
}

pub(crate) struct Results {
    verdict: (String, Color32),
    /// The name of each figure, and its value for each player.
    figures: Vec<(&'static str, Vec<String>)>,
    is_split: bool,
    ranking: Option<Ranking>,
    replay: Replay,
    seconds_shown: f32,
}

impl Results {
    pub(super) fn new(run: RunView, replay: Replay, ranking: Option<Ranking>) -> Self {
        let each = |figure: fn(SiteView) -> u32| run.sites().map(|site| figure(site).to_string()).collect();
        let is_split = run.players() > 1;
        let players = is_split.then(|| ("Player", vec!["1".into(), "2".into()]));
        let figures = [
            ("Score", each(|site| site.score())),
            ("Height", each(|site| site.height())),
            ("Lost", each(|site| site.lost())),
            ("Perfect drops", each(|site| site.perfects())),
            ("Time", vec![tick_time(replay.ticks())]),
        ];
        Self {
            verdict: (captions::verdict(run), if run.sites().any(SiteView::has_won) { GOLD } else { ALERT }),
            figures: players.into_iter().chain(figures).collect(),
            is_split,
            ranking,
            replay,
            seconds_shown: 0.0,
        }
    }
}

impl Ranking {
    fn remark(self) -> String {
        let best_score = self.best_score;
        match self.rank {
            Some(1) if best_score == 0 => "No cube stood. Drop when the two dashed lines meet.".into(),
            Some(1) => "Your best run yet!".into(),
            Some(rank) => format!("Number {rank} of your runs. Your best scored {best_score}."),
            None => format!("Not among your best runs. Your best scored {best_score}."),
        }
    }
}

impl Screen for Results {
    fn name(&self) -> String {
        "results".into()
    }

    fn show(&mut self, ui: &mut Ui, _: &mut Shared) -> Option<Go> {
        let anchor = if self.is_split { Align2::CENTER_CENTER } else { Align2::RIGHT_CENTER };
        card(ui, "results", anchor, 300.0, |ui| {
            let summary = self.replay.summary();
            ui.weak(format!("{} · seed {}", captions::mode_title(summary.mode), summary.seed));
            heading(ui, &self.verdict.0, self.verdict.1);
            egui::Grid::new("figures").spacing([44.0, 7.0]).show(ui, |ui| {
                for (name, values) in &self.figures {
                    ui.weak(*name);
                    for value in values {
                        ui.label(RichText::new(value).font(theme::display(20.0)));
                    }
                    ui.end_row();
                }
            });
            if let Some(ranking) = self.ranking {
                ui.colored_label(ACCENT, ranking.remark());
            }
            ui.separator();
            Menu::show(ui, |menu| {
                menu.item("Play again", || Go::Below(Control::Restart));
                menu.item("Watch the replay", || Go::reset(Watch::new(self.replay.clone())));
                menu.item("Menu", || Go::Title);
            })
        })
    }

    fn advance(&mut self, seconds: f32, _: &mut Shared) -> Option<Go> {
        self.seconds_shown += seconds;
        None
    }

    /// Whoever is still tapping the drop key should get to see the results.
    fn claims(&self, input: Input, _: &Shared) -> bool {
        input == Input::Key(KeyCode::Space)
    }

    fn press(&mut self, input: Input, _: &mut Shared) -> Option<Go> {
        (matches!(input, Input::Pad(_)) && self.seconds_shown < PAD_GUARD_SECONDS).then_some(Go::Stay)
    }

    fn control(&mut self, control: Control, _: usize, _: &mut Shared) -> Option<Go> {
        matches!(control, Control::Camera | Control::Restart).then_some(Go::Below(control))
    }

    fn back(&mut self, _: &mut Shared) -> Go {
        Go::Title
    }
}

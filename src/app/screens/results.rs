//! The results of a run, on a card beside the view of the whole tower.

use egui::{Align2, Color32, RichText, Ui, vec2};
use winit::keyboard::KeyCode;

use super::{Play, Watch};
use crate::app::screen::{Go, Screen};
use crate::app::shared::Shared;
use crate::game::{Banking, Grade, Outcome, Replay, RunView, SiteView, Summary};
use crate::storage::{Control, Input};
use crate::ui::captions::{self, tonnes};
use crate::ui::theme::{self, ACCENT, ALERT, GOLD, TEXT};
use crate::ui::widgets::{Menu, card, heading, shadowed, tick_time};

/// On a gamepad, drop and zap are also the menus' yes and no, so they are ignored for this long.
const PAD_GUARD_SECONDS: f32 = 0.8;

/// How a run stands among the best.
#[derive(Clone)]
pub(super) struct Ranking {
    /// Its place from 1, or `None` if it missed the table.
    pub rank: Option<usize>,
    /// The best before it, under the same rules.
    pub best_before: Option<Summary>,
    /// The tier after this run's, if that is now open.
    pub next_tier: Option<u8>,
}

pub(crate) struct Results {
    verdict: (String, Color32),
    reasons: Vec<String>,
    /// The name of each figure, and its value for each player.
    figures: Vec<(&'static str, Vec<String>)>,
    banking: Option<Banking>,
    is_split: bool,
    ranking: Option<Ranking>,
    replay: Replay,
    /// When the mishap was that plays again behind the card, if one does.
    pub(super) recap_tick: Option<u64>,
    seconds_shown: f32,
}

impl Results {
    pub(super) fn new(run: RunView, replay: Replay, ranking: Option<Ranking>, against_bot: bool) -> Self {
        let each = |figure: fn(SiteView) -> u32| run.sites().map(|site| figure(site).to_string()).collect();
        let is_split = run.players() > 1;
        let names = is_split
            .then(|| ("", (0..2).map(|player| captions::player_name(player, against_bot).into()).collect()));
        let figures = [
            ("Score", each(|site| site.score())),
            ("Greatest height", each(|site| site.story().peak_height)),
            ("Lost", each(|site| site.lost())),
            ("Perfect drops", each(|site| site.perfects())),
            ("Time", vec![tick_time(replay.ticks())]),
        ];
        // Between two people, one has always won.
        let is_loss = !run.site(0).has_won() && (!is_split || against_bot);
        Self {
            verdict: (captions::verdict(run, against_bot), if is_loss { ALERT } else { GOLD }),
            reasons: if is_loss { captions::reasons_for_loss(run) } else { Vec::new() },
            figures: names.into_iter().chain(figures).collect(),
            banking: run.scenario().banking().filter(|_| !is_split || against_bot),
            is_split,
            ranking,
            replay,
            recap_tick: None,
            seconds_shown: 0.0,
        }
    }

    /// The payload, its grade, and what the next grade takes.
    fn grade(&self, ui: &mut Ui, banking: Banking) {
        let payload = self.replay.summary().payload;
        let grade = banking.grade(payload);
        ui.horizontal(|ui| {
            ui.label(RichText::new(format!("{grade:?}")).font(theme::display(52.0)).color(GOLD));
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.add_space(6.0);
                ui.label(RichText::new(tonnes(payload)).font(theme::display(28.0)).color(TEXT));
                ui.weak(match Grade::ALL.into_iter().find(|&next| next > grade) {
                    Some(next) => format!("banked; {next:?} takes {}", tonnes(banking.payload_for(next))),
                    None => "banked, for the best grade".into(),
                });
            });
        });
    }

    fn figures(&self, ui: &mut Ui) {
        egui::Grid::new("figures").spacing([30.0, 2.0]).min_row_height(20.0).show(ui, |ui| {
            for (name, values) in &self.figures {
                ui.weak(*name);
                for value in values {
                    ui.label(RichText::new(value).font(theme::display(17.0)));
                }
                ui.end_row();
            }
        });
    }
}

impl Ranking {
    /// Where the run with this `summary` came. Only a run that beat another, and was not lost to a rival, is cheered.
    pub(super) fn remark(&self, summary: &Summary, has_rival: bool) -> String {
        let figure = |run: &Summary| match run.tier {
            Some(_) => format!("banked {}", tonnes(run.payload)),
            None => format!("scored {}", run.score),
        };
        match (self.rank, &self.best_before) {
            (_, None) => "It is the first in your table of best runs.".into(),
            (Some(1), Some(best)) if (summary.payload, summary.score) == (best.payload, best.score) => {
                "It equals your best.".into()
            }
            (Some(1), _) if has_rival && summary.outcome != Outcome::Won => {
                "Still, you have never banked more.".into()
            }
            (Some(1), _) => "Your best run yet!".into(),
            (Some(rank), Some(best)) => format!("Number {rank} of your runs. Your best {}.", figure(best)),
            (None, Some(best)) => format!("Not among your best runs. Your best {}.", figure(best)),
        }
    }
}

impl Screen for Results {
    fn name(&self) -> String {
        "results".into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        if let Some(tick) = self.recap_tick {
            let text = format!("Slow motion · {}", tick_time(tick));
            shadowed(
                ui.painter(),
                ui.content_rect().left_top() + vec2(28.0, 24.0),
                Align2::LEFT_TOP,
                &text,
                theme::display(20.0),
                TEXT,
            );
        }
        let anchor = if self.is_split { Align2::CENTER_CENTER } else { Align2::RIGHT_CENTER };
        let is_short = ui.content_rect().height() < 600.0;
        card(ui, "results", anchor, 340.0, |ui| {
            ui.spacing_mut().item_spacing.y = if is_short { 2.0 } else { 6.0 };
            let summary = self.replay.summary();
            let tier = summary
                .tier
                .filter(|&tier| tier > 1)
                .map(|tier| format!(" · tier {tier}"))
                .unwrap_or_default();
            ui.weak(format!("{}{tier} · seed {}", captions::mode_title(summary.mode), summary.seed));
            heading(ui, &self.verdict.0, self.verdict.1);
            if !self.reasons.is_empty() {
                ui.label(RichText::new(self.reasons.join(" ")).font(theme::body(14.5)));
            }
            if let Some(banking) = self.banking {
                self.grade(ui, banking);
            }
            self.figures(ui);
            if let Some(ranking) = self.ranking.as_ref().filter(|_| !self.is_split || self.banking.is_some())
            {
                ui.label(
                    RichText::new(ranking.remark(summary, self.is_split))
                        .font(theme::body(14.5))
                        .color(ACCENT),
                );
            }
            ui.separator();
            Menu::show(ui, |menu| {
                if let Some(tier) = self.ranking.as_ref().and_then(|ranking| ranking.next_tier) {
                    menu.item(&format!("On to tier {tier}"), || {
                        shared.options.tier = Some(tier);
                        Go::reset(Play::new(summary.mode, shared))
                    });
                }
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

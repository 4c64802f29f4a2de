//! The results of a run, on a card beside the view of the whole tower.

use egui::{Align2, Color32, RichText, Ui, vec2};
use winit::keyboard::KeyCode;

use super::sheet::{Heading, Sheet};
use super::{Play, Watch};
use crate::app::screen::{Errand, Go, Screen};
use crate::app::shared::Shared;
use crate::game::{Banking, Grade, Outcome, Replay, RunView, Summary};
use crate::storage::{Control, Input};
use crate::ui::access;
use crate::ui::captions::{self, tonnes};
use crate::ui::endings;
use crate::ui::form::Form;
use crate::ui::theme::{self, ACCENT, ALERT, GOLD, MUTED, TEXT};
use crate::ui::widgets::{Card, Menu, Plate, column, fitted, tick_time};
use crate::words::{tr, tr_as};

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
    /// A row for each player. Where there are two, each starts with a name.
    figures: Vec<Vec<String>>,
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
        let is_split = run.players() > 1;
        let figures = run.sites().enumerate().map(|(player, site)| {
            let name = is_split.then(|| captions::player_name(player, against_bot).into());
            let counts = [site.score(), site.story().peak_height, site.lost(), site.perfects()];
            name.into_iter()
                .chain(counts.map(|count| count.to_string()))
                .chain([tick_time(replay.ticks())])
                .collect()
        });
        // Between two people, one has always won.
        let is_loss = !run.site(0).has_won() && (!is_split || against_bot);
        Self {
            verdict: (endings::verdict(run, against_bot), if is_loss { ALERT } else { GOLD }),
            reasons: if is_loss { endings::reasons_for_loss(run) } else { Vec::new() },
            figures: figures.collect(),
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
        let size = if Form::of(ui).is_compact() { 38.0 } else { 52.0 };
        ui.horizontal(|ui| {
            ui.label(RichText::new(format!("{grade:?}")).font(theme::display(size)).color(GOLD));
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.add_space((size - 38.0) * 0.45);
                ui.label(RichText::new(tonnes(payload)).font(theme::display(size * 0.54)).color(TEXT));
                ui.weak(match Grade::ALL.into_iter().find(|&next| next > grade) {
                    Some(next) => tr!(
                        "banked; {grade} takes {tonnes}",
                        grade = format!("{next:?}"),
                        tonnes = tonnes(banking.payload_for(next))
                    ),
                    None => tr("banked, for the best grade").into(),
                });
            });
        });
    }

    fn figures(&self, ui: &mut Ui) {
        let names =
            Vec::from_iter(self.is_split.then_some("").into_iter().chain(figure_names()).map(String::from));
        let values = self.figures.iter().map(|row| (row, theme::display(18.0), TEXT));
        let height = 17.0 + 22.0 * self.figures.len() as f32;
        let (_, mut line) = ui.allocate_space(vec2(ui.available_width(), height));
        for (cells, font, colour) in [(&names, theme::body(14.0), MUTED)].into_iter().chain(values) {
            for (index, cell) in cells.iter().enumerate() {
                let place = column(line, index, cells.len(), 2.0);
                ui.painter().galley(
                    place.min,
                    fitted(ui.painter(), cell, font.clone(), place.width()),
                    colour,
                );
            }
            line.min.y += font.size + 3.5;
        }
    }

    fn announce(&self, ui: &Ui) {
        access::announce(ui, &self.reasons.join(" "));
        if self.banking.is_some() {
            access::announce(ui, &tr!("{tonnes} banked", tonnes = tonnes(self.replay.summary().payload)));
        }
        for row in &self.figures {
            let (player, figures) = row.split_at(usize::from(self.is_split));
            let named =
                figure_names().into_iter().zip(figures).map(|(name, figure)| format!("{name} {figure}"));
            access::announce(ui, &Vec::from_iter(player.iter().cloned().chain(named)).join(", "));
        }
    }

    fn account(&self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = if Form::of(ui).is_compact() { 4.0 } else { 10.0 };
        self.announce(ui);
        if !self.reasons.is_empty() {
            ui.label(RichText::new(self.reasons.join(" ")).font(theme::body(14.5)));
        }
        if let Some(banking) = self.banking {
            self.grade(ui, banking);
        }
        self.figures(ui);
        if let Some(ranking) = self.ranking.as_ref().filter(|_| !self.is_split || self.banking.is_some()) {
            let remark = ranking.remark(self.replay.summary(), self.is_split);
            ui.label(RichText::new(remark).font(theme::body(14.5)).color(ACCENT));
        }
    }

    fn ways_on(&self, menu: &mut Menu<Go>, shared: &mut Shared) {
        menu.items_across = if Form::of(menu.ui).is_compact() { 2 } else { 1 };
        if let Some(tier) = self.ranking.as_ref().and_then(|ranking| ranking.next_tier) {
            menu.item(&tr!("On to tier {tier}", tier), || {
                shared.options.tier = Some(tier);
                Go::reset(Play::new(self.replay.summary().mode, shared))
            });
        }
        menu.item(tr("Play again"), || Go::Below(Control::Restart));
        menu.item(tr("Watch the replay"), || Go::reset(Watch::new(self.replay.clone())));
        menu.item(tr("Save the replay"), || Go::Errand(Errand::SaveReplay));
        menu.item(tr("Menu"), || Go::Title);
    }
}

fn figure_names() -> [&'static str; 5] {
    [
        tr("Score"),
        tr("Height"),
        tr_as("count of cubes", "Lost"),
        tr_as("count of drops", "Perfect"),
        tr("Time"),
    ]
}

impl Ranking {
    /// Where the run with this `summary` came. Only a run that beat another, and was not lost to a rival, is cheered.
    pub(super) fn remark(&self, summary: &Summary, has_rival: bool) -> String {
        let figure = |run: &Summary| match run.tier {
            Some(_) => tr!("Your best banked {tonnes}.", tonnes = tonnes(run.payload)),
            None => tr!("Your best scored {score}.", score = run.score),
        };
        match (self.rank, &self.best_before) {
            (_, None) => tr("It is the first in your table of best runs.").into(),
            (Some(1), Some(best)) if (summary.payload, summary.score) == (best.payload, best.score) => {
                tr("It equals your best.").into()
            }
            (Some(1), _) if has_rival && summary.outcome != Outcome::Won => {
                tr("Still, you have never banked more.").into()
            }
            (Some(1), _) => tr("Your best run yet!").into(),
            (Some(rank), Some(best)) => {
                format!("{} {}", tr!("Number {rank} of your runs.", rank), figure(best))
            }
            (None, Some(best)) => format!("{} {}", tr("Not among your best runs."), figure(best)),
        }
    }
}

impl Screen for Results {
    fn name(&self) -> String {
        "results".into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        let (form, summary) = (Form::of(ui), self.replay.summary());
        let (mode, seed) = (captions::mode_title(summary.mode), summary.seed);
        let context = match summary.tier.filter(|&tier| tier > 1) {
            Some(tier) => tr!("{mode} · tier {tier} · seed {seed}", mode, tier, seed),
            None => tr!("{mode} · seed {seed}", mode, seed),
        };
        let anchor = if self.is_split { Align2::CENTER_CENTER } else { Align2::RIGHT_CENTER };
        let sheet = Sheet {
            card: Card::aside(ui, "results", anchor, if form.is_short() { 380.0 } else { 350.0 }),
            title: Heading { context: &context, colour: self.verdict.1, ..Heading::plain(&self.verdict.0) },
        };
        let account = |ui: &mut Ui| {
            self.account(ui);
            None
        };
        let chosen =
            sheet.show_with_foot(ui, account, |ui| Menu::show(ui, |menu| self.ways_on(menu, shared)));
        if let Some(tick) = self.recap_tick {
            let (text, bounds) =
                (tr!("Slow motion · {time}", time = tick_time(tick)), ui.content_rect().shrink(form.edge()));
            let plate = Plate::tag(ui.painter(), &[(&text, theme::display(18.0), TEXT)], bounds.width());
            plate.show_near(ui.painter(), Align2::LEFT_TOP, bounds.min, bounds);
        }
        chosen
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

//! The stars that a mission earned, and where to go next.

use std::sync::Arc;

use egui::{Align2, Label, RichText, Ui, vec2};
use winit::keyboard::KeyCode;

use super::sheet::{Heading, Sheet};
use super::{Making, MissionEditor, MissionPlay, Origin, Watch};
use crate::app::puzzles::Puzzle;
use crate::app::screen::{Errand, Go, Screen};
use crate::app::shared::Shared;
use crate::audio::Sound;
use crate::game::Replay;
use crate::game::mission::{MOST_STARS, Mission, MissionView, Move, WorldId, campaign};
use crate::storage::{Control, Input};
use crate::ui::access::{self, names};
use crate::ui::form::Form;
use crate::ui::mission::{icons, words};
use crate::ui::theme::{ACCENT, MUTED, TEXT};
use crate::ui::widgets::{Card, Menu};
use crate::words::{tr, trn};

/// The stars light one after another, this far apart.
const STAR_SECONDS: f32 = 0.35;

/// What a win did for the campaign.
#[derive(Clone, Copy)]
pub(super) struct Gain {
    pub is_best: bool,
    pub stars_before: u32,
}

pub(crate) struct MissionResults {
    mission: Arc<Mission>,
    origin: Origin,
    /// What each star takes, and whether it was earned.
    stars: [(String, bool); 3],
    remark: Option<String>,
    /// The next mission of the campaign, if its world is open.
    next: Option<Arc<Mission>>,
    /// The moves that won, if more pieces could still earn a star.
    unfinished: Option<Vec<Move>>,
    replay: Replay,
    seconds_shown: f32,
}

impl MissionResults {
    pub(super) fn new(
        mission: Arc<Mission>,
        origin: Origin,
        view: MissionView,
        replay: Replay,
        Gain { is_best, stars_before }: Gain,
        shared: &mut Shared,
    ) -> Self {
        let [first, second] = mission.feats.map(|feat| (words::feat(feat, view), view.has_done(feat)));
        let (earned, index) = (shared.store.progress().campaign_stars(), campaign::index_of(&mission));
        let following = index.and_then(|index| campaign::all().get(index + 1));
        let needed = following.map_or(0, |next| campaign::stars_to_open(next.world));
        let opened = WorldId::ALL
            .into_iter()
            .rfind(|&world| (stars_before + 1..=earned).contains(&campaign::stars_to_open(world)));
        let remark = match (index, following) {
            _ if let Some(world) = opened => {
                Some(tr!("A new world is open on the map: {world}.", world = words::world_name(world)))
            }
            (Some(_), None) => Some(trn!(
                usize::from(MOST_STARS) * campaign::all().len(),
                "That was the last mission. You have {earned} of {count} star.",
                "That was the last mission. You have {earned} of {count} stars.",
                earned
            )),
            _ if earned < needed => Some(trn!(
                needed,
                "The next world opens at {count} star, and you have {earned}.",
                "The next world opens at {count} stars, and you have {earned}.",
                earned
            )),
            (Some(_), _) if !is_best => Some(tr("An earlier solution is still your best.").into()),
            _ => None,
        };
        Self {
            stars: [(tr("Reach the goal").into(), true), first, second],
            next: following.filter(|_| earned >= needed).cloned(),
            unfinished: (view.may_build_on() && view.stars() < MOST_STARS && mission.meteors().is_empty())
                .then(|| view.moves().to_vec()),
            remark: remark.or_else(|| remark_on(origin, shared)),
            mission,
            origin,
            replay,
            seconds_shown: 0.0,
        }
    }

    fn stars_earned(&self) -> u8 {
        self.stars.iter().map(|&(_, is_earned)| u8::from(is_earned)).sum()
    }

    fn stars_lit(&self) -> u8 {
        ((self.seconds_shown / STAR_SECONDS) as u8).min(self.stars_earned())
    }

    fn account(&self, ui: &mut Ui) {
        let (radius, gap) = if Form::of(ui).is_compact() { (19.0, 2.0) } else { (30.0, 8.0) };
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (gap, 20.0);
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 2.3 * radius));
        icons::stars(ui.painter(), row.center(), radius, self.stars_lit());
        access::announce(ui, &names::stars(self.stars_earned()));
        for (text, is_earned) in &self.stars {
            ui.horizontal(|ui| {
                let (_, spot) = ui.allocate_space(vec2(18.0, 18.0));
                icons::bullet(ui.painter(), spot.center(), *is_earned);
                ui.add(Label::new(RichText::new(text).color(if *is_earned { TEXT } else { MUTED })).wrap());
            });
        }
        if let Some(remark) = &self.remark {
            access::announce(ui, remark);
            ui.colored_label(ACCENT, remark);
        }
    }

    fn ways_on(&self, menu: &mut Menu<Go>, shared: &mut Shared) {
        menu.items_across = if Form::of(menu.ui).is_compact() { 2 } else { 1 };
        if let Some(next) = &self.next {
            menu.item(tr("Next mission"), || Go::reset(MissionPlay::new(next.clone())));
        }
        match self.origin {
            Origin::Puzzle(puzzle) if let Some(next) = puzzle.next() => {
                _ = menu.item(tr("Next leg"), || Making::toward(next, shared))
            }
            Origin::Editor => _ = menu.item(tr("Share it"), || Go::reset(MissionEditor::sharing(shared))),
            _ => {}
        }
        if let Some(moves) = &self.unfinished {
            menu.item(tr("Build on for a star"), || {
                Go::reset(MissionPlay::after(self.mission.clone(), self.origin, moves.clone(), shared))
            });
        }
        if !self.origin.offer_way_back(menu, &self.mission, shared) {
            menu.item(tr("Menu"), || Go::Title);
            self.origin.offer_copy(menu, &self.mission, shared);
        }
        menu.item(tr("Play again"), || Go::Below(Control::Restart));
        menu.item(tr("Watch the replay"), || Go::reset(Watch::new(self.replay.clone())));
        menu.item(tr("Save the replay"), || Go::Errand(Errand::SaveReplay));
    }
}

/// What a win did outside the campaign.
fn remark_on(origin: Origin, shared: &mut Shared) -> Option<String> {
    let workshop = shared.store.workshop();
    Some(match origin {
        Origin::Campaign | Origin::Elsewhere | Origin::Puzzle(Puzzle::Seed(_)) => return None,
        Origin::Editor => tr("You have proved that your mission can be won.").into(),
        Origin::Puzzle(Puzzle::Daily(_)) => match workshop.streak(crate::platform::today()) {
            ..=1 => tr("A new puzzle comes at midnight UTC.").into(),
            days => trn!(
                days,
                "That makes {count} day in a row. A new puzzle comes at midnight UTC.",
                "That makes {count} days in a row. A new puzzle comes at midnight UTC."
            ),
        },
        Origin::Puzzle(Puzzle::Leg { .. }) => {
            tr!("This expedition: {stars} ★", stars = workshop.expedition?.stars())
        }
    })
}

impl Screen for MissionResults {
    fn name(&self) -> String {
        "results".into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        let sheet = Sheet {
            // Not translated: a card's id.
            card: Card::aside(ui, "mission results", Align2::RIGHT_CENTER, 340.0),
            title: Heading {
                context: words::world_name(self.mission.world),
                ..Heading::plain(words::title(&self.mission))
            },
        };
        let account = |ui: &mut Ui| {
            self.account(ui);
            None
        };
        sheet.show_with_foot(ui, account, |ui| Menu::show(ui, |menu| self.ways_on(menu, shared)))
    }

    fn advance(&mut self, seconds: f32, shared: &mut Shared) -> Option<Go> {
        let before = self.stars_lit();
        self.seconds_shown += seconds;
        if self.stars_lit() > before {
            shared.sounds.push(Sound::Star { number: self.stars_lit() });
        }
        None
    }

    fn step(&mut self, shared: &mut Shared) -> Option<Go> {
        self.advance(crate::game::TICK_SECONDS, shared)
    }

    /// One-button play goes on with Space, so only a press that comes too soon is kept from the menu.
    fn claims(&self, input: Input, _: &Shared) -> bool {
        input == Input::Key(KeyCode::Space) && self.seconds_shown < 3.0 * STAR_SECONDS
    }

    fn control(&mut self, control: Control, _: usize, _: &mut Shared) -> Option<Go> {
        matches!(control, Control::Camera | Control::Restart).then_some(Go::Below(control))
    }

    fn back(&mut self, shared: &mut Shared) -> Go {
        self.origin.leave(&self.mission, shared)
    }
}

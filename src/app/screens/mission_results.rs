//! The stars that a mission earned, and where to go next.

use std::sync::Arc;

use egui::{Align2, Sense, Ui, vec2};
use winit::keyboard::KeyCode;

use super::{Map, MissionPlay, Watch};
use crate::app::screen::{Go, Screen};
use crate::app::shared::Shared;
use crate::audio::Sound;
use crate::game::Replay;
use crate::game::mission::{Mission, MissionView, Move, WorldId, campaign};
use crate::storage::{Control, Input};
use crate::ui::mission::{icons, words};
use crate::ui::theme::{ACCENT, MUTED, TEXT};
use crate::ui::widgets::{Menu, card, heading};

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
                Some(format!("A new world is open on the map: {}.", words::world_name(world)))
            }
            (Some(_), None) => Some(format!(
                "That was the last mission. You have {earned} of {} stars.",
                3 * campaign::all().len()
            )),
            _ if earned < needed => {
                Some(format!("The next world opens at {needed} stars, and you have {earned}."))
            }
            (Some(_), _) if !is_best => Some("An earlier solution is still your best.".into()),
            _ => None,
        };
        Self {
            stars: [("Reach the goal".into(), true), first, second],
            next: following.filter(|_| earned >= needed).cloned(),
            unfinished: (view.may_build_on() && view.stars() < 3 && mission.meteors().is_empty())
                .then(|| view.moves().to_vec()),
            remark,
            mission,
            replay,
            seconds_shown: 0.0,
        }
    }

    fn stars_lit(&self) -> u8 {
        let earned = self.stars.iter().filter(|(_, is_earned)| *is_earned).count();
        ((self.seconds_shown / STAR_SECONDS) as usize).min(earned) as u8
    }
}

impl Screen for MissionResults {
    fn name(&self) -> String {
        "results".into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        card(ui, "mission results", Align2::RIGHT_CENTER, 300.0, |ui| {
            ui.weak(words::world_name(self.mission.world));
            heading(ui, &self.mission.title, TEXT);
            let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 70.0), Sense::hover());
            icons::stars(ui.painter(), row.center(), 30.0, self.stars_lit());
            for (text, is_earned) in &self.stars {
                ui.horizontal(|ui| {
                    let (spot, _) = ui.allocate_exact_size(vec2(18.0, 18.0), Sense::hover());
                    icons::star(ui.painter(), spot.center(), 8.0, *is_earned);
                    ui.colored_label(if *is_earned { TEXT } else { MUTED }, text);
                });
            }
            if let Some(remark) = &self.remark {
                ui.colored_label(ACCENT, remark);
            }
            ui.separator();
            Menu::show(ui, |menu| {
                if let Some(next) = &self.next {
                    menu.item("Next mission", || Go::reset(MissionPlay::new(next.clone())));
                }
                if let Some(moves) = &self.unfinished {
                    menu.item("Build on for a star", || {
                        Go::reset(MissionPlay::after(self.mission.clone(), moves.clone(), shared))
                    });
                }
                menu.item("Map", || Go::reset(Map::new(Some(&self.mission))));
                menu.item("Play again", || Go::Below(Control::Restart));
                menu.item("Watch the replay", || Go::reset(Watch::new(self.replay.clone())));
            })
        })
    }

    fn advance(&mut self, seconds: f32, shared: &mut Shared) -> Option<Go> {
        let before = self.stars_lit();
        self.seconds_shown += seconds;
        shared.sounds.extend((self.stars_lit() > before).then(|| Sound::Star { number: self.stars_lit() }));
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

    fn back(&mut self, _: &mut Shared) -> Go {
        Go::reset(Map::new(Some(&self.mission)))
    }
}

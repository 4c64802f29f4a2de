//! The map of the campaign: the worlds along a route, and each one's missions, over the highlighted one's scene.

use egui::{Align2, Color32, Id, Key, Pos2, Rect, Sense, Stroke, Ui, pos2, vec2};
use winit::keyboard::KeyCode;

use super::{MissionPlay, Watch};
use crate::app::live::Live;
use crate::app::screen::{Go, Layer, Screen};
use crate::app::session::{Session, Source};
use crate::app::shared::Shared;
use crate::game::mission::{MISSIONS_A_WORLD, Mission, WorldId, campaign};
use crate::game::{Game, Scenario};
use crate::storage::{Input, PadButton, Progress};
use crate::ui::mission::{icons, words};
use crate::ui::theme::{self, ACCENT, EDGE, GOLD, MUTED, NIGHT, TEXT};
use crate::ui::widgets::{Menu, card, heading, shade, shadowed};

const ROUTE_HEIGHT: f32 = 112.0;
const SCENE_ASIDE: f32 = 0.3;
const WATCH_KEY: KeyCode = KeyCode::KeyW;

pub(crate) struct Map {
    /// The place in the campaign of the mission on show. It is `None` until the progress has been read.
    shown: Option<usize>,
    progress: Option<Progress>,
    /// Whether the highlight has yet to be put on that mission's row.
    needs_highlight: bool,
    backdrop: Session,
}

impl Map {
    /// Opens on that mission, or else on the first that is open and has no star.
    pub(in crate::app) fn new(mission: Option<&Mission>) -> Self {
        let shown = mission.and_then(campaign::index_of);
        Self { shown, progress: None, needs_highlight: true, backdrop: backdrop(shown.unwrap_or(0)) }
    }

    fn turn_to(&mut self, index: usize) {
        if self.shown.replace(index) != Some(index) {
            self.backdrop = backdrop(index);
        }
    }

    fn turn_to_world(&mut self, world: usize, progress: &Progress) {
        let missions = campaign::on(WorldId::ALL[world]);
        let unsolved = missions.iter().position(|mission| progress.stars(mission) == 0);
        self.turn_to(world * MISSIONS_A_WORLD + unsolved.unwrap_or(0));
        self.needs_highlight = true;
    }

    fn watch_best(&self, shared: &mut Shared) -> Option<Go> {
        let best = self.progress.as_ref()?.best(&campaign::all()[self.shown?].id)?;
        Some(shared.store.solution_replay(best).map_or(Go::Stay, |replay| Go::reset(Watch::new(replay))))
    }

    /// The world's missions. A world that is not open yet can be looked at, but not played.
    fn list(&mut self, ui: &mut Ui, shown: usize, progress: &Progress, shared: &mut Shared) -> Option<Go> {
        let world = campaign::all()[shown].world;
        let (first, needed) = (shown - shown % MISSIONS_A_WORLD, campaign::stars_to_open(world));
        let is_open = progress.campaign_stars() >= needed;
        heading(ui, words::world_name(world), TEXT);
        ui.weak(words::world_fact(world));
        if !is_open {
            ui.colored_label(
                GOLD,
                format!("This world opens at {needed} stars. You have {}.", progress.campaign_stars()),
            );
        }
        ui.add_space(4.0);
        Menu::show(ui, |menu| {
            for (index, mission) in (first..).zip(campaign::on(world)) {
                let row = menu.row(
                    32.0,
                    theme::display(18.0),
                    &format!("{}   {}", index - first + 1, mission.title),
                );
                icons::stars(
                    menu.ui.painter(),
                    row.rect.right_center() - vec2(34.0, 0.0),
                    8.0,
                    progress.stars(mission),
                );
                if self.needs_highlight && index == shown {
                    row.request_focus();
                } else if !self.needs_highlight && row.has_focus() {
                    self.turn_to(index);
                }
                let play =
                    Rect::from_center_size(row.rect.right_center() - vec2(82.0, 0.0), vec2(32.0, 32.0));
                let is_solved = progress.stars(mission) > 0;
                if is_solved {
                    menu.ui.painter().text(
                        play.center(),
                        Align2::CENTER_CENTER,
                        "▶",
                        theme::body(12.0),
                        ACCENT,
                    );
                }
                if row.clicked()
                    && is_solved
                    && row.interact_pointer_pos().is_some_and(|at| play.contains(at))
                {
                    self.turn_to(index);
                    menu.choose(self.watch_best(shared).unwrap_or(Go::Stay));
                } else if row.clicked() && is_open {
                    menu.choose(Go::reset(MissionPlay::new(mission.clone())));
                }
            }
            self.needs_highlight &= menu.ui.is_sizing_pass();
            menu.ui.add_space(6.0);
            // It is not a row, so that every row is a mission.
            let back = menu.ui.horizontal(|ui| {
                let back = ui
                    .add(egui::Button::new("← Menu").sense(Sense::CLICK).min_size(vec2(0.0, 34.0)))
                    .clicked();
                if progress.stars(&campaign::all()[shown]) > 0 {
                    ui.weak(format!("▶ or {} replays your best solution", shared.key_labels.name(WATCH_KEY)));
                }
                back
            });
            if back.inner {
                menu.choose(Go::Title);
            }
        })
    }
}

/// The mission as it starts.
fn backdrop(index: usize) -> Session {
    let game = Game::of(Scenario::of_mission(campaign::all()[index].clone()), 0);
    let mut session = Session::new(Source::Live(Box::new(Live::new(game, None, None))));
    session.is_backdrop = true;
    session.stage.edit_room(|room| room.covered_left = SCENE_ASIDE);
    // Drawn back a little, the scene stays clear of the route along the top.
    session.stage.move_cameras(nalgebra::Vector2::zeros(), -2.5);
    session
}

/// Draws the worlds along the top, outward from the Sun. Returns the one that was clicked.
fn route(ui: &Ui, current: WorldId, progress: &Progress) -> Option<usize> {
    let (window, painter, earned) = (ui.content_rect(), ui.painter(), progress.campaign_stars());
    shade(painter, [window.left_top(), window.right_top()], vec2(0.0, 2.0 * ROUTE_HEIGHT));
    let centre = |index: usize| {
        pos2(window.left() + window.width() * (0.09 + 0.145 * index as f32), window.top() + 38.0)
    };
    let total = window.right_top() + vec2(-24.0, 38.0);
    let figure =
        shadowed(painter, total, Align2::RIGHT_CENTER, &earned.to_string(), theme::display(30.0), GOLD);
    icons::star(painter, figure.left_center() - vec2(18.0, 0.0), 13.0, true);
    let mut clicked = None;
    for (index, world) in WorldId::ALL.into_iter().enumerate() {
        let (at, needed) = (centre(index), campaign::stars_to_open(world));
        let is_open = earned >= needed;
        if index > 0 {
            let ends = [centre(index - 1) + vec2(34.0, 0.0), at - vec2(34.0, 0.0)];
            painter.extend(egui::Shape::dotted_line(&ends, if is_open { ACCENT } else { EDGE }, 10.0, 1.8));
        }
        emblem(painter, at, world, if is_open { 1.0 } else { 0.4 });
        if world == current {
            painter.circle_stroke(at, 28.0, Stroke::new(2.5, ACCENT));
        }
        let colour = if is_open { TEXT } else { MUTED };
        shadowed(
            painter,
            at + vec2(0.0, 32.0),
            Align2::CENTER_TOP,
            words::world_name(world),
            theme::display(15.0),
            colour,
        );
        let stars: u32 = campaign::on(world).iter().map(|mission| u32::from(progress.stars(mission))).sum();
        let note = if is_open {
            format!("{stars} of {} stars", 3 * MISSIONS_A_WORLD)
        } else {
            format!("opens at {needed} stars")
        };
        shadowed(
            painter,
            at + vec2(0.0, 51.0),
            Align2::CENTER_TOP,
            &note,
            theme::body(12.5),
            if is_open { GOLD } else { MUTED },
        );
        let target = Rect::from_center_size(at + vec2(0.0, 18.0), vec2(window.width() * 0.13, 100.0));
        if ui.interact(target, Id::unique(world.id()), Sense::CLICK).clicked() {
            clicked = Some(index);
        }
    }
    clicked
}

/// A world as a disc with a few marks that tell it from the others.
fn emblem(painter: &egui::Painter, centre: Pos2, world: WorldId, strength: f32) {
    /// Each disc is its offset, its radius and its colour.
    type Disc = ([f32; 2], f32, [u8; 3]);
    let discs: &[Disc] = match world {
        WorldId::Earth => &[
            ([0.0, 0.0], 22.0, [40, 104, 200]),
            ([-6.0, -6.0], 9.0, [84, 160, 84]),
            ([-2.0, 4.0], 6.0, [84, 160, 84]),
            ([11.0, 8.0], 5.0, [196, 176, 116]),
            ([8.0, -12.0], 4.0, [240, 244, 250]),
        ],
        WorldId::Moon => &[
            ([0.0, 0.0], 18.0, [190, 190, 186]),
            ([-6.0, -5.0], 6.0, [128, 128, 130]),
            ([5.0, -1.0], 4.0, [128, 128, 130]),
            ([-1.0, 9.0], 3.0, [150, 150, 150]),
        ],
        WorldId::Mars => &[
            ([0.0, 0.0], 20.0, [206, 110, 62]),
            ([-5.0, 3.0], 7.0, [150, 76, 48]),
            ([4.0, 6.0], 5.0, [150, 76, 48]),
            ([0.0, -15.0], 4.5, [246, 236, 226]),
        ],
        WorldId::Europa => &[
            ([7.0, -5.0], 17.0, [204, 164, 122]),
            ([13.0, -1.0], 4.0, [190, 92, 62]),
            ([-7.0, 7.0], 14.0, [226, 232, 236]),
            ([-9.0, 9.0], 4.0, [186, 150, 120]),
        ],
        WorldId::Asteroid => &[
            ([-5.0, 3.0], 12.0, [122, 110, 98]),
            ([6.0, -4.0], 10.0, [122, 110, 98]),
            ([-6.0, 5.0], 3.5, [84, 76, 68]),
            ([7.0, -5.0], 2.5, [84, 76, 68]),
        ],
        WorldId::Pluto => &[
            ([-6.0, 6.0], 15.0, [176, 132, 100]),
            ([-6.0, 7.0], 4.5, [244, 232, 212]),
            ([0.0, 7.0], 4.5, [244, 232, 212]),
            ([-3.0, 11.0], 4.5, [244, 232, 212]),
            ([13.0, -13.0], 7.5, [150, 146, 146]),
        ],
    };
    for &(offset, radius, [red, green, blue]) in discs {
        painter.circle_filled(
            centre + offset.into(),
            radius,
            NIGHT.lerp_to_gamma(Color32::from_rgb(red, green, blue), strength),
        );
    }
}

impl Screen for Map {
    fn name(&self) -> String {
        "map".into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        let progress = self.progress.get_or_insert_with(|| shared.store.progress()).clone();
        let is_next = |mission: &std::sync::Arc<Mission>| {
            progress.stars(mission) == 0
                && progress.campaign_stars() >= campaign::stars_to_open(mission.world)
        };
        self.turn_to(self.shown.or_else(|| campaign::all().iter().position(is_next)).unwrap_or(0));
        let world = campaign::all()[self.shown?].world;
        let presses = |key| ui.input(|input| input.num_presses(key)) as isize;
        let stepped =
            (world as usize).saturating_add_signed(presses(Key::ArrowRight) - presses(Key::ArrowLeft));
        let wanted = route(ui, world, &progress).unwrap_or(stepped.min(WorldId::ALL.len() - 1));
        if wanted != world as usize {
            self.turn_to_world(wanted, &progress);
        }
        let (shown, window) = (self.shown?, ui.content_rect());
        let line = &campaign::all()[shown].line;
        crate::ui::widgets::pill(
            ui.painter(),
            window.lerp_inside(vec2(0.66, 0.93)),
            line,
            window.width() * 0.5,
            f32::from(!line.is_empty()),
        );
        card(ui, "map", Align2::LEFT_BOTTOM, 320.0, |ui| self.list(ui, shown, &progress, shared))
    }

    fn layer(&self) -> Layer {
        Layer::Whole
    }

    fn advance(&mut self, seconds: f32, shared: &mut Shared) -> Option<Go> {
        self.backdrop.advance(seconds, shared);
        None
    }

    fn press(&mut self, input: Input, shared: &mut Shared) -> Option<Go> {
        matches!(input, Input::Key(WATCH_KEY) | Input::Pad(PadButton::West))
            .then(|| self.watch_best(shared))
            .flatten()
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.backdrop)
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        Some(&mut self.backdrop)
    }
}

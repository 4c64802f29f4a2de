//! The map of the campaign: the worlds along a route, and each one's missions, over the highlighted one's scene.

use egui::{Align2, Key, Rect, Response, RichText, Role, Ui, WidgetInfo, vec2};
use winit::keyboard::KeyCode;

use super::sheet::{Heading, Sheet};
use super::{MissionPlay, Watch};
use crate::app::screen::{Go, Layer, Screen};
use crate::app::session::Session;
use crate::app::shared::Shared;
use crate::game::mission::{MISSIONS_A_WORLD, Mission, WorldId, campaign};
use crate::storage::{Input, PadButton, Progress};
use crate::ui::access::names;
use crate::ui::form::Form;
use crate::ui::mission::{icons, route, words};
use crate::ui::space;
use crate::ui::theme::{self, ACCENT, EDGE, GOLD, RAISED, TEXT};
use crate::ui::widgets::{Card, Emphasis, Menu, Plate, Tile, cell, column};
use crate::words::{tr, tr_as, trn};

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
    fn missions(
        &mut self,
        ui: &mut Ui,
        shown: usize,
        progress: &Progress,
        shared: &mut Shared,
    ) -> Option<Go> {
        let (form, world) = (Form::of(ui), campaign::all()[shown].world);
        let first = shown - shown % MISSIONS_A_WORLD;
        if !form.is_compact() {
            ui.weak(words::world_fact(world));
        }
        let grid = form.is_compact().then(|| ui.allocate_space(vec2(ui.available_width(), 100.0)).1);
        Menu::show(ui, |menu| {
            for (index, mission) in (first..).zip(campaign::on(world)) {
                let (number, stars) = (index - first + 1, progress.stars(mission));
                let (row, asks_to_watch) = match grid {
                    Some(grid) => (square(menu, grid, number, stars, index == shown), false),
                    None => row(menu, &format!("{number}   {}", words::title(mission)), stars),
                };
                if grid.is_some() {
                    row.widget_info(|| {
                        WidgetInfo::selected(
                            Role::Button,
                            true,
                            index == shown,
                            format!("{}, {}", words::title(mission), names::stars(stars)),
                        )
                    });
                }
                if self.needs_highlight && index == shown {
                    row.request_focus();
                } else if !self.needs_highlight && row.has_focus() {
                    self.turn_to(index);
                }
                // A finger has no way to look before it leaps, so its first tap only shows the mission.
                let is_chosen = row.clicked() && (!form.is_touch() || index == shown);
                if asks_to_watch {
                    self.turn_to(index);
                    menu.choose(self.watch_best(shared).unwrap_or(Go::Stay));
                } else if is_chosen && is_open(world, progress) {
                    menu.choose(Go::reset(MissionPlay::new(mission.clone())));
                }
            }
            self.needs_highlight &= menu.ui.is_sizing_pass();
        })
    }
}

fn is_open(world: WorldId, progress: &Progress) -> bool {
    progress.campaign_stars() >= campaign::stars_to_open(world)
}

/// A mission in a list. With it comes whether the sign that plays its best solution was clicked.
fn row(menu: &mut Menu<Go>, label: &str, stars: u8) -> (Response, bool) {
    let row = menu.row(32.0, theme::display(18.0), label, "", 70.0);
    icons::stars(menu.ui.painter(), row.rect.right_center() - vec2(34.0, 0.0), 8.0, stars);
    let sign = Rect::from_center_size(row.rect.right_center() - vec2(82.0, 0.0), vec2(32.0, 32.0));
    let has_sign = stars > 0 && !Form::of(menu.ui).is_touch();
    if has_sign {
        menu.ui.painter().text(sign.center(), Align2::CENTER_CENTER, "▶", theme::body(12.0), ACCENT);
    }
    let is_on_sign =
        has_sign && row.clicked() && row.interact_pointer_pos().is_some_and(|at| sign.contains(at));
    (row, is_on_sign)
}

/// A mission in a grid, as its number over its stars.
fn square(menu: &mut Menu<Go>, grid: Rect, number: usize, stars: u8, is_shown: bool) -> Response {
    let place = cell(grid, number - 1, [MISSIONS_A_WORLD / 2, 2], 5.0);
    let (response, painter) = (menu.blank_at(place).0, menu.ui.painter());
    let rim = if is_shown { (2.0, ACCENT) } else { (1.0, EDGE) };
    painter.rect(place, 10, RAISED, rim, egui::StrokeKind::Inside);
    painter.text(place.center() - vec2(0.0, 8.0), Align2::CENTER_CENTER, number, theme::display(19.0), TEXT);
    icons::stars(painter, place.center() + vec2(0.0, 12.0), 6.5, stars);
    response
}

enum Way {
    Menu,
    Watch,
    Play,
}

/// The buttons under the missions. They are not rows, so that every row is a mission.
fn ways(ui: &mut Ui, mission: &Mission, progress: &Progress, watch_key: &str) -> Option<Way> {
    let (form, is_open) = (Form::of(ui), is_open(mission.world, progress));
    if !is_open {
        let (needed, earned) = (campaign::stars_to_open(mission.world), progress.campaign_stars());
        ui.colored_label(
            GOLD,
            trn!(
                needed,
                "This world opens at {count} star. You have {earned}.",
                "This world opens at {count} stars. You have {earned}.",
                earned
            ),
        );
    } else if form.is_compact() {
        ui.label(RichText::new(words::title(mission)).font(theme::display(18.0)));
    }
    let watch =
        if form.is_touch() { tr("Watch best").into() } else { tr!("Watch best ({key})", key = watch_key) };
    let ways = [
        (Way::Menu, tr("← Menu"), Emphasis::Plain),
        (Way::Watch, &watch, if progress.stars(mission) > 0 { Emphasis::Plain } else { Emphasis::Faint }),
        (Way::Play, tr_as("a game", "Play"), if is_open { Emphasis::Filled } else { Emphasis::Faint }),
    ];
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), form.target(34.0)));
    let mut pressed = None;
    for (index, (way, label, emphasis)) in ways.into_iter().enumerate() {
        let tile = Tile { emphasis, ..Tile::new(label) };
        if tile.show(ui, column(line, index, 3, 5.0)) && emphasis != Emphasis::Faint {
            pressed = Some(way);
        }
    }
    pressed
}

/// The mission as it starts.
fn backdrop(index: usize) -> Session {
    Session::behind_menu(campaign::all()[index].clone())
}

impl Screen for Map {
    fn name(&self) -> String {
        "map".into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        let progress = self.progress.get_or_insert_with(|| shared.store.progress()).clone();
        let is_next = |mission: &std::sync::Arc<Mission>| {
            progress.stars(mission) == 0 && is_open(mission.world, &progress)
        };
        self.turn_to(self.shown.or_else(|| campaign::all().iter().position(is_next)).unwrap_or(0));
        let world = campaign::all()[self.shown?].world;
        let presses = |key| ui.input(|input| input.num_presses(key)) as isize;
        let stepped =
            (world as usize).saturating_add_signed(presses(Key::ArrowRight) - presses(Key::ArrowLeft));
        let wanted = route::show(ui, world, &progress)
            .map_or(stepped.min(WorldId::ALL.len() - 1), |world| world as usize);
        if wanted != world as usize {
            self.turn_to_world(wanted, &progress);
        }
        let (shown, watch_key, mut way) = (self.shown?, shared.key_labels.name(WATCH_KEY), None);
        let mission = &campaign::all()[shown];
        let sheet = Sheet {
            card: Card::aside(ui, "map", Align2::LEFT_BOTTOM, 330.0).between_claims(ui),
            title: Heading::plain(words::world_name(mission.world)),
        };
        let foot = |ui: &mut Ui| {
            way = ways(ui, mission, &progress, &watch_key);
            None
        };
        let chosen = sheet.show_with_foot(ui, |ui| self.missions(ui, shown, &progress, shared), foot);
        if let Some(line) = Plate::advise(ui.painter(), words::line(mission), 1.0) {
            space::cover(ui, ui.content_rect().with_min_y(line.top()));
        }
        chosen.or_else(|| match way? {
            Way::Menu => Some(Go::Title),
            Way::Watch => self.watch_best(shared),
            Way::Play => Some(Go::reset(MissionPlay::new(mission.clone()))),
        })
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

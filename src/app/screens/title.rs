//! The title menu, over a run that the bot plays.

use egui::{Align2, Id, RichText, Ui, vec2};

use super::{BestRuns, Credits, GalleryPage, MENU_ASIDE, Map, Opponent, Play, SettingsMenu};
use crate::app::live::Live;
use crate::app::screen::{Go, Layer, Screen};
use crate::app::session::{Session, Source};
use crate::app::shared::Shared;
use crate::game::{Game, Mode, Scenario, Skill, ticks};
use crate::platform::fresh_seed;
use crate::stage::Stage;
use crate::ui::captions;
use crate::ui::theme::{self, ACCENT, TEXT};
use crate::ui::widgets::{ITEM_HEIGHT, Menu, scrolling, shade};

pub(crate) struct Title {
    backdrop: Session,
    seed: Option<u64>,
}

impl Title {
    /// It uses up a seed from the command line, which was given for one mode and must not become Daily's.
    pub(in crate::app) fn new(shared: &mut Shared) -> Self {
        let seed = shared.options.seed.take();
        Self { backdrop: backdrop(seed, shared), seed }
    }

    fn restart_if_played_out(&mut self, shared: &mut Shared) -> Option<Go> {
        if self.backdrop.has_played_out() {
            self.backdrop = backdrop(self.seed, shared);
            shared.cut();
        }
        None
    }
}

/// The bot's run starts a few cubes in.
fn backdrop(seed: Option<u64>, shared: &mut Shared) -> Session {
    let game = Game::new(Mode::Ascent, seed.unwrap_or_else(fresh_seed));
    let mut session = Session::new(Source::Live(Box::new(Live::new(game, None, None))));
    session.is_backdrop = true;
    session.hand_to_bot(Skill::Aims { error_ms: 30.0 });
    for _ in 0..ticks(13.0) {
        session.step(shared);
    }
    session.stage = Stage::new(session.game().view(), MENU_ASIDE);
    session
}

/// Adds the rows, and returns the line that describes the highlighted one.
fn rows(menu: &mut Menu<Go>, shared: &mut Shared) -> String {
    let mut pitch = String::new();
    let mut item = |label: &str, line: &str, go: &dyn Fn(&mut Shared) -> Go| {
        if menu.item(label, || go(shared)) {
            pitch = line.into();
        }
    };
    item(captions::mode_title(Mode::Mission), &captions::mode_pitch(Mode::Mission), &|_| {
        Go::push(Map::new(None))
    });
    for mode in Mode::listed() {
        item(captions::mode_title(mode), &captions::mode_pitch(mode), &|shared| match Scenario::of(mode)
            .sites
            .len()
        {
            1 => Go::reset(Play::new(mode, shared)),
            _ => Go::push(Opponent { mode }),
        });
    }
    item("Demos", "Maths and physics that you can drag, measure and check.", &|_| {
        Go::push(GalleryPage::new(None))
    });
    item("Best runs", "Your best of each mode, with their replays.", &|shared| {
        Go::push(BestRuns::new(shared))
    });
    item("Settings", "Assists, access, sound and controls.", &|_| Go::push(SettingsMenu));
    item("Credits", "Where the imagery, the stars and the type come from.", &|_| Go::push(Credits));
    item("Quit", "", &|_| Go::Quit);
    pitch
}

impl Screen for Title {
    fn name(&self) -> String {
        "menu".into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        let window = ui.content_rect();
        shade(ui.painter(), [window.left_top(), window.left_bottom()], vec2(560.0, 0.0));
        // At a large interface scale the menu closes up, so that all of it stays in view.
        let (logo, gap, row) =
            if window.height() < 660.0 { (30.0, 8.0, 28.0) } else { (58.0, 26.0, ITEM_HEIGHT) };
        let area =
            egui::Area::new(Id::unique("title")).fade_in(false).anchor(Align2::LEFT_CENTER, vec2(60.0, 0.0));
        let shown = area.show(ui.ctx(), |ui| {
            ui.set_width(300.0);
            scrolling(ui, window.height() - 16.0, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                for (word, colour) in [("SPACE", TEXT), ("ELEVATOR", ACCENT)] {
                    ui.label(
                        RichText::new(word)
                            .font(theme::display(logo))
                            .color(colour)
                            .line_height(Some(0.93 * logo)),
                    );
                }
                ui.add_space(gap);
                let mut pitch = String::new();
                let chosen = Menu::show(ui, |menu| {
                    menu.item_height = row;
                    pitch = rows(menu, shared);
                });
                let (space, _) = ui.allocate_exact_size(vec2(280.0, 54.0), egui::Sense::hover());
                let text = ui.painter().layout(pitch, theme::body(15.0), ACCENT, space.width());
                ui.painter().galley(space.min + vec2(14.0, 14.0), text, ACCENT);
                chosen
            })
        });
        shown.inner
    }

    fn layer(&self) -> Layer {
        Layer::Whole
    }

    fn advance(&mut self, seconds: f32, shared: &mut Shared) -> Option<Go> {
        self.backdrop.advance(seconds, shared);
        self.restart_if_played_out(shared)
    }

    fn step(&mut self, shared: &mut Shared) -> Option<Go> {
        self.backdrop.step(shared);
        self.restart_if_played_out(shared)
    }

    fn back(&mut self, _: &mut Shared) -> Go {
        Go::Stay
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.backdrop)
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        Some(&mut self.backdrop)
    }
}

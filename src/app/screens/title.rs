//! The title menu, over a run that the bot plays.

use egui::Ui;

use super::{
    BestRuns, Credits, ExpeditionLog, GalleryPage, HowToPlay, Map, Opponent, Page, PasteLink, Play,
    SettingsMenu, Tiers,
};
use crate::app::live::Live;
use crate::app::screen::{Errand, Go, Layer, Screen};
use crate::app::session::{Session, Source};
use crate::app::shared::Shared;
use crate::game::{Game, Mode, Scenario, Skill, ticks};
use crate::platform::{OWNS_WINDOW, fresh_seed};
use crate::stage::Stage;
use crate::ui::captions;
use crate::ui::title_menu::{self, Entries, Entry};
use crate::words::tr;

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
    session.stage = Stage::new(session.game().view());
    session
}

/// Where choosing a mode leads. Every mode starts here.
fn start(mode: Mode, shared: &mut Shared) -> Go {
    shared.options.tier = None;
    match mode {
        _ if Scenario::of(mode).wins_open_tiers() && shared.store.open_tier() > 1 => {
            Go::push(Tiers { mode, open: shared.store.open_tier() })
        }
        Mode::Mission => Go::push(Map::new(None)),
        _ if Scenario::of(mode).sites.len() > 1 => Go::push(Opponent { mode }),
        _ => Go::reset(Play::new(mode, shared)),
    }
}

/// What an entry of the menu does.
#[derive(Clone, Copy)]
enum Choice {
    Start(Mode),
    Open(fn(&mut Shared) -> Go),
}

fn entries() -> Entries<Choice> {
    let mode = |mode| Entry {
        label: captions::mode_title(mode),
        line: captions::mode_pitch(mode),
        choice: Choice::Start(mode),
    };
    let page = |label, line: &str, open| Entry { label, line: line.into(), choice: Choice::Open(open) };
    Entries {
        campaign: mode(Mode::Mission),
        ascent: mode(Mode::Ascent),
        other_modes: Mode::listed().filter(|&listed| listed != Mode::Ascent).map(mode).collect(),
        demos: page(
            tr("Demos"),
            tr("Maths and physics that you can drag, measure and check, with lessons."),
            |_| Go::push(GalleryPage::new(None)),
        ),
        puzzles: [
            page(tr("Daily puzzle"), tr("A new mission every day, the same for everyone."), |shared| {
                Page::DailyPuzzle.open(shared)
            }),
            page(
                tr("Expedition"),
                tr("New missions without end, from world to world and ever harder."),
                |shared| Go::push(ExpeditionLog::new(shared)),
            ),
            page(
                tr("Mission editor"),
                tr("Make a mission of your own, prove it, and send it as a link."),
                |shared| Page::Editor.open(shared),
            ),
        ],
        pages: [
            page(tr("Best runs"), tr("Your best of each mode, with their replays."), |shared| {
                Go::push(BestRuns::new(shared))
            }),
            page(tr("How to play"), tr("The rules and the controls."), |_| Go::push(HowToPlay::default())),
            page(tr("Settings"), tr("Assists, access, sound and controls."), |_| Go::push(SettingsMenu)),
            page(tr("Credits"), tr("Where the imagery, the stars and the type come from."), |_| {
                Go::push(Credits)
            }),
            page(tr("Paste a link"), tr("Open a link or a code that someone has sent you."), |_| {
                Go::push(PasteLink::default())
            }),
            page(
                tr("Open a file"),
                tr("A mission, a lesson, a replay, an OBJ model or an N-body system."),
                |_| Go::Errand(Errand::OpenFile),
            ),
            page(tr("Copy link"), tr("A link that opens the game in a browser."), |_| {
                Go::Errand(Errand::CopyLink)
            }),
        ]
        .into_iter()
        .chain(OWNS_WINDOW.then(|| page(tr("Quit"), "", |_| Go::Quit)))
        .collect(),
    }
}

impl Screen for Title {
    fn name(&self) -> String {
        "menu".into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        Some(match title_menu::show(ui, &entries())? {
            Choice::Start(mode) => start(mode, shared),
            Choice::Open(open) => open(shared),
        })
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

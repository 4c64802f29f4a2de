//! All that the program holds, and how it moves on with time. No window and no GL.

use std::path::PathBuf;
use std::sync::Arc;

use super::clock::LONGEST_FRAME_SECONDS;
use super::drops::Reading;
use super::exhibit::OpenDemo;
use super::models::Viewer;
use super::notices::Notices;
use super::session::Session;
use super::{Reporter, UserModel};
use crate::audio::Sound;
use crate::demos::{Demo, Values};
use crate::game::{Game, Level, Mode, Replay};
use crate::nbody::System;
use crate::stage::DebugView;
use crate::storage::{BestRun, Settings, Store};
use crate::ui::demo::Gallery;
use crate::ui::inspector::Timings;
use crate::ui::runs::Standing;
use crate::ui::{Action, Screen};

#[derive(Clone, Default)]
pub(crate) struct Options {
    /// For every run until the menu is reached; otherwise each has a fresh one.
    pub seed: Option<u64>,
    /// The second player in Versus. `None` is a person.
    pub opponent: Option<Level>,
    /// Where to keep the replay of the latest run.
    pub record: Option<PathBuf>,
    /// What Sandbox drops in place of cubes.
    pub block: Option<Arc<UserModel>>,
    pub gizmos: bool,
    /// In place of the one in the settings, until that is changed.
    pub quality: Option<crate::render::Quality>,
    pub mute: bool,
    pub reporter: Reporter,
    /// With none, nothing is read or saved.
    pub data_dir: Option<PathBuf>,
}

pub(crate) enum Start {
    Title,
    Play(Mode),
    Replay(Box<Replay>),
    Gallery,
    Demo(&'static Demo, Values),
    System(Box<System>),
    View(Arc<UserModel>),
}

pub(crate) struct App {
    pub(super) options: Options,
    pub(super) store: Store,
    pub(super) settings: Settings,
    /// As last loaded or saved.
    saved_settings: Settings,
    pub(super) screen: Screen,
    pub(super) seconds_on_screen: f32,
    pub session: Session,
    /// Whether the session is only the bot's run behind the menus.
    pub(super) backdrop: bool,
    /// The table on show.
    pub(super) best_runs: Vec<BestRun>,
    /// Of the session's run, once it has been entered in the table.
    pub(super) standing: Option<Standing>,
    pub(super) gallery: Gallery,
    /// Each only while it is on screen.
    pub(super) exhibit: Option<OpenDemo>,
    pub(super) viewer: Option<Viewer>,
    pub(super) window_takes_files: bool,
    /// A dropped file.
    pub(super) reading: Option<Reading>,
    pub(super) debug: DebugView,
    pub(super) timings: Timings,
    pub(super) notices: Notices,
    /// Gamepad presses dressed as keys, for the interface's next frame.
    pub(super) menu_keys: Vec<egui::Event>,
    pub(super) highlighted: Option<egui::Id>,
    /// A text field or an open list has the keyboard.
    pub(super) typing: bool,
    pub(super) sounds: Vec<Sound>,
    /// Changes whenever the scene cuts, for the interface to fade it in.
    pub(super) cuts: u32,
    pub(super) quitting: bool,
}

impl App {
    pub(crate) fn new(options: Options, start: Start) -> Self {
        let mut store = Store::open(options.data_dir.clone());
        let settings = store.load_settings();
        let mut app = Self {
            // The cheapest run stands in until a screen needs one.
            session: Session::live(Game::new(Mode::Classic, 0), None, None, Reporter::default()),
            backdrop: true,
            debug: DebugView { gizmos: options.gizmos, ..DebugView::default() },
            options,
            store,
            saved_settings: settings.clone(),
            settings,
            screen: Screen::Title,
            seconds_on_screen: 0.0,
            best_runs: Vec::new(),
            standing: None,
            gallery: Gallery::new(None),
            exhibit: None,
            viewer: None,
            window_takes_files: true,
            reading: None,
            typing: false,
            timings: Timings::default(),
            notices: Notices::default(),
            menu_keys: Vec::new(),
            highlighted: None,
            sounds: Vec::new(),
            cuts: 0,
            quitting: false,
        };
        match start {
            Start::Title => app.act(Action::ToTitle),
            Start::Play(mode) => app.act(Action::Play(mode)),
            Start::Replay(replay) => app.watch(*replay),
            Start::Gallery => app.show(Screen::Gallery),
            Start::Demo(demo, values) => app.open_demo(demo, values),
            Start::System(system) => app.open_system(*system),
            Start::View(model) => app.view(model),
        }
        app
    }

    /// Lets one frame's time pass.
    pub(crate) fn advance(&mut self, seconds: f32) {
        self.timings.frame_ms += (seconds * 1000.0 - self.timings.frame_ms) * 0.05;
        let seconds = seconds.min(LONGEST_FRAME_SECONDS);
        self.seconds_on_screen += seconds;
        self.notices.advance(seconds);
        self.follow_reading();
        if let Some(exhibit) = &mut self.exhibit {
            self.sounds.extend(exhibit.advance(seconds));
        } else if self.is_running() {
            self.session.advance(seconds, &self.settings);
        }
        self.catch_up();
    }

    /// Plays exactly one tick.
    pub(crate) fn step(&mut self) {
        match &mut self.exhibit {
            Some(exhibit) => exhibit.step(),
            None => self.session.step(&self.settings),
        }
        self.catch_up();
    }

    /// Whether time passes in what is on screen.
    pub(super) fn is_running(&self) -> bool {
        match self.screen {
            Screen::Gallery | Screen::Viewer => false,
            Screen::Demo => self.exhibit.as_ref().is_some_and(OpenDemo::is_moving),
            Screen::Playing | Screen::Results => true,
            _ => self.backdrop,
        }
    }

    /// Whether frames are needed for a message, whatever else is on screen.
    pub(super) fn has_news(&self) -> bool {
        self.notices.current().is_some() || self.reading.is_some()
    }

    /// Adds to what the next tick will take. While time is stopped, that tick is played at once.
    pub(super) fn command(&mut self, edit: impl FnOnce(&mut crate::game::Command)) {
        if let Some(live) = self.session.as_live() {
            edit(&mut live.pending);
            if self.session.transport.frozen {
                self.step();
            }
        }
    }

    pub(super) fn announce(&mut self, message: String) {
        eprintln!("{message}");
        self.notices.add(message);
    }

    /// Keeps whatever is not yet on disk.
    pub(super) fn close(&mut self) {
        self.catch_up();
        self.save_recording();
    }

    /// Acts on what the last ticks and menu choices brought about.
    fn catch_up(&mut self) {
        let sounds = self.session.sounds.drain(..);
        self.sounds.extend(sounds.filter(|_| !self.backdrop));
        self.follow_run();
        if self.settings != self.saved_settings {
            self.options
                .quality
                .take_if(|_| self.settings.graphics.quality != self.saved_settings.graphics.quality);
            self.store.save_settings(&self.settings);
            self.saved_settings = self.settings.clone();
        }
        self.store.take_warnings().into_iter().for_each(|warning| self.announce(warning));
    }
}

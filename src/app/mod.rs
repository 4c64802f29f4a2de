//! The program around the game: a stack of screens, and the window that shows it and feeds it input.

mod display;
mod draft;
mod errands;
#[cfg(not(target_family = "wasm"))]
mod frame_bench;
#[cfg(feature = "gamepad")]
mod gamepads;
mod input;
mod interface;
mod keystroke;
mod language;
mod link;
mod live;
mod notices;
#[cfg(not(target_family = "wasm"))]
mod offscreen;
mod open_demo;
mod opened_files;
mod proof;
mod puzzles;
mod recap;
mod replay_marks;
mod report;
mod right_button;
mod screen;
mod screens;
mod session;
mod shared;
mod shell;
mod solving;
mod stack;
#[cfg(test)]
mod tests;
mod ticker;
mod user_model;
mod window;
mod window_shape;

use std::sync::Arc;

#[cfg(not(target_family = "wasm"))]
pub(crate) use frame_bench::time_frames;
pub(crate) use language::Language;
#[cfg(not(target_family = "wasm"))]
pub(crate) use offscreen::Offscreen;
use opened_files::Reading;
pub(crate) use report::{AppEvent, Reporter};
use screen::Go;
pub(crate) use screens::Page;
use screens::{DemoPage, LessonPlay, Making, MissionEditor, MissionPlay, Play, SettingsMenu, Viewer, Watch};
pub(crate) use session::Session;
pub(crate) use shared::Options;
use shared::Shared;
use stack::Stack;
use ticker::LONGEST_FRAME_SECONDS;
pub(crate) use user_model::UserModel;
pub(crate) use window::run_in_window;

use crate::audio::{Audio, music_of_run};
use crate::demos::SetUp;
use crate::game::mission::Mission;
use crate::game::{Mode, Replay};
use crate::lessons::Lesson;
use crate::platform::GraphicsError;
use crate::ui::form::Keyboard;
use crate::ui::inspector::Timings;

/// What the program opens on.
pub(crate) enum Start {
    Title,
    Play(Mode),
    Mission(Arc<Mission>),
    /// The mission that is made from a seed.
    Generated(u64),
    /// The editor, on a copy of this mission or else on the last one edited.
    Editor(Option<Arc<Mission>>),
    Replay(Box<Replay>),
    Demo(SetUp),
    Lesson(Arc<Lesson>),
    View(Arc<UserModel>),
    Page(Page),
    /// Whatever a link names. A bad one gives a message and the menu.
    Link(String),
}

impl Start {
    fn go(self, shared: &mut Shared) -> Go {
        match self {
            Self::Title => Go::Title,
            Self::Mission(mission) => Go::reset(MissionPlay::new(mission)),
            Self::Generated(seed) => Making::toward(puzzles::Puzzle::Seed(seed), shared),
            Self::Editor(None) => Page::Editor.open(shared),
            Self::Editor(Some(mission)) => {
                Go::reset(MissionEditor::on(draft::Draft::copy_of(&mission), shared))
            }
            Self::Play(mode) => Go::reset(Play::new(mode, shared)),
            Self::Replay(replay) => Go::reset(Watch::new(*replay)),
            Self::Demo(set_up) => Go::reset(DemoPage::new(&set_up, shared)),
            Self::Lesson(lesson) => Go::reset(LessonPlay::new(lesson, shared)),
            Self::View(model) => Go::reset(Viewer::new(model)),
            Self::Page(page) => page.open(shared),
            Self::Link(text) => match link::read(&text, &mut shared.options) {
                Ok(start) => start.go(shared),
                Err(message) => {
                    shared.announce(message);
                    Go::Title
                }
            },
        }
    }
}

/// All that the program holds. It knows no window and no GL.
pub(crate) struct App {
    stack: Stack,
    shared: Shared,
    /// A file that is being read.
    reading: Option<Reading>,
    timings: Timings,
    keyboard: Keyboard,
}

impl App {
    pub(crate) fn new(options: Options, start: Start) -> Self {
        let mut shared = Shared::new(options);
        let stack = Stack::new(start.go(&mut shared), &mut shared);
        Self { stack, shared, reading: None, timings: Timings::default(), keyboard: Keyboard::default() }
    }

    /// Lets one frame's time pass.
    pub(crate) fn advance(&mut self, seconds: f32) {
        self.timings.frame_ms += (seconds * 1000.0 - self.timings.frame_ms) * 0.05;
        let seconds = seconds.min(LONGEST_FRAME_SECONDS);
        self.shared.notices.advance(seconds);
        self.shared.advance(seconds);
        self.follow_reading();
        self.stack.advance_each(&mut self.shared, |screen, shared| screen.advance(seconds, shared));
        self.shared.save();
    }

    /// Plays exactly one tick.
    pub(crate) fn step(&mut self) {
        self.shared.advance(crate::game::TICK_SECONDS);
        self.stack.advance_each(&mut self.shared, |screen, shared| screen.step(shared));
        self.shared.save();
    }

    /// The run in the picture, which behind the menus is the bot's.
    pub(crate) fn session_mut(&mut self) -> Option<&mut Session> {
        self.stack.base_mut().session_mut()
    }

    fn go(&mut self, go: Go) {
        self.stack.go(go, &mut self.shared);
    }

    /// Whether a message is on screen or something is being loaded or saved, which needs frames even if nothing else moves.
    fn needs_frames(&self) -> bool {
        self.shared.notices.current().is_some()
            || self.reading.is_some()
            || self.shared.language.is_waiting()
            || self.shared.draft.as_ref().is_some_and(draft::Draft::is_busy)
    }

    /// Plays the sounds that are waiting, and the music unless the window is `hidden`.
    fn play_sounds(&mut self, audio: &mut Audio, hidden: bool) {
        if let Some(message) = audio.follow_device() {
            self.shared.announce(message);
        }
        let volume = &self.shared.settings.volume;
        let level = |percent: u8| f32::from(volume.master_percent) * f32::from(percent) / 10_000.0;
        audio.set_volumes(level(volume.effects_percent), level(volume.music_percent));
        // The music comes back over the settings of a paused run, so that its volume can be judged.
        let is_heard = !hidden && (!self.stack.is_paused() || self.stack.top_as::<SettingsMenu>().is_some());
        let heard = self.stack.base().session().filter(|_| is_heard);
        audio.set_music(heard.map(|session| music_of_run(session.game().view())));
        for sound in self.shared.sounds.drain(..) {
            audio.play(sound);
        }
    }

    /// Keeps whatever is not yet on disk.
    fn close(&mut self) {
        self.stack.leave_all(&mut self.shared);
        self.shared.save_draft();
        self.shared.store.close();
        self.shared.save();
    }
}

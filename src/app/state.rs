//! Which screen is up, and what each control and menu choice does. No window and no GL.

use std::path::PathBuf;

use super::Reporter;
use super::clock::LONGEST_FRAME_SECONDS;
use super::input::Control;
use super::report::AppEvent;
use super::session::Session;
use crate::game::{Bot, Game, Mode, Skill};
use crate::stage::DebugView;
use crate::ui::Action;
use crate::ui::inspector::Timings;

/// The last moments of a run play out before the results cover them.
const RESULTS_DELAY_SECONDS: f32 = 2.0;
const NOTICE_SECONDS: f32 = 4.0;

#[derive(Clone, Default)]
pub struct Options {
    /// For every run; otherwise each has a fresh one.
    pub seed: Option<u64>,
    pub gizmos: bool,
    pub reporter: Reporter,
    pub data_dir: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screen {
    Title,
    Playing,
    Paused,
    Results,
}

pub struct App {
    pub(super) options: Options,
    pub(super) screen: Screen,
    /// On the title screen, the bot's run behind the menu.
    pub session: Session,
    pub(super) debug: DebugView,
    pub(super) timings: Timings,
    /// A message, and the seconds for which it stays.
    pub(super) notice: Option<(String, f32)>,
    pub(super) quitting: bool,
}

impl App {
    /// Starts in `mode`, or on the title screen.
    pub fn new(options: Options, mode: Option<Mode>) -> Self {
        let mut app = Self {
            session: backdrop(&options),
            debug: DebugView { gizmos: options.gizmos, ..DebugView::default() },
            options,
            screen: Screen::Title,
            timings: Timings::default(),
            notice: None,
            quitting: false,
        };
        match mode {
            Some(mode) => app.act(Action::Play(mode)),
            None => app.show(Screen::Title),
        }
        app
    }

    /// Lets one frame's time pass.
    pub fn advance(&mut self, seconds: f32) {
        self.timings.frame_ms += (seconds * 1000.0 - self.timings.frame_ms) * 0.05;
        let seconds = seconds.min(LONGEST_FRAME_SECONDS);
        self.notice.take_if(|(_, left)| {
            *left -= seconds;
            *left <= 0.0
        });
        if self.screen != Screen::Paused {
            self.session.advance(seconds);
            self.follow_session();
        }
    }

    /// Plays exactly one tick.
    pub fn step(&mut self) {
        self.session.step();
        self.follow_session();
    }

    /// Whether the picture changes with no input.
    pub(super) fn is_moving(&self) -> bool {
        self.screen != Screen::Paused || self.notice.is_some()
    }

    pub(super) fn press(&mut self, control: Control) {
        match (control, self.screen) {
            (Control::Drop, Screen::Playing) => self.session.pending = self.session.pending.with_drop(),
            (Control::Gizmos, _) => self.act(Action::ToggleGizmos),
            (Control::Overlay, _) => self.debug.overlay = !self.debug.overlay,
            (Control::Camera, Screen::Playing | Screen::Results) => {
                self.session.stage.directors.iter_mut().for_each(|director| director.next_vantage());
            }
            (Control::Pause, Screen::Playing) => self.pause(),
            (Control::Pause, Screen::Paused) => self.act(Action::Resume),
            (Control::Pause, Screen::Results) => self.act(Action::ToTitle),
            (Control::Restart, Screen::Playing | Screen::Paused | Screen::Results) => {
                self.act(Action::Restart)
            }
            _ => {}
        }
    }

    /// Also forgets presses that no tick has taken.
    pub(super) fn pause(&mut self) {
        if self.screen == Screen::Playing {
            self.session.pending = Default::default();
            self.show(Screen::Paused);
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::Play(mode) => {
                self.begin(Session::new(Game::new(mode, seed(&self.options)), self.options.reporter));
                self.show(Screen::Playing);
            }
            Action::Restart => self.act(Action::Play(self.session.game.mode())),
            Action::Resume => self.show(Screen::Playing),
            Action::ToTitle => {
                self.begin(backdrop(&self.options));
                self.show(Screen::Title);
            }
            Action::ToggleGizmos => {
                self.debug.gizmos = !self.debug.gizmos;
                self.report(AppEvent::Gizmos { on: self.debug.gizmos });
            }
            Action::Select(object) => self.debug.selected = Some(object),
            Action::SetGizmo(object, gizmo) => self.session.game.set_gizmo(object, gizmo),
            Action::Quit => self.quitting = true,
        }
    }

    pub(super) fn announce(&mut self, message: String) {
        eprintln!("{message}");
        self.notice = Some((message, NOTICE_SECONDS));
    }

    fn begin(&mut self, session: Session) {
        self.session = session;
        self.debug.selected = None;
    }

    fn follow_session(&mut self) {
        if self.session.seconds_since_end > RESULTS_DELAY_SECONDS {
            match self.screen {
                Screen::Title => self.begin(backdrop(&self.options)),
                Screen::Playing => self.show(Screen::Results),
                _ => {}
            }
        }
    }

    fn show(&mut self, screen: Screen) {
        self.screen = screen;
        let name = match screen {
            Screen::Title => "menu",
            Screen::Playing => self.session.game.mode().name(),
            Screen::Paused => "pause",
            Screen::Results => "results",
        };
        self.report(AppEvent::Screen { name });
    }

    fn report(&self, event: AppEvent) {
        self.options.reporter.report_app(self.session.game.ticks_played(), event);
    }
}

fn seed(options: &Options) -> u64 {
    // Small enough to type, and to survive a trip through JavaScript.
    options.seed.unwrap_or_else(|| {
        std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ()) % 1_000_000_000
    })
}

/// The run that the bot plays behind the title menu. It reports no events.
fn backdrop(options: &Options) -> Session {
    let seed = seed(options);
    let mut session = Session::new(Game::new(Mode::Classic, seed), Reporter::default());
    session.bots.push(Bot::new(Skill::Aims { error_ms: 12.0 }, seed, 0));
    session.stage.directors[0].shift.x = 0.3;
    session
}

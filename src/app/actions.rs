//! What each choice in the interface does, and which screen it leads to.

use super::App;
use super::report::AppEvent;
use super::runs::MENU_ASIDE;
use super::session::Source;
use crate::demos::{self, Values};
use crate::game::Mode;
use crate::ui::{Action, Screen};

impl App {
    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::Open(screen) => self.show(screen),
            Action::Back => self.back(),
            Action::Play(mode) => self.play(mode),
            Action::PlayVersus(opponent) => {
                self.options.opponent = opponent;
                self.play(Mode::Versus);
            }
            Action::WatchBest(row) => {
                if let Some(replay) = self.store.replay(&self.best_runs[row]) {
                    self.watch(replay);
                }
            }
            Action::WatchLast => self.watch(self.session.replay()),
            Action::Restart => match self.session.source {
                Source::Live(_) => self.play(self.session.game.mode()),
                Source::Playback { .. } => self.act(Action::WatchLast),
            },
            Action::ToTitle => {
                self.leave_run();
                self.begin_backdrop();
                self.show(Screen::Title);
            }
            Action::ToggleGizmos => {
                self.debug.gizmos = !self.debug.gizmos;
                self.report(AppEvent::Gizmos { on: self.debug.gizmos });
            }
            Action::Select(object) => self.debug.selected = Some(object),
            Action::SetGizmo(object, gizmo) => self.session.game.set_gizmo(object, gizmo),
            Action::Drop => self.command(|command| command.players[0].drop = true),
            Action::Sandbox(action) => self.command(|command| command.sandbox = Some(action)),
            Action::SetSpeed(speed) => self.session.transport.speed = speed,
            Action::ToggleFrozen => self.session.transport.frozen ^= true,
            Action::StepOneTick => {
                self.session.transport.frozen = true;
                self.step();
            }
            Action::Seek(tick) => {
                self.debug.selected = None;
                self.session.seek(tick);
            }
            Action::OpenDemo(index) => {
                let demo = demos::all().nth(index).expect("the gallery gives listed demos");
                self.open_demo(demo, Values::defaults(demo.parameters));
            }
            Action::Demo(action) => self.act_on_demo(action),
            Action::UseAsBlock => self.play_with(self.viewer.as_ref().map(|viewer| viewer.model.clone())),
            Action::ViewBlock => self.options.block.clone().into_iter().for_each(|model| self.view(model)),
            Action::UseCubes => self.play_with(None),
            Action::Quit => self.quitting = true,
        }
    }

    /// Also forgets presses that no tick has taken.
    pub(super) fn pause(&mut self) {
        if self.screen == Screen::Playing {
            self.session.as_live().into_iter().for_each(|live| live.pending = Default::default());
            self.show(Screen::Paused);
        }
    }

    fn back(&mut self) {
        match self.screen {
            Screen::Title => {}
            Screen::Playing => self.pause(),
            Screen::Paused => self.show(Screen::Playing),
            Screen::Viewer if !self.backdrop => self.show(Screen::Playing),
            Screen::Demo => self.show(Screen::Gallery),
            Screen::Results | Screen::Gallery | Screen::Viewer => self.act(Action::ToTitle),
            Screen::Controls(Some(_)) => self.show(Screen::Controls(None)),
            Screen::Controls(None) => self.show(Screen::Settings),
            Screen::Settings if !self.backdrop => self.show(Screen::Paused),
            Screen::Settings | Screen::Opponent | Screen::BestRuns(_) | Screen::Credits => {
                self.show(Screen::Title)
            }
        }
    }

    pub(super) fn show(&mut self, screen: Screen) {
        self.cuts += u32::from(!screen.shows_run());
        (self.screen, self.seconds_on_screen) = (screen, 0.0);
        self.exhibit.take_if(|_| screen != Screen::Demo);
        self.viewer.take_if(|_| screen != Screen::Viewer);
        let name = match screen {
            Screen::Title => "menu",
            Screen::Opponent => "opponent",
            Screen::BestRuns(mode) => {
                self.best_runs = self.store.best_runs(mode);
                "best-runs"
            }
            Screen::Settings => "settings",
            Screen::Controls(_) => "controls",
            Screen::Credits => "credits",
            Screen::Gallery => "gallery",
            Screen::Viewer => "view",
            Screen::Demo => self.exhibit.as_ref().map_or("gallery", |exhibit| exhibit.demo().id),
            Screen::Playing if self.session.as_live().is_none() => "replay",
            Screen::Playing => self.session.game.mode().name(),
            Screen::Paused => "pause",
            Screen::Results => {
                let aside = if self.session.game.mode() == Mode::Versus { 0.2 } else { MENU_ASIDE };
                let directors = self.session.stage.directors.iter_mut();
                directors.zip([-aside, aside]).for_each(|(director, aside)| director.wanted_aside = aside);
                "results"
            }
        };
        self.report(AppEvent::Screen { name });
    }

    fn report(&self, event: AppEvent) {
        self.options
            .reporter
            .report_app(if self.backdrop { 0 } else { self.session.game.ticks_played() }, event);
    }
}

//! A replay, with a bar to stop it, speed it up and seek in it.

use egui::Ui;

use super::{Origin, Pause};
use crate::app::input::is_for_the_run;
use crate::app::link::{Link, TooLarge};
use crate::app::replay_marks::ReplayMarks;
use crate::app::screen::{Go, Layer, Screen};
use crate::app::session::{Session, Source};
use crate::app::shared::Shared;
use crate::game::{Playback, Replay};
use crate::storage::{Control, Input};
use crate::ui::replay_bar::{self, Status};
use crate::ui::widgets::tick_time;
use crate::ui::{captions, endings, hud};
use crate::words::tr;

/// The bar hides once the replay has played for this long untouched.
const SHOWN_SECONDS: f32 = 3.0;

pub(crate) struct Watch {
    session: Session,
    /// The tick that a seek is on its way to, which can take several frames.
    pub(in crate::app) seeking: Option<u64>,
    marks: ReplayMarks,
    idle_seconds: f32,
}

impl Watch {
    pub(in crate::app) fn new(replay: Replay) -> Self {
        Self {
            marks: ReplayMarks::search(&replay),
            idle_seconds: 0.0,
            session: Session::new(Source::Replay(Box::new(Playback::seekable(replay)))),
            seeking: None,
        }
    }

    fn pause(&self) -> Go {
        let mission = self
            .session
            .game()
            .view()
            .scenario()
            .mission
            .as_ref()
            .map(|mission| (mission.clone(), Origin::of(mission)));
        Go::push(Pause { mission, is_of_replay: true, ..Pause::default() })
    }

    fn playback(&self) -> &Playback {
        let Source::Replay(playback) = &self.session.source else {
            unreachable!("it was made from a replay")
        };
        playback
    }

    /// What the bar says of the replay.
    fn status(&self) -> Status<'_> {
        let (run, length) = (self.session.game().view(), self.playback().replay().ticks());
        let title = match run.is_over {
            true => endings::verdict(run, false),
            false => tr!("{mode} replay", mode = captions::mode_title(run.scenario().mode)),
        };
        let warning = (self.playback().mismatch()).map(|mismatch| {
            tr!("From {time} on, this is not the recorded run.", time = tick_time(mismatch.tick))
        });
        let position = self.seeking.unwrap_or(run.ticks_played()).min(length);
        Status {
            title,
            warning,
            position,
            length,
            transport: self.session.transport,
            marks: self.marks.found(),
        }
    }
}

impl Screen for Watch {
    fn name(&self) -> String {
        "replay".into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        let paused = hud::pause_button(ui).then(|| self.pause());
        let request = replay_bar::show(ui, &self.status(), self.idle_seconds < SHOWN_SECONDS);
        self.session.draw_hud(ui, shared);
        if replay_bar::is_wanted(ui) || self.session.transport.frozen {
            self.idle_seconds = 0.0;
        }
        self.seeking = request.seek.or(self.seeking);
        let before = std::mem::replace(&mut self.session.transport, request.transport);
        paused.or((before != request.transport).then_some(Go::Stay))
    }

    fn link(&self, _: &Shared) -> Option<Result<Link, TooLarge>> {
        Some(Link::to_replay(self.playback().replay()))
    }

    fn layer(&self) -> Layer {
        Layer::Whole
    }

    fn advance(&mut self, seconds: f32, shared: &mut Shared) -> Option<Go> {
        self.marks.follow_search();
        self.idle_seconds += seconds;
        match self.seeking {
            Some(tick) if self.session.seek(tick, shared) => self.seeking = None,
            Some(_) => {}
            None => self.session.advance(seconds, shared),
        }
        None
    }

    fn step(&mut self, shared: &mut Shared) -> Option<Go> {
        self.session.step(shared);
        None
    }

    fn claims(&self, input: Input, _: &Shared) -> bool {
        is_for_the_run(input, true)
    }

    fn control(&mut self, control: Control, _: usize, _: &mut Shared) -> Option<Go> {
        match control {
            Control::Drop => self.session.transport.frozen ^= true,
            Control::Camera => self.session.stage.next_vantage(),
            Control::Pause => return Some(self.pause()),
            Control::Restart => return Some(Go::reset(Self::new(self.playback().replay().clone()))),
            _ => {}
        }
        None
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.session)
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }
}

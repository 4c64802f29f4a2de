//! A replay, with a panel to stop it, speed it up and seek in it.

use egui::{Align2, Ui};

use super::Pause;
use crate::app::input::is_for_the_run;
use crate::app::screen::{Go, Layer, Screen};
use crate::app::session::{Session, Source};
use crate::app::shared::Shared;
use crate::game::{Playback, Replay, ticks};
use crate::storage::{Control, Input};
use crate::ui::theme::ALERT;
use crate::ui::widgets::{Menu, card, seek_bar, tick_time};
use crate::ui::{captions, hud};

const SEEK_SECONDS: f32 = 5.0;

pub(crate) struct Watch {
    session: Session,
    /// The tick that a seek is on its way to, which can take several frames.
    pub(in crate::app) seeking: Option<u64>,
}

impl Watch {
    pub(in crate::app) fn new(replay: Replay) -> Self {
        Self { session: Session::new(Source::Replay(Box::new(Playback::seekable(replay)))), seeking: None }
    }

    fn pause(&self) -> Go {
        Go::push(Pause { mission: self.session.game().view().scenario().mission.clone(), ..Pause::default() })
    }

    fn playback(&self) -> &Playback {
        let Source::Replay(playback) = &self.session.source else {
            unreachable!("it was made from a replay")
        };
        playback
    }

    /// Adds the time and the bar, and returns the tick that the user has moved them to.
    fn seek_rows(&self, menu: &mut Menu<Go>) -> Option<u64> {
        let (run, length) = (self.session.game().view(), self.playback().replay().ticks());
        let position = self.seeking.unwrap_or(run.ticks_played()).min(length);
        let title = match run.is_over {
            true => captions::verdict(run, false),
            false => format!("{} replay", captions::mode_title(run.scenario().mode)),
        };
        let step = menu.stepper(&title, &format!("{} / {}", tick_time(position), tick_time(length)));
        let stepped =
            position.saturating_add_signed(i64::from(step) * ticks(SEEK_SECONDS) as i64).min(length);
        let sought = seek_bar(menu.ui, menu.ui.available_width(), position as f64, [0.0, length as f64]);
        sought.map(|tick| tick as u64).or((step != 0).then_some(stepped))
    }
}

impl Screen for Watch {
    fn name(&self) -> String {
        "replay".into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        self.session.draw_hud(ui, shared);
        let paused = hud::pause_button(ui).then(|| self.pause());
        let chosen = card(ui, "replay", Align2::CENTER_BOTTOM, 380.0, |ui| {
            if let Some(mismatch) = self.playback().mismatch() {
                ui.colored_label(
                    ALERT,
                    format!("From {} on, this is not the recorded run.", tick_time(mismatch.tick)),
                );
            }
            Menu::show(ui, |menu| {
                self.seeking = self.seek_rows(menu).or(self.seeking);
                if self.session.transport.rows(menu) {
                    menu.choose(Go::Stay);
                }
            })
        });
        paused.or(chosen)
    }

    fn layer(&self) -> Layer {
        Layer::Whole
    }

    fn advance(&mut self, seconds: f32, shared: &mut Shared) -> Option<Go> {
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

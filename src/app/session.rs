//! A run being played: its clock, who presses the buttons, and how it is shown.

use std::time::Instant;

use super::Reporter;
use super::clock::Clock;
use crate::game::{Bot, Command, Game, TICK_SECONDS};
use crate::stage::Stage;
use crate::ui::hud::Hud;

pub struct Session {
    pub game: Game,
    pub stage: Stage,
    pub hud: Hud,
    /// Presses wait here until a tick takes them, so none is lost between ticks.
    pub pending: Command,
    pub bots: Vec<Bot>,
    pub seconds_since_end: f32,
    /// A running mean.
    pub tick_ms: f32,
    clock: Clock,
    reporter: Reporter,
}

impl Session {
    pub fn new(game: Game, reporter: Reporter) -> Self {
        Self {
            stage: Stage::new(&game),
            game,
            hud: Hud::default(),
            pending: Command::default(),
            bots: Vec::new(),
            seconds_since_end: 0.0,
            tick_ms: 0.0,
            clock: Clock::default(),
            reporter,
        }
    }

    pub fn blend(&self) -> f32 {
        self.clock.blend()
    }

    /// Lets one frame's time pass.
    pub fn advance(&mut self, seconds: f32) {
        for _ in 0..self.clock.advance(seconds) {
            self.tick();
        }
        self.animate(seconds);
    }

    /// Plays exactly one tick, whatever the clock says.
    pub fn step(&mut self) {
        self.tick();
        self.animate(TICK_SECONDS);
    }

    fn animate(&mut self, seconds: f32) {
        self.stage.advance(&self.game, self.clock.blend(), seconds);
        self.hud.advance(seconds);
        if self.game.is_over() {
            self.seconds_since_end += seconds;
        }
    }

    fn tick(&mut self) {
        let mut command = std::mem::take(&mut self.pending);
        self.bots.iter_mut().for_each(|bot| bot.press(&self.game, &mut command));
        let start = Instant::now();
        let events = self.game.tick(command);
        self.tick_ms += (start.elapsed().as_secs_f32() * 1000.0 - self.tick_ms) * 0.02;
        for event in events {
            self.reporter.report(event);
            self.stage.show_event(event);
            self.hud.show_event(event);
        }
    }
}

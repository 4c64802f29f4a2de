//! A run that is being played, and what happens when it ends: its rank, its recording and its results.

use egui::Ui;

use super::results::Ranking;
use super::{MENU_ASIDE, Pause, Results, sandbox_panel};
use crate::app::input::is_for_the_run;
use crate::app::live::Live;
use crate::app::screen::{Go, Layer, Screen};
use crate::app::session::{Session, Source};
use crate::app::shared::Shared;
use crate::game::{Command, Game, Mode, SandboxAction, Scenario};
use crate::platform::fresh_seed;
use crate::storage::{self, Control, Input};
use crate::ui::hud::{self, Hud};

/// So many of a user's model rain down at once, to show that it has been taken.
const FIRST_BLOCKS: u16 = 100;

pub(crate) struct Play {
    pub(super) session: Session,
    /// How the run stands among the best, once it has been entered in their table.
    ranking: Option<Ranking>,
    has_shown_results: bool,
}

impl Play {
    /// The seed, the opponent and the block are those in the options.
    pub(in crate::app) fn new(mode: Mode, shared: &mut Shared) -> Self {
        let (mut scenario, options) = (Scenario::of(mode), &shared.options);
        let seed = options.seed.unwrap_or_else(if scenario.daily { storage::today_seed } else { fresh_seed });
        let to_beat = scenario.daily.then(|| shared.store.best_of_day(seed)).flatten();
        let ghost = to_beat.and_then(|run| shared.store.replay(&run));
        let block = options.block.as_ref().filter(|_| scenario.free_play).map(|model| model.block.clone());
        if let Some(block) = &block {
            scenario = scenario.with_block(block.hull.clone());
        }
        let hud = if scenario.free_play { Hud::default() } else { Hud::coached(options.opponent.is_some()) };
        let mut live = Live::new(Game::of(scenario, seed), options.opponent, ghost);
        live.pending.sandbox = block.is_some().then_some(SandboxAction::Rain(FIRST_BLOCKS));
        let mut session = Session::new(Source::Live(Box::new(live)));
        (session.hud, session.stage.block) = (hud, block);
        Self { session, ranking: None, has_shown_results: false }
    }

    /// Adds to what the next tick will take. While time is stopped, that tick is played at once.
    pub(super) fn command(&mut self, shared: &mut Shared, edit: impl FnOnce(&mut Command)) {
        if let Some(live) = self.session.live_mut() {
            edit(&mut live.pending);
        }
        if self.session.transport.frozen {
            self.session.step(shared);
        }
    }

    fn mode(&self) -> Mode {
        self.session.game().view().scenario().mode
    }

    /// Also forgets presses that no tick has taken.
    fn pause(&mut self) -> Go {
        if let Some(live) = self.session.live_mut() {
            live.pending = Command::default();
        }
        Go::push(Pause::default())
    }

    /// The second gamepad belongs to the second player, where that is a person.
    fn press_button(&mut self, control: Control, gamepad: usize, shared: &mut Shared) {
        let two_people = self.session.live().is_some_and(Live::has_two_people);
        let player = match control {
            Control::Drop2 | Control::Zap2 if !two_people => return,
            Control::Drop2 | Control::Zap2 => 1,
            _ => usize::from(two_people && gamepad == 1),
        };
        self.command(shared, |command| match control {
            Control::Drop | Control::Drop2 => command.players[player].drop = true,
            _ => command.players[player].zap = true,
        });
    }

    /// Ranks and records a person's run as soon as it is over, and shows the results once its ending has been seen.
    fn follow_run(&mut self, shared: &mut Shared) -> Option<Go> {
        let live = self.session.live()?;
        let run = live.game.view();
        if live.bots[0].is_none() {
            shared.settings.tutorial_done |=
                run.scenario().climb.section_cubes.is_some() && run.site(0).anchored() > 0;
            if run.is_over && self.ranking.is_none() {
                let rank = shared.store.submit(&live.replay(), live.assisted);
                let best_score =
                    shared.store.best_runs(self.mode()).first().map_or(0, |best| best.summary.score);
                self.ranking = Some(Ranking { rank, best_score });
                self.session.save_recording(shared);
            }
        }
        if self.has_shown_results || !self.session.has_played_out() {
            return None;
        }
        self.has_shown_results = true;
        let (results, aside) = (
            Results::new(run, live.replay(), self.ranking),
            if run.players() > 1 { 0.2 } else { MENU_ASIDE },
        );
        for (director, aside) in self.session.stage.directors.iter_mut().zip([-aside, aside]) {
            director.wanted_aside = aside;
        }
        Some(Go::push(results))
    }
}

impl Screen for Play {
    fn name(&self) -> String {
        self.mode().id()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        self.session.draw_hud(ui, shared);
        let paused = hud::pause_button(ui).then(|| self.pause());
        let chosen = self.session.has_tools().then(|| sandbox_panel::show(ui, self, shared)).flatten();
        paused.or(chosen)
    }

    fn layer(&self) -> Layer {
        Layer::Whole
    }

    fn advance(&mut self, seconds: f32, shared: &mut Shared) -> Option<Go> {
        self.session.advance(seconds, shared);
        self.follow_run(shared)
    }

    fn step(&mut self, shared: &mut Shared) -> Option<Go> {
        self.session.step(shared);
        self.follow_run(shared)
    }

    fn claims(&self, input: Input, _: &Shared) -> bool {
        is_for_the_run(input, self.session.has_tools())
    }

    fn control(&mut self, control: Control, gamepad: usize, shared: &mut Shared) -> Option<Go> {
        match control {
            Control::Drop | Control::Zap | Control::Drop2 | Control::Zap2 => {
                self.press_button(control, gamepad, shared)
            }
            Control::Camera => self.session.stage.next_vantage(),
            Control::Pause => return Some(self.pause()),
            Control::Restart => return Some(Go::reset(Self::new(self.mode(), shared))),
            _ => {}
        }
        None
    }

    fn leave(&mut self, shared: &mut Shared) {
        self.session.save_recording(shared);
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.session)
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }
}

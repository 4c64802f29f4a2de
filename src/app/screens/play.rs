//! A run that is being played, and what happens when it ends: its rank, its recording and its results.

use egui::Ui;

use super::pause::Earnings;
use super::results::Ranking;
use super::{Pause, Results, sandbox_panel};
use crate::app::input::is_for_the_run;
use crate::app::link::{Link, TooLarge};
use crate::app::live::Live;
use crate::app::recap::Recap;
use crate::app::screen::{Go, Layer, Screen};
use crate::app::session::{Session, Source};
use crate::app::shared::Shared;
use crate::game::{Action, Command, Game, Mode, SandboxAction, Scenario};
use crate::platform::fresh_seed;
use crate::render::View;
use crate::storage::{self, Control, Input};
use crate::ui::hud::{self, Hud};

/// So many of a user's model rain down at once, to show that it has been taken.
const FIRST_BLOCKS: u16 = 100;

pub(crate) struct Play {
    pub(super) session: Session,
    /// How the run stands among the best, once it has been entered in their table.
    ranking: Option<Ranking>,
    has_shown_results: bool,
    /// What plays behind the results of a loss.
    recap: Option<Recap>,
    /// Whether the pause menu has been over it since it last moved.
    is_paused: bool,
}

impl Play {
    /// The seed, the tier, the opponent and the block are those in the options.
    pub(in crate::app) fn new(mode: Mode, shared: &mut Shared) -> Self {
        let (mut scenario, options) =
            (Scenario::of(mode).at_tier(shared.options.tier.unwrap_or(1)), &shared.options);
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
        (session.hud, session.stage.skin) = (hud, block.map(|block| block.skin));
        Self { session, ranking: None, has_shown_results: false, recap: None, is_paused: false }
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
    fn pause(&mut self, asks_to_restart: bool) -> Go {
        if let Some(live) = self.session.live_mut() {
            live.pending = Command::default();
        }
        self.is_paused = true;
        Go::push(Pause { asks_to_restart, earnings: self.earnings(), ..Pause::default() })
    }

    /// What a person's unfinished run has earned so far, if anything.
    fn earnings(&self) -> Option<Earnings> {
        let live = self.session.live().filter(|live| self.session.has_stakes() && live.bots[0].is_none())?;
        let site = live.game.view().site(0);
        match (site.payload(), site.height()) {
            (0, 0) => None,
            (0, _) => Some(Earnings::Score(site.score())),
            (payload, _) => Some(Earnings::Payload(payload)),
        }
    }

    /// The second gamepad belongs to the second player, where that is a person.
    fn press_button(&mut self, (action, player): (Action, usize), gamepad: usize, shared: &mut Shared) {
        let two_people = self.session.live().is_some_and(Live::has_two_people);
        if player == 0 || two_people {
            let player = player.max(usize::from(two_people && gamepad == 1));
            self.command(shared, |command| command.players[player].press(action));
        }
    }

    /// Enters the run as it stands in the table of best runs.
    fn rank(&self, live: &Live, shared: &mut Shared) -> Ranking {
        let best_before =
            shared.store.best_runs(self.mode()).into_iter().find(|run| !run.is_from_earlier_rules());
        let replay = live.replay();
        let (rank, summary) = (shared.store.submit(&replay, live.assisted), replay.summary());
        let next_tier = summary
            .tier
            .map(|tier| tier + 1)
            .filter(|&next| summary.opens_a_tier() && next <= shared.store.open_tier());
        Ranking { rank, best_before: best_before.map(|run| run.summary), next_tier }
    }

    /// Ranks and records a person's run as soon as it is over, and shows the results once its ending has been seen.
    fn follow_run(&mut self, shared: &mut Shared) -> Option<Go> {
        self.is_paused = false;
        let live = self.session.live()?;
        let run = live.game.view();
        if live.bots[0].is_none() {
            shared.settings.tutorial_done |= run.scenario().banking().is_some() && run.site(0).anchored() > 0;
            if run.is_over && self.ranking.is_none() {
                self.ranking = Some(self.rank(live, shared));
                self.session.save_recording(shared);
            }
        }
        if self.has_shown_results || !self.session.has_played_out() {
            return None;
        }
        self.has_shown_results = true;
        let mishap =
            run.site(0).story().worst_mishap().filter(|_| run.players() == 1 && !run.site(0).has_won());
        self.recap = mishap.map(|mishap| Recap::new(live.replay(), mishap));
        let mut results = Results::new(run, live.replay(), self.ranking.clone(), !live.has_two_people());
        results.recap_tick = mishap.map(|mishap| mishap.tick);
        Some(Go::push(results))
    }
}

impl Screen for Play {
    fn name(&self) -> String {
        self.mode().id()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        let paused =
            (!self.session.game().view().has_winner() && hud::pause_button(ui)).then(|| self.pause(false));
        let chosen = self.session.has_tools().then(|| sandbox_panel::show(ui, self, shared)).flatten();
        for pressed in self.session.draw_hud(ui, shared) {
            self.press_button(pressed, 0, shared);
        }
        paused.or(chosen)
    }

    fn link(&self, shared: &Shared) -> Option<Result<Link, TooLarge>> {
        Some(Ok(Link::to_run(self.session.game().view(), shared.options.opponent)))
    }

    fn layer(&self) -> Layer {
        Layer::Whole
    }

    fn advance(&mut self, seconds: f32, shared: &mut Shared) -> Option<Go> {
        self.session.advance(seconds, shared);
        if let Some(recap) = &mut self.recap {
            recap.session.stage.directors[0].set_room(self.session.stage.directors[0].wanted_room());
            recap.advance(seconds, shared);
        }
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
        if let Some(action) = control.action() {
            self.press_button(action, gamepad, shared);
        }
        match control {
            Control::Camera => self.session.stage.next_vantage(),
            Control::Pause => return Some(self.pause(false)),
            // One stray key must not end a run that has something to lose.
            Control::Restart if !self.is_paused && self.earnings().is_some() => {
                return Some(self.pause(true));
            }
            Control::Restart => return Some(Go::reset(Self::new(self.mode(), shared))),
            _ => {}
        }
        None
    }

    fn leave(&mut self, shared: &mut Shared) {
        self.session.save_recording(shared);
        if let (Some(earnings), Some(live)) = (self.earnings(), self.session.live())
            && let Some(rank) = self.rank(live, shared).rank
        {
            shared.notices.add(earnings.kept_as(rank));
        }
    }

    fn views(&self, size: [u32; 2], shared: &Shared) -> Vec<View> {
        self.recap.as_ref().and_then(Recap::picture).unwrap_or(&self.session).views(size, shared)
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.session)
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }
}

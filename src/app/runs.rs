//! Starting runs, and what happens when one ends: its rank, its recording and its results.

use super::session::{Session, Source};
use super::{App, Reporter};
use crate::game::{Game, Mode, Outcome, Replay, SandboxAction, Skill, ticks};
use crate::platform::fresh_seed;
use crate::stage::Stage;
use crate::storage;
use crate::ui::runs::Standing;
use crate::ui::{Action, Screen};

/// How far the tower moves from the middle to make room for a menu, in half widths of the picture.
pub(super) const MENU_ASIDE: f32 = 0.3;
/// So many of a user's model rain down at once, to show that it has been taken.
const FIRST_BLOCKS: u16 = 100;

impl App {
    pub(super) fn play(&mut self, mode: Mode) {
        let seed = self.options.seed.unwrap_or_else(if mode == Mode::Daily {
            storage::today_seed
        } else {
            fresh_seed
        });
        let to_beat = (mode == Mode::Daily).then(|| self.store.best_of_day(seed)).flatten();
        let ghost = to_beat.and_then(|run| self.store.replay(&run));
        let block =
            self.options.block.as_ref().filter(|_| mode == Mode::Sandbox).map(|model| model.block.clone());
        let game = block
            .as_ref()
            .map_or_else(|| Game::new(mode, seed), |block| Game::with_block(seed, block.hull.clone()));
        self.begin(Session::live(game, self.options.opponent, ghost, self.options.reporter));
        if block.is_some() {
            self.session.stage.block = block;
            self.act(Action::Sandbox(SandboxAction::Rain(FIRST_BLOCKS)));
        }
        self.show(Screen::Playing);
    }

    /// Before a screen that is not part of the run.
    pub(super) fn leave_run(&mut self) {
        self.save_recording();
        // A seed was given for the mode that is being left, and must not become Daily's.
        self.options.seed.take_if(|_| !self.backdrop);
        self.backdrop = true;
    }

    pub(super) fn watch(&mut self, replay: Replay) {
        self.begin(Session::playback(replay, self.options.reporter));
        self.show(Screen::Playing);
    }

    fn begin(&mut self, session: Session) {
        self.save_recording();
        self.cuts += 1;
        (self.session, self.backdrop, self.standing, self.debug.selected) = (session, false, None, None);
    }

    /// The bot's run behind the menus starts a few cubes in, and reports no events.
    pub(super) fn begin_backdrop(&mut self) {
        let game = Game::new(Mode::Ascent, self.options.seed.unwrap_or_else(fresh_seed));
        let mut session = Session::live(game, None, None, Reporter::default());
        session.hand_to_bot(Skill::Aims { error_ms: 30.0 });
        (0..ticks(13.0)).for_each(|_| session.step(&self.settings));
        session.stage = Stage::new(&session.game, MENU_ASIDE);
        self.begin(session);
        self.backdrop = true;
    }

    pub(super) fn save_recording(&mut self) {
        if let (Some(path), false, Source::Live(_)) =
            (&self.options.record, self.backdrop, &self.session.source)
            && let Err(error) = storage::write_replay(path, &self.session.replay())
        {
            self.announce(error.to_string());
        }
    }

    pub(super) fn follow_run(&mut self) {
        let was_ranked = self.standing.is_some();
        if let Source::Live(live) = &self.session.source {
            let game = &self.session.game;
            if live.bots[0].is_none() {
                self.settings.tutorial_done |=
                    game.tuning().section_cubes.is_some() && game.sites()[0].tower.anchored() > 0;
                if game.is_over() && self.standing.is_none() {
                    let rank = self.store.submit(&self.session.replay(), live.assisted);
                    let best_score =
                        self.store.best_runs(game.mode()).first().map_or(0, |run| run.summary.score);
                    self.standing = Some(Standing { rank, best_score });
                }
            }
            // The finale plays out before the results cover it.
            let has_finale = game.tuning().section_cubes.is_some()
                && game.sites().iter().any(|site| site.outcome == Some(Outcome::Won));
            if self.session.seconds_since_end > if has_finale { 5.5 } else { 2.0 } {
                if self.backdrop {
                    self.begin_backdrop();
                } else if self.screen == Screen::Playing {
                    self.show(Screen::Results);
                }
            }
        }
        if !was_ranked && self.standing.is_some() {
            self.save_recording();
        }
    }
}

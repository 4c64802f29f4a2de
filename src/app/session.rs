//! A run on screen: its clock, where its ticks come from, and how it is shown and heard.

use std::sync::Arc;
use std::time::Duration;

use egui::{Rect, Ui};
use nalgebra::Vector2;

use super::live::Live;
use super::report::AppEvent;
use super::shared::Shared;
use super::ticker::Ticker;
use crate::audio::Sound;
use crate::game::mission::{Mission, Mover};
use crate::game::{Action, Bot, Game, Playback, Scenario, Skill, TICK_SECONDS};
use crate::platform::Instant;
use crate::render::View;
use crate::stage::{Runs, Skin, Stage, ZOOM_STEP};
use crate::storage::{Settings, write_replay};
use crate::ui::hud::Hud;
use crate::ui::touch::Gesture;
use crate::ui::transport::Transport;

/// The most that one frame spends on ticks. Past it the game slows down rather than stutters.
const TICK_BUDGET: Duration = Duration::from_millis(40);
/// Radians that the camera swings for a finger's drag across the window's shorter side.
const DRAG_TURN: f32 = 2.5;
const BEEP_SECONDS: f32 = 0.4;
/// How long a lost run goes on before the results cover it.
const LOSS_SECONDS: f32 = 2.0;

pub(super) enum Source {
    Live(Box<Live>),
    Replay(Box<Playback>),
}

pub(crate) struct Session {
    pub(super) source: Source,
    pub(super) stage: Stage,
    pub(super) hud: Hud,
    pub(super) transport: Transport,
    /// The bot's run behind the menus makes no sound and reports no events.
    pub(super) is_backdrop: bool,
    /// A running mean of the time that a tick takes.
    pub(super) tick_ms: f32,
    seconds_since_end: f32,
    ticker: Ticker,
    has_told_of_mismatch: bool,
}

impl Source {
    pub(super) fn of_mission(mission: Arc<Mission>) -> Self {
        Self::Live(Box::new(Live::new(Game::of(Scenario::of_mission(mission), 0), None, None)))
    }

    fn game(&self) -> &Game {
        match self {
            Self::Live(live) => &live.game,
            Self::Replay(playback) => playback.game(),
        }
    }
}

impl Session {
    pub(super) fn new(source: Source) -> Self {
        Self {
            stage: Stage::new(source.game().view()),
            source,
            hud: Hud::default(),
            transport: Transport::default(),
            is_backdrop: false,
            tick_ms: 0.0,
            seconds_since_end: 0.0,
            ticker: Ticker::default(),
            has_told_of_mismatch: false,
        }
    }

    /// A mission as it starts.
    pub(super) fn behind_menu(mission: Arc<Mission>) -> Self {
        Self { is_backdrop: true, ..Self::new(Source::of_mission(mission)) }
    }

    /// Starts a mission in place of the run, and lets the camera move on from where it is.
    pub(super) fn restart_on(&mut self, mission: Arc<Mission>) {
        let before = self.game().view().scenario().mission.clone();
        (self.source, self.seconds_since_end) = (Source::of_mission(mission.clone()), 0.0);
        let run = self.source.game().view();
        if before.as_ref().is_none_or(|before| (before.world, before.gap) != (mission.world, mission.gap)) {
            self.stage.shows_aim = std::mem::replace(&mut self.stage, Stage::new(run)).shows_aim;
        } else if before.is_none_or(|before| before.model != mission.model) {
            self.stage.skin = Skin::of(run.scenario());
        }
    }

    pub(crate) fn game(&self) -> &Game {
        self.source.game()
    }

    /// The game, for gizmos and benchmarks. Anything else that changed it would spoil its replay.
    pub(crate) fn game_mut(&mut self) -> &mut Game {
        match &mut self.source {
            Source::Live(live) => &mut live.game,
            Source::Replay(playback) => playback.game_mut(),
        }
    }

    pub(super) fn live(&self) -> Option<&Live> {
        if let Source::Live(live) = &self.source { Some(live) } else { None }
    }

    pub(super) fn live_mut(&mut self) -> Option<&mut Live> {
        if let Source::Live(live) = &mut self.source { Some(live) } else { None }
    }

    /// Has a mission play its own solution.
    pub(crate) fn hand_to_solution(&mut self) {
        if let Some(live) = self.live_mut() {
            live.mover = live.game.view().mission().map(|view| Mover::new(view.mission().solution.clone()));
        }
    }

    /// Writes the run so far to the file that `--record` names, if any.
    pub(super) fn save_recording(&self, shared: &mut Shared) {
        if let (Some(path), Some(live)) = (&shared.options.record, self.live())
            && let Err(error) = write_replay(path, &live.replay())
        {
            shared.announce(error.to_string());
        }
    }

    /// Puts the bot in the first player's seat.
    pub(crate) fn hand_to_bot(&mut self, skill: Skill) {
        if let Source::Live(live) = &mut self.source {
            live.bots[0] = Some(Bot::new(skill, live.game.view().seed, 0));
            self.hud = Hud::default();
        }
    }

    /// Whether a panel of tools stays up during play.
    pub(super) fn has_tools(&self) -> bool {
        self.game().view().scenario().free_play || self.live().is_none()
    }

    /// Whether a person is playing for a score, which a slip of the pointer must not end.
    pub(super) fn has_stakes(&self) -> bool {
        !self.has_tools() && !self.game().is_over()
    }

    /// Whether the run is over and its ending has been seen.
    pub(super) fn has_played_out(&self) -> bool {
        let run = self.game().view();
        let is_won = run.mission().is_some() || run.has_winner();
        self.seconds_since_end > if is_won { run.scenario().look.finale_seconds } else { LOSS_SECONDS }
    }

    pub(super) fn runs(&self) -> Runs<'_> {
        let ghost = self.live().and_then(|live| live.ghost.as_ref());
        let blend = self.blend();
        Runs {
            run: self.game().view().blended(blend),
            ghost: ghost.map(|ghost| ghost.game().view().blended(blend)),
        }
    }

    pub(super) fn views(&self, size: [u32; 2], shared: &Shared) -> Vec<View> {
        self.stage.views(self.runs(), size, &shared.settings, &shared.debug)
    }

    /// Returns the actions whose buttons were pressed, and whose each is.
    pub(super) fn draw_hud(&self, ui: &Ui, shared: &Shared) -> Vec<(Action, usize)> {
        self.hud.draw(ui, self.runs(), &self.stage, shared.prompter())
    }

    /// A drag orbits the camera, and a pinch zooms it by as much as the fingers part.
    pub(super) fn follow_fingers(&mut self, gesture: Gesture, window: Rect) {
        let swing = (gesture.drag + gesture.pan) * DRAG_TURN / window.size().min_elem();
        if swing != egui::Vec2::ZERO || gesture.spread != 0.0 {
            self.stage.move_cameras(Vector2::new(-swing.x, swing.y), -gesture.spread / ZOOM_STEP.ln());
        }
    }

    /// Lets one frame's time pass.
    pub(super) fn advance(&mut self, seconds: f32, shared: &mut Shared) {
        let deadline = Instant::now() + TICK_BUDGET;
        let assist = if self.has_tools() {
            1.0
        } else {
            f32::from(shared.settings.assists.game_speed_percent) / 100.0
        };
        let game_seconds = if self.transport.frozen { 0.0 } else { seconds * self.transport.speed * assist };
        for _ in 0..self.ticker.advance(game_seconds) {
            self.tick(shared);
            if Instant::now() > deadline {
                break;
            }
        }
        self.animate(seconds, game_seconds, &shared.settings);
    }

    /// Plays exactly one tick, whatever the clock says.
    pub(super) fn step(&mut self, shared: &mut Shared) {
        self.tick(shared);
        self.animate(TICK_SECONDS, TICK_SECONDS, &shared.settings);
    }

    /// Spends one frame's time on bringing a replay to `tick`, with no sound or effects. Returns whether it is there.
    pub(super) fn seek(&mut self, tick: u64, shared: &mut Shared) -> bool {
        let deadline = Instant::now() + TICK_BUDGET;
        let Source::Replay(playback) = &mut self.source else { return true };
        playback.jump_toward(tick);
        while playback.game().ticks_played() < tick && Instant::now() < deadline {
            playback.tick();
        }
        self.stage.cut_to(playback.game().view());
        self.hud = Hud::default();
        self.tell_of_mismatch(shared);
        self.game().ticks_played() == tick
    }

    fn blend(&self) -> f32 {
        if self.transport.frozen { 1.0 } else { self.ticker.blend() }
    }

    fn animate(&mut self, seconds: f32, game_seconds: f32, settings: &Settings) {
        let run = self.source.game().view().blended(self.blend());
        self.stage.advance(run, [seconds * self.transport.speed.max(1.0), game_seconds], settings);
        self.hud.advance(run, game_seconds, settings);
        if run.is_over {
            self.seconds_since_end += seconds;
        }
    }

    fn tick(&mut self, shared: &mut Shared) {
        let (beats_before, start) = (self.beats_to_go(&shared.settings), Instant::now());
        match &mut self.source {
            Source::Live(live) => live.tick(&shared.settings.assists),
            // A finished run plays on through its finale; one cut short stops where it was left.
            Source::Replay(playback) if playback.is_at_end() && !playback.game().is_over() => {
                self.transport.frozen = true;
                return self.tell_of_mismatch(shared);
            }
            Source::Replay(playback) => playback.tick(),
        }
        self.tick_ms += (start.elapsed().as_secs_f32() * 1000.0 - self.tick_ms) * 0.02;
        let game = self.source.game();
        for event in game.events() {
            self.stage.show_event(game.view(), event);
            self.hud.show_event(game.view(), event);
        }
        if self.is_backdrop {
            return;
        }
        for event in game.events() {
            shared.options.reporter.report(event);
            shared.sounds.extend(Sound::of_event(event));
        }
        if let (Some(before), Some(now @ 0..=3)) = (beats_before, self.beats_to_go(&shared.settings))
            && now < before
        {
            shared.sounds.push(Sound::Beep { last: now == 0 });
        }
        self.tell_of_mismatch(shared);
    }

    /// Says, once, that the replay or the ghost has parted from its recording. Such a ghost is no run to beat,
    /// so it goes.
    fn tell_of_mismatch(&mut self, shared: &mut Shared) {
        let (mismatch, ghost) = match &self.source {
            Source::Live(live) => (live.ghost.as_ref().and_then(Playback::mismatch), true),
            Source::Replay(playback) => (playback.mismatch(), false),
        };
        let Some(mismatch) = mismatch.filter(|_| !self.has_told_of_mismatch) else { return };
        self.has_told_of_mismatch = true;
        shared.options.reporter.report_app(mismatch.tick, AppEvent::Diverged { ghost });
        shared.announce(crate::ui::captions::mismatch(mismatch.tick, ghost));
        if let Some(live) = self.live_mut() {
            live.ghost = None;
        }
    }

    /// The count-in to the moment for a perfect drop, if the player has asked for one.
    fn beats_to_go(&self, settings: &Settings) -> Option<i32> {
        let approach =
            settings.assists.approach_beeps.then(|| self.game().view().sites().next()?.approach())??;
        Some((approach.seconds / BEEP_SECONDS).ceil() as i32)
    }
}

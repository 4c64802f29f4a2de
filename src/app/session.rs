//! A run on screen: its clock, where its commands come from, and how it is shown and heard.

use std::time::Duration;

use super::Reporter;
use super::clock::Clock;
use crate::audio::Sound;
use crate::game::{Bot, Command, Game, Level, Recorder, Replay, Skill, TICK_SECONDS};
use crate::platform::Instant;
use crate::stage::{Moment, Stage};
use crate::storage::Settings;
use crate::ui::hud::Hud;
use crate::ui::tools::Transport;

/// The most that one frame spends on ticks. Past it the game slows down rather than stutters.
const TICK_BUDGET: Duration = Duration::from_millis(40);
const BEEP_SECONDS: f32 = 0.4;

/// A run that is being made now.
pub(crate) struct Live {
    /// Presses wait here until a tick takes them, so none is lost between ticks.
    pub pending: Command,
    /// By player. `None` is a person.
    pub bots: [Option<Bot>; 2],
    pub recorder: Recorder,
    /// Whether slower speed or automatic zap was on at any time.
    pub assisted: bool,
    /// The run to beat, played alongside.
    pub ghost: Option<(Replay, Game)>,
}

pub(crate) enum Source {
    Live(Box<Live>),
    Playback { replay: Box<Replay>, seeking: Option<u64> },
}

pub(crate) struct Session {
    pub game: Game,
    pub source: Source,
    pub stage: Stage,
    pub hud: Hud,
    pub transport: Transport,
    /// Waiting to be played.
    pub sounds: Vec<Sound>,
    pub seconds_since_end: f32,
    /// A running mean.
    pub tick_ms: f32,
    clock: Clock,
    reporter: Reporter,
}

impl Session {
    /// `opponent` is the second player, if that is the bot.
    pub(crate) fn live(
        game: Game,
        opponent: Option<Level>,
        ghost: Option<Replay>,
        reporter: Reporter,
    ) -> Self {
        let live = Live {
            pending: Command::default(),
            bots: [None, opponent.map(|level| Bot::new(level.skill(), game.seed(), 1))],
            recorder: Recorder::new(&game),
            assisted: false,
            ghost: ghost.map(|replay| (replay.start(), replay)).map(|(game, replay)| (replay, game)),
        };
        Self {
            hud: Hud::coached(opponent.is_some()),
            ..Self::new(game, Source::Live(Box::new(live)), reporter)
        }
    }

    pub(crate) fn playback(replay: Replay, reporter: Reporter) -> Self {
        Self::new(replay.start(), Source::Playback { replay: Box::new(replay), seeking: None }, reporter)
    }

    fn new(game: Game, source: Source, reporter: Reporter) -> Self {
        Self {
            stage: Stage::new(&game, 0.0),
            game,
            source,
            hud: Hud::default(),
            transport: Transport { speed: 1.0, frozen: false },
            sounds: Vec::new(),
            seconds_since_end: 0.0,
            tick_ms: 0.0,
            clock: Clock::default(),
            reporter,
        }
    }

    pub(crate) fn as_live(&mut self) -> Option<&mut Live> {
        match &mut self.source {
            Source::Live(live) => Some(live),
            Source::Playback { .. } => None,
        }
    }

    /// Puts the bot in the first player's seat.
    pub(crate) fn hand_to_bot(&mut self, skill: Skill) {
        let bot = Bot::new(skill, self.game.seed(), 0);
        if let Some(live) = self.as_live() {
            live.bots[0] = Some(bot);
            self.hud = Hud::default();
        }
    }

    /// The run so far, or the one being watched.
    pub(crate) fn replay(&self) -> Replay {
        match &self.source {
            Source::Live(live) => live.recorder.replay(&self.game),
            Source::Playback { replay, .. } => Replay::clone(replay),
        }
    }

    /// Whether a panel of tools stays up during play.
    pub(crate) fn has_tools(&self) -> bool {
        self.game.sandbox().is_some() || matches!(self.source, Source::Playback { .. })
    }

    pub(crate) fn moment(&self) -> Moment<'_> {
        let ghost = match &self.source {
            Source::Live(live) => live.ghost.as_ref().map(|(_, game)| game),
            Source::Playback { .. } => None,
        };
        Moment {
            game: &self.game,
            ghost,
            blend: if self.transport.frozen { 1.0 } else { self.clock.blend() },
        }
    }

    /// Physics cannot run backward, so an earlier tick is reached by playing again from the start.
    pub(crate) fn seek(&mut self, tick: u64) {
        if let Source::Playback { replay, seeking } = &mut self.source {
            *seeking = Some(tick);
            if tick < self.game.ticks_played().min(replay.ticks()) {
                self.game = replay.start();
            }
        }
    }

    /// Lets one frame's time pass.
    pub(crate) fn advance(&mut self, seconds: f32, settings: &Settings) {
        let deadline = Instant::now() + TICK_BUDGET;
        if let Source::Playback { replay, seeking: seeking @ Some(_) } = &mut self.source {
            while seeking.take_if(|&mut tick| self.game.ticks_played() >= tick).is_none()
                && Instant::now() < deadline
            {
                self.game.tick(replay.command(self.game.ticks_played() + 1));
            }
            self.stage.cut_to(&self.game);
            self.hud = Hud::default();
            return;
        }
        let assist =
            if self.has_tools() { 1.0 } else { f32::from(settings.assists.game_speed_percent) / 100.0 };
        let game_seconds = if self.transport.frozen { 0.0 } else { seconds * self.transport.speed * assist };
        for _ in 0..self.clock.advance(game_seconds) {
            self.tick(settings);
            if Instant::now() > deadline {
                break;
            }
        }
        self.animate(seconds, game_seconds, settings);
    }

    /// Plays exactly one tick, whatever the clock says.
    pub(crate) fn step(&mut self, settings: &Settings) {
        self.tick(settings);
        self.animate(TICK_SECONDS, TICK_SECONDS, settings);
    }

    fn animate(&mut self, seconds: f32, game_seconds: f32, settings: &Settings) {
        let blend = self.moment().blend;
        self.stage.advance(
            &self.game,
            blend,
            [seconds * self.transport.speed.max(1.0), game_seconds],
            settings,
        );
        self.hud.advance(&self.game, game_seconds, settings);
        if self.game.is_over() {
            self.seconds_since_end += seconds;
        }
    }

    fn tick(&mut self, settings: &Settings) {
        let (next, beats_before) = (self.game.ticks_played() + 1, self.beats_to_go());
        let command = match &mut self.source {
            Source::Live(live) => live.command(&self.game, settings),
            // A finished run plays on through its finale; one cut short stops where it was left.
            Source::Playback { replay, .. } if next > replay.ticks() && !self.game.is_over() => {
                return self.transport.frozen = true;
            }
            Source::Playback { replay, .. } => replay.command(next),
        };
        let start = Instant::now();
        let events = self.game.tick(command);
        self.tick_ms += (start.elapsed().as_secs_f32() * 1000.0 - self.tick_ms) * 0.02;
        for event in events {
            self.reporter.report(event);
            self.stage.show_event(event);
            self.hud.show_event(event);
            self.sounds.extend(Sound::of_event(event));
        }
        if let Source::Live(live) = &mut self.source {
            live.recorder.record(command, &self.game);
            if let Some((replay, ghost)) = &mut live.ghost {
                ghost.tick(replay.command(next));
            }
        }
        if let (true, Some(before), Some(now @ 0..=3)) =
            (settings.assists.approach_beeps, beats_before, self.beats_to_go())
            && now < before
        {
            self.sounds.push(Sound::Beep { last: now == 0 });
        }
    }

    /// The count-in to the moment for a perfect drop.
    fn beats_to_go(&self) -> Option<i32> {
        self.game.approach(0).map(|approach| (approach.seconds / BEEP_SECONDS).ceil() as i32)
    }
}

impl Live {
    fn command(&mut self, game: &Game, settings: &Settings) -> Command {
        let (mut command, assists) = (std::mem::take(&mut self.pending), &settings.assists);
        for (player, bot) in self.bots.iter_mut().enumerate().take(game.sites().len()) {
            match bot {
                Some(bot) => bot.press(game, &mut command),
                None if assists.auto_zap => Bot::new(Skill::OnlyZaps, 0, player).press(game, &mut command),
                None => {}
            }
        }
        self.assisted |= assists.auto_zap || assists.game_speed_percent < 100;
        command
    }
}

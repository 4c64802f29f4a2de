//! A run that is being made now, by people or bots.

use crate::game::mission::Mover;
use crate::game::{Bot, Command, Game, Level, Playback, Recorder, Replay, Skill};
use crate::storage::Assists;

pub(super) struct Live {
    pub game: Game,
    /// Presses wait here until a tick takes them, so none is lost between ticks.
    pub pending: Command,
    /// The bot in each player's seat, where that is not a person.
    pub bots: [Option<Bot>; 2],
    /// What plays a mission in place of a person.
    pub mover: Option<Mover>,
    /// Whether slower speed or automatic zap was on at any time.
    pub assisted: bool,
    /// The run to beat, played alongside.
    pub ghost: Option<Playback>,
    recorder: Recorder,
}

impl Live {
    /// `opponent` is the second player, if that is the bot.
    pub(super) fn new(game: Game, opponent: Option<Level>, ghost: Option<Replay>) -> Self {
        Self {
            bots: [None, opponent.map(|level| Bot::new(level.skill(), game.view().seed, 1))],
            game,
            pending: Command::default(),
            mover: None,
            assisted: false,
            ghost: ghost.map(Playback::new),
            recorder: Recorder::default(),
        }
    }

    pub(super) fn tick(&mut self, assists: &Assists) {
        let (mut command, run) = (std::mem::take(&mut self.pending), self.game.view());
        for (player, bot) in self.bots.iter_mut().enumerate().take(run.players()) {
            match bot {
                Some(bot) => bot.press(run, &mut command),
                None if assists.auto_zap => Bot::new(Skill::Assists, 0, player).press(run, &mut command),
                None => {}
            }
        }
        if let (Some(mover), Some(mission)) = (&mut self.mover, run.mission()) {
            command = mover.command(mission);
        }
        self.assisted |= assists.auto_zap || assists.game_speed_percent < 100;
        self.game.tick(command);
        self.recorder.record(command, &self.game);
        if let Some(ghost) = &mut self.ghost {
            ghost.tick();
        }
    }

    /// The run so far.
    pub(super) fn replay(&self) -> Replay {
        self.recorder.replay(&self.game)
    }

    pub(super) fn has_two_people(&self) -> bool {
        self.game.view().players() == 2 && self.bots[1].is_none()
    }
}

//! Playing a replay again: checking it against its digests, and seeking in it.

use super::keyframes::Keyframes;
use super::{Mismatch, Replay, digest_byte};
use crate::game::Game;

/// A replay, and the run that its commands have made so far.
pub(crate) struct Playback {
    replay: Replay,
    game: Game,
    mismatch: Option<Mismatch>,
    keyframes: Option<Keyframes>,
}

impl Playback {
    /// A playback that only goes forward, as for a ghost.
    pub(crate) fn new(replay: Replay) -> Self {
        let mut playback = Self { game: replay.start(), replay, mismatch: None, keyframes: None };
        playback.check();
        playback
    }

    /// A playback that keeps snapshots as it goes, so that a seek need not start from the beginning.
    pub(crate) fn seekable(replay: Replay) -> Self {
        Self { keyframes: Some(Keyframes::default()), ..Self::new(replay) }
    }

    pub(crate) fn replay(&self) -> &Replay {
        &self.replay
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// The game, for changes that do not affect play.
    pub(crate) fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    /// Where the run first differed from its recording, if it has been played that far.
    pub(crate) fn mismatch(&self) -> Option<Mismatch> {
        self.mismatch
    }

    /// Whether the recording has no further tick.
    pub(crate) fn is_at_end(&self) -> bool {
        self.game.ticks_played() >= self.replay.ticks()
    }

    /// Plays the next tick. Nothing is pressed past the end.
    pub(crate) fn tick(&mut self) {
        self.game.tick(self.replay.command(self.game.ticks_played() + 1));
        self.check();
        if let Some(keyframes) = &mut self.keyframes
            && self.game.ticks_played() <= self.replay.ticks()
        {
            keyframes.offer(&self.game);
        }
    }

    /// Goes to the latest state at hand that is no later than `tick`. Physics cannot run backward, so the caller
    /// plays the rest of the way.
    pub(crate) fn jump_toward(&mut self, tick: u64) {
        let now = self.game.ticks_played();
        let keyframe = self.keyframes.as_ref().and_then(|keyframes| keyframes.at_or_before(tick));
        match keyframe {
            Some(snapshot) if now > tick || snapshot.ticks_played() > now => self.game.restore(snapshot),
            None if now > tick => self.game = self.replay.start(),
            _ => {}
        }
    }

    /// How a mission's satellite flies is only for show, and may change, so its facing error is left out. The
    /// first replays have no peak height.
    fn ends_as_recorded(&self) -> bool {
        let (mut summary, recorded) = (self.game.summary(), &self.replay.summary);
        if summary.mission.is_some() {
            summary.max_facing_error_deg = recorded.max_facing_error_deg;
        }
        if recorded.peak_height == 0 {
            summary.peak_height = 0;
        }
        summary == *recorded
    }

    fn check(&mut self) {
        let tick = self.game.ticks_played();
        let digest = tick.checked_sub(1).and_then(|index| self.replay.digests.get(index as usize));
        let differs = digest.is_some_and(|&digest| digest != digest_byte(&self.game))
            || (tick == self.replay.ticks() && !self.ends_as_recorded());
        if differs && self.mismatch.is_none() {
            self.mismatch = Some(Mismatch { tick });
        }
    }
}

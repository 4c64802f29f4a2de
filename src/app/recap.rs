//! A lost run's worst moment, played again and again in slow motion.

use super::session::{Session, Source};
use super::shared::Shared;
use crate::game::{Mishap, Playback, Replay, ticks};

const SPEED: f32 = 0.4;
/// It runs from this long before the mishap until this long after.
const SECONDS_BEFORE: f32 = 1.6;
const SECONDS_AFTER: f32 = 1.6;

pub(super) struct Recap {
    pub session: Session,
    pub mishap: Mishap,
    /// Going back to the start can take several frames.
    is_rewinding: bool,
    has_started: bool,
}

impl Recap {
    pub(super) fn new(replay: Replay, mishap: Mishap) -> Self {
        let mut session = Session::new(Source::Replay(Box::new(Playback::seekable(replay))));
        (session.is_backdrop, session.transport.speed) = (true, SPEED);
        Self { session, mishap, is_rewinding: true, has_started: false }
    }

    /// What to show, once the run has been played through to the mishap.
    pub(super) fn picture(&self) -> Option<&Session> {
        self.has_started.then_some(&self.session)
    }

    pub(super) fn advance(&mut self, seconds: f32, shared: &mut Shared) {
        if !self.is_rewinding {
            self.session.advance(seconds, shared);
            self.is_rewinding = self.session.game().ticks_played() > self.mishap.tick + ticks(SECONDS_AFTER);
        } else if self.session.seek(self.mishap.tick.saturating_sub(ticks(SECONDS_BEFORE)), shared) {
            (self.is_rewinding, self.has_started) = (false, true);
            shared.cut();
        }
    }
}

//! Turns the uneven time of frames into whole ticks.

use crate::game::TICKS_PER_SECOND;

/// A frame that took longer, as after a hidden window, is not caught up on.
pub(crate) const LONGEST_FRAME_SECONDS: f32 = 0.1;

#[derive(Default)]
pub(crate) struct Ticker {
    /// The part of a tick not yet played.
    owed: f64,
}

impl Ticker {
    /// The ticks that fall due in `seconds` more of game time.
    pub(crate) fn advance(&mut self, seconds: f32) -> u32 {
        self.owed += f64::from(seconds) * f64::from(TICKS_PER_SECOND);
        let due = self.owed.floor();
        self.owed -= due;
        due as u32
    }

    /// How far between the last two ticks to draw.
    pub(crate) fn blend(&self) -> f32 {
        self.owed as f32
    }
}

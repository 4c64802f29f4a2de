//! How fast a run's time goes, and the rows that set it.

use super::widgets::Menu;
use crate::words::{decimal, tr, tr_as};

const SPEEDS: [f32; 7] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Transport {
    /// Game seconds for each real one.
    pub speed: f32,
    pub frozen: bool,
}

impl Default for Transport {
    fn default() -> Self {
        Self { speed: 1.0, frozen: false }
    }
}

impl Transport {
    /// Moves so many places up the list of speeds, stopping at its ends.
    pub(crate) fn change_speed(&mut self, steps: isize) {
        let index = SPEEDS.iter().position(|&speed| speed == self.speed).unwrap_or(0);
        self.speed = SPEEDS[index.saturating_add_signed(steps).min(SPEEDS.len() - 1)];
    }

    /// Returns whether the user changed anything.
    pub(crate) fn rows<T>(&mut self, menu: &mut Menu<T>) -> bool {
        let before = *self;
        self.frozen ^= menu.stepper(
            tr("Time"),
            if self.frozen { tr_as("time", "stopped") } else { tr_as("time", "running") },
        ) != 0;
        menu.pick(
            tr_as("of playback", "Speed"),
            &format!("{}×", decimal(self.speed)),
            &SPEEDS,
            &mut self.speed,
        );
        *self != before
    }
}

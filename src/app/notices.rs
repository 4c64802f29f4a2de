//! Passing messages, shown one after another.

use std::collections::VecDeque;

const SHOWN_SECONDS: f32 = 6.0;

#[derive(Default)]
pub(super) struct Notices {
    waiting: VecDeque<String>,
    /// How long the first has been up.
    seconds: f32,
}

impl Notices {
    pub(super) fn add(&mut self, message: String) {
        if !self.waiting.contains(&message) {
            self.waiting.push_back(message);
        }
    }

    pub(super) fn clear(&mut self) {
        *self = Self::default();
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        self.seconds = if self.waiting.is_empty() { 0.0 } else { self.seconds + seconds };
        if self.seconds > SHOWN_SECONDS {
            self.dismiss();
        }
    }

    /// Goes on to the next message.
    pub(super) fn dismiss(&mut self) {
        self.waiting.pop_front();
        self.seconds = 0.0;
    }

    /// The message on show and its opacity.
    pub(super) fn current(&self) -> Option<(&str, f32)> {
        Some((self.waiting.front()?, (SHOWN_SECONDS - self.seconds).min(1.0)))
    }
}

//! Keeps the sum of all sounds from clipping, by turning it down just before a peak arrives.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

pub(crate) const CEILING: f32 = 0.9;
/// The number of frames over which the gain moves to each new target. The sound is delayed by two such ramps,
/// which is under 3 ms at 48 kHz.
const RAMP: usize = 64;
/// How much the gain rises in a second once the peaks have passed.
const RECOVERY: f32 = 2.0;

pub(crate) struct Limiter {
    delayed: [Frame; 2 * RAMP],
    cursor: usize,
    gain: f32,
    slope: f32,
}

impl Limiter {
    pub(crate) fn new() -> Self {
        Self { delayed: [Frame::ZERO; 2 * RAMP], cursor: 0, gain: 1.0, slope: 0.0 }
    }

    /// Chooses how the gain changes over the next ramp. The target suits the frames of that ramp and of the one
    /// after, so no ramp clips at either end.
    fn choose_slope(&mut self, frame_time: f32) {
        let levels = self.delayed.iter().map(|frame| frame.left.abs().max(frame.right.abs()));
        let safe = CEILING / levels.fold(CEILING, f32::max);
        self.slope = ((safe - self.gain) / RAMP as f32).min(RECOVERY * frame_time);
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], frame_time: f64, _: &Info) {
        for frame in frames {
            if self.cursor.is_multiple_of(RAMP) {
                self.choose_slope(frame_time as f32);
            }
            self.gain += self.slope;
            *frame = std::mem::replace(&mut self.delayed[self.cursor], *frame) * self.gain;
            self.cursor = (self.cursor + 1) % self.delayed.len();
        }
    }
}

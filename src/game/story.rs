//! What a run remembers so that it can explain how it went. None of it affects play.

use super::ticks;

/// Losses within this long of the first are one mishap, and a meteor or a gust is blamed for as long.
const MISHAP_SECONDS: f32 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cause {
    /// A piece never joined the tower.
    Missed,
    /// The loose section leaned too far.
    Leaned,
    Meteor,
    Gust,
    Ice,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Mishap {
    pub cause: Cause,
    /// When it began.
    pub tick: u64,
    /// How many pieces it cost.
    pub pieces: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Story {
    pub peak_height: u32,
    mishaps: Vec<Mishap>,
    /// The last thing that struck the tower, and when.
    blow: Option<(Cause, u64)>,
    /// How many drops there have been, and the sum of how late they were.
    drops: u32,
    seconds_late: f32,
}

impl Story {
    pub(super) fn note_drop(&mut self, seconds_late: f32) {
        // One wild press must not drown all the others.
        self.drops += 1;
        self.seconds_late += seconds_late.clamp(-0.25, 0.25);
    }

    pub(super) fn note_blow(&mut self, cause: Cause, tick: u64) {
        self.blow = Some((cause, tick));
    }

    /// A piece is lost that began to fall at `tick`, for this `cause` unless a blow explains it.
    pub(super) fn note_loss(&mut self, cause: Cause, tick: u64) {
        let is_near = |other: u64| tick.abs_diff(other) <= ticks(MISHAP_SECONDS);
        let cause = self.blow.filter(|&(_, when)| is_near(when)).map_or(cause, |(blow, _)| blow);
        match self.mishaps.last_mut().filter(|last| is_near(last.tick)) {
            Some(last) => {
                let cause = if last.cause == Cause::Missed { cause } else { last.cause };
                *last = Mishap { cause, tick: last.tick.min(tick), pieces: last.pieces + 1 };
            }
            None => self.mishaps.push(Mishap { cause, tick, pieces: 1 }),
        }
    }

    /// The cause that cost the most pieces, and how many that was.
    pub(crate) fn main_cause(&self) -> Option<(Cause, u32)> {
        let cost = |cause| {
            self.mishaps.iter().filter(|mishap| mishap.cause == cause).map(|mishap| mishap.pieces).sum()
        };
        self.mishaps.iter().map(|mishap| (mishap.cause, cost(mishap.cause))).max_by_key(|&(_, pieces)| pieces)
    }

    /// The dearest mishap, or the last of those.
    pub(crate) fn worst_mishap(&self) -> Option<Mishap> {
        self.mishaps.iter().copied().max_by_key(|mishap| mishap.pieces)
    }

    /// How late the drops were on average, or early if negative.
    pub(crate) fn mean_ms_late(&self) -> Option<f32> {
        (self.drops > 0).then(|| 1000.0 * self.seconds_late / self.drops as f32)
    }
}

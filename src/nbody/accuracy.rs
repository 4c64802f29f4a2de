//! Keeping the tree's forces within 1%.
//!
//! No one setting does that cheaply. In a thin ring the pulls from either side nearly cancel, and what errs by
//! 0.7% in a disc errs there by 30%. So the error is measured now and then, against a finer walk of the tree.

use nalgebra::{Matrix2, Vector2};

use super::Body;
use super::gravity::{Gravity, Sources};
use super::tree::Opening;

/// The measurement can be a seventh too low, so this leaves room under 1%.
const TOLERANCE: f64 = 0.008;
/// The finer walk's opening, as a share of the one being judged.
const FINER: f64 = 0.6;
const NARROWEST: Opening = Opening(0.05);
const STEPS_BETWEEN_CHECKS: [f64; 2] = [8.0, 128.0];

#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub(super) struct Accuracy {
    pub opening: Opening,
    steps_until_check: u32,
    /// The error at the last check, and the steps from that one to the next.
    last_error: f64,
    interval: f64,
    /// How round the system was at the last check.
    roundness: f64,
    /// Whether the error was ever too great even with the narrowest opening.
    pub fell_short: bool,
}

impl Accuracy {
    pub(super) const UNCHECKED: Self = Self {
        opening: Opening::WIDEST,
        steps_until_check: 0,
        last_error: 0.0,
        interval: 0.0,
        roundness: 0.0,
        fell_short: false,
    };

    pub(super) fn check_at_next_step(&mut self) {
        (self.steps_until_check, self.interval) = (0, 0.0);
    }

    /// Counts a step. If a check is due, suits the opening to the bodies and brings `accelerations` up to date.
    pub(super) fn keep(
        &mut self,
        gravity: &Gravity,
        bodies: &[Body],
        sources: &Sources,
        accelerations: &mut Vec<[f64; 2]>,
    ) {
        if sources.are_exact() {
            return;
        }
        // The error leaps as a system flattens, so a change of shape brings the check forward.
        let roundness = roundness(bodies);
        if self.steps_until_check > 0 && roundness >= 0.85 * self.roundness {
            return self.steps_until_check -= 1;
        }
        self.roundness = roundness;
        let mut finer = Vec::new();
        let mut measure = |opening: Opening, accelerations: &[[f64; 2]]| {
            gravity.accelerations(bodies, sources, Opening(opening.0 * FINER), &mut finer);
            error(accelerations, &finer)
        };
        let mut error = measure(self.opening, accelerations);
        let growth = (error - self.last_error).max(f64::MIN_POSITIVE);
        let mut is_wasteful = self.opening < Opening::WIDEST && error < TOLERANCE / 4.0;
        while std::mem::take(&mut is_wasteful) || (error > TOLERANCE && self.opening > NARROWEST) {
            let suited = self.opening.0 * (TOLERANCE / 2.0 / error).powf(0.25).max(0.4);
            self.opening = Opening(suited.clamp(NARROWEST.0, Opening::WIDEST.0));
            gravity.accelerations(bodies, sources, self.opening, accelerations);
            error = measure(self.opening, accelerations);
        }
        self.fell_short |= error > TOLERANCE;
        // The next check comes well before the error, growing as it has, could be much over the tolerance.
        let stretch = ((1.05 * TOLERANCE - error) / growth / 4.0).clamp(0.0, 2.0);
        self.interval = (self.interval * stretch).clamp(STEPS_BETWEEN_CHECKS[0], STEPS_BETWEEN_CHECKS[1]);
        (self.last_error, self.steps_until_check) = (error, self.interval as u32);
    }
}

/// About the ratio of the system's width to its length, judged from a sample: 1 for a disc, and 0 for a line.
fn roundness(bodies: &[Body]) -> f64 {
    let sample = || bodies.iter().step_by(bodies.len() / 128).map(|body| Vector2::from(body.position));
    let mean = sample().sum::<Vector2<f64>>() / sample().count() as f64;
    let spread: Matrix2<f64> = sample().map(|place| (place - mean) * (place - mean).transpose()).sum();
    // The floor keeps a line's rounding from counting as a change.
    2.0 * (spread / spread.trace()).determinant().max(1e-12).sqrt()
}

/// The RMS error, or the median of each body's own if that is greater: one tight pair can swamp the first.
fn error(found: &[[f64; 2]], truer: &[[f64; 2]]) -> f64 {
    // Measuring against the greatest keeps the squares in range.
    let unit = truer.as_flattened().iter().fold(f64::MIN_POSITIVE, |most, part| part.abs().max(most));
    let squared = |x: f64, y: f64| (x / unit).powi(2) + (y / unit).powi(2);
    let (mut misses, mut sizes, mut shares) = (0.0, f64::MIN_POSITIVE, Vec::with_capacity(found.len()));
    for (&[x, y], &[true_x, true_y]) in found.iter().zip(truer) {
        let (miss, size) = (squared(x - true_x, y - true_y), squared(true_x, true_y));
        (misses, sizes) = (misses + miss, sizes + size);
        shares.push(miss / size.max(f64::MIN_POSITIVE));
    }
    let median = *shares.select_nth_unstable_by(found.len() / 2, f64::total_cmp).1;
    (misses / sizes).max(median).sqrt()
}

//! Seeded random numbers that are the same on every platform and in every release.

use rand::Rng;
use rand_distr::{Distribution, StandardNormal};

use super::Vec3;

/// Replays depend on these numbers, so the uniform ones come straight from the generator's bits:
/// PCG's output is fixed by its definition, while `rand` may change how it shapes them.
#[derive(Clone, Debug)]
pub(crate) struct Random(rand_pcg::Pcg32);

impl Random {
    /// Each `stream` of a seed is independent, so that play, bots and decoration never disturb each other.
    pub(crate) fn new(seed: u64, stream: u64) -> Self {
        // Neighbouring seeds, such as dates, would otherwise start with related numbers.
        let state = xxhash_rust::xxh3::xxh3_64_with_seed(&seed.to_le_bytes(), stream);
        Self(rand_pcg::Pcg32::new(state, stream))
    }

    pub(crate) fn range(&mut self, low: f32, high: f32) -> f32 {
        super::lerp(low, high, (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32)
    }

    /// Either −1 or 1, with equal chances.
    pub(crate) fn sign(&mut self) -> f32 {
        self.range(-1.0, 1.0).signum()
    }

    /// Puts `items` in an order that is as likely as any other.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, (self.range(0.0, last as f32 + 1.0) as usize).min(last));
        }
    }

    /// A unit vector, evenly spread over the sphere.
    pub(crate) fn direction(&mut self) -> Vec3 {
        let y = self.range(-1.0, 1.0);
        let (sin, cos) = libm::sincosf(self.range(0.0, std::f32::consts::TAU));
        let ring = (1.0 - y * y).sqrt();
        Vec3::new(ring * cos, y, ring * sin)
    }

    /// A number that is normally distributed about 0. Rules that a replay depends on must not use it, since
    /// `rand_distr` may change how it is drawn.
    pub(crate) fn normal(&mut self, deviation: f32) -> f32 {
        let standard: f32 = StandardNormal.sample(&mut self.0);
        standard * deviation
    }
}

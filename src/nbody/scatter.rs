//! The arrangements that benchmarks and tests share. Each has equal masses at rest, of total mass 1.
//!
//! `benches/nbody.rs` includes this file too, so it uses only the public API.

use std::f64::consts::TAU;

use rand::{RngExt, SeedableRng};

use super::Body;

pub(crate) const SOFTENING: f64 = 0.01;

/// Puts each body in a random direction from a centre. `place` turns an index and a random number from 0 to 1
/// into that centre and the distance from it.
fn scatter(count: usize, place: impl Fn(usize, f64) -> ([f64; 2], f64)) -> Vec<Body> {
    let mut random = rand_pcg::Pcg64::seed_from_u64(1);
    let body = |index| {
        let (([x, y], distance), (sin, cos)) =
            (place(index, random.random()), (random.random::<f64>() * TAU).sin_cos());
        Body::new(1.0 / count as f64, [x + distance * cos, y + distance * sin], [0.0; 2])
    };
    (0..count).map(body).collect()
}

/// Bodies spread evenly over the unit disc.
pub(crate) fn disc(count: usize) -> Vec<Body> {
    scatter(count, |_, share| ([0.0; 2], share.sqrt()))
}

/// Seven clumps of different sizes, each with Plummer's dense core and long tail.
pub(crate) fn clusters(count: usize) -> Vec<Body> {
    scatter(count, |index, share| {
        let clump = (index % 7) as f64;
        let ((sin, cos), core) = ((2.4 * clump).sin_cos(), 0.008 * 1.4_f64.powf(clump));
        ([0.14 * clump * cos, 0.14 * clump * sin], core * (share / (1.005 - share)).sqrt())
    })
}

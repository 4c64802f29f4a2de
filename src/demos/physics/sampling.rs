//! Helpers for checking a demo against its closed form across its sliders' ranges.

use crate::demos::{Demo, Scale};
use crate::math::random::Random;

/// Seeded settings, with a value for each parameter in the order declared.
pub(crate) fn settings<const N: usize>(
    demo: &Demo,
    cases: u64,
) -> impl Iterator<Item = [(&'static str, f64); N]> {
    (0..cases).map(|case| {
        let mut random = Random::new(7, case);
        std::array::from_fn(|index| {
            let (each, part) = (demo.parameters[index], f64::from(random.range(0.0, 1.0)));
            let value = match each.scale {
                Scale::Logarithmic => each.min * (each.max / each.min).powf(part),
                Scale::Linear => each.min + (each.max - each.min) * part,
                _ => (each.min + (each.max - each.min) * part).round(),
            };
            (each.name, value)
        })
    })
}

#[track_caller]
pub(crate) fn assert_within_a_percent(measured: f64, expected: f64, case: impl std::fmt::Debug) {
    assert!(
        (measured - expected).abs() <= 0.01 * expected.abs(),
        "{measured} is not {expected} with {case:?}"
    );
}

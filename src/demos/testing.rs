//! Helpers for checking a demo against its closed form across its sliders' ranges.

use super::{Demo, Scale};
use crate::math::random::Random;

type Settings<const N: usize> = [(&'static str, f64); N];

/// A seeded choice from the whole range of each named parameter.
pub(crate) fn any_settings<const N: usize>(demo: &Demo, seed: u64, names: [&'static str; N]) -> Settings<N> {
    let mut random = Random::new(seed, 0);
    names.map(|name| {
        let each = demo.parameters.iter().find(|parameter| parameter.name == name).unwrap();
        let share = f64::from(random.range(0.0, 1.0));
        let value = match each.scale {
            Scale::Logarithmic => each.min * (each.max / each.min).powf(share),
            Scale::Linear => each.min + (each.max - each.min) * share,
            Scale::Whole | Scale::Choice(_) => (each.min + (each.max - each.min) * share).round(),
        };
        (name, value)
    })
}

/// So many choices of the first `N` parameters.
pub(crate) fn cases<const N: usize>(demo: &Demo, count: u64) -> impl Iterator<Item = Settings<N>> {
    (0..count).map(|seed| any_settings(demo, seed, std::array::from_fn(|index| demo.parameters[index].name)))
}

#[track_caller]
pub(crate) fn assert_within(share: f64, measured: f64, expected: f64) {
    assert!((measured - expected).abs() <= share * expected.abs(), "{measured} is not {expected}");
}

/// For what is measured by differences, which leave a small error even where the answer is 0.
#[track_caller]
pub(crate) fn assert_close(measured: f64, expected: f64) {
    assert!((measured - expected).abs() <= 1e-3 * expected.abs() + 1e-4, "{measured} is not {expected}");
}

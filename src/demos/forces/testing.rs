//! Helpers for checking a simulation against its closed form.

use crate::demos::Demo;
use crate::math::random::Random;

/// A seeded choice of settings from the whole range of each named slider.
pub(crate) fn any_settings<const N: usize>(
    demo: &Demo,
    seed: u64,
    names: [&'static str; N],
) -> [(&'static str, f64); N] {
    let mut random = Random::new(seed, 0);
    names.map(|name| {
        let slider = demo.parameters.iter().find(|parameter| parameter.name == name).unwrap();
        let share = f64::from(random.range(0.0, 1.0));
        let value = match slider.scale {
            crate::demos::Scale::Logarithmic => slider.min * (slider.max / slider.min).powf(share),
            _ => slider.min + (slider.max - slider.min) * share,
        };
        (name, value)
    })
}

#[track_caller]
pub(crate) fn assert_within(share: f64, measured: f64, expected: f64) {
    assert!((measured - expected).abs() <= share * expected.abs() + 1e-9, "{measured} is not {expected}");
}

//! Helpers for playing a demo in a test, and for checking it against its closed form across its sliders' ranges.

use super::nbody::Orbits;
use super::{Demo, Moment, Scale, Timeline};
use crate::math::random::Random;
use crate::words::{Catalogue, speak};

type Settings<const N: usize> = [(&'static str, f64); N];

/// Gives this thread a decimal comma, and Russian for a few units and words.
pub(crate) fn speak_russian() {
    const LINES: &str = r#"msgid ""
msgstr "Language: ru\n"

msgctxt "decimal sign"
msgid "."
msgstr ","

msgctxt "unit"
msgid "m"
msgstr "м"

msgctxt "unit"
msgid "s"
msgstr "с"

msgctxt "unit"
msgid "m/s²"
msgstr "м/с²"

msgctxt "unit"
msgid "per s"
msgstr "1/с"

msgctxt "unit"
msgid "year"
msgstr "год"

msgctxt "unit"
msgid "years"
msgstr "г."

msgctxt "celestial body"
msgid "Earth"
msgstr "Земля"

msgid "Earth"
msgstr "Земля"

msgid "Moon"
msgstr "Луна"

msgid "Gravity g"
msgstr "Ускорение g"

msgid "Body {number}"
msgstr "Тело {number}"
"#;
    speak(Some(Catalogue::of("ru-demos", LINES.as_bytes()).unwrap()));
}

/// Lets `seconds` pass on any timeline, working through its batches on the spot. Returns the batches' moments.
pub(crate) fn play(timeline: &mut Timeline, seconds: f64) -> Vec<Moment> {
    // A batch holds a limited number of steps, so the time is given in parts that fit.
    let parts =
        if timeline.is_batched() { (seconds / timeline.demo.step_seconds / 16.0).ceil() } else { 1.0 };
    let mut moments = Vec::new();
    for _ in 0..parts as u32 {
        timeline.advance(seconds / parts);
        if let Some(batch) = timeline.take_batch::<Orbits>() {
            moments.extend(timeline.finish_batch(batch.run(timeline.demo, || true)));
        }
    }
    moments
}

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

/// `count` seeded choices of values for the demo's first `N` parameters.
pub(crate) fn cases<const N: usize>(demo: &Demo, count: u64) -> impl Iterator<Item = Settings<N>> {
    (0..count).map(|seed| any_settings(demo, seed, std::array::from_fn(|index| demo.parameters[index].name)))
}

#[track_caller]
pub(crate) fn assert_within(share: f64, measured: f64, expected: f64) {
    assert!((measured - expected).abs() <= share * expected.abs(), "{measured} is not {expected}");
}

/// Compares a value measured by differences, which leave a small error even where the answer is 0.
#[track_caller]
pub(crate) fn assert_close(measured: f64, expected: f64) {
    assert!((measured - expected).abs() <= 1e-3 * expected.abs() + 1e-4, "{measured} is not {expected}");
}

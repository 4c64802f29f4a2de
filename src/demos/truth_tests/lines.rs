//! Every line is true as written, and is written as a student would.

use super::expression::evaluate;
use super::{Faults, scenes};
use crate::demos::Shape;

/// What ends one statement and starts another, outside brackets.
const BREAKS: [&str; 14] = [
    ", ", "; ", ": ", ". ", " and ", " or ", " so ", " at ", " with ", " when ", " for ", " ≈ ", " > ", " < ",
];

fn statements(line: &str) -> Vec<&str> {
    let (mut found, mut start, mut depth) = (Vec::new(), 0, 0);
    for (index, letter) in line.char_indices() {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        let ending = BREAKS.iter().find(|ending| line[index..].starts_with(**ending));
        // "The lesser of 2 and 3" is one side.
        let is_in_a_pair = || line[index..].starts_with(" and ") && line[start..index].contains(" of ");
        if let Some(ending) = ending.filter(|_| depth == 0 && index >= start && !is_in_a_pair()) {
            found.push(&line[start..index]);
            start = index + ending.len();
        }
    }
    found.push(&line[start..]);
    found
}

/// What follows a side that is one number: its unit.
fn lone_unit(side: &str) -> Option<&str> {
    let unit = side.trim_start_matches(|letter| "−0123456789.×⁻⁰¹²³⁴⁵⁶⁷⁸⁹".contains(letter));
    (!unit.is_empty() && !unit.contains(|letter: char| letter.is_ascii_digit())).then_some(unit)
}

/// Whether each numeric side agrees with the one before it. It is empty if the line has no two such sides.
fn comparisons(line: &str) -> Vec<bool> {
    let mut verdicts = Vec::new();
    for statement in statements(line) {
        let sides: Vec<_> =
            statement.split(" = ").filter_map(|side| Some((evaluate(side)?, lone_unit(side)))).collect();
        for ((left, left_unit), (right, right_unit)) in sides.iter().zip(sides.iter().skip(1)) {
            // 1000 m = 1 km is true, and beyond this test.
            if left_unit.zip(*right_unit).is_none_or(|(left, right)| left == right)
                && left.len() == right.len()
            {
                verdicts.push(left.iter().zip(right).all(|(left, right)| left.agrees_with(*right)));
            }
        }
    }
    verdicts
}

fn is_badly_written(text: &str) -> bool {
    let is_dot_between_digits = text.match_indices('·').any(|(index, dot)| {
        text[..index].trim_end().ends_with(|last: char| last.is_ascii_digit())
            && text[index + dot.len()..].trim_start().starts_with(|next: char| next.is_ascii_digit())
    });
    is_dot_between_digits || ["+ −", "× −", "− −", "1/m"].iter().any(|fault| text.contains(fault))
}

#[test]
fn a_false_line_is_caught_and_rounding_is_allowed_for() {
    assert_eq!(comparisons("T = 2v·sin θ / g = 2·10·sin −30° / 9.81 = 0 s"), [false]);
    assert_eq!(comparisons("T = 2 × 10 × sin(−30°) / 9.81 = −1.019 s, and x = 3 m at t = 1 s"), [true]);
    assert_eq!(comparisons("2 × 10 × sin 30° / 9.81 = 1.025 s"), [false]);
    assert_eq!(comparisons("1000 − 999.9 = 0.1234; 2 × (1, 2) = (2, 5); √(−4) = 2"), [true, false, false]);
    assert!(
        ["p = 1·6", "2 + −3", "0 1/m"].map(is_badly_written) == [true; 3]
            && !is_badly_written("a·b = 2 kg·m/s")
    );
}

#[test]
fn the_numeric_sides_of_every_equation_agree() {
    let (mut faults, mut demos_checked, mut count) =
        (Faults::default(), std::collections::BTreeSet::new(), 0);
    for scene in scenes() {
        for line in scene.simulation.formula(&scene.values) {
            let verdicts = comparisons(&line);
            faults.check(!verdicts.contains(&false), scene, &line);
            count += verdicts.len();
            demos_checked.extend(verdicts.first().map(|_| scene.demo.id));
        }
    }
    faults.assert_none();
    assert!(count > 2000 && demos_checked.len() >= 20, "only {count} equations, in {demos_checked:?}");
}

#[test]
fn no_line_label_or_unit_has_a_dot_between_numbers_two_signs_together_or_one_over_a_unit() {
    let mut faults = Faults::default();
    for scene in scenes() {
        let on_canvas = scene.drawn(false).shapes.into_iter().filter_map(|shape| match shape {
            Shape::Text { text, .. } => Some(text),
            Shape::Arrow(arrow) => Some(arrow.label),
            _ => None,
        });
        let readouts =
            scene.simulation.readouts(&scene.values).into_iter().flat_map(|each| [each.label, each.unit]);
        let parameters = scene.demo.parameters.iter().flat_map(|each| [each.label, each.unit]);
        let labels = readouts
            .chain(parameters)
            .chain(scene.demo.plots.iter().map(|plot| plot.title))
            .map(String::from);
        for text in on_canvas.chain(labels).chain(scene.simulation.formula(&scene.values)) {
            faults.check(!is_badly_written(&text), scene, &text);
        }
    }
    faults.assert_none();
}

#[test]
fn a_speed_or_a_distance_is_never_negative() {
    let is_a_size =
        |label: &str| ["speed", "distance"].iter().any(|word| label.to_lowercase().contains(word));
    let mut faults = Faults::default();
    for scene in scenes() {
        for parameter in scene.demo.parameters.iter().filter(|parameter| is_a_size(parameter.label)) {
            faults.check(parameter.min >= 0.0, scene, parameter.label);
        }
        for readout in
            scene.simulation.readouts(&scene.values).iter().filter(|readout| is_a_size(readout.label))
        {
            let mut shown = readout.value().into_iter().chain(readout.predicted);
            faults.check(
                shown.all(|value| !readout.written(Some(value)).starts_with('−')),
                scene,
                readout.label,
            );
        }
    }
    faults.assert_none();
}

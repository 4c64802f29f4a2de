//! Arrows of one kind are in proportion, and say what they are.

use super::expression::evaluate;
use super::{Faults, Scene, scenes};
use crate::demos::testing::assert_within;
use crate::demos::{Arrow, Canvas, GRAVITY, Quantity, Shape, Values, bearing, find};

fn arrows(canvas: &Canvas) -> impl Iterator<Item = &Arrow> {
    canvas.shapes.iter().filter_map(|shape| if let Shape::Arrow(arrow) = shape { Some(arrow) } else { None })
}

/// The size at the end of a label such as "weight 9.81 N", if it is in this unit.
fn stated_size(label: &str, unit: &str) -> Option<f64> {
    let written = label.strip_suffix(unit)?.trim_end().rsplit(' ').next()?;
    Some(evaluate(written)?[0].value.abs())
}

/// The sizes that the key gives to the chosen forces, least first.
fn forces_drawn(id: &str, settings: &[&str], is_chosen: fn(&Arrow) -> bool) -> Vec<f64> {
    let demo = find(id).unwrap();
    let values = Values::parse(demo.parameters, settings).unwrap();
    let canvas =
        Scene { demo, simulation: demo.run_to(&values, 0.1, |_, _| ()), values, seconds: 0.1 }.drawn(false);
    let chosen = arrows(&canvas).filter(|arrow| arrow.quantity == Quantity::Force && is_chosen(arrow));
    let mut sizes: Vec<_> = chosen
        .map(|arrow| (arrow.to - arrow.from).norm() / canvas.arrow_scale(Quantity::Force).length)
        .collect();
    sizes.sort_by(f64::total_cmp);
    sizes
}

/// A weight is told by its pointing straight down, since not every one has a label.
fn is_weight(arrow: &Arrow) -> bool {
    (arrow.to - arrow.from).normalize().y < -1.0 + 1e-9
}

#[track_caller]
fn assert_sizes(drawn: &[f64], expected: [f64; 3]) {
    assert_eq!(drawn.len(), expected.len(), "{drawn:?}");
    for (&drawn, expected) in drawn.iter().zip(expected) {
        assert_within(1e-6, drawn, expected);
    }
}

#[test]
fn every_arrow_that_states_its_size_is_as_long_as_the_key_says() {
    let (mut faults, mut count) = (Faults::default(), 0);
    for scene in scenes() {
        let canvas = scene.drawn(false);
        for &(quantity, scale) in &canvas.arrow_scales {
            faults.check(
                scale.length > 0.0 && scale.length.is_finite(),
                scene,
                &format!("the key to {quantity:?}"),
            );
            for arrow in arrows(&canvas).filter(|arrow| arrow.quantity == quantity && !arrow.is_broken) {
                let Some(size) = stated_size(&arrow.label, scale.unit) else { continue };
                let drawn = (arrow.to - arrow.from).norm() / scale.length;
                faults.check((drawn - size).abs() <= 1e-3 * size + 2e-9, scene, &arrow.label);
                count += 1;
            }
        }
    }
    faults.assert_none();
    assert!(count > 2000, "only {count} arrows state a size");
}

#[test]
fn a_force_or_a_velocity_is_never_drawn_as_a_plain_arrow() {
    let mut faults = Faults::default();
    for scene in scenes() {
        for arrow in arrows(&scene.drawn(false)).filter(|arrow| matches!(arrow.quantity, Quantity::Other(_)))
        {
            let units = ["N", "N·s", "m/s", "km/s", "m/s²", "kg·m/s"];
            faults.check(
                units.iter().all(|unit| stated_size(&arrow.label, unit).is_none()),
                scene,
                &arrow.label,
            );
        }
    }
    faults.assert_none();
}

#[test]
fn no_arrow_states_its_size_while_a_lesson_hides_results() {
    let mut faults = Faults::default();
    for scene in scenes() {
        let canvas = scene.drawn(true);
        for arrow in arrows(&canvas) {
            let size = stated_size(&arrow.label, canvas.arrow_scale(arrow.quantity).unit);
            faults.check(size.is_none(), scene, &arrow.label);
        }
    }
    faults.assert_none();
}

#[test]
fn the_weights_and_frictions_of_the_movers_are_in_proportion() {
    // Closer masses keep the heaviest weight from being drawn broken.
    let weights = forces_drawn("movers", &["m2=1.5", "m3=2"], is_weight);
    assert_sizes(&weights, [1.0, 1.5, 2.0].map(|mass| mass * GRAVITY));
    let frictions = forces_drawn("movers", &[], |arrow| arrow.label.starts_with("friction"));
    assert_sizes(&frictions, [1.0, 2.0, 5.0].map(|mass| 0.35 * mass * GRAVITY * bearing(3.0).x));
}

#[test]
fn the_weights_in_the_liquid_are_in_proportion() {
    assert_sizes(&forces_drawn("liquid", &[], is_weight), [2.5, 10.0, 40.0].map(|mass| mass * GRAVITY));
}

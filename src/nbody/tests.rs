use proptest::prelude::*;
use serde_json::Value;

use super::*;
use crate::testing::{edited, edits, seeded};

/// Reference systems, each with its state at time `t` by REBOUND's IAS15, and velocity Verlet's own errors.
const REFERENCES: [&str; 3] = [
    include_str!("../../tests/samples/nbody/figure_eight.json"),
    include_str!("../../tests/samples/nbody/kepler_e06.json"),
    include_str!("../../tests/samples/nbody/pythagorean.json"),
];
const SAMPLE_V1: &str = include_str!("../../tests/samples/nbody/system-v1.json");

/// The greatest distance of any body from where REBOUND put it.
fn error(reference: &str, integrator: Integrator, dt: f64) -> f64 {
    let (mut system, file) = (
        format::parse(reference.as_bytes()).unwrap().system,
        serde_json::from_str::<Value>(reference).unwrap(),
    );
    assert!((system.energy() / file["energy"].as_f64().unwrap() - 1.0).abs() < 1e-12);
    let time = file["t"].as_f64().unwrap();
    let steps = (time / dt).ceil();
    for _ in 0..steps as u64 {
        system.step(time / steps, integrator).unwrap();
    }
    let miss = |(index, body): (usize, &Body)| {
        let [dx, dy] = [0, 1]
            .map(|axis| body.position[axis] - file["expected"][index]["position"][axis].as_f64().unwrap());
        dx.hypot(dy)
    };
    system.bodies().iter().enumerate().map(miss).fold(0.0, f64::max)
}

#[test]
fn force_energy_and_radius_are_the_textbook_ones() {
    let pair = |other| {
        System::new(1.0, 0.0, vec![Body::new(1.0, [0.0; 2], [0.0; 2]), Body::new(1.0, other, [0.0; 2])])
            .unwrap()
    };
    let [x, y] = pair([-3.0, -4.0]).accelerations()[0];
    assert!((x + 0.024).abs() < 1e-15 && (y + 0.032).abs() < 1e-15);
    assert_eq!(pair([1.0, 0.0]).energy(), -1.0);
    assert!(
        (Body { density: Some(1.0), ..Body::new(1.0, [0.0; 2], [0.0; 2]) }.radius().unwrap() - 0.620350)
            .abs()
            < 1e-6
    );
}

#[test]
fn verlet_is_within_twice_the_reference_error_and_of_second_order() {
    for reference in REFERENCES {
        for run in serde_json::from_str::<Value>(reference).unwrap()["verlet"].as_array().unwrap() {
            let (dt, expected) = (run["dt"].as_f64().unwrap(), run["position_error"].as_f64().unwrap());
            assert!(error(reference, Integrator::Verlet, dt) < 2.0 * expected, "at {dt}");
        }
    }
    // The Pythagorean problem's close passes need smaller steps, and its reference errors fall 89-fold there.
    for (reference, dt) in REFERENCES.into_iter().zip([1e-3, 1e-3, 1e-4]) {
        let gain = error(reference, Integrator::Verlet, dt) / error(reference, Integrator::Verlet, dt / 10.0);
        assert!((85.0..110.0).contains(&gain), "{gain}");
    }
}

#[test]
fn symplectic4_is_of_fourth_order_and_euler_of_first() {
    for (integrator, dt, order) in [(Integrator::Symplectic4, 0.01, 4.0), (Integrator::Euler, 1e-4, 1.0)] {
        let found =
            (error(REFERENCES[0], integrator, dt) / error(REFERENCES[0], integrator, dt / 2.0)).log2();
        assert!((found - order).abs() < 0.1, "{integrator:?} is of order {found}");
    }
}

#[test]
fn adaptive_ends_within_a_millionth_of_rebound_whatever_the_step() {
    for reference in REFERENCES {
        assert!([100.0, 0.1, 0.003].iter().all(|&dt| error(reference, Integrator::Adaptive, dt) < 1e-6));
    }
}

#[test]
fn points_that_meet_head_on_end_the_run_with_a_message() {
    let mut system =
        System::new(1.0, 0.0, vec![Body::new(1.0, [0.0; 2], [0.0; 2]), Body::new(1.0, [1.0, 0.0], [0.0; 2])])
            .unwrap();
    assert!(system.step(2.0, Integrator::Adaptive).unwrap_err().to_string().contains("softening"));
}

#[test]
fn a_run_backwards_returns_to_the_start() {
    for (integrator, dt) in
        [(Integrator::Verlet, 1e-3), (Integrator::Symplectic4, 1e-2), (Integrator::Adaptive, 0.5)]
    {
        let start = format::parse(REFERENCES[0].as_bytes()).unwrap().system;
        let mut system = start.clone();
        for step in [dt, -dt] {
            assert_eq!(system.time > 1.0, step < 0.0);
            for _ in 0..(2.0 / dt) as u32 {
                system.step(step, integrator).unwrap();
            }
        }
        for (end, start) in system.bodies().iter().zip(start.bodies()) {
            let numbers = |body: &Body| [body.position, body.velocity].concat();
            assert!(numbers(end).iter().zip(numbers(start)).all(|(end, start)| (end - start).abs() < 1e-9));
        }
        assert!(system.time.abs() < 1e-12);
    }
}

fn written(system: &System) -> String {
    let mut bytes = Vec::new();
    format::write(system, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn version_1_opens_whole_however_it_is_typed_and_saves_exactly() {
    let system = format::parse(SAMPLE_V1.as_bytes()).unwrap().system;
    assert_eq!((system.g(), system.softening(), system.collisions), (2.5, 0.125, Collisions::Bounce));
    assert_eq!(
        system.bodies(),
        [
            Body { density: Some(4.0), ..Body::new(10.0, [0.0, -1.0], [0.1, 0.0]) },
            Body { id: 1, ..Body::new(0.5, [3.0, 4.0], [-1.0, 2.0]) }
        ]
    );
    assert_eq!(system.names.values().collect::<Vec<_>>(), ["Sol \"A\""]);
    let typed = "\u{feff}\r\n{ \"Bodies\": [\r\n{\"Velocity\": [0.1, 0], \"MASS\": 10, \"Name\": \"Sol \\\"A\\\"\", \"density\": 4, \"position\": [0, -1]},\r\n\
        {\"position\": [3, 4], \"colour\": \"red\", \"mass\": 5e-1, \"velocity\": [-1, 2]}], \"G\": 2.5, \"collisions\": \"Bounce\", \"softening\": 0.125}\r\n\r\n";
    for text in [typed, &written(&system)] {
        assert_eq!(written(&format::parse(text.as_bytes()).unwrap().system), written(&system));
    }
}

#[test]
fn a_bad_file_is_refused_naming_the_body_and_the_cause() {
    let first = r#"{"mass": 1, "position": [0, 0], "velocity": [0, 0]}"#;
    let with = |second: &str| format!(r#"{{"g": 1, "bodies": [{first}, {second}]}}"#);
    for (text, cause) in [
        (with(r#"{"mass": 1, "position": [1, 0]}"#), "body 2: missing field `velocity`"),
        (with(r#"{"mass": -1, "position": [1, 0], "velocity": [0, 0]}"#), "body 2: its mass is negative"),
        (with(r#"{"mass": 1, "position": [1, 0], "velocity": [0, 0], "density": 0}"#), "body 2: its density"),
        (with(r#"{"mass": 1, "position": [1, 0, 0], "velocity": [0, 0]}"#), "body 2: expected x and y"),
        (with(r#"{"mass": "heavy", "position": [1, 0], "velocity": [0, 0]}"#), "body 2: invalid type"),
        (
            with(r#"{"mass": 1, "position": [-0.0, 0], "velocity": [1, 0]}"#),
            "body 1 and body 2 are in the same place",
        ),
        (with(&vec!["0"; System::MOST_BODIES].join(",")), "2000001 bodies"),
        (r#"{"bodies": []}"#.into(), "missing field `g`"),
        (r#"{"version": 3}"#.into(), "newer release"),
    ] {
        let message = format::parse(text.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn an_adaptive_step_of_a_trillion_orbits_is_refused() {
    let bodies = vec![Body::new(1.0, [0.0; 2], [0.0; 2]), Body::new(0.0, [1.0, 0.0], [0.0, 1.0])];
    let refusal = System::new(1.0, 0.0, bodies).unwrap().step(1e12, Integrator::Adaptive).unwrap_err();
    assert!(refusal.to_string().contains("shorter step"), "{refusal}");
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn an_edited_file_is_refused_or_steps_to_finite_numbers(edits in edits()) {
        for integrator in [Integrator::Verlet, Integrator::Adaptive] {
            let parsed = format::parse(&edited(SAMPLE_V1.as_bytes(), &edits)).map(|saved| saved.system);
            if let Ok(mut system) = parsed && system.step_within(1e5, 0.01, integrator).is_ok() {
                prop_assert!(system.energy().is_finite());
            }
        }
    }
}

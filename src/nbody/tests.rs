use proptest::prelude::*;
use serde_json::Value;

use super::gravity::Gravity;
use super::*;
use crate::math::random::Random;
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
    let (mut system, file) =
        (format::parse(reference.as_bytes()).unwrap(), serde_json::from_str::<Value>(reference).unwrap());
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

fn ball(mass: f64, position: [f64; 2], velocity: [f64; 2]) -> Body {
    Body { density: Some(1.0), ..Body::new(mass, position, velocity) }
}

/// Mass, momentum and the moment of mass.
fn totals(system: &System) -> [f64; 5] {
    let of = |body: &Body| {
        [1.0, body.velocity[0], body.velocity[1], body.position[0], body.position[1]]
            .map(|part| part * body.mass)
    };
    std::array::from_fn(|part| system.bodies().iter().map(|body| of(body)[part]).sum())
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
    assert!((ball(1.0, [0.0; 2], [0.0; 2]).radius().unwrap() - 0.620350).abs() < 1e-6);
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
fn three_merge_at_once_keeping_mass_momentum_and_volume() {
    let chain = vec![
        ball(1.0, [-1.2, 0.0], [1.0, 2.0]),
        ball(3.0, [0.0; 2], [0.0, -1.0]),
        ball(2.0, [1.3, 0.4], [-3.0, 0.5]),
    ];
    let mut system =
        System::new(1.0, 0.0, [chain, vec![Body::new(1.0, [0.1, 0.1], [0.0; 2])]].concat()).unwrap();
    let (before, energy) = (totals(&system), system.energy());
    system.step(0.0, Integrator::Verlet).unwrap();
    assert_eq!(
        (system.bodies().len(), system.bodies()[0].id, &system.merges[0].absorbed[..]),
        (2, 1, &[0, 2][..])
    );
    assert!(totals(&system).iter().zip(before).all(|(after, before)| (after - before).abs() < 1e-14));
    assert!((system.bodies()[0].radius().unwrap() - 0.620350 * 6.0_f64.cbrt()).abs() < 1e-5);
    assert!((system.energy() + system.energy_lost_in_merges - energy).abs() < 1e-12);
}

#[test]
fn balls_that_would_cross_within_one_step_merge() {
    for integrator in [Integrator::Verlet, Integrator::Euler, Integrator::Symplectic4, Integrator::Adaptive] {
        let mut system = System::new(
            1.0,
            0.0,
            vec![ball(1.0, [-5.0, 0.0], [200.0, 0.0]), ball(3.0, [5.0, 0.0], [0.0; 2])],
        )
        .unwrap();
        system.step(0.1, integrator).unwrap();
        assert!(
            matches!(system.bodies(), [merged] if (merged.velocity[0] - 50.0).abs() < 1e-9),
            "{integrator:?}"
        );
    }
}

#[test]
fn a_bounce_is_elastic() {
    let mut system =
        System::new(0.0, 0.0, vec![ball(1.0, [0.0; 2], [4.0, 0.0]), ball(3.0, [2.0, 0.0], [0.0; 2])])
            .unwrap();
    system.collisions = Collisions::Bounce;
    for _ in 0..100 {
        system.step(0.01, Integrator::Verlet).unwrap();
    }
    // The textbook speeds after the bounce are (m₁ − m₂)u / (m₁ + m₂) and 2m₁u / (m₁ + m₂).
    assert!(
        system.bodies().iter().zip([-2.0, 2.0]).all(|(body, speed)| (body.velocity[0] - speed).abs() < 1e-12)
    );
}

#[test]
fn the_tree_finds_exactly_the_pairs_that_touch() {
    let mut random = Random::new(3, 0);
    let mut bodies = scatter::clusters(1500);
    for body in bodies.iter_mut().step_by(2) {
        body.density = Some(10_f64.powf(random.range(1.5, 6.0).into()));
    }
    let radii: Vec<_> = bodies.iter().map(Body::radius).collect();
    let touch = |&(a, b): &(usize, usize)| {
        let [dx, dy] = [0, 1].map(|axis| bodies[a].position[axis] - bodies[b].position[axis]);
        radii[a].zip(radii[b]).is_some_and(|(one, other)| dx.hypot(dy) <= one + other)
    };
    let mut found = Vec::new();
    tree::Tree::new(&bodies).near_pairs(&radii, |a, b| found.push((a.max(b), a.min(b))));
    found.retain(touch);
    found.sort_unstable();
    assert!(found.len() > 100);
    assert_eq!(
        found,
        (0..bodies.len()).flat_map(|a| (0..a).map(move |b| (a, b))).filter(touch).collect::<Vec<_>>()
    );
}

#[test]
fn the_tree_is_within_a_percent_in_any_units_and_with_stragglers() {
    let scaled = |body: Body| {
        Body::new(body.mass * 2e40, body.position.map(|along| along * 3e20 + 1e22), body.velocity)
    };
    let stragglers = [
        scatter::disc(6000),
        vec![
            Body::new(0.0, [3000.0, 9.0], [0.0; 2]),
            Body::new(1e-4, [0.5; 2], [0.0; 2]),
            Body::new(1e-4, [0.5; 2], [0.0; 2]),
        ],
    ];
    for (g, softening, bodies) in [
        (1.0, 0.01, scatter::disc(20_000)),
        (1.0, 0.0, scatter::clusters(6000)),
        (6.674e-11, 3e18, scatter::clusters(6000).into_iter().map(scaled).collect()),
        (1.0, 0.01, stragglers.concat()),
    ] {
        let system = System::new(g, softening, bodies).unwrap();
        assert!((1e-7..0.01).contains(&system.rms_error(300)), "{}", system.rms_error(300));
    }
    let (bodies, gravity) = (scatter::clusters(2000), Gravity { g: 1.0, softening: 0.01 });
    let exact: f64 = (0..2000)
        .flat_map(|a| (0..a).map(move |b| (a, b)))
        .map(|(a, b)| -gravity.separation(&bodies[a], &bodies[b]).1 / 4e6)
        .sum();
    assert!((gravity.potential_energy(&bodies) / exact - 1.0).abs() < 1e-3);
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let [one, five] = [1, 5].map(|threads| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            let balls = scatter::clusters(20_000).into_iter().map(|body| Body { density: Some(1e7), ..body });
            let mut system = System::new(1.0, 0.01, balls.collect()).unwrap();
            for _ in 0..2 {
                system.step(1e-4, Integrator::Verlet).unwrap();
            }
            (system.bodies().to_vec(), system.energy())
        })
    });
    assert!(one.0.len() < 20_000 && one == five);
}

#[test]
fn a_step_needs_under_300_bytes_a_body() {
    const BODIES: usize = 30_000;
    // On one thread, so that this thread's count sees every allocation.
    let peak = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(|| {
        allocation_counter::measure(|| {
            System::new(1.0, 0.01, scatter::disc(BODIES)).unwrap().step(1e-3, Integrator::Verlet).unwrap()
        })
        .bytes_max
    });
    assert!((size_of::<Body>()..300).contains(&(peak as usize / BODIES)), "{peak}");
}

fn written(system: &System) -> String {
    let mut bytes = Vec::new();
    format::write(system, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn version_1_opens_whole_however_it_is_typed_and_saves_exactly() {
    let system = format::parse(SAMPLE_V1.as_bytes()).unwrap();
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
        assert_eq!(written(&format::parse(text.as_bytes()).unwrap()), written(&system));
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
        (r#"{"version": 2}"#.into(), "newer release"),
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
            let parsed = format::parse(&edited(SAMPLE_V1.as_bytes(), &edits));
            if let Ok(mut system) = parsed && system.step_within(1e5, 0.01, integrator).is_ok() {
                prop_assert!(system.energy().is_finite());
            }
        }
    }
}

use std::f64::consts::TAU;

use super::Tree;
use crate::nbody::gravity::Gravity;
use crate::nbody::{Body, Integrator, System, scatter};

/// An even disc with this radius, centre and total mass.
fn disc(count: usize, radius: f64, [x, y]: [f64; 2], mass: f64) -> Vec<Body> {
    let placed = |body: Body| {
        Body::new(body.mass * mass, [x + radius * body.position[0], y + radius * body.position[1]], [0.0; 2])
    };
    scatter::disc(count).into_iter().map(placed).collect()
}

/// Bodies of total mass 1, each where `place` puts it given two random numbers from 0 to 1.
fn shaped(count: usize, place: impl Fn(f64, f64) -> [f64; 2]) -> Vec<Body> {
    let placed = |body: Body| {
        let [x, y] = body.position;
        Body { position: place(x * x + y * y, y.atan2(x) / TAU + 0.5), ..body }
    };
    scatter::disc(count).into_iter().map(placed).collect()
}

fn polar(radius: f64, turns: f64) -> [f64; 2] {
    [radius * (turns * TAU).cos(), radius * (turns * TAU).sin()]
}

/// Each spread's name, softening and bodies.
fn spreads(count: usize) -> Vec<(&'static str, f64, Vec<Body>)> {
    let (unit, half) = (|| disc(count, 1.0, [0.0; 2], 1.0), count / 2);
    let lone = |position| vec![Body::new(1.0 / count as f64, position, [0.0; 2])];
    let binary = |body: Body| {
        [0.0, 1e-11].map(|gap| Body { position: [body.position[0] + gap, body.position[1]], ..body })
    };
    let halo = shaped(count / 100, |out, round| polar(1e9_f64.powf(out), round));
    vec![
        ("a disc", 0.01, unit()),
        ("clumps", 0.0, scatter::clusters(count)),
        ("a galaxy in metres", 3e18, disc(count, 3e20, [1e22; 2], 2e40)),
        ("a speck", 1e-62, disc(count, 1e-60, [0.0; 2], 1e-80)),
        ("one far body", 0.01, [lone([1e9, 0.0]), unit()].concat()),
        (
            "far bodies at every scale",
            0.01,
            [lone([1e99, 0.0]), lone([-1e99, 1e98]), lone([-1e50, 1e40]), unit()].concat(),
        ),
        ("far-apart clusters", 0.01, [[0.0; 2], [1e12, 3e11]].map(|at| disc(half, 1.0, at, 1.0)).concat()),
        ("a halo", 0.01, [halo, unit()].concat()),
        ("a cusp", 0.0, shaped(count, |out, round| polar(1e-20_f64.powf(out), round))),
        (
            "a light disc round a dense core",
            0.0,
            [disc(half, 1e-4, [0.1, 0.2], 1.0), disc(half, 1.0, [0.0; 2], 1e-6)].concat(),
        ),
        (
            "tracers beside a cluster",
            0.01,
            [disc(1001, 0.01, [1.5, 0.0], 1.0), disc(count, 1.0, [0.0; 2], 0.0)].concat(),
        ),
        (
            "a few stars in dust",
            0.01,
            [disc(5, 1.0, [0.01; 2], 1.0), disc(count, 1.0, [0.0; 2], 0.1)].concat(),
        ),
        ("tight binaries", 0.0, scatter::disc(half).into_iter().flat_map(binary).collect()),
        ("a ring", 0.01, shaped(count, |_, round| polar(1.0, round))),
        ("a line", 0.01, shaped(count, |along, _| [along, 0.0])),
        ("a soft disc", 3.0, unit()),
        ("heaps in three places", 0.01, shaped(count, |which, _| [(3.0 * which).floor().powi(2), 1.0])),
    ]
}

fn exact_potential_energy(gravity: &Gravity, bodies: &[Body]) -> f64 {
    let pairs = (0..bodies.len()).flat_map(|a| (0..a).map(move |b| (&bodies[a], &bodies[b])));
    pairs.map(|(a, b)| -gravity.g * a.mass * b.mass * gravity.separation(a, b).1).sum()
}

#[test]
fn forces_and_energy_are_within_a_percent_however_the_bodies_are_spread() {
    for (name, softening, bodies) in spreads(1500) {
        let gravity = Gravity { g: 6.674e-11, softening };
        let system = System::new(gravity.g, softening, bodies.clone()).unwrap();
        let error = system.rms_error(bodies.len());
        assert!(error < 0.01 && !system.forces_fell_short(), "{name}: {error}");
        let energy = system.energy() / exact_potential_energy(&gravity, &bodies);
        assert!((energy - 1.0).abs() < 2e-3, "{name}: {energy}");

        // The RMS error hardly hears from the bodies that are pulled gently, such as a lone far one.
        let own_error = |(body, found): (&Body, &[f64; 2])| {
            let exact = gravity.exact_acceleration(body, &bodies);
            (found[0] - exact[0]).hypot(found[1] - exact[1]) / exact[0].hypot(exact[1])
        };
        let errors: Vec<_> = bodies.iter().zip(system.accelerations()).step_by(7).map(own_error).collect();
        assert!(errors.iter().filter(|&&error| error < 0.01).count() > errors.len() / 2, "{name}");
        assert!(errors[0] < 0.01 || !name.contains("far bod"), "{name}: {}", errors[0]);
    }
}

#[test]
fn no_spread_leaves_a_body_many_neighbours_to_sum() {
    for (name, softening, bodies) in spreads(20_000) {
        let tree = Tree::new(&bodies, 1.0e40, softening, super::Opening::WIDEST);
        // Two leaves are summed body by body at worst if they are not far apart, as the walk judges that.
        let leaves: Vec<_> = tree.cells.iter().filter(|cell| cell.second == 0 && cell.radius > 0.0).collect();
        let neighbours = |leaf: &&super::Cell| {
            let near = |other: &&&super::Cell| {
                leaf.distance_squared(other).sqrt() < 1.25 * (leaf.radius + other.radius)
            };
            leaf.range().len() * leaves.iter().filter(near).map(|other| other.range().len()).sum::<usize>()
        };
        let each = leaves.iter().map(neighbours).sum::<usize>() / bodies.len();
        assert!(each < 500, "{name}: {each}");
    }
}

#[test]
fn the_forces_stay_near_a_percent_between_checks_as_a_disc_flattens_into_a_line() {
    let flattening = |body: Body| Body { velocity: [0.0, -body.position[1]], ..body };
    let mut system =
        System::new(1e-9, 0.01, scatter::disc(3000).into_iter().map(flattening).collect()).unwrap();
    for step in 1..=400 {
        system.step(1.0 / 400.0, Integrator::Verlet).unwrap();
        assert!(step % 20 != 0 || system.rms_error(1000) < 0.011, "{step}: {}", system.rms_error(1000));
    }
}

#[test]
fn many_bodies_in_one_place_stay_there_if_softened() {
    let mut system = System::new(1.0, 0.01, vec![Body::new(0.001, [1.0; 2], [0.0; 2]); 1001]).unwrap();
    system.step(0.001, Integrator::Verlet).unwrap();
    assert!(system.bodies().iter().all(|body| body.position == [1.0; 2]));
    assert!((system.energy() / (-1001.0 * 500.0 * 1e-6 / 0.01) - 1.0).abs() < 1e-6);
}

#[test]
fn a_belt_of_asteroids_leaves_the_moon_where_it_would_be() {
    let sol =
        crate::nbody::format::parse(include_bytes!("../../../tests/samples/nbody/sol.json")).unwrap().system;
    let planets_after = |belt: Vec<Body>| {
        let mut system = System::new(sol.g(), 0.0, [sol.bodies(), &belt].concat()).unwrap();
        for _ in 0..400 {
            system.step(2e-4, Integrator::Verlet).unwrap();
        }
        system.bodies()[..5].to_vec()
    };
    let belt = |mass: f64| {
        shaped(1100, |out, round| polar(2.2 + out, round))
            .into_iter()
            .map(|body| Body { mass, ..body })
            .collect()
    };
    let alone = planets_after(Vec::new());
    assert_eq!(planets_after(belt(0.0)), alone);
    // A belt of 10⁻¹⁵ Suns pulls by under G·m / (1 AU)², which in 0.08 years is under 10⁻¹⁵ AU.
    for (with, without) in planets_after(belt(1e-18)).iter().zip(alone) {
        assert!((0..2).all(|axis| (with.position[axis] - without.position[axis]).abs() < 1e-12));
    }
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

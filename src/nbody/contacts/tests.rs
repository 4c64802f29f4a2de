use std::f64::consts::PI;

use super::sweep::{Approach, Sweep, V2, Visitor};
use super::*;
use crate::math::random::Random;
use crate::nbody::{Body, Integrator, System, scatter};

const INTEGRATORS: [Integrator; 4] =
    [Integrator::Verlet, Integrator::Euler, Integrator::Symplectic4, Integrator::Adaptive];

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

fn sized(radius: f64, body: Body) -> Body {
    Body { density: Some(body.mass / (4.0 / 3.0 * PI * radius.powi(3))), ..body }
}

fn bouncing(g: f64, bodies: Vec<Body>) -> System {
    let mut system = System::new(g, 0.0, bodies).unwrap();
    system.collisions = Collisions::Bounce;
    system
}

/// `bodies`, and then as many small balls at rest far away.
fn with_bystanders(bodies: &[Body], count: u32) -> Vec<Body> {
    let bystander = |index| sized(0.01, Body::new(1.0, [f64::from(index), 50.0], [0.0; 2]));
    bodies.iter().copied().chain((0..count).map(bystander)).collect()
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
fn balls_that_start_overlapping_bounce_only_if_they_are_closing() {
    for (speed, after) in [(1.0, [0.0, 1.0]), (-1.0, [-1.0, 0.0])] {
        let mut system =
            bouncing(0.0, vec![ball(1.0, [0.0; 2], [speed, 0.0]), ball(1.0, [1.0, 0.0], [0.0; 2])]);
        system.step(0.1, Integrator::Verlet).unwrap();
        assert_eq!([0, 1].map(|index| system.bodies()[index].velocity[0]), after);
        assert_eq!(system.bodies()[1].position[0], 1.0 + 0.1 * after[1]);
    }
}

#[test]
fn fast_balls_rebound_or_merge_among_any_number_of_bodies() {
    let pair = [-1.0, 1.0].map(|side| sized(0.01, Body::new(1.0, [1.03 * side, 0.0], [-100.0 * side, 0.0])));
    for (integrator, bystanders) in
        INTEGRATORS.into_iter().flat_map(|each| [(each, 0), (each, 40), (each, 1100)])
    {
        let mut system = bouncing(0.0, with_bystanders(&pair, bystanders));
        let mut merging = System::new(0.0, 0.0, system.bodies().to_vec()).unwrap();
        for _ in 0..4 {
            system.step(0.005, integrator).unwrap();
            merging.step(0.005, integrator).unwrap();
        }
        // They touch after 1.02 of the 2 that each travels.
        for (body, side) in system.bodies().iter().zip([-1.0, 1.0]) {
            assert!((body.velocity[0] - 100.0 * side).abs() < 1e-9, "{integrator:?}: {body:?}");
            assert!((body.position[0] - 0.99 * side).abs() < 1e-9, "{integrator:?}: {body:?}");
        }
        assert_eq!(merging.bodies().len() as u32, bystanders + 1);
    }
}

#[test]
fn a_blow_runs_down_a_row_of_touching_balls_within_one_step() {
    let place =
        |index| if index == 0 { ([-2.0, 0.0], [1.0, 0.0]) } else { ([f64::from(index), 0.0], [0.0; 2]) };
    let row = (0..50).map(place).map(|(position, velocity)| sized(0.5, Body::new(1.0, position, velocity)));
    let mut system = bouncing(0.0, row.collect());
    system.step(5.0, Integrator::Verlet).unwrap();
    let (last, rest) = system.bodies().split_last().unwrap();
    assert!((last.position[0] - 52.0).abs() < 1e-6 && rest.iter().all(|body| body.velocity[0].abs() < 1e-9));
}

/// Galperin's billiard: with a wall and masses of 1 and 10,000, there are 314 bounces.
#[test]
fn a_light_ball_rattles_between_heavy_ones_and_turns_the_blow_back() {
    let balls = [(1e15, 0.0, 0.0), (1.0, 2.0, 0.0), (1e4, 4.0, -1.0)];
    let balls = balls.map(|(mass, x, speed)| sized(0.5, Body::new(mass, [x, 0.0], [speed, 0.0])));
    let mut system = bouncing(0.0, balls.into());
    system.step(1000.0, Integrator::Verlet).unwrap();
    // Each of the heavy ball's 157 bounces turns (√M·V, √m·v) through twice the angle whose tangent is √(m/M).
    let expected = -(314.0 * 0.01_f64.atan()).cos();
    assert!((system.bodies()[2].velocity[0] - expected).abs() < 1e-7 && !system.missed_bounces);
}

#[test]
fn a_ball_that_bounces_on_a_planet_keeps_its_energy() {
    for (integrator, dt, error) in [(Integrator::Verlet, 1e-3, 1e-4), (Integrator::Adaptive, 1.0, 1e-5)] {
        let planet = sized(1.0, Body::new(1.0, [0.0; 2], [0.0; 2]));
        let mut system = bouncing(1.0, vec![planet, sized(0.1, Body::new(0.01, [2.0, 0.0], [0.0, 0.3]))]);
        let energy = system.energy();
        for _ in 0..(100.0 / dt) as u32 {
            system.step(dt, integrator).unwrap();
            let [planet, ball] = [0, 1].map(|index| V2::from(system.bodies()[index].position));
            assert!(planet.metric_distance(&ball) > 1.1 - 1e-6);
        }
        assert!(
            (system.energy() / energy - 1.0).abs() < error,
            "{integrator:?}: {}",
            system.energy() / energy
        );
    }
}

#[test]
fn a_gas_of_fast_balls_keeps_its_energy_and_never_overlaps() {
    let mut random = Random::new(5, 0);
    let mut ball = |index: u32| {
        let (position, velocity) =
            ([index % 20, index / 20].map(f64::from), [(); 2].map(|()| random.range(-1.0, 1.0).into()));
        sized(0.3, Body::new(random.range(1.0, 9.0).into(), position, velocity))
    };
    let mut system = bouncing(0.0, (0..400).map(&mut ball).collect());
    let (energy, start) = (system.energy(), system.bodies().to_vec());
    for _ in 0..3 {
        system.step(1.5, Integrator::Verlet).unwrap();
        assert!(pairs_that_meet(system.bodies(), system.bodies()).is_empty());
    }
    assert!(
        start.iter().zip(system.bodies()).filter(|(start, end)| start.velocity != end.velocity).count() > 300
    );
    assert!((system.energy() / energy - 1.0).abs() < 1e-12 && !system.missed_bounces);
}

#[derive(Default)]
struct Visits {
    pairs: Vec<[usize; 2]>,
    are_one_group: bool,
}

impl Visitor for Visits {
    fn visit(&mut self, [a, b]: [usize; 2], _: &Approach) {
        self.pairs.push([a.max(b), a.min(b)]);
    }

    fn group(&mut self, _: usize) -> Option<usize> {
        self.are_one_group.then_some(0)
    }
}

fn pairs_that_meet(before: &[Body], after: &[Body]) -> Vec<[usize; 2]> {
    let mut visits = Visits::default();
    Sweep::new(before, after, Body::radius).pairs(&mut visits);
    visits.pairs.sort_unstable();
    visits.pairs
}

#[test]
fn the_sweep_finds_exactly_the_pairs_that_meet() {
    let mut random = Random::new(3, 0);
    let mut before = scatter::clusters(1000);
    for body in before.iter_mut().step_by(2) {
        body.density = Some(10_f64.powf(random.range(1.5, 6.0).into()));
    }
    before[0].position = [1e30, 0.0];
    let mut moved = |body: &Body| Body {
        position: body.position.map(|along| along + f64::from(random.range(4.9, 5.1))),
        ..*body
    };
    let after: Vec<_> = before.iter().map(&mut moved).collect();
    // They meet if |p + t·d|² = reach² has a root between 0 and 1, or if they begin by overlapping.
    let meet = |&[a, b]: &[usize; 2]| {
        let offset = |bodies: &[Body]| V2::from(bodies[a].position) - V2::from(bodies[b].position);
        let (p, d) = (offset(&before), offset(&after) - offset(&before));
        before[a].radius().zip(before[b].radius()).is_some_and(|(one, other)| {
            let gap = p.norm_squared() - (one + other).powi(2);
            let root = (-p.dot(&d) - (p.dot(&d).powi(2) - d.norm_squared() * gap).sqrt()) / d.norm_squared();
            gap <= 0.0 || (0.0..=1.0).contains(&root)
        })
    };
    let expected: Vec<_> = (0..before.len()).flat_map(|a| (0..a).map(move |b| [a, b])).filter(meet).collect();
    assert!(expected.len() > 1000);
    assert_eq!(pairs_that_meet(&before, &after), expected);
}

#[test]
fn a_heap_of_overlapping_balls_costs_a_few_visits_each() {
    let heap: Vec<_> = scatter::disc(5000).into_iter().map(|body| sized(2.0, body)).collect();
    let mut visits = Visits { are_one_group: true, ..Visits::default() };
    Sweep::new(&heap, &heap, Body::radius).pairs(&mut visits);
    assert!(visits.pairs.len() < 4 * heap.len());
    let (mut merging, mut bouncing) = (System::new(1.0, 0.0, heap.clone()).unwrap(), bouncing(1.0, heap));
    merging.step(1e-3, Integrator::Verlet).unwrap();
    bouncing.step(1e-3, Integrator::Verlet).unwrap();
    assert!(matches!(merging.bodies(), [one] if (one.mass - 1.0).abs() < 1e-9) && bouncing.missed_bounces);
}

#[test]
fn each_pass_of_a_comet_is_one_encounter_at_its_perihelion() {
    // With G·M = 1, a = 1 and e = 0.9, it starts at aphelion and the period is 2π.
    let comet = Body::new(0.0, [1.9, 0.0], [0.0, (0.1_f64 / 1.9).sqrt()]);
    for (integrator, dt) in
        [(Integrator::Adaptive, 5.0), (Integrator::Adaptive, -5.0), (Integrator::Symplectic4, 1e-3)]
    {
        let mut system = System::new(1.0, 0.0, vec![Body::new(1.0, [0.0; 2], [0.0; 2]), comet]).unwrap();
        system.encounters = Some(Encounters::within(0.5));
        for _ in 0..(10.0 / f64::abs(dt)) as u32 {
            system.step(dt, integrator).unwrap();
        }
        let found = system.encounters.unwrap().in_order();
        assert_eq!(found.len(), 2);
        for (found, time) in found.iter().zip([PI, 3.0 * PI]) {
            assert!((found.time - time * dt.signum()).abs() < 1e-4, "{found:?}");
            assert!(
                (found.distance / 0.1 - 1.0).abs() < 1e-4 && (found.speed / 19_f64.sqrt() - 1.0).abs() < 1e-3,
                "{found:?}"
            );
        }
    }
}

#[test]
fn an_encounter_of_balls_ends_where_they_touch_and_a_full_list_says_so() {
    let pair = [-1.0, 1.0].map(|side| sized(0.25, Body::new(1.0, [side, 0.0], [-side, 0.0])));
    let mut system = System::new(0.0, 0.0, pair.into()).unwrap();
    system.encounters = Some(Encounters::within(1.0));
    system.step(3.0, Integrator::Verlet).unwrap();
    let [found] = system.encounters.unwrap().in_order()[..] else { panic!("one encounter") };
    assert!((found.time - 0.75).abs() < 1e-12 && (found.distance - 0.5).abs() < 1e-12 && found.ids == [0, 1]);

    let mut crowd = System::new(1.0, 0.01, scatter::disc(3000)).unwrap();
    crowd.encounters = Some(Encounters::within(5.0));
    crowd.step(0.0, Integrator::Verlet).unwrap();
    assert!(crowd.encounters.is_some_and(|log| log.overflowed && log.in_order().len() == Encounters::MOST));
}

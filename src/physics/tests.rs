//! Pins the physics engine alone, so that a failing replay can be told from a change to the rules.

use super::*;
use crate::math::{Vec3, fibonacci_point, turn};

/// Cubes, a hull and a faceted ball fall, collide, stack and sleep, under each solver setting that replays use.
fn hash_after_five_seconds(solver: Solver) -> u64 {
    let mut world = RigidbodyWorld::new(1.0 / 120.0, solver);
    let attractor =
        GravityAttractor { law: GravityLaw::Constant, strength: 9.81, surface_radius: 5.0, spin: 0.0 };
    let ground = BodySpec { restitution: 0.6, ..BodySpec::fixed(Shape::globe(5.0, 300)) };
    world.insert(ground, Pose::identity(), 0);
    let wedge = Shape::convex_hull((0..7).map(|corner| fibonacci_point(corner, 7, 0.0) * 0.7)).unwrap();
    let shapes = [Shape::cuboid(Vec3::repeat(1.0)), wedge, Shape::globe(0.42, 14)];
    let column = (0..4).map(|level| (0, Vec3::y() * (5.6 + 1.1 * level as f32), 0.0));
    let tumbling = (0..9).map(|index| {
        (index % 3, Vec3::new(7.0 + 1.5 * index as f32, 0.2 * index as f32, 0.1), 0.7 * index as f32)
    });
    let bodies = Vec::from_iter(column.chain(tumbling).map(|(shape, position, angle)| {
        let spec = BodySpec { angular_damping: 0.5, ..BodySpec::dynamic(shapes[shape].clone()) };
        world.insert(spec, Pose::from_parts(position.into(), turn(Vec3::z(), angle)), 0)
    }));
    for _ in 0..600 {
        for &body in &bodies {
            world.pull(body, |position| attractor.acceleration(position));
        }
        world.step();
    }
    // In this test's own order, not the engine's.
    let numbers = bodies.iter().map(|&body| world.state(body)).flat_map(|state| {
        [state.position.as_slice(), state.rotation.coords.as_slice(), state.velocity.as_slice()].concat()
    });
    xxhash_rust::xxh3::xxh3_64(&Vec::from_iter(numbers.flat_map(f32::to_le_bytes)))
}

/// The hashes are those of the first release. If they change, so has the engine, and old replays are lost:
/// put its version back rather than taking new hashes.
#[test]
fn the_engine_steps_a_small_scene_as_it_did_in_the_first_release() {
    let steady = Solver { iterations: 8, sweeps: 4, contact_frequency: 120.0, sleep_speed: 0.1 };
    let cheap = Solver { iterations: 2, sweeps: 1, contact_frequency: 30.0, sleep_speed: 0.2 };
    assert_eq!(
        [steady, cheap].map(|solver| format!("{:016x}", hash_after_five_seconds(solver))),
        ["19f19dd14ccf6882", "82fb6e9493d57855"]
    );
}

use std::f32::consts::FRAC_PI_2;

use super::tree::Cycle;
use super::*;
use crate::math::{Vec3, angle_between, fibonacci_point, turn};
use crate::physics::*;

const RADIUS: f32 = 6.0;
const PULL: GravityAttractor =
    GravityAttractor { law: GravityLaw::Constant, strength: 9.81, surface_radius: RADIUS, spin: 0.0 };

fn empty_scene() -> Scene {
    Scene::new(RigidbodyWorld::new(
        1.0 / 120.0,
        Solver { iterations: 8, sweeps: 1, contact_frequency: 120.0, sleep_speed: 0.1 },
    ))
}

fn scene_with_earth() -> (Scene, EmptyObject) {
    let mut scene = empty_scene();
    let earth = scene.spawn("earth", None, Transform::default(), (PULL,));
    scene.add_body(earth, BodySpec::fixed(Shape::globe(RADIUS, 300)));
    (scene, earth)
}

fn cube(scene: &mut Scene, parent: Option<EmptyObject>, position: Vec3, density: f32) -> EmptyObject {
    let cube = scene.spawn("cube", parent, Transform::at(position), (GravityDependent,));
    let shape = Shape::cuboid(Vec3::repeat(1.0));
    scene.add_body(cube, BodySpec { density, angular_damping: 0.5, ..BodySpec::dynamic(shape) });
    cube
}

fn run(scene: &mut Scene, ticks: u32) {
    for _ in 0..ticks {
        scene.begin_tick();
        scene.step_physics(1);
    }
}

#[test]
fn light_and_heavy_cubes_fall_to_the_centre_from_every_side_and_rest() {
    let (mut scene, _) = scene_with_earth();
    let starts =
        (0..14).map(|index| (fibonacci_point(index, 14, 0.0) * 12.0, [0.1, 50.0][index as usize % 2]));
    let cubes: Vec<_> =
        starts.map(|(start, density)| (start, cube(&mut scene, None, start, density))).collect();
    run(&mut scene, 120);
    for &(start, cube) in &cubes {
        let now = scene.world(cube).position;
        assert!(angle_between(start, now) < 1e-4);
        assert!(((start - now).norm() - 9.81 / 2.0).abs() < 0.02, "½gt² after 1 s");
    }
    run(&mut scene, 1800);
    for &(_, cube) in &cubes {
        let state = scene.body_state(cube).unwrap();
        assert!(!state.awake);
        assert!((state.position.norm() - (RADIUS + 0.5)).abs() < 0.1);
    }
}

#[test]
fn nothing_falls_without_the_attractor_and_sleepers_wake_when_it_returns() {
    let (mut scene, earth) = scene_with_earth();
    let start = Vec3::y() * 12.0;
    let cube = cube(&mut scene, None, start, 1.0);
    scene.remove::<GravityAttractor>(earth);
    run(&mut scene, 600);
    assert_eq!(scene.world(cube).position, start);
    assert!(!scene.body_state(cube).unwrap().awake);
    scene.add(earth, PULL);
    run(&mut scene, 60);
    assert!(scene.world(cube).position.y < 11.0);
}

#[test]
fn a_faint_pull_never_lets_a_cube_sleep_in_mid_air() {
    let (mut scene, earth) = scene_with_earth();
    scene.add(earth, GravityAttractor { strength: 0.05, ..PULL });
    let cube = cube(&mut scene, None, Vec3::y() * 12.0, 1.0);
    run(&mut scene, 480);
    assert!((scene.world(cube).position.y - (12.0 - 0.05 * 16.0 / 2.0)).abs() < 0.01);
}

#[test]
fn a_sleeping_cube_falls_when_its_support_goes() {
    let (mut scene, _) = scene_with_earth();
    let shelf = scene.spawn("shelf", None, Transform::at(Vec3::y() * 10.0), ());
    scene.add_body(shelf, BodySpec::fixed(Shape::cuboid(Vec3::repeat(1.0))));
    let cube = cube(&mut scene, None, Vec3::y() * 11.0, 1.0);
    run(&mut scene, 600);
    assert!(!scene.body_state(cube).unwrap().awake);
    scene.despawn(shelf);
    run(&mut scene, 60);
    assert!(scene.world(cube).position.y < 10.0);
}

#[test]
fn transforms_compose_through_three_levels() {
    let mut scene = empty_scene();
    let quarter = |axis| turn(axis, FRAC_PI_2);
    let top =
        scene.spawn("top", None, Transform::at(Vec3::x() * 10.0).rotated(quarter(Vec3::z())).sized(2.0), ());
    let middle = scene.spawn("middle", Some(top), Transform::at(Vec3::x()).rotated(quarter(Vec3::y())), ());
    let leaf = scene.spawn("leaf", Some(middle), Transform::at(Vec3::x() * 3.0).sized(0.25), ());
    let world = scene.world(leaf);
    assert!((world.position - Vec3::new(10.0, 2.0, -6.0)).norm() < 1e-5);
    let product = scene.local(top).matrix() * scene.local(middle).matrix() * scene.local(leaf).matrix();
    assert!((world.matrix() - product).norm() < 1e-5);
    assert_eq!(scene.outline(), [(0, top), (1, middle), (2, leaf)]);

    assert_eq!(scene.reparent(top, Some(leaf)), Err(Cycle));
    assert_eq!(scene.reparent(top, Some(top)), Err(Cycle));
    scene.reparent(leaf, Some(top)).unwrap();
    assert!((scene.world(leaf).matrix() - product).norm() < 1e-5);
    assert_eq!(scene.outline(), [(0, top), (1, middle), (1, leaf)]);
}

#[test]
fn despawning_takes_the_subtree_and_its_bodies() {
    let (mut scene, earth) = scene_with_earth();
    let top = cube(&mut scene, None, Vec3::y() * 10.0, 1.0);
    let middle = scene.spawn("bodiless", Some(top), Transform::default(), ());
    let leaf = cube(&mut scene, Some(middle), Vec3::x() * 3.0, 1.0);
    run(&mut scene, 5);
    assert_eq!(scene.physics().body_count(), 3);
    scene.despawn(top);
    run(&mut scene, 5);
    assert!(!scene.contains(leaf));
    assert_eq!(
        (scene.outline(), scene.object_count(), scene.physics().body_count()),
        (vec![(0, earth)], 1, 1)
    );
}

#[test]
fn drawing_blends_only_the_last_tick() {
    let mut scene = empty_scene();
    let object = scene.spawn("mover", None, Transform::default(), ());
    scene.begin_tick();
    scene.set_local(object, Transform::at(Vec3::x() * 4.0));
    assert_eq!(scene.world_during(object, 0.25).position.x, 1.0);
    scene.begin_tick();
    assert_eq!(scene.world_during(object, 0.25).position.x, 4.0);
}

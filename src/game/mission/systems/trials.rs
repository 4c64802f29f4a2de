//! What a world does to a structure: gusts, quakes, sliding pads, the meteor shower and the asteroid's spin.

use std::f32::consts::{PI, TAU};

use crate::game::components::Ending;
use crate::game::mission::build::Phase;
use crate::game::mission::components::{Laid, Role, Sliding};
use crate::game::mission::rules::*;
use crate::game::mission::survey::{self, in_space};
use crate::game::mission::{Build, Mount, Trial};
use crate::game::world::World;
use crate::game::{props, ticks};
use crate::math::figure::Frame;
use crate::math::{Vec3, smoothstep};
use crate::physics::{BodySpec, Rigidbody3D, Shape};

const METEOR_FLIGHT_SECONDS: f32 = METEOR_DISTANCE / METEOR_SPEED + 0.2;

/// Carries out the trial under way, and ends it when its time is up.
pub(super) fn act(world: &mut World, build: &mut Build) {
    let Phase::Trial { trial, since } = build.phase else { return };
    let (seconds, length) = (world.seconds_since(since), length_seconds(trial, build));
    let strength =
        build.mission.weather.map_or(0.0, |weather| weather.strength) * world.scenario.planets[0].gravity;
    let swell = libm::sinf(PI * (seconds / length).min(1.0));
    match trial {
        Trial::Slide => slide_pads(world, smoothstep(0.0, length, seconds), build.has_slid),
        Trial::Gust => blow(world, build, strength * swell),
        Trial::Quake => shake(world, build, strength * swell * libm::sinf(TAU * QUAKE_HERTZ * seconds)),
        Trial::Shower => launch_meteors(world, build, world.tick - since - 1),
    }
    build.disturb();
    if seconds >= length {
        build.phase = Phase::Building;
        match trial {
            Trial::Slide => build.has_slid ^= true,
            // The weather is no test of a shelter.
            Trial::Gust | Trial::Quake => build.is_tested = build.mission.meteors().is_empty(),
            Trial::Shower => build.is_tested = true,
        }
    }
}

fn length_seconds(trial: Trial, build: &Build) -> f32 {
    match trial {
        Trial::Slide => {
            let slides = build
                .mission
                .pads
                .iter()
                .map(|pad| if let Mount::Sliding { by } = pad.mount { by.abs() } else { 0.0 });
            // Easing over a distance d in a time t peaks at an acceleration of 6·d/t².
            (6.0 * slides.fold(0.3, f32::max) / SLIDE_ACCELERATION).sqrt()
        }
        Trial::Gust => GUST_SECONDS,
        Trial::Quake => QUAKE_SECONDS,
        Trial::Shower => {
            (build.mission.meteors().len() - 1) as f32 * METEOR_GAP_SECONDS + METEOR_FLIGHT_SECONDS
        }
    }
}

/// Adds the Coriolis force of a spinning world. Its centrifugal pull is part of its attractor.
pub(super) fn deflect_by_spin(world: &mut World) {
    let spin = Vec3::z() * world.scenario.planets[0].spin;
    if spin == Vec3::zeros() {
        return;
    }
    for (piece, _) in world.in_order(|_: &Laid| true) {
        if let Some(body) = world.scene.body_state(piece) {
            world.scene.accelerate(piece, -2.0 * spin.cross(&body.velocity));
        }
    }
}

/// The wind pushes on a piece by its height and not its mass, so a heavy or a flat one stands it best.
fn blow(world: &mut World, build: &Build, force_per_cube: f32) {
    for (piece, placed) in survey::solids(world) {
        let Role::Piece(plan) = placed.role else { continue };
        let ground = build.track.frame(build.track.spot(placed.frame.origin));
        let heights = placed.figure.corners().map(|corner| corner.dot(&ground.up));
        let exposed = heights.clone().fold(f32::MIN, f32::max) - heights.fold(f32::MAX, f32::min);
        world.scene.accelerate(
            piece,
            ground.right().push(0.0) * (force_per_cube * exposed / build.mission.mass(plan)),
        );
    }
}

/// To whatever stands on it, ground that shakes is the same as a sideways pull.
fn shake(world: &mut World, build: &Build, acceleration: f32) {
    for (piece, _) in world.in_order(|_: &Laid| true) {
        let ground = build.track.frame(build.track.spot(world.position(piece).xy()));
        world.scene.accelerate(piece, ground.right().push(0.0) * acceleration);
    }
}

fn slide_pads(world: &mut World, share: f32, is_returning: bool) {
    let share = if is_returning { 1.0 - share } else { share };
    for (object, Sliding { home, centre, angle }) in world.in_order(|_: &Sliding| true) {
        let swing = Frame { origin: centre, up: crate::math::figure::Vec2::y() }.turned(angle * share);
        let frame = Frame { origin: swing.point(home.origin - centre), ..home.turned(angle * share) };
        if let Some(body) = world.scene.get::<Rigidbody3D>(object) {
            world.scene.physics_mut().drive(body, in_space(frame).pose());
        }
    }
}

/// Each flies straight down the path that was shown for it, so gravity does not pull it.
fn launch_meteors(world: &mut World, build: &Build, tick: u64) {
    let gap = ticks(METEOR_GAP_SECONDS);
    let Some(&meteor) =
        build.mission.meteors().get((tick / gap) as usize).filter(|_| tick.is_multiple_of(gap))
    else {
        return;
    };
    let start = build.mission.meteor_path(meteor).raised(METEOR_DISTANCE);
    let object = props::meteor(&mut world.scene, start.origin.push(0.0));
    let shape = Shape::ball(METEOR_RADIUS);
    let (density, velocity) = (meteor.mass / shape.volume(), start.up.push(0.0) * -METEOR_SPEED);
    world
        .scene
        .add_body(object, BodySpec { density, velocity, reports_contacts: true, ..BodySpec::dynamic(shape) });
    world.expire_at(object, world.tick + ticks(METEOR_FLIGHT_SECONDS), Ending::BurnsUp);
}

//! The Sun, the Moon and the lie of the Milky Way.
//!
//! They are placed for the picture's sake. The light comes from over the player's left shoulder, so that the tower
//! is bright, and a Sun that stood there would never be seen. Its disc is therefore drawn ahead and to the left.

use std::f32::consts::FRAC_PI_4;

use super::Site;
use crate::assets::Globe;
use crate::assets::earth::Picture;
use crate::game::Ground;
use crate::math::{Vec3, smoothstep, turn};
use crate::render::{Ink, Sprite, View};

const DISTANCE: f32 = 3000.0;
/// The heading of the camera that follows a climb, in radians about the tower.
const HEADING: f32 = -0.24;

/// `globe` is the world that the site is on.
pub(super) fn add(view: &mut View, Site { ground, frame }: Site, globe: Option<Globe>) {
    // The camera looks down more steeply as the tower grows, and the Sun and the Moon sink to stay in its view.
    let pitch = (view.camera.rotation * Vec3::z()).dot(&(frame * Vec3::y())).clamp(0.1, 0.8).asin();
    let ahead = frame * turn(Vec3::y(), HEADING) * turn(Vec3::x(), -pitch);
    // Each is placed as on a wide screen one unit from the eye. A narrower picture draws them toward its middle.
    let spread = (view.aspect() / (16.0 / 9.0)).min(1.0);
    let top = (view.camera.field_of_view / 2.0).tan() * (1.0 - view.camera.shift.y.max(0.0));
    let toward = |right: f32, up: f32| ahead * Vec3::new(right * spread, up * top, -1.0).normalize();

    view.backdrop.sun_disc = toward(-0.5, 0.72);
    sun(view, ground, globe.map_or(1.0, apparent_sun_size));
    if globe.is_none() {
        view.backdrop.sprites.push(Sprite {
            picture: Picture::Moon,
            centre: view.camera.eye + toward(0.42, 0.7) * DISTANCE,
            up: ahead * Vec3::y(),
            width: 0.095 * DISTANCE,
            opacity: 1.0,
        });
    }
    // The galaxy's centre is on +z of the sky. This lays its band aslant behind the upper half of the climb.
    view.sky_rotation *= frame
        * turn(Vec3::y(), HEADING)
        * turn(Vec3::x(), -0.8)
        * turn(Vec3::z(), 0.35)
        * turn(Vec3::y(), 2.65);
}

/// The Sun is smaller from the outer worlds, though less so than it would really be.
fn apparent_sun_size(globe: Globe) -> f32 {
    match globe {
        Globe::Moon => 1.0,
        Globe::Mars | Globe::Asteroid => 0.7,
        Globe::Europa | Globe::Jupiter => 0.5,
        Globe::Pluto | Globe::Charon => 0.3,
    }
}

/// The Sun's disc and rays, which the ground and the tower can hide, and a glare over them, which only the ground can.
fn sun(view: &mut View, ground: Ground, size: f32) {
    let (eye, rotation, toward) = (view.camera.eye, view.camera.rotation, view.backdrop.sun_disc);
    let (centre, white, reach) = (eye + toward * DISTANCE, Ink::light(1.0, 0.95, 0.84), size * DISTANCE);
    for (radius, ink) in [(0.028, white.faded(8.0)), (0.075, white.faded(1.1))] {
        view.sketch.in_world.glow(centre, radius * reach, ink);
    }
    for ray in 0..8 {
        let (sin, cos) = (ray as f32 * FRAC_PI_4 + 0.3).sin_cos();
        let tip =
            centre + rotation * Vec3::new(cos, sin, 0.0) * reach * if ray % 2 == 0 { 0.11 } else { 0.06 };
        view.sketch.in_world.taper([centre, tip], [4.0 * size, 0.0], white.faded(0.13));
    }
    let offset = ground.offset(eye);
    let clearance = (offset - toward * offset.dot(&toward).min(0.0)).norm() / ground.radius;
    let glare = Ink::light(1.0, 0.72, 0.42).faded(0.5 * smoothstep(0.98, 1.06, clearance));
    view.sketch.on_top.glow(centre, 0.15 * reach, glare);
}

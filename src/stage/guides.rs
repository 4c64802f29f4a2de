//! The lines that help a player aim.

use std::f32::consts::TAU;

use crate::game::{Game, Site};
use crate::math::Vec3;
use crate::render::{Ink, Layer, View};

const GUIDE: Ink = Ink::solid(0.55, 0.85, 1.0);
const AIM: Ink = Ink::solid(1.0, 0.85, 0.4);

pub fn sketch(view: &mut View, game: &Game, site: &Site, blend: f32) {
    if site.outcome.is_some() {
        return;
    }
    let (scene, layer) = (game.scene(), &mut view.sketch.in_world);
    let orbit = &site.fleet.orbit;
    let frame = scene.world_during(orbit.object, blend).rotation;
    let on_orbit = |angle: f32| frame * Vec3::new(angle.sin(), angle.cos(), 0.0) * orbit.radius;
    for dash in 0..90 {
        let angle = dash as f32 / 90.0 * TAU;
        layer.line(on_orbit(angle - 0.012), on_orbit(angle + 0.012), 1.2, GUIDE.faded(0.4));
    }

    let top = scene.world_during(site.tower.top(), blend).position;
    let up = top.normalize();
    dashed(layer, top + up * 0.6, up * (orbit.radius - 0.6), AIM.faded(0.7));
    if let Some(cargo) = site.fleet.current().cargo {
        let from = scene.world_during(cargo.object, blend).position;
        let down = -from.normalize();
        dashed(layer, from + down * 0.6, -down * (top.norm() + 0.5), GUIDE.faded(0.8));
    }
}

fn dashed(layer: &mut Layer, from: Vec3, to: Vec3, ink: Ink) {
    let dashes = ((to - from).norm() / 0.3).ceil();
    for dash in 0..dashes as u32 {
        let at = |offset: f32| from.lerp(&to, (dash as f32 + offset) / dashes);
        layer.line(at(0.2), at(0.8), 1.6, ink);
    }
}

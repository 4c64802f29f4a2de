//! The lines that help a player aim, and the path of a coming meteor.

use std::f32::consts::TAU;

use crate::assets::Primitive;
use crate::game::Game;
use crate::math::Vec3;
use crate::render::{Ink, Layer, View};
use crate::scene::{Graphic, Shading, Transform};

const GUIDE: Ink = Ink::solid(0.6, 0.88, 1.0);
const AIM: Ink = Ink::solid(1.0, 0.85, 0.4);
const DANGER: Ink = Ink::solid(1.0, 0.4, 0.3);
const ORBIT_DASHES: i32 = 90;
/// The landing shadow fades in over this many cubes of approach.
const SHADOW_REACH: f32 = 3.0;

pub(crate) fn sketch(view: &mut View, game: &Game, player: usize, blend: f32, landing_shadow: bool) {
    let (scene, site) = (game.scene(), &game.sites()[player]);
    if site.outcome.is_some() {
        return;
    }
    let (orbit, layer) = (&site.fleet.orbit, &mut view.sketch.in_world);
    let frame = scene.world_during(orbit.object, blend).rotation;
    // A small orbit is drawn whole, a large one near the tower.
    let step = (TAU / ORBIT_DASHES as f32).min(1.2 / orbit.radius);
    for dash in -ORBIT_DASHES / 2..ORBIT_DASHES / 2 {
        let at = |offset: f32| (dash as f32 + offset) * step;
        let [from, to] =
            [at(-0.2), at(0.2)].map(|angle| frame * Vec3::new(angle.sin(), angle.cos(), 0.0) * orbit.radius);
        layer.line(from, to, 1.2, GUIDE.faded(0.35));
    }
    if let Some((meteor, target)) =
        site.hazards.marked().and_then(|hazard| Some((hazard.object, hazard.strikes?)))
    {
        dashed(layer, target, scene.world_during(meteor, blend).position, 2.5, DANGER);
        layer.ring(target, target.normalize(), 0.95, 2.5, DANGER);
    }

    let (Some(approach), Some(cargo), None) =
        (game.approach(player), site.fleet.current().cargo, game.sandbox())
    else {
        return;
    };
    let (top, cargo) =
        (scene.world_during(site.tower.top(), blend).position, scene.world_during(cargo.object, blend));
    let (up, above_cargo) = (top.normalize(), cargo.position.normalize());
    let landing = above_cargo * (top.norm() + 0.53);
    dashed(layer, top + up * 0.5, up * (orbit.radius - 0.5), 2.0, AIM.faded(0.85));
    dashed(layer, cargo.position - above_cargo * 0.5, landing, 2.0, GUIDE.faded(0.85));

    let nearness = (1.5 - 1.5 * approach.miss.abs() / SHADOW_REACH).min(1.0);
    if landing_shadow && nearness > 0.0 {
        let footprint = Transform { position: landing, ..cargo };
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
            .map(|(x, z)| footprint.point(Vec3::new(x, 0.0, z)));
        let (width, ink) =
            if approach.miss.abs() <= game.tuning().perfect_window { (4.0, AIM) } else { (1.6, GUIDE) };
        (0..4)
            .for_each(|side| layer.line(corners[side], corners[(side + 1) % 4], width, ink.faded(nearness)));
        let mut shadow =
            Graphic::tinted(Primitive::Rectangle, Vec3::new(0.0, 0.004, 0.02)).shaded(Shading::Glowing);
        shadow.material.opacity = 0.45 * nearness;
        view.draw_list.push((shadow, footprint));
    }
}

fn dashed(layer: &mut Layer, from: Vec3, to: Vec3, width: f32, ink: Ink) {
    const PITCH: f32 = 0.34;
    let (length, direction) = ((to - from).norm(), (to - from).normalize());
    for dash in 0..(length / PITCH).ceil() as u32 {
        let at = |offset: f32| from + direction * ((dash as f32 + offset) * PITCH).min(length);
        layer.line(at(0.2), at(0.8), width, ink);
    }
}

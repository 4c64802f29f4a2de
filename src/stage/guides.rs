//! The lines that help a player aim, and the path of a coming meteor.

use std::f32::consts::TAU;

use super::effects::LOAD;
use crate::assets::{BuiltinModel, Primitive};
use crate::game::{Hazard, RunView, SiteView, TICK_SECONDS};
use crate::math::Vec3;
use crate::render::{Ink, Layer, View};
use crate::scene::{Graphic, Shading, Transform};

pub(super) const GUIDE: Ink = Ink::solid(0.6, 0.88, 1.0);
pub(super) const AIM: Ink = Ink::solid(1.0, 0.85, 0.4);
pub(super) const DANGER: Ink = Ink::solid(1.0, 0.4, 0.3);
const ORBIT_DASHES: i32 = 90;
/// The landing shadow fades in over this many cubes of approach.
const SHADOW_REACH: f32 = 3.0;

pub(crate) fn sketch(view: &mut View, run: RunView, player: usize, landing_shadow: bool) {
    let site = run.site(player);
    if site.outcome().is_some() {
        return;
    }
    freight(view, site);
    let layer = &mut view.sketch.in_world;
    orbit_line(layer, site);
    if let Some((Hazard { strikes: Some(target), .. }, meteor)) = site.marked() {
        dashed(layer, target, meteor, 2.5, DANGER);
        layer.ring(target, site.ground().up(target), 0.95, 2.5, DANGER);
    }
    if !run.scenario().free_play {
        wind(layer, run, site);
        aim(view, site, landing_shadow);
    }
}

/// The climber's last load, as a crate for every so many tonnes, hung in rows below it.
fn freight(view: &mut View, site: SiteView) {
    const CRATE_TONNES: u32 = 50;
    const MOST_CRATES: u32 = 16;
    let Some((climber, tonnes)) = site.climber() else { return };
    for number in 0..tonnes.div_ceil(CRATE_TONNES).min(MOST_CRATES) {
        let (side, row) = (if number % 2 == 0 { 1.0 } else { -1.0 }, (number / 2) as f32);
        let position = climber.point(Vec3::new(0.92 * side, -0.75 - 0.42 * row, 0.1));
        view.draw_list.push((
            Graphic::tinted(BuiltinModel::PlainBlock, LOAD),
            Transform { position, ..climber }.sized(0.36),
        ));
    }
}

/// A small orbit is drawn whole, and a large one near the tower.
fn orbit_line(layer: &mut Layer, site: SiteView) {
    let orbit = site.orbit();
    let step = (TAU / ORBIT_DASHES as f32).min(1.2 / orbit.radius);
    for dash in -ORBIT_DASHES / 2..ORBIT_DASHES / 2 {
        let [from, to] = [-0.2, 0.2].map(|offset| {
            let (sin, cos) = ((dash as f32 + offset) * step).sin_cos();
            site.ground().point(orbit.frame * Vec3::new(sin, cos, 0.0) * orbit.radius)
        });
        layer.line(from, to, 1.2, GUIDE.faded(0.35));
    }
}

/// Streaks that blow past the loose section: to and fro as a long one sways, and hard in a gust.
fn wind(layer: &mut Layer, run: RunView, site: SiteView) {
    const REACH: f32 = 5.0;
    let (seconds, along) =
        ((run.ticks_played() as f32 + run.blend) * TICK_SECONDS, site.orbit().frame * Vec3::x());
    let [now, most] = site.sway();
    let (side, speed, ink) = match site.gust() {
        Some(gust) if run.ticks_played() >= gust.from => (gust.side, 2.2, GUIDE),
        Some(gust) => (gust.side, 0.7, GUIDE.faded(0.45)),
        None if most > 0.0 => (now.signum(), 0.5, GUIDE.faded((now * site.loose() as f32).abs().min(0.6))),
        None => return,
    };
    let (top, up) = (site.top(), site.ground().up(site.top()));
    for streak in 0..14_u8 {
        // Steps of the golden ratio scatter them evenly.
        let scatter = (f32::from(streak) * 0.618).fract();
        let across = (seconds * speed + scatter * 7.0).fract() * 2.0 - 1.0;
        let depth = up.cross(&along) * (2.0 * scatter - 1.0) * 1.4;
        let head = top + up * (1.0 - f32::from(streak) * 0.45) + depth + along * (side * across * REACH);
        layer.taper(
            [head, head - along * (side * (0.8 + speed))],
            [2.2, 0.0],
            ink.faded(1.0 - across * across),
        );
    }
}

/// The gravity lines through the aim and the cargo. The cargo's landing shadow lights up
/// while a drop would be perfect.
fn aim(view: &mut View, site: SiteView, has_shadow: bool) {
    let (Some(approach), Some(cargo)) = (site.approach(), site.cargo()) else { return };
    let (layer, ground, top) = (&mut view.sketch.in_world, site.ground(), site.top());
    let aim = top + site.orbit().frame * Vec3::x() * approach.aim;
    let (up, above_cargo) = (ground.up(aim), ground.up(cargo.position));
    let landing = ground.point(above_cargo * (ground.distance(top) + 0.53));
    let ink = if approach.window.is_some() { AIM } else { DANGER };
    dashed(layer, aim + up * 0.5, ground.point(up * (site.orbit().radius - 0.5)), 2.0, ink.faded(0.85));
    dashed(layer, cargo.position - above_cargo * 0.5, landing, 2.0, GUIDE.faded(0.85));

    let nearness = (1.5 - 1.5 * approach.miss.abs() / SHADOW_REACH).min(1.0);
    if has_shadow && nearness > 0.0 {
        let footprint = Transform { position: landing, ..cargo };
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
            .map(|(x, z)| footprint.point(Vec3::new(x, 0.0, z)));
        let (width, ink) = if approach.is_perfect() { (4.0, AIM) } else { (1.6, GUIDE) };
        for side in 0..4 {
            layer.line(corners[side], corners[(side + 1) % 4], width, ink.faded(nearness));
        }
        let mut shadow =
            Graphic::tinted(Primitive::Rectangle, Vec3::new(0.0, 0.004, 0.02)).shaded(Shading::Glowing);
        shadow.material.opacity = 0.45 * nearness;
        view.draw_list.push((shadow, footprint));
    }
}

pub(super) fn dashed(layer: &mut Layer, from: Vec3, to: Vec3, width: f32, ink: Ink) {
    const PITCH: f32 = 0.34;
    let (length, direction) = ((to - from).norm(), (to - from).normalize());
    for dash in 0..(length / PITCH).ceil() as u32 {
        let at = |offset: f32| from + direction * ((dash as f32 + offset) * PITCH).min(length);
        layer.line(at(0.2), at(0.8), width, ink);
    }
}

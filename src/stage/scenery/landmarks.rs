//! The things that a climb passes, one for each section, as `ui/hud/landmarks.rs` names them.

use std::f32::consts::TAU;

use super::{Site, clouds};
use crate::assets::BuiltinModel;
use crate::math::{Quat, Vec3, lerp, smoothstep, turn};
use crate::render::{Ink, Ring, View};
use crate::scene::{Graphic, Transform};

/// The section at whose top each landmark stands.
const EVEREST: f32 = 1.0;
const KARMAN_LINE: f32 = 2.0;
const ISS: f32 = 3.0;
const DEBRIS_BELT: f32 = 4.0;
const GPS: f32 = 5.0;

/// The camera looks down, so what is to be seen beside the top of the tower stands this many cubes lower.
const SEEN_BELOW: f32 = 9.0;
/// A craft fades in this many times faster than it arrives, so it is solid by when it is in the picture.
const FADING_IN: f32 = 5.0;

/// Where a climb takes place.
#[derive(Clone, Copy)]
pub(super) struct ClimbSite {
    pub site: Site,
    pub section_cubes: f32,
}

/// Adds the landmarks as they are when the climb has come this many `sections`.
pub(super) fn add(view: &mut View, climb: ClimbSite, sections: f32) {
    let site = climb.site;
    // The ladder of altitudes is far from even, so what is left on the ground dwindles as it would by the ladder.
    let dwindling = smoothstep(EVEREST + 0.2, ISS, sections.max(view.camera.distance / 20.0));
    ships(view, site);
    peak(view, site, lerp(1.0, 0.42, dwindling));
    clouds::add(view, site, 1.0 - dwindling);

    // Each comes on during the section before its own.
    let arrival = |landmark: f32| smoothstep(landmark - 0.85, landmark - 0.05, sections);
    let past_aurora = smoothstep(KARMAN_LINE + 0.5, ISS + 0.7, sections);
    view.backdrop.aurora = (arrival(KARMAN_LINE) > 0.0).then(|| Ring {
        axis: site.frame * Vec3::new(0.25, 0.3, -1.0).normalize(),
        radius: site.ground.radius + lerp(12.0, 4.5, past_aurora),
        brightness: arrival(KARMAN_LINE) * lerp(0.72, 0.55, past_aurora),
    });
    view.backdrop.belt = (arrival(DEBRIS_BELT) > 0.0).then(|| Ring {
        axis: site.frame * Vec3::new(-0.35, 0.3, 1.0).normalize(),
        radius: climb.radius_of(DEBRIS_BELT) - 2.0,
        brightness: arrival(DEBRIS_BELT) * lerp(1.0, 0.6, arrival(GPS)),
    });
    iss(view, climb, arrival(ISS));
    gps(view, climb, arrival(GPS));
}

impl ClimbSite {
    /// How far from Earth's centre a landmark stands.
    fn radius_of(self, landmark: f32) -> f32 {
        self.site.ground.radius + landmark * self.section_cubes - SEEN_BELOW
    }

    /// Where a craft is that flies in from the side as `arrival` goes from 0 to 1, and stops at `offset` from the tower.
    fn flying_in(self, landmark: f32, offset: Vec3, arrival: f32) -> Vec3 {
        let aside = offset.x.signum() * 18.0 * (1.0 - arrival);
        self.site.ground.point(self.site.frame * (offset + Vec3::new(aside, self.radius_of(landmark), 0.0)))
    }
}

/// Returns how much of the model is seen.
fn show(view: &mut View, site: Site, model: BuiltinModel, place: Transform, opacity: f32) -> f32 {
    let mut graphic = Graphic::new(model);
    graphic.material.opacity = opacity.min(1.0) * site.visibility(view, place.position);
    if graphic.material.opacity > 0.0 {
        view.draw_list.push((graphic, place));
    }
    graphic.material.opacity
}

/// Two ships sail round the open water in front of the platform. They lie too low to hide anything.
fn ships(view: &mut View, site: Site) {
    let middle = site.over([-0.04, -0.19], 0.0).rotation;
    for (from_middle, lap_seconds, start) in [(0.05, 60.0, 3.6), (0.085, 100.0, 6.0)] {
        let bearing = turn(Vec3::y(), start - TAU * view.seconds / lap_seconds);
        let place = Site { frame: middle * bearing, ..site }.over([0.0, from_middle], 0.0);
        view.draw_list.push((Graphic::new(BuiltinModel::Ship), place.sized(0.62)));
    }
}

fn peak(view: &mut View, site: Site, size: f32) {
    let scale = Vec3::new(6.0, 5.8, 4.6) * size;
    // Its foot is flat, so it is sunk until its rim is under the curve of the ground.
    let sunk = 0.8 * scale.x * scale.x / (2.0 * site.ground.radius);
    let place = site.over([-0.21, 0.5], -sunk).scaled(scale);
    show(view, site, BuiltinModel::Peak, place, 1.0);
}

fn iss(view: &mut View, climb: ClimbSite, arrival: f32) {
    let (site, sway) = (climb.site, (view.seconds * 0.11).sin());
    let offset = Vec3::new(12.0 + 1.2 * sway, -2.0, -7.0);
    let rotation = site.frame * turn(Vec3::z(), -0.2) * turn(Vec3::y(), 0.12 * sway - 0.05);
    let place = Transform::at(climb.flying_in(ISS, offset, arrival)).rotated(rotation).sized(1.3);
    show(view, site, BuiltinModel::Iss, place, arrival * FADING_IN);
}

/// Each satellite sends rings of signal down toward Earth.
fn gps(view: &mut View, climb: ClimbSite, arrival: f32) {
    const RINGS: u32 = 3;
    let site = climb.site;
    let offsets = [Vec3::new(-8.5, -5.0, -10.0), Vec3::new(15.5, 1.0, -8.5), Vec3::new(-4.0, -4.0, -27.0)];
    for (index, offset) in offsets.into_iter().enumerate() {
        let phase = view.seconds * 0.13 + 2.0 * index as f32;
        let position = climb.flying_in(GPS, offset + Vec3::x() * phase.sin(), arrival);
        let up = site.ground.up(position);
        let upright = Quat::face_towards(&up.cross(&(site.frame * -Vec3::x())), &up);
        let place = Transform::at(position).rotated(upright * turn(Vec3::y(), 0.4 * phase.cos() - 0.2));
        let seen = show(view, site, BuiltinModel::Gps, place.sized(1.35), arrival * FADING_IN);
        for ring in (0..RINGS).filter(|_| seen > 0.0) {
            let gone = (view.seconds * 0.3 + ring as f32 / RINGS as f32).fract();
            let ink = Ink::light(0.55, 0.45, 0.95).faded(seen * (1.0 - gone));
            view.sketch.in_world.ring(position - up * (1.1 + 4.0 * gone), up, 0.25 + 1.1 * gone, 1.4, ink);
        }
    }
}

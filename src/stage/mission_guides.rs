//! The lines that show a mission: its goal, where the piece will land, and what the world is about to do.

use std::f32::consts::PI;

use super::guides::{AIM, DANGER, GUIDE, dashed};
use crate::assets::PIECE_FRONT;
use crate::game::mission::{
    Aim, Feat, GUST_SECONDS, METEOR_DISTANCE, MissionView, Mount, Move, PiecePlan, Spot, Trial, in_space,
};
use crate::math::Vec3;
use crate::math::figure::{Frame, Vec2, edges, rectangle};
use crate::render::{Ink, Layer, View};

const SAFE: Ink = Ink::solid(0.5, 1.0, 0.65);
const WEIGHTLESS: Ink = Ink::solid(0.8, 0.65, 1.0);

pub(super) fn sketch(view: &mut View, mission: MissionView, hint: Option<Move>, shows_aim: bool) {
    if mission.seconds_since_win().is_some() {
        return;
    }
    goal(view, mission);
    surroundings(view, mission);
    if let Some([satellite, piece]) = mission.tether() {
        view.sketch.in_world.line(satellite, piece, 2.0, Ink::solid(0.75, 0.8, 0.85));
    }
    if let Some((_, Some((plan, frame)))) = mission.failure() {
        ghost(view, mission, plan, frame, DANGER, 4.0);
    }
    if let Some(hint) = hint {
        let plan = mission.mission().pieces[hint.piece];
        ghost(view, mission, plan, mission.landing_of(plan, hint.quarter_turns(), hint.at).frame, AIM, 4.0);
    }
    if let (true, Some(plan), Some((landing, has_room))) =
        (shows_aim && mission.can_drop(), mission.held(), mission.landing())
    {
        let ink = if has_room && landing.support.is_some() && !mission.would_crush(plan, landing.frame) {
            Ink::solid(1.0, 1.0, 1.0)
        } else {
            DANGER
        };
        ghost(view, mission, plan, landing.frame, ink, 1.8);
        if let Some([_, piece]) = mission.tether() {
            dashed(&mut view.sketch.in_world, landing.frame.origin.push(0.0), piece, 1.6, GUIDE.faded(0.7));
        }
    }
}

/// A piece that is not there: a faint body in a bold outline.
fn ghost(view: &mut View, mission: MissionView, plan: PiecePlan, frame: Frame, ink: Ink, width: f32) {
    let mut faint = plan.graphic(false);
    faint.material.opacity = 0.22;
    view.draw_list.push((faint, in_space(frame)));
    outline(&mut view.sketch.on_top, &mission.mission().geometry(plan).outline, frame, width, ink);
}

fn outline(layer: &mut Layer, corners: &[Vec2], frame: Frame, width: f32, ink: Ink) {
    for ends in edges(corners) {
        let [from, to] = ends.map(|corner| frame.point(corner).push(PIECE_FRONT));
        layer.line(from, to, width, ink);
    }
}

/// A line at one height over the first planet, as far as the satellite reaches.
fn level(layer: &mut Layer, mission: MissionView, height: f32, is_dashed: bool, width: f32, ink: Ink) {
    level_over(layer, mission, mission.near_reach(), (height, is_dashed), width, ink);
}

/// A limit holds over both halves of a double world, so it is drawn over each that the satellite reaches.
fn limit(layer: &mut Layer, mission: MissionView, height: f32, is_dashed: bool, width: f32, ink: Ink) {
    for reach in std::iter::once(mission.near_reach()).chain(mission.far_reach()) {
        level_over(layer, mission, reach, (height, is_dashed), width, ink);
    }
}

fn level_over(
    layer: &mut Layer,
    mission: MissionView,
    [from, to]: [f32; 2],
    (height, is_dashed): (f32, bool),
    width: f32,
    ink: Ink,
) {
    const PITCH: f32 = 0.4;
    for step in 0..((to - from) / PITCH) as u32 {
        let ends =
            [0.0, if is_dashed { 0.55 } else { 1.0 }].map(|share| from + (step as f32 + share) * PITCH);
        let [start, end] = ends.map(|at| mission.track().frame(Spot { at, height }).origin.push(PIECE_FRONT));
        layer.line(start, end, width, ink);
    }
}

fn goal(view: &mut View, mission: MissionView) {
    let (layer, plan, survey) = (&mut view.sketch.on_top, mission.mission(), mission.survey());
    match plan.goal {
        Aim::Height(height) => {
            level(layer, mission, height, false, 3.0, if survey.reaches(height) { SAFE } else { GUIDE })
        }
        Aim::Ceiling(height) => {
            limit(layer, mission, height, false, 9.0, Ink::light(1.0, 0.15, 0.1).faded(0.35));
            limit(layer, mission, height, false, 2.5, DANGER);
        }
        Aim::Span => {
            for &[from, to] in &survey.gap_ends {
                dashed(layer, from.push(PIECE_FRONT), to.push(PIECE_FRONT), 2.5, GUIDE.faded(0.8));
            }
        }
        Aim::Beacons(_) | Aim::Shelter { .. } => {}
    }
    for feat in plan.feats {
        match feat {
            Feat::Height(height) => level(layer, mission, height, true, 2.0, AIM.faded(0.85)),
            Feat::Under(height) => limit(layer, mission, height, true, 2.0, AIM.faded(0.85)),
            Feat::Pieces(_) | Feat::NoneLost | Feat::Pickup(_) => {}
        }
    }
    let pulse = (view.seconds * 0.7).fract();
    for (spot, &distance) in plan.beacons().iter().zip(&survey.markers) {
        let centre = mission.track().frame(*spot).origin.push(PIECE_FRONT);
        match distance > 0.0 {
            true => layer.ring(centre, Vec3::z(), 0.45 + 0.5 * pulse, 2.5, GUIDE.faded(1.0 - pulse)),
            false => layer.glow(centre, 1.3, Ink::light(1.0, 0.8, 0.35).faded(0.7)),
        }
    }
    for (&meteor, &opening) in plan.meteors().iter().zip(&survey.openings) {
        let path = plan.meteor_path(meteor);
        let [near, head, far] =
            [0.8, 7.0, METEOR_DISTANCE].map(|distance| path.raised(distance).origin.push(0.0));
        let ink = if opening > 0.0 { DANGER } else { SAFE.faded(0.6) };
        dashed(&mut view.sketch.in_world, near, far, 1.5 + 2.0 * meteor.mass.min(1.5), ink.faded(0.8));
        if opening > 0.0 {
            view.sketch.in_world.arrow(head + (far - head) * 0.14, head, 3.5, ink);
        }
    }
}

/// Where weight vanishes, where sliding pads go next, and the wind.
fn surroundings(view: &mut View, mission: MissionView) {
    let (layer, plan, track) = (&mut view.sketch.in_world, mission.mission(), mission.track());
    if let Some(height) = plan.weightless_height() {
        level(layer, mission, height, true, 1.6, WEIGHTLESS.faded(0.75));
    }
    for pad in &plan.pads {
        let Mount::Sliding { by } = pad.mount else { continue };
        let stops =
            [0.0, by].map(|shift| track.frame(Spot { at: pad.spot.at + shift, ..pad.spot }).raised(-0.25));
        let [now, next] = if mission.has_slid() { [stops[1], stops[0]] } else { stops };
        let half = Vec2::new(pad.width / 2.0, 0.25);
        outline(layer, &rectangle(-half, half), next, 1.5, GUIDE.faded(0.6));
        layer.arrow(
            now.raised(-0.8).origin.push(PIECE_FRONT),
            next.raised(-0.8).origin.push(PIECE_FRONT),
            2.0,
            GUIDE,
        );
    }
    let Some(weather) = plan.weather.filter(|weather| weather.trial == Trial::Gust) else { return };
    // A breath of dust always shows which way the wind blows, and a gust is a storm of it.
    let gusting = mission
        .trial()
        .filter(|&(trial, _)| trial == Trial::Gust)
        .map(|(_, seconds)| (seconds * PI / GUST_SECONDS).sin().max(0.0));
    let (streaks, speed, length, strength) =
        gusting.map_or((14, 2.5, 0.6, 0.3), |swell| (90, 16.0, 2.2, 0.7 * swell));
    let ([from, to], side) = (mission.near_reach(), weather.strength.signum());
    for streak in 0..streaks {
        let scatter = |step: f32| (streak as f32 * step).fract();
        let along = (scatter(0.618)
            + view.seconds * speed * (0.7 + 0.6 * scatter(0.377)) / (to - from + 8.0))
            .fract();
        let at = (from + to) / 2.0 + side * (along - 0.5) * (to - from + 8.0);
        let ends = [at - side * length, at].map(|at| {
            track
                .stretch(0.0)
                .frame(Spot { at, height: 13.0 * scatter(0.755) - 1.5 })
                .origin
                .push(4.0 * scatter(0.29) - 2.0)
        });
        layer.taper(
            ends,
            [0.0, 2.5],
            Ink::solid(1.0, 0.82, 0.62).faded(strength * (along * std::f32::consts::PI).sin()),
        );
    }
}

//! A finished structure, put to use. It is only drawn, and has no part in the rules.

use crate::assets::BuiltinModel;
use crate::assets::PIECE_FRONT;
use crate::game::mission::{Aim, MissionView, Spot, in_space};
use crate::math::figure::Vec2;
use crate::math::{Vec3, lerp, smoothstep};
use crate::render::{Ink, Layer, View};
use crate::scene::Graphic;

const WARM: Ink = Ink::light(1.0, 0.8, 0.4);

pub(super) fn sketch(view: &mut View, mission: MissionView) {
    let Some(seconds) = mission.seconds_since_win() else { return };
    let (plan, track) = (mission.mission(), mission.track());
    let mut station = |spot: Spot, depth: f32, size: f32| {
        let mut place = in_space(track.stretch(0.0).frame(spot)).sized(size);
        place.position.z = depth;
        view.draw_list.push((Graphic::new(BuiltinModel::Station), place));
    };
    match &plan.goal {
        // A station comes down and docks on the top.
        Aim::Height(_) => {
            let (top, away) =
                (track.stretch(0.0).spot(middle_of_top(mission)), 1.0 - smoothstep(0.0, 2.6, seconds));
            station(Spot { at: top.at + 5.0 * away, height: top.height + 9.0 * away }, -8.0 * away, 0.8);
        }
        // It sails over the cargo, through the room that was kept clear.
        &Aim::Ceiling(height) => {
            let [from, to] = mission.near_reach();
            station(
                Spot {
                    at: lerp(from - 8.0, (from + to) / 2.0, smoothstep(-2.5, 3.5, seconds)),
                    height: height + 0.3,
                },
                // Between two worlds there is room only in front.
                if mission.far_reach().is_some() { 3.5 } else { 0.0 },
                0.8,
            );
        }
        Aim::Span => run_the_line(view, mission, seconds),
        Aim::Beacons(beacons) => {
            for &spot in beacons {
                let frame = track.frame(spot);
                broadcast(&mut view.sketch.on_top, frame.origin.push(PIECE_FRONT), frame.up, seconds);
            }
        }
        Aim::Shelter { .. } => {
            if let Some(frame) = plan.habitat() {
                broadcast(&mut view.sketch.on_top, frame.origin.push(PIECE_FRONT), frame.up, seconds);
            }
        }
    }
}

/// The middle of the highest face, or the highest corner.
fn middle_of_top(mission: MissionView) -> Vec2 {
    let (summit, stretch) = (mission.survey().summit, mission.track().stretch(0.0));
    let corners = mission.laid().into_iter().flat_map(|(plan, frame)| {
        mission.mission().geometry(plan).outline.iter().map(move |&corner| frame.point(corner))
    });
    let is_on_top = |corner: &Vec2| {
        stretch.height(*corner) > stretch.height(summit) - 0.3 && (corner - summit).norm() < 5.2
    };
    let (sum, count) = corners
        .filter(is_on_top)
        .fold((summit * 1e-3, 1e-3), |(sum, count), corner| (sum + corner, count + 1.0));
    sum / count
}

/// A line is strung along the bridge from pad to pad, and a cab rides to and fro on it.
fn run_the_line(view: &mut View, mission: MissionView, seconds: f32) {
    let (plan, track) = (mission.mission(), mission.track());
    let mut pads = Vec::from_iter(plan.pads.iter().map(|pad| pad.spot));
    pads.sort_by(|a, b| a.at.total_cmp(&b.at));
    let pieces = Vec::from_iter(mission.laid().into_iter().map(|(_, frame)| frame.origin));
    let mut stops = vec![track.frame(pads[0]).origin];
    for &pad in &pads[1..] {
        let way = way_through(&pieces, stops[stops.len() - 1], track.frame(pad).origin);
        stops.extend(way);
    }
    // Each stop is eased toward its neighbours, so that the line runs smoothly.
    let eased = |index: usize| {
        let near = &stops[index.saturating_sub(1)..(index + 2).min(stops.len())];
        let is_end = index == 0 || index + 1 == stops.len();
        (if is_end { stops[index] } else { near.iter().sum::<Vec2>() / near.len() as f32 })
            .push(PIECE_FRONT + 0.35)
    };
    let legs = (stops.len() - 1) as f32;
    let point = |share: f32| {
        let leg = (share * legs).min(legs - 1e-3);
        eased(leg as usize).lerp(&eased(leg as usize + 1), leg.fract())
    };
    let strung = smoothstep(0.0, 1.0, seconds);
    for step in 0..60 {
        let [from, to] = [step, step + 1].map(|step| point(strung * step as f32 / 60.0));
        view.sketch.in_world.line(from, to, 3.5, Ink::solid(1.0, 0.85, 0.45));
    }
    let cab = point(0.5 - 0.5 * ((seconds - 1.0).max(0.0) * 1.1).cos());
    let mut place = in_space(track.frame(track.spot(cab.xy()))).sized(0.45 * strung);
    place.position = cab;
    view.draw_list.push((Graphic::new(BuiltinModel::Climber), place));
    view.sketch.on_top.glow(cab, 0.9 * strung, WARM.faded(0.6));
}

/// The stops after `from` on a way to `to` in short hops, by Dijkstra's method with long hops costing dear.
fn way_through(pieces: &[Vec2], from: Vec2, to: Vec2) -> Vec<Vec2> {
    let mut open = Vec::from_iter(pieces.iter().chain([&to]).map(|&point| (point, f32::MAX, Vec::new())));
    let mut reached = (from, 0.0, Vec::new());
    while reached.0 != to {
        for (point, cost, way) in &mut open {
            let through = reached.1 + (*point - reached.0).norm().powi(3);
            if through < *cost {
                (*cost, *way) = (through, [&reached.2[..], &[*point]].concat());
            }
        }
        open.sort_by(|a, b| b.1.total_cmp(&a.1));
        let Some(nearest) = open.pop() else { break };
        reached = nearest;
    }
    if reached.2.is_empty() { vec![to] } else { reached.2 }
}

/// A beam goes up, and rings spread from its foot.
fn broadcast(layer: &mut Layer, centre: Vec3, up: Vec2, seconds: f32) {
    let reach = smoothstep(0.0, 1.2, seconds);
    layer.glow(centre, 1.8 * reach, WARM.faded(0.7));
    layer.taper([centre, centre + up.push(0.0) * 30.0 * reach], [7.0, 1.0], WARM.faded(0.5));
    for ring in 0..3 {
        let age = (seconds * 0.5 + ring as f32 / 3.0).fract();
        layer.ring(centre, Vec3::z(), 0.5 + 3.5 * age, 3.0, WARM.faded((1.0 - age) * reach));
    }
}

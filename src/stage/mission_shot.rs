//! Where the camera stands to show the whole of a mission.

use super::fitting::Bulk;
use super::shots::{FIELD_OF_VIEW, Shot};
use crate::game::mission::{Feat, MissionView, Spot};
use crate::math::figure::Vec2;
use crate::math::{Vec3, turn};

/// The satellite and its piece need this much room over the structure.
const HEADROOM: f32 = 6.9;
/// A mission is at most this many times as wide as the picture's shorter side, which keeps it off the corners' cards.
const WIDEST: f32 = 1.3;

/// It holds still while the player steers, and draws back as the structure grows.
pub(super) fn framing(view: MissionView) -> Shot {
    let (mission, track) = (view.mission(), view.track());
    let mut top = mission.goal.line().map_or(0.0, |height| height + 1.2);
    for feat in mission.feats {
        if let Feat::Height(height) = feat {
            top = top.max(height + 0.8);
        }
    }
    let fixtures =
        mission.pads.iter().map(|pad| pad.spot).chain(mission.girders.iter().map(|girder| girder.spot));
    let markers = mission.beacons().iter().copied().chain(mission.pickup());
    let spots = Vec::from_iter(fixtures.chain(markers));
    let built =
        spots.iter().map(|spot| spot.height - 3.0).fold(view.survey().top.max(mission.skyline()), f32::max);
    let is_double = track.stretches().count() > 1;
    let top = if is_double { mission.gap + 3.0 } else { top.max(built + HEADROOM) };
    let ground = -mission.world.pad_height() - 0.8;
    let ends = mission.reach.map(|at| Spot { at, height: 1.5 });
    let columns = mission.pads.iter().flat_map(|pad| {
        let is_far = track.stretch(pad.spot.at).is_far;
        [ground, if is_far { 0.0 } else { top }].map(|height| Spot { height, ..pad.spot })
    });
    let start = Spot { at: track.clamp(0.0, mission.reach), height: top };
    let points = spots
        .iter()
        .copied()
        .chain(ends)
        .chain((!is_double).then_some(start))
        .chain(columns)
        .map(|spot| track.frame(spot).origin);
    let (low, high) = points.fold((Vec2::repeat(f32::MAX), Vec2::repeat(f32::MIN)), |(low, high), point| {
        (low.inf(&point), high.sup(&point))
    });
    // Once it is won, the camera moves round to show the structure in depth.
    let (yaw, size) =
        if view.seconds_since_win().is_some() { (-0.42, (high - low) * 1.08) } else { (-0.07, high - low) };
    let (focus, distance) =
        (((low + high) / 2.0).push(0.0), size.x / WIDEST / 2.0 / (FIELD_OF_VIEW / 2.0).tan());
    let extents = [Vec3::x() * size.x, Vec3::y() * size.y]
        .map(|extent| Bulk::rod(focus - extent / 2.0, focus + extent / 2.0, 0.0));
    Shot::of(focus, turn(Vec3::y(), yaw), 0.13, distance).fitting(&extents)
}

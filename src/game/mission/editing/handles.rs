//! The points by which a mission's parts are dragged, and what a drag does to each.

use super::Part;
use crate::game::mission::rules::DECK_THICKNESS;
use crate::game::mission::{Aim, Feat, Mission, Spot};
use crate::math::figure::{Frame, Vec2};

/// A meteor is held this far along its path from the habitat.
const METEOR_GRIP: f32 = 5.0;
/// A line can be taken hold of this far to each side of the first pad.
const LINE_REACH: i8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Grip {
    Whole,
    /// The left end, for −1, or the right, which sets the width.
    End(i8),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Handle {
    pub part: Part,
    pub grip: Grip,
    pub point: Vec2,
    /// A line through the part, by which it can also be taken hold of.
    pub body: Vec<Vec2>,
}

impl Mission {
    /// One for each part, and one for each end of the `chosen` part if that has a width.
    pub(crate) fn handles(&self, chosen: Option<Part>) -> Vec<Handle> {
        let (track, middle) = (self.track(), self.pads[0].spot.at);
        let whole = |part, point, body| Handle { part, grip: Grip::Whole, point, body };
        let dot = |part, spot| whole(part, track.frame(spot).origin, Vec::new());
        let line = |part, height, aside: f32| {
            let point = |aside: f32| track.stretch(0.0).frame(Spot { at: middle + aside, height }).origin;
            whole(part, point(aside), (-LINE_REACH..=LINE_REACH).map(|aside| point(aside.into())).collect())
        };
        let mut handles = Vec::new();
        let slabs = (0..self.pads.len()).map(Part::Pad).chain((0..self.girders.len()).map(Part::Girder));
        for (part, (frame, width)) in slabs.filter_map(|part| Some((part, self.slab(part)?))) {
            let end = |side: i8| frame.point(Vec2::x() * f32::from(side) * width / 2.0);
            let drop = if let Part::Pad(_) = part { DECK_THICKNESS / 2.0 } else { 0.0 };
            handles.push(whole(part, frame.origin, [-1, 1].map(|side| end(side) - frame.up * drop).into()));
            let ends = [-1, 1].map(|side| Handle {
                part,
                grip: Grip::End(side),
                point: end(side),
                body: Vec::new(),
            });
            handles.extend(ends.into_iter().filter(|_| chosen == Some(part)));
        }
        if let Some(height) = self.goal.line() {
            handles.push(line(Part::Goal, height, -2.5));
        }
        handles
            .extend(self.beacons().iter().enumerate().map(|(index, &spot)| dot(Part::Beacon(index), spot)));
        handles
            .extend(self.habitat().map(|frame| whole(Part::Habitat, frame.raised(0.4).origin, Vec::new())));
        handles.extend(self.meteors().iter().enumerate().map(|(index, &meteor)| {
            let along = |distance| self.meteor_path(meteor).raised(distance).origin;
            whole(Part::Meteor(index), along(METEOR_GRIP), vec![along(2.5), along(9.0)])
        }));
        handles.extend(self.feats.iter().enumerate().filter_map(|(star, &feat)| match feat {
            Feat::Height(height) | Feat::Under(height) => Some(line(Part::Feat(star), height, 2.5)),
            Feat::Pickup(spot) => Some(dot(Part::Feat(star), spot)),
            Feat::Pieces(_) | Feat::NoneLost => None,
        }));
        handles.extend(self.reach.iter().enumerate().map(|(end, &at)| {
            let point = |height| track.frame(Spot { at, height }).origin;
            whole(Part::Reach(end), point(1.0), vec![point(-0.5), point(2.5)])
        }));
        handles
    }

    /// Moves a handle as near `to` as its part can go, in whole `step`s.
    pub(crate) fn drag(&mut self, part: Part, grip: Grip, to: Vec2, step: f32) {
        // Dividing by a whole number gives the decimal that a person would have typed.
        let snap = |number: f32, step: f32| (number / step).round() / step.recip().round() + 0.0;
        let (track, habitat) = (self.track(), self.habitat());
        let spot = Spot { at: snap(track.spot(to).at, step), height: snap(track.spot(to).height, step) };
        let level = snap(track.stretch(0.0).height(to), step);
        let width = |side: i8, (frame, _): (Frame, f32)| {
            snap(2.0 * f32::from(side) * (to - frame.origin).dot(&frame.right()), 2.0 * step)
        };
        let width =
            if let Grip::End(side) = grip { self.slab(part).map(|slab| width(side, slab)) } else { None };
        match (part, width, &mut self.goal) {
            (Part::Pad(index), Some(width), _) => self.pads[index].width = width,
            (Part::Pad(index), None, _) => self.pads[index].spot = spot,
            (Part::Girder(index), Some(width), _) => self.girders[index].width = width,
            (Part::Girder(index), None, _) => self.girders[index].spot = spot,
            (Part::Beacon(index), _, Aim::Beacons(beacons)) => beacons[index] = spot,
            (Part::Meteor(index), _, Aim::Shelter { meteors, .. }) if let Some(habitat) = habitat => {
                let way = to - habitat.origin;
                meteors[index].angle_deg =
                    way.dot(&habitat.right()).atan2(way.dot(&habitat.up)).to_degrees().round() + 0.0;
            }
            (Part::Habitat, _, Aim::Shelter { at, .. }) => *at = spot.at,
            (Part::Goal, _, Aim::Height(height) | Aim::Ceiling(height)) => *height = level,
            (Part::Feat(star), ..) => match &mut self.feats[star] {
                Feat::Height(height) | Feat::Under(height) => *height = level,
                Feat::Pickup(pickup) => *pickup = spot,
                Feat::Pieces(_) | Feat::NoneLost => {}
            },
            (Part::Reach(end), ..) => self.reach[end] = spot.at,
            _ => {}
        }
    }

    /// Moves a handle one `step` to the right and up, or back, as those ways look in the picture.
    pub(crate) fn nudge(&mut self, handle: &Handle, [right, up]: [f32; 2], step: f32) {
        let track = self.track();
        let is_level = matches!(handle.part, Part::Goal | Part::Feat(_)) && !handle.body.is_empty();
        let stretch = track.stretch(if is_level { 0.0 } else { track.spot(handle.point).at });
        let (from, rise) = (stretch.spot(handle.point), if stretch.is_far { -up } else { up });
        let to = Spot { at: from.at + right * step, height: from.height + rise * step };
        self.drag(handle.part, handle.grip, stretch.frame(to).origin, step);
    }

    /// The frame at a pad's top or a girder's centre, and its width.
    fn slab(&self, part: Part) -> Option<(Frame, f32)> {
        match part {
            Part::Pad(index) => self.pads.get(index).map(|pad| (pad.top(self.track()), pad.width)),
            Part::Girder(index) => {
                self.girders.get(index).map(|girder| (girder.frame(self.track()), girder.width))
            }
            _ => None,
        }
    }
}

//! Changing a mission so that it stays one that its file can hold.

mod handles;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub(crate) use self::handles::{Grip, Handle};
use super::track::{DOUBLE_REACH, FAR_MIDDLE};
use super::*;
use crate::words::tr;

/// Something in a mission that has a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Part {
    Pad(usize),
    Girder(usize),
    Beacon(usize),
    Meteor(usize),
    Habitat,
    /// The line of a height or of a ceiling.
    Goal,
    /// A feat's line, or its pickup.
    Feat(usize),
    /// The left or the right end of the satellite's reach.
    Reach(usize),
}

fn keep_within(number: &mut f32, range: RangeInclusive<f32>) {
    *number = number.clamp(*range.start(), *range.end());
}

impl Mission {
    /// A pad, a few pieces and a line to reach.
    pub(crate) fn blank(id: &str, world: WorldId) -> Self {
        // Not translated: a mission's file.
        let text = format!(
            "version = 1\ntitle = 'My mission'\nworld = '{}'\npieces = ['O', 'beam3', 'T', 'L']\npads = [{{}}]\n\
             goal = {{ kind = 'height', height = 5 }}",
            world.id()
        );
        Self::parse(id, &text).expect("the blank mission is valid")
    }

    /// The mission as its file gives it back, or a sentence that says why no file can hold it.
    pub(crate) fn through_file(&self) -> Result<Self, String> {
        Self::parse(&self.id, &self.to_toml()).map_err(|problems| {
            let cause = problems.0.first().map(|(_, cause)| cause.replace('`', "")).unwrap_or_default();
            tr!("That cannot be done: {cause}.", cause)
        })
    }

    /// Whether the two differ in nothing that a move could tell.
    pub(crate) fn plays_like(&self, other: &Self) -> bool {
        let Self { id, source, title, line, solution, .. } = self.clone();
        *self == Self { id, source, title, line, solution, ..other.clone() }
    }

    /// Brings all else into line with what has changed since `before`.
    pub(crate) fn follow_change(&mut self, before: &Self) {
        self.gap = match self.world {
            WorldId::Pluto if before.world == WorldId::Pluto => self.gap,
            WorldId::Pluto => Self::USUAL_GAP,
            _ => 0.0,
        };
        self.keep_on_track();
        self.seat_habitat(before);
        let (track, is_usual) = (self.track(), before.reach == before.usual_reach());
        let [least, greatest] = self.reach.map(|end| track.clamp(end, track.limits()));
        let follows_pads = self.world != before.world || (is_usual && self.reach == before.reach);
        let chosen = [[least, greatest], before.reach].into_iter().find(|[least, greatest]| least < greatest);
        self.reach = chosen.filter(|_| !follows_pads).unwrap_or_else(|| self.usual_reach());
        if self.pieces.iter().all(|piece| piece.cut != Cut::Model) {
            self.model = None;
        }
        if self.solution.len() > self.pieces.len() || self.first_impossible(&self.solution).is_some() {
            self.solution.clear();
        }
    }

    fn keep_on_track(&mut self) {
        let track = self.track();
        let place = |spot: &mut Spot, heights| {
            spot.at = track.clamp(spot.at, track.limits());
            keep_within(&mut spot.height, heights);
        };
        for pad in &mut self.pads {
            place(&mut pad.spot, limits::PAD_HEIGHTS);
            keep_within(&mut pad.width, limits::LENGTHS);
        }
        // Heights are measured from the first pad.
        if let Some(Pad { spot, .. }) = self.pads.first_mut() {
            *spot =
                Spot { at: if track.stretch(spot.at).is_far { DOUBLE_REACH } else { spot.at }, height: 0.0 };
        }
        for girder in &mut self.girders {
            place(&mut girder.spot, limits::HEIGHTS);
            keep_within(&mut girder.width, limits::LENGTHS);
        }
        match &mut self.goal {
            Aim::Height(height) | Aim::Ceiling(height) => keep_within(height, limits::LEVELS),
            Aim::Beacons(beacons) => beacons.iter_mut().for_each(|spot| place(spot, limits::HEIGHTS)),
            Aim::Shelter { meteors, .. } => meteors
                .iter_mut()
                .for_each(|meteor| keep_within(&mut meteor.angle_deg, limits::METEOR_ANGLES)),
            Aim::Span => {}
        }
        for feat in &mut self.feats {
            match feat {
                Feat::Height(height) | Feat::Under(height) => keep_within(height, limits::LEVELS),
                Feat::Pickup(spot) => place(spot, limits::HEIGHTS),
                Feat::Pieces(_) | Feat::NoneLost => {}
            }
        }
    }

    /// The habitat goes along with its pad, and otherwise to the nearest place where it can stand.
    fn seat_habitat(&mut self, before: &Self) {
        let track = self.track();
        let Aim::Shelter { at, .. } = &mut self.goal else { return };
        let under = before.nearest_pad(*at);
        let same_pads = before.pads.iter().zip(&self.pads).filter(|_| before.pads.len() == self.pads.len());
        *at += same_pads
            .filter(|(old, _)| **old == under)
            .map(|(old, new)| new.spot.at - old.spot.at)
            .sum::<f32>();
        if !self.pads.iter().any(|pad| pad.bears_habitat(*at)) {
            let seats = self.pads.iter().filter_map(|pad| {
                pad.habitat_room().map(|room| at.clamp(pad.spot.at - room, pad.spot.at + room))
            });
            *at = seats.min_by(|a, b| (a - *at).abs().total_cmp(&(b - *at).abs())).unwrap_or(*at);
        }
        *at = track.clamp(*at, track.limits());
    }

    /// A goal of each kind: its own, and the others with what suits the site.
    pub(crate) fn goals(&self) -> [Aim; 5] {
        let (at, height) = (self.pads[0].spot.at, self.goal.line().unwrap_or(5.0));
        let usual = [
            Aim::Height(height),
            Aim::Ceiling(height),
            Aim::Span,
            Aim::Beacons(vec![Spot { at: at + self.pads[0].width / 2.0, height: 2.5 }]),
            Aim::Shelter { at, meteors: Meteor::usual_shower() },
        ];
        usual.map(|goal| if goal.id() == self.goal.id() { self.goal.clone() } else { goal })
    }

    /// Also adds what the goal cannot do without: a second pad to join, or room for walls beside a habitat.
    pub(crate) fn set_goal(&mut self, goal: Aim) {
        match (&goal, &mut self.pads[..]) {
            (Aim::Span, [_]) => _ = self.add_pad(),
            (Aim::Shelter { .. }, [only]) if goal.id() != self.goal.id() => only.width = only.width.max(6.0),
            _ => {}
        }
        self.goal = goal;
    }

    /// A feat of each kind that this star may take. The two stars never have the same kind.
    pub(crate) fn feats_for(&self, star: usize) -> Vec<Feat> {
        let level = self.goal.line().unwrap_or(4.0);
        let above = if matches!(self.goal, Aim::Ceiling(_)) { -0.5 } else { 1.0 };
        let usual = [
            Feat::NoneLost,
            Feat::Pieces((self.pieces.len() as u32).max(2) - 1),
            Feat::Height(level + above),
            Feat::Under(level + 2.0 * above),
            Feat::Pickup(Spot { at: self.pads[0].spot.at - 1.0, height: level / 2.0 }),
        ];
        let is_kind = |feat: &Feat, star: usize| {
            std::mem::discriminant(feat) == std::mem::discriminant(&self.feats[star])
        };
        let open = usual.into_iter().filter(|feat| !is_kind(feat, 1 - star));
        open.map(|feat| if is_kind(&feat, star) { self.feats[star] } else { feat }).collect()
    }

    /// On a double world the second pad goes on Charon. Any other goes beside those that are there.
    pub(crate) fn add_pad(&mut self) -> Part {
        let track = self.track();
        let near = || self.pads.iter().filter(|pad| !track.stretch(pad.spot.at).is_far);
        let [left, right] = [-1.0, 1.0]
            .map(|side| near().map(|pad| side * pad.spot.at + pad.width / 2.0).fold(f32::MIN, f32::max));
        let is_charon_bare = self.world == WorldId::Pluto && near().count() == self.pads.len();
        let beside = if right <= left { right + 3.0 } else { -left - 3.0 };
        let at = if is_charon_bare { FAR_MIDDLE } else { beside };
        let spot = Spot { at, height: 0.0 };
        self.pads.push(Pad { spot, width: 2.0, slope_deg: 0.0, is_icy: false, mount: Mount::Fixed });
        Part::Pad(self.pads.len() - 1)
    }

    pub(crate) fn add_girder(&mut self) -> Part {
        let spot = Spot { at: self.pads[0].spot.at - 2.5, height: 2.0 + 1.5 * self.girders.len() as f32 };
        self.girders.push(Girder { spot, width: 2.0, thickness: 0.5, slope_deg: 0.0 });
        Part::Girder(self.girders.len() - 1)
    }

    /// Adds a beacon or a meteor, whichever the goal has, clear of the last.
    pub(crate) fn add_to_goal(&mut self) -> Option<Part> {
        match &mut self.goal {
            Aim::Beacons(beacons) => {
                let last = *beacons.last()?;
                beacons.push(Spot { at: last.at - 1.0, height: last.height + 1.0 });
                Some(Part::Beacon(beacons.len() - 1))
            }
            Aim::Shelter { meteors, .. } => {
                let last = *meteors.last()?;
                let angle_deg = last.angle_deg + if last.angle_deg > 60.0 { -135.0 } else { 20.0 };
                meteors.push(Meteor { angle_deg, ..last });
                Some(Part::Meteor(meteors.len() - 1))
            }
            Aim::Height(_) | Aim::Ceiling(_) | Aim::Span => None,
        }
    }

    /// Whether the mission has the part, and can do without it.
    pub(crate) fn can_spare(&self, part: Part) -> bool {
        let (index, count, least) = match part {
            Part::Pad(index) => (index, self.pads.len(), if self.goal == Aim::Span { 2 } else { 1 }),
            Part::Girder(index) => (index, self.girders.len(), 0),
            Part::Beacon(index) => (index, self.beacons().len(), 1),
            Part::Meteor(index) => (index, self.meteors().len(), 1),
            Part::Habitat | Part::Goal | Part::Feat(_) | Part::Reach(_) => return false,
        };
        index < count && count > least
    }

    /// Does nothing to a part that it cannot spare.
    pub(crate) fn remove(&mut self, part: Part) {
        let can_spare = self.can_spare(part);
        match (part, &mut self.goal) {
            _ if !can_spare => {}
            (Part::Pad(index), _) => _ = self.pads.remove(index),
            (Part::Girder(index), _) => _ = self.girders.remove(index),
            (Part::Beacon(index), Aim::Beacons(beacons)) => _ = beacons.remove(index),
            (Part::Meteor(index), Aim::Shelter { meteors, .. }) => _ = meteors.remove(index),
            _ => {}
        }
    }

    /// Takes a user's model in place of any before it, and puts one in the supply if none is there.
    pub(crate) fn set_model(&mut self, model: OwnModel) {
        self.model = Some(Arc::new(model));
        if self.pieces.iter().all(|piece| piece.cut != Cut::Model) {
            self.pieces.insert(0, PiecePlan { cut: Cut::Model, stuff: Stuff::Steel });
        }
    }
}

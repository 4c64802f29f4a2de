//! Turning a structure into a mission: markers where it reaches, feats, and a supply that hides the order.

use super::yard::Yard;
use super::{below, rounded};
use crate::assets::{Form, Stuff};
use crate::game::mission::forms::Geometry;
use crate::game::mission::{Aim, Feat, HAND_SIZE, Mission, Move, PiecePlan, Spot};
use crate::math::figure::Vec2;

/// Spare pieces are short, so that they tempt without opening an easier way.
const DECOYS: [Form; 6] = [Form::Cube, Form::Beam2, Form::Wedge, Form::Ramp, Form::Keystone, Form::Roller];
/// Markers keep at least this far from each other.
const MARKER_SPACING: f32 = 1.5;

impl Yard<'_, '_> {
    /// The middle of the face of a move's piece that is farthest to one side, or highest if `side` is 0.
    pub(super) fn tip(&self, index: usize, side: f32) -> Spot {
        let (drop, piece) = (self.drops[index], &self.pieces()[index]);
        let stretch = self.mission.track().stretch(drop.at);
        let ground = stretch.frame(Spot { at: drop.at, height: 0.0 });
        let wanted =
            if side == 0.0 { ground.up } else { ground.right() * if piece.is_far { -side } else { side } };
        let ways = [piece.frame.up, piece.frame.right(), -piece.frame.up, -piece.frame.right()];
        let way = ways.into_iter().find(|way| way.dot(&wanted) > 0.7).unwrap_or(wanted);
        let outline = Geometry::of(drop.form).outline.iter().map(|&corner| piece.frame.point(corner));
        let farthest = outline.clone().map(|corner| corner.dot(&way)).fold(f32::MIN, f32::max);
        let face = Vec::from_iter(outline.filter(|corner| corner.dot(&way) > farthest - 0.1).take(2));
        let Spot { at, height } = stretch.spot(face.iter().sum::<Vec2>() / face.len() as f32);
        Spot { at: rounded(at, 20.0), height: rounded(height, 20.0) }
    }

    /// A pickup at the tip that sticks out most from its pad, clear of the beacons, or else to lose nothing.
    pub(super) fn side_pickup(&self) -> Feat {
        let (track, pieces) = (self.mission.track(), self.pieces());
        let mut best = (0.4, Feat::NoneLost);
        for (index, side) in (0..self.drops.len()).flat_map(|index| [(index, -1.0), (index, 1.0)]) {
            let spot = self.tip(index, side);
            let (point, pad) = (track.frame(spot).origin, self.mission.nearest_pad(spot.at));
            let overhang = (point - track.frame(pad.spot).origin).perp(&track.frame(pad.spot).up).abs()
                - pad.width / 2.0;
            let is_apart = |&beacon: &Spot| (track.frame(beacon).origin - point).norm() > MARKER_SPACING;
            let is_alone = pieces.iter().filter(|piece| piece.figure.distance_to(point) < 0.45).count() == 1;
            let worth = overhang + 0.05 * spot.height;
            if worth > best.0 && spot.height > 1.0 && is_alone && self.mission.beacons().iter().all(is_apart)
            {
                best = (worth, Feat::Pickup(spot));
            }
        }
        best.1
    }

    /// A pickup on top of the last piece.
    pub(super) fn top_pickup(&self) -> Feat {
        Feat::Pickup(self.tip(self.last(), 0.0))
    }

    /// Sets the goal, and a feat besides that of wasting no piece.
    pub(super) fn ask(&mut self, goal: Aim, feat: impl FnOnce(&Self) -> Feat) {
        self.mission.goal = goal;
        self.mission.feats = [Feat::Pieces(self.drops.len() as u32), feat(self)];
    }

    /// The mission with these moves as its solution, and their pieces as its supply.
    pub(super) fn with_only(&self, moves: impl Iterator<Item = usize>) -> Mission {
        let drops = Vec::from_iter(moves.map(|index| self.drops[index]));
        let solution =
            drops.iter().enumerate().map(|(piece, drop)| Move { piece, turn: drop.turn.into(), at: drop.at });
        Mission {
            pieces: drops.iter().map(|drop| drop.plan()).collect(),
            solution: solution.collect(),
            ..self.mission.clone()
        }
    }

    /// The mission with decoys in its supply, and that in any order that a hand allows.
    pub(super) fn dealt(&mut self) -> Mission {
        let mut mission = self.with_only(0..self.drops.len());
        let mut decoys = DECOYS;
        self.random.shuffle(&mut decoys);
        // Under a ceiling every piece must be placed.
        let count = if matches!(mission.goal, Aim::Ceiling(_)) { 0 } else { 1 + below(self.random, 2) };
        let spares = decoys[..count].iter().map(|&form| PiecePlan::new(form, Stuff::Steel));
        let plans = Vec::from_iter(mission.pieces.drain(..).chain(spares));
        // Glass is dealt as early as it can be, since the puzzle is to hold it back.
        let is_glass = |&index: &usize| plans[index].stuff == Stuff::Glass;
        let mut undealt = Vec::from_iter(0..plans.len());
        for place in 0..plans.len() {
            // By the time of a move, as many pieces have been dealt as have been dropped, and a hand more.
            let is_due = undealt[0] < self.drops.len() && place + 1 >= undealt[0] + HAND_SIZE;
            let any = below(self.random, undealt.len().min(2 * HAND_SIZE));
            let index =
                undealt.remove(if is_due { 0 } else { undealt.iter().position(is_glass).unwrap_or(any) });
            mission.pieces.push(plans[index]);
            if let Some(its_move) = mission.solution.get_mut(index) {
                its_move.piece = place;
            }
        }
        mission
    }
}

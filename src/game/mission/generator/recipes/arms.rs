//! Arms that reach out to beacons.

use super::{BLOCKS, PLINTHS};
use crate::assets::Form::*;
use crate::assets::Stuff::{self, Ballast, Clamp, Steel};
use crate::game::mission::generator::wishes::Wish;
use crate::game::mission::generator::yard::{Yard, pad};
use crate::game::mission::track::FAR_MIDDLE;
use crate::game::mission::{Aim, Feat, Spot, Trial};

/// A beacon is at least this far to the side of its pad's edge, so that no plain stack touches it.
const LEAST_OVERHANG: f32 = 0.7;

pub(crate) fn crane(yard: &mut Yard) -> Option<()> {
    crane_weighted_with(yard, Steel)
}

pub(crate) fn crane_with_ballast(yard: &mut Yard) -> Option<()> {
    crane_weighted_with(yard, Ballast)
}

/// With many moves there are two, back to back.
fn crane_weighted_with(yard: &mut Yard, stuff: Stuff) -> Option<()> {
    let side = yard.random.sign();
    let sides = if yard.moves > 6 { &[side, -side][..] } else { &[side] };
    let apart = if sides.len() > 1 { yard.pick(&[4.0, 4.5, 5.0]) } else { 0.0 };
    let pads = Vec::from_iter(sides.iter().map(|side| pad(side * apart + 0.0, yard.pick(&[2.0, 2.5, 3.0]))));
    yard.open(&pads)?;
    let (mut beacons, mut weight) = (Vec::new(), 0);
    for (index, &side) in sides.iter().enumerate() {
        let moves = yard.moves_left() / (sides.len() - index);
        let steps = if moves < 5 { 1 } else { yard.pick(&[1, 2, 2]) };
        let at = pads[index].spot.at;
        yard.stack((moves - (2 * steps + 1)).min(2), PLINTHS, at, Wish::Broad)?;
        weight = jib(yard, at, side, stuff, &[Wish::Out(side); 2][..steps])?;
        beacons.push(beacon_at(yard, yard.last(), side)?);
    }
    yard.crown(yard.drops[weight].at, Aim::Beacons(beacons))
}

/// Lays a beam over `at`, and for each of the `steps` weighs down the tail of the last beam and lays another. It
/// gives the move of the last weight.
pub(super) fn jib(yard: &mut Yard, at: f32, side: f32, stuff: Stuff, steps: &[Wish]) -> Option<usize> {
    yard.lay(&[Beam5], Steel, [at, 1.0], Wish::Ledge(side, 0.0))?;
    for &wish in steps {
        let beam = yard.near_last(2.5);
        yard.weigh_down(-side, stuff)?;
        yard.lay(&[Beam5, I, Beam3, L, J], Steel, beam, wish)?;
    }
    Some(yard.last() - 1)
}

pub(crate) fn tree(yard: &mut Yard) -> Option<()> {
    let width = yard.pick(&[2.0, 2.5, 3.0]);
    yard.open(&[pad(0.0, width)])?;
    let beacons = branches(yard, 0.0, yard.moves - yard.moves % 2)?;
    yard.crown(0.0, Aim::Beacons(beacons))
}

pub(crate) fn tree_in_a_gust(yard: &mut Yard) -> Option<()> {
    let side = yard.random.sign();
    tree(yard)?;
    yard.brave(Trial::Gust, side)
}

pub(crate) fn tree_in_a_quake(yard: &mut Yard) -> Option<()> {
    tree(yard)?;
    yard.brave(Trial::Quake, 1.0)
}

pub(crate) fn tree_on_each_world(yard: &mut Yard) -> Option<()> {
    let widths = [(); 2].map(|()| yard.pick(&[1.5, 2.0]));
    yard.open(&[pad(0.0, widths[0]), pad(FAR_MIDDLE, widths[1])])?;
    let far = (yard.moves / 2).min(4);
    let mut beacons = branches(yard, 0.0, yard.moves - far)?;
    let near_top = yard.top(yard.last());
    beacons.extend(branches(yard, FAR_MIDDLE, far)?);
    // Each tree must stay on its own side of the point where weight vanishes.
    yard.mission.gap = (near_top / 0.52).max(yard.top(yard.last()) / 0.33).ceil().max(10.0);
    yard.ask(Aim::Beacons(beacons), Yard::side_pickup);
    Some(())
}

/// Trunk and branch take turns, ending with a branch, and the branches go left and right.
fn branches(yard: &mut Yard, at: f32, moves: usize) -> Option<Vec<Spot>> {
    let (mut beacons, mut side) = (Vec::new(), yard.random.sign());
    for left in (0..moves).rev() {
        if left % 2 == 1 {
            yard.lay(BLOCKS, Steel, [at, 1.25], Wish::Broad)?;
        } else {
            yard.lay(&[Beam5, I, Beam3, L, J, T], Steel, [at + side * 0.9, 0.5], Wish::Ledge(side, 0.0))?;
            beacons.push(beacon_at(yard, yard.last(), side)?);
            side = -side;
        }
    }
    Some(beacons)
}

/// Clamps and beams take turns, each hung on the tip of the last, and so follow the curve of a small world.
pub(crate) fn hook(yard: &mut Yard) -> Option<()> {
    let (width, side) = (yard.pick(&[1.5, 2.0, 3.0]), yard.random.sign());
    yard.open(&[pad(0.0, width)])?;
    let arms =
        if yard.moves > 5 { [yard.moves / 4 * 2, yard.moves - yard.moves / 4 * 2] } else { [yard.moves, 0] };
    let mut beacons = Vec::new();
    for (length, side) in arms.into_iter().zip([side, -side]).filter(|&(length, _)| length > 0) {
        let mut tip = side * width / 2.0;
        for link in 0..length {
            let (palette, stuff): (&[_], _) = match link % 2 {
                0 => (&[Beam2, Beam3, S, Z, T], Clamp),
                _ => (&[Beam3, I, L, J, S, Z], Steel),
            };
            yard.lay(palette, stuff, [tip + side * 0.5, 1.0], Wish::Out(side))?;
            tip = yard.tip(yard.last(), side).at;
        }
        beacons.push(beacon_at(yard, yard.last(), side)?);
    }
    yard.ask(Aim::Beacons(beacons), |yard| Feat::Under((yard.summit() * 2.0 + 0.2).ceil() / 2.0));
    Some(())
}

/// The tip of a piece, unless one dropped at the middle of its pad would reach as far.
fn beacon_at(yard: &Yard, index: usize, side: f32) -> Option<Spot> {
    let spot = yard.tip(index, side);
    let (pad, radius) = (yard.mission.nearest_pad(spot.at), yard.mission.track().stretch(spot.at).radius);
    let aside = (spot.at - pad.spot.at) * side * (1.0 + spot.height / radius);
    let is_pushed_out = (yard.drops[index].at - pad.spot.at) * side > 0.25;
    (is_pushed_out && aside > pad.width / 2.0 + LEAST_OVERHANG).then_some(spot)
}

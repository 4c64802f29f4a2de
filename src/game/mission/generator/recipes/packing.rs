//! Supplies that must be packed under a ceiling.

use crate::assets::Form::{self, *};
use crate::assets::Stuff::{self, Ballast, Glass, Steel};
use crate::game::mission::generator::wishes::Wish;
use crate::game::mission::generator::yard::{Yard, pad};
use crate::game::mission::track::FAR_MIDDLE;
use crate::game::mission::{Aim, Feat, Mount, Pad};

const CARGO: &[Form] = &[T, L, J, S, Z, O, I, Beam3, Arch];
const PARCELS: &[Form] = &[Cube, Beam2, Beam3, T, L, J];

pub(crate) fn shelf(yard: &mut Yard) -> Option<()> {
    let shelf = pad(0.0, width_for(yard, yard.moves));
    yard.open(&[shelf])?;
    pack(yard, shelf, yard.moves, Steel)?;
    ask_for_ceiling(yard)
}

pub(crate) fn see_saw(yard: &mut Yard) -> Option<()> {
    let mount = Mount::Hinged { stiffness: yard.pick(&[100.0, 120.0, 150.0]) };
    let plank = Pad { mount, ..pad(0.0, width_for(yard, yard.moves) + 1.0) };
    yard.open(&[plank])?;
    pack(yard, plank, yard.moves, Steel)?;
    ask_for_ceiling(yard)
}

pub(crate) fn with_glass(yard: &mut Yard) -> Option<()> {
    let (shelf, panes) = (pad(0.0, width_for(yard, yard.moves)), yard.moves.min(4) / 2);
    yard.open(&[shelf])?;
    pack(yard, shelf, yard.moves / 3, Ballast)?;
    pack(yard, shelf, yard.moves_left() - panes, Steel)?;
    pack(yard, shelf, panes, Glass)?;
    ask_for_ceiling(yard)
}

pub(crate) fn on_each_world(yard: &mut Yard) -> Option<()> {
    let counts = [yard.moves - yard.moves / 2, yard.moves / 2];
    let pads =
        [(0.0, counts[0]), (FAR_MIDDLE, counts[1])].map(|(at, count)| pad(at, width_for(yard, count) - 1.0));
    yard.mission.gap = yard.pick(&[14.0, 15.0, 16.0]);
    yard.open(&pads)?;
    pack(yard, pads[0], counts[0], Steel)?;
    pack(yard, pads[1], counts[1], Steel)?;
    ask_for_ceiling(yard)
}

/// A pad on which so many pieces make a heap a little wider than it is tall.
fn width_for(yard: &mut Yard, pieces: usize) -> f32 {
    (4.0 * pieces as f32).sqrt().round() + yard.pick(&[0.0, 0.5, 1.0])
}

/// The last pieces are small ones, which fill what room is left.
fn pack(yard: &mut Yard, pad: Pad, count: usize, stuff: Stuff) -> Option<()> {
    (0..count).try_for_each(|_| {
        let palette = if yard.moves_left() <= yard.moves / 3 { PARCELS } else { CARGO };
        yard.lay(palette, stuff, [pad.spot.at, pad.width / 2.0], Wish::Snug)
    })
}

/// A heap with much air in it would be too easy to better, so it makes no mission.
fn ask_for_ceiling(yard: &mut Yard) -> Option<()> {
    let top = yard.summit();
    let area: f32 = yard.drops.iter().map(|drop| yard.mission.geometry(drop.plan()).moments.area).sum();
    let floor: f32 = yard.mission.pads.iter().map(|pad| pad.width).sum();
    let tight = (top * 10.0).ceil() / 10.0;
    yard.mission.goal = Aim::Ceiling(((tight + 0.7) * 2.0).ceil() / 2.0);
    let second = match yard.side_pickup() {
        pickup @ Feat::Pickup(_) => pickup,
        _ => yard.top_pickup(),
    };
    yard.mission.feats = [Feat::Under(tight), second];
    (area > 0.68 * floor * top).then_some(())
}

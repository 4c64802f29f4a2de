//! Towers that must reach a line.

use super::{AWKWARD, BLOCKS};
use crate::assets::Form::*;
use crate::assets::Stuff::{Ballast, Clamp, Glass, Steel};
use crate::game::mission::generator::wishes::Wish;
use crate::game::mission::generator::yard::{Drop, Yard, pad};
use crate::game::mission::{Aim, Feat, Pad, Trial};

/// The slope of a wedge, in degrees.
const WEDGE_SLOPE: f32 = 26.6;

pub(crate) fn on_a_narrow_pad(yard: &mut Yard) -> Option<()> {
    let width = yard.pick(&[1.0, 1.0, 1.5, 2.0]);
    yard.open(&[pad(0.0, width)])?;
    yard.stack(yard.moves, AWKWARD, 0.0, Wish::High)?;
    ask_for_height(yard)
}

pub(crate) fn on_a_slope(yard: &mut Yard) -> Option<()> {
    let side = yard.random.sign();
    yard.open(&[Pad { slope_deg: side * WEDGE_SLOPE, ..pad(0.0, 3.0) }])?;
    yard.place(Drop { form: if side > 0.0 { Wedge } else { Ramp }, stuff: Steel, turn: 2, at: 0.0 })?;
    yard.stack(yard.moves_left(), AWKWARD, 0.0, Wish::High)?;
    ask_for_height(yard)
}

pub(crate) fn under_ballast(yard: &mut Yard) -> Option<()> {
    let (width, side) = (yard.pick(&[2.0, 2.5, 3.0]), yard.random.sign());
    yard.open(&[pad(0.0, width)])?;
    yard.stack(yard.moves - 2, BLOCKS, 0.0, Wish::Broad)?;
    yard.stack(1, &[Beam2, Beam3, T, L, J], 0.0, Wish::High)?;
    yard.lay(BLOCKS, Ballast, [0.0, 1.25], Wish::Broad)?;
    ask_for_height(yard)?;
    yard.brave(Trial::Gust, side)
}

pub(crate) fn topped_with_glass(yard: &mut Yard) -> Option<()> {
    let (width, panes) = (yard.pick(&[1.5, 2.0, 3.0]), yard.moves.min(4) / 2);
    yard.open(&[pad(0.0, width)])?;
    yard.lay(BLOCKS, Ballast, [0.0, 1.0], Wish::High)?;
    yard.stack(yard.moves_left() - panes, AWKWARD, 0.0, Wish::High)?;
    for _ in 0..panes {
        yard.lay(&[O, T, L, J, Beam3, Arch], Glass, [0.0, 1.25], Wish::High)?;
    }
    ask_for_height(yard)
}

/// Every other piece is a clamp, which holds both its neighbours.
pub(crate) fn of_clamps(yard: &mut Yard) -> Option<()> {
    let width = yard.pick(&[1.5, 2.0, 3.0]);
    yard.open(&[pad(0.0, width)])?;
    while yard.moves_left() > 0 {
        let (palette, stuff): (&[_], _) = match yard.moves_left() % 2 {
            0 => (&[Cube, Beam2, O, T, S, Z], Clamp),
            _ if yard.drops.is_empty() => (&[O, Arch, T, L, J], if yard.moves > 3 { Ballast } else { Steel }),
            _ => (&[Beam3, I, L, J, T, Beam5], Steel),
        };
        yard.lay(palette, stuff, [0.0, 0.75], Wish::Centred)?;
    }
    ask_for_height(yard)
}

/// The line needs the last piece, and the feat needs all of its height.
fn ask_for_height(yard: &mut Yard) -> Option<()> {
    let [before, full] = [1, 0].map(|back| (yard.top(yard.last() - back) + 0.1).floor());
    yard.ask(Aim::Height(before + 1.0), |_| Feat::Height(full));
    if let pickup @ Feat::Pickup(_) = yard.side_pickup() {
        yard.mission.feats[0] = pickup;
    }
    (full > before + 1.0).then_some(())
}

//! The recipes. Each lays out a site, builds on it, and says what the mission asks. One that goes wrong gives `None`,
//! and is tried again with other random numbers.

pub(super) mod arms;
pub(super) mod bridges;
pub(super) mod packing;
pub(super) mod shelters;
pub(super) mod towers;

use super::wishes::Wish;
use super::yard::Yard;
use crate::assets::Form::{self, *};
use crate::assets::Stuff;
use crate::game::mission::Aim;

/// Pieces that must be balanced to be stacked.
const AWKWARD: &[Form] = &[T, L, J, S, Z, O, Arch];
/// Pieces that can have a wide top.
const BLOCKS: &[Form] = &[O, Arch, S, Z, T, L, J];
/// Pieces that stand firm under a lopsided load.
const PLINTHS: &[Form] = &[O, Arch, Beam3, I];
const SPIRES: &[Form] = &[Beam2, Beam3, T, L, J, Cube];

impl Yard<'_, '_> {
    /// Stacks so many pieces near a place.
    fn stack(&mut self, count: usize, palette: &[Form], at: f32, wish: Wish) -> Option<()> {
        (0..count).try_for_each(|_| self.lay(palette, Stuff::Steel, [at, 1.25], wish))
    }

    /// Puts a counterweight on one end of the last piece.
    fn weigh_down(&mut self, side: f32, stuff: Stuff) -> Option<()> {
        let weights: &[Form] = if stuff == Stuff::Ballast { &[Cube, Beam2] } else { &[O, L, J, T, Beam3] };
        self.lay(weights, stuff, self.near_last(2.5), Wish::Tail(side))
    }

    /// Spends the moves that are left on a spire over a place, with a pickup on top, and sets the goal.
    fn crown(&mut self, at: f32, goal: Aim) -> Option<()> {
        let count = self.moves_left();
        self.stack(count, SPIRES, at, Wish::High)?;
        self.ask(goal, if count > 0 { Self::top_pickup } else { Self::side_pickup });
        Some(())
    }
}

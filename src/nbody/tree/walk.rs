//! Gravity in one walk down the tree, cell to cell.
//!
//! Each cell is handed the sources that its parent could not settle. Those far enough away go into its
//! series; the rest are opened or handed on, and what reaches a leaf is summed body by body. A cell writes
//! only its own bodies, in an order fixed by the tree, so threads cannot change the result.

use std::hint::select_unpredictable;

use fearless_simd::{Level, Simd, dispatch};
use rayon::prelude::*;

use super::expansion::Expansion;
use super::near::Neighbours;
use super::order::body_index;
use super::{Cell, LEAST_DISTANCE, PARALLEL_BODIES, Tree, far};

/// A source this many times as heavy as a cell rules the field there, and no other cancels its error. So it
/// counts as no smaller than [`RULING_RADII`] of the cell's radii.
const RULING_MASS: f64 = 8.0;
const RULING_RADII: f64 = 3.0;

struct Walk<'a> {
    tree: &'a Tree,
    softening_squared: f64,
    /// Softening smooths the field as distance does, so this is added to each squared distance when deciding
    /// what is far.
    smoothing: f64,
    level: Level,
}

/// Lists that one thread reuses from cell to cell.
#[derive(Default)]
struct Scratch {
    /// The unsettled sources of each cell from the thread's first down to the present one.
    inherited: Vec<u32>,
    to_test: Vec<u32>,
    far: Vec<u32>,
    far_lanes: Vec<far::CellLanes>,
    neighbours: Neighbours,
}

impl Tree {
    /// Writes each body's acceleration, in the order of the bodies that the tree was made from.
    pub(crate) fn accelerations(&self, g: f64, accelerations: &mut [[f64; 2]]) {
        let (per_length, pull) = (1.0 / self.length, g * self.mass);
        let sorted = self.walk::<false>().0;
        // The writes are what miss the cache, so each thread reads all and writes only its own stretch.
        let stretch = accelerations.len().div_ceil(rayon::current_num_threads()).max(8 * PARALLEL_BODIES);
        accelerations.par_chunks_mut(stretch).enumerate().for_each(|(number, own)| {
            let (last, mut discarded) = (own.len() - 1, [0.0; 2]);
            for (&key, acceleration) in self.keys.iter().zip(&sorted) {
                let index = body_index(key).wrapping_sub(number * stretch);
                let place = select_unpredictable(index <= last, &mut own[index.min(last)], &mut discarded);
                *place = acceleration.map(|along| along * per_length * per_length * pull);
            }
        });
    }

    pub(crate) fn potential_energy(&self, g: f64) -> f64 {
        // Each pair is met from both sides.
        self.walk::<true>().1 / 2.0 / self.length * g * self.mass * self.mass
    }

    fn walk<const ENERGY: bool>(&self) -> (Vec<[f64; 2]>, f64) {
        let softening_squared = self.softening.max(LEAST_DISTANCE).powi(2);
        // Smoothing can make a cell far from itself, which would count each body's energy with itself.
        let smoothing = if ENERGY { 0.0 } else { self.softening.powi(2) };
        let walk = Walk { tree: self, softening_squared, smoothing, level: Level::new() };
        let mut accelerations = vec![[0.0; 2]; self.points.len()];
        let scratch = &mut Scratch { inherited: vec![0], ..Scratch::default() };
        let energy = walk.visit::<ENERGY>(0, Expansion::default(), 0, scratch, &mut accelerations);
        (accelerations, energy)
    }
}

impl Walk<'_> {
    /// Writes to `out` the accelerations of the bodies in the cell at `index`, whose sources are
    /// `scratch.inherited[first_source..]`. With `ENERGY`, returns their potential energy.
    fn visit<const ENERGY: bool>(
        &self,
        index: u32,
        mut field: Expansion,
        first_source: usize,
        scratch: &mut Scratch,
        out: &mut [[f64; 2]],
    ) -> f64 {
        let (cells, own_first) = (&self.tree.cells, scratch.inherited.len());
        let cell = &cells[index as usize];
        match cell.second {
            0 => self.sort_sources::<true>(cell, first_source, scratch),
            _ => self.sort_sources::<false>(cell, first_source, scratch),
        }
        let mut energy = dispatch!(self.level, simd => self.settle::<_, ENERGY>(simd, cell, own_first, &mut field, scratch, out));
        if let Some([first, second]) = cell.children(index) {
            let descend = |child: u32, first_source: usize, scratch: &mut Scratch, out: &mut [[f64; 2]]| {
                let centre = cells[child as usize].centre;
                self.visit::<ENERGY>(
                    child,
                    field.moved(centre.x - cell.centre.x, centre.y - cell.centre.y),
                    first_source,
                    scratch,
                    out,
                )
            };
            let worth_sharing = out.len() > PARALLEL_BODIES;
            let (low, high) = out.split_at_mut(cells[first as usize].range().len());
            let (low, high) = if worth_sharing {
                let mut other =
                    Scratch { inherited: scratch.inherited[own_first..].to_vec(), ..Scratch::default() };
                rayon::join(
                    || descend(first, own_first, scratch, low),
                    || descend(second, 0, &mut other, high),
                )
            } else {
                (descend(first, own_first, scratch, low), descend(second, own_first, scratch, high))
            };
            energy += low + high;
        }
        scratch.inherited.truncate(own_first);
        energy
    }

    /// Fills `far`, and appends what is still unsettled to `inherited`.
    ///
    /// Which way each source goes is too irregular for a processor to predict, so each is written to every
    /// list and only the right list's length moves on.
    fn sort_sources<const IS_LEAF: bool>(
        &self,
        cell: &Cell,
        first_source: usize,
        Scratch { inherited, to_test, far, .. }: &mut Scratch,
    ) {
        let cells = &self.tree.cells;
        let (ruling_mass, ruling_radius) = (RULING_MASS * cell.centre.mass, RULING_RADII * cell.radius);
        let opening_squared = self.tree.opening.0.powi(2);
        to_test.clear();
        to_test.extend_from_slice(&inherited[first_source..]);
        far.clear();
        let mut tested = 0;
        while tested < to_test.len() {
            let (round_end, count) = (to_test.len(), to_test.len() - tested);
            let (mut far_length, mut kept_length, mut opened_length) = (far.len(), inherited.len(), 0);
            far.resize(far_length + count, 0);
            inherited.resize(kept_length + count, 0);
            to_test.resize(round_end + 2 * count, 0);
            let (round, opened) = to_test[tested..].split_at_mut(count);
            for &source_index in &*round {
                let source = &cells[source_index as usize];
                let squared = cell.distance_squared(source);
                // A small source counts as the cell's size, or the series would be used too near its limit.
                let least =
                    select_unpredictable(source.centre.mass > ruling_mass, ruling_radius, cell.radius);
                let reach = cell.radius + if source.radius > least { source.radius } else { least };
                let is_far = reach * reach < opening_squared * (squared + self.smoothing);
                // The larger of two cells is the one to open. A leaf cannot be, so it opens all but specks.
                let is_worth_opening = if IS_LEAF {
                    !source.is_speck_to(cell, squared, self.tree.opening)
                } else {
                    source.radius > cell.radius
                };
                let is_opened = !is_far & (source.second != 0) & is_worth_opening;
                (far[far_length], inherited[kept_length]) = (source_index, source_index);
                opened[opened_length..][..2]
                    .copy_from_slice(&[source_index + 1, source_index + source.second]);
                far_length += usize::from(is_far);
                opened_length += 2 * usize::from(is_opened);
                kept_length += usize::from(!is_far & !is_opened);
            }
            far.truncate(far_length);
            inherited.truncate(kept_length);
            to_test.truncate(round_end + opened_length);
            tested = round_end;
        }
    }

    /// Adds the far sources to `field`. A leaf then sums its neighbours, which are `inherited[first_near..]`.
    #[inline(always)]
    fn settle<S: Simd, const ENERGY: bool>(
        &self,
        simd: S,
        cell: &Cell,
        first_near: usize,
        field: &mut Expansion,
        Scratch { inherited, far, far_lanes, neighbours, .. }: &mut Scratch,
        out: &mut [[f64; 2]],
    ) -> f64 {
        far::gather(&self.tree.cells, far, far_lanes);
        let energy = far::cells_on_cell::<S, ENERGY>(simd, far_lanes, cell, self.softening_squared, field);
        if cell.second != 0 {
            return energy;
        }
        energy + neighbours.pull::<S, ENERGY>(simd, self.tree, &inherited[first_near..], cell, field, out)
    }
}

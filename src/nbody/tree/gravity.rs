//! Gravity in one walk down the tree, cell to cell.
//!
//! Each cell is handed the sources that its parent could not settle. Those far enough away go into its
//! series; the rest are opened or handed on, and what reaches a leaf is summed body by body. A cell writes
//! only its own bodies, in an order fixed by the tree, so threads cannot change the result.

use std::hint::select_unpredictable;

use fearless_simd::{Level, Simd, dispatch};
use rayon::prelude::*;

use super::expansion::Expansion;
use super::{PARALLEL_BODIES, Point, SPAN, Tree, body_index, kernels};

/// Two cells interact as wholes when their radii add up to less than this share of the distance between them.
const OPENING_RATIO: f32 = 0.8;
/// The least softening, as a share of the system's extent. It keeps a body's pull on itself finite.
const LEAST_SOFTENING: f64 = 1e-8;
/// Softening smooths the field as distance does, so it counts towards how far off a cell is. Not under this
/// share of the system's extent, though, where that would turn the rounding of a cell's centre into a pull.
const LEAST_SMOOTHED_SOFTENING: f32 = 1e-4;

struct Walk<'a> {
    tree: &'a Tree,
    softening_squared: f32,
    /// This is added to each squared distance when deciding what is far.
    smoothing: f32,
    /// The depth of the potential of a unit mass at its own place. Unsoftened, it is left out as zero.
    well_depth: f32,
    level: Level,
}

/// Lists that one thread reuses from cell to cell.
#[derive(Default)]
struct Scratch {
    /// The unsettled sources of each cell from the thread's first down to the present one.
    inherited: Vec<u32>,
    to_test: Vec<u32>,
    far: Vec<u32>,
    far_lanes: Vec<kernels::CellLanes>,
    near_points: Vec<Point>,
}

impl Tree {
    /// Writes each body's acceleration, in the order of the bodies that the tree was made from.
    pub(crate) fn accelerations(&self, g: f64, softening: f64, accelerations: &mut [[f64; 2]]) {
        let scale = g * self.mass / self.length / self.length;
        let sorted = self.walk::<false>(softening).0;
        // The writes are what miss the cache, so each thread reads all and writes only its own stretch.
        let stretch = accelerations.len().div_ceil(rayon::current_num_threads()).max(8 * PARALLEL_BODIES);
        accelerations.par_chunks_mut(stretch).enumerate().for_each(|(number, own)| {
            let (last, mut discarded) = (own.len() - 1, [0.0; 2]);
            for (&key, acceleration) in self.keys.iter().zip(&sorted) {
                let index = body_index(key).wrapping_sub(number * stretch);
                let place = select_unpredictable(index <= last, &mut own[index.min(last)], &mut discarded);
                *place = acceleration.map(|along| f64::from(along) * scale);
            }
        });
    }

    pub(crate) fn potential_energy(&self, g: f64, softening: f64) -> f64 {
        // Each pair is met from both sides.
        self.walk::<true>(softening).1 / 2.0 * g * self.mass * self.mass / self.length
    }

    fn walk<const ENERGY: bool>(&self, softening: f64) -> (Vec<[f32; 2]>, f64) {
        let is_softened = softening / self.length > SPAN * LEAST_SOFTENING;
        let softening =
            (softening / self.length).clamp(SPAN * LEAST_SOFTENING, SPAN / LEAST_SOFTENING) as f32;
        let softening_squared = softening * softening;
        // Smoothing can make a cell far from itself, which would count each body's energy with itself.
        let smooths = !ENERGY && softening > LEAST_SMOOTHED_SOFTENING * SPAN as f32;
        let smoothing = if smooths { softening_squared } else { 0.0 };
        let well_depth = if is_softened { 1.0 / softening } else { 0.0 };
        let walk = Walk { tree: self, softening_squared, smoothing, well_depth, level: Level::new() };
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
        out: &mut [[f32; 2]],
    ) -> f64 {
        let (cells, own_first) = (&self.tree.cells, scratch.inherited.len());
        let cell = &cells[index as usize];
        self.sort_sources(index, first_source, scratch);
        let mut energy = f64::from(
            dispatch!(self.level, simd => self.settle::<_, ENERGY>(simd, index, &mut field, scratch, out)),
        );
        if let Some([first, second]) = cell.children(index) {
            let descend = |child: u32, first_source: usize, scratch: &mut Scratch, out: &mut [[f32; 2]]| {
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

    /// Fills `far_lanes`, and for a leaf `near_points`, and appends what is still unsettled to `inherited`.
    ///
    /// Which way each source goes is too irregular for a processor to predict, so each is written to every
    /// list and only the right list's length moves on.
    fn sort_sources(
        &self,
        index: u32,
        first_source: usize,
        Scratch { inherited, to_test, far, far_lanes, near_points }: &mut Scratch,
    ) {
        let cells = &self.tree.cells;
        let (cell, own_first) = (&cells[index as usize], inherited.len());
        // The larger of two cells is the one to open. A leaf cannot be, so it opens all.
        let opens_above = if cell.second == 0 { -1.0 } else { cell.radius };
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
                let (dx, dy) = (source.centre.x - cell.centre.x, source.centre.y - cell.centre.y);
                // A small source counts as the cell's size, or the series would be used too near its limit.
                let reach =
                    cell.radius + if source.radius > cell.radius { source.radius } else { cell.radius };
                let is_far =
                    reach * reach < OPENING_RATIO * OPENING_RATIO * (dx * dx + dy * dy + self.smoothing);
                let is_opened = !is_far & (source.second != 0) & (source.radius > opens_above);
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
        kernels::gather(cells, far, far_lanes);
        near_points.clear();
        for &leaf in inherited[own_first..].iter().filter(|_| cell.second == 0) {
            near_points.extend_from_slice(&self.tree.points[cells[leaf as usize].range()]);
        }
    }

    #[inline(always)]
    fn settle<S: Simd, const ENERGY: bool>(
        &self,
        simd: S,
        index: u32,
        field: &mut Expansion,
        scratch: &Scratch,
        out: &mut [[f32; 2]],
    ) -> f32 {
        let (cells, softening_squared) = (&self.tree.cells, self.softening_squared);
        let cell = &cells[index as usize];
        let energy =
            kernels::cells_on_cell::<S, ENERGY>(simd, &scratch.far_lanes, cell, softening_squared, field);
        if cell.second != 0 {
            return energy;
        }
        let own = &self.tree.points[cell.range()];
        energy
            + kernels::bodies_on_bodies::<S, ENERGY>(
                simd,
                &scratch.near_points,
                own,
                (cell.centre, field),
                softening_squared,
                self.well_depth,
                out,
            )
    }
}

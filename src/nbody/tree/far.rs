//! The pull of distant cells on a cell, four at a time.
//!
//! The loop is compiled for every instruction set, so all that it calls must be inlined into the dispatch.

use fearless_simd::f64x4;
use fearless_simd::prelude::*;

use super::expansion::Expansion;
use super::{Cell, SPAN};

const LANES: usize = 4;

/// The x, y, mass and three moments of four cells, a row of each.
pub(super) type CellLanes = [[f64; LANES]; 6];

/// Lays `sources` out in lanes. It is a pass of its own because a processor stalls on reading a row that it
/// has only just written piece by piece.
pub(super) fn gather(cells: &[Cell], sources: &[u32], batches: &mut Vec<CellLanes>) {
    // Spare lanes are far off and weigh nothing.
    let mut spare = [[0.0; LANES]; 6];
    spare[0] = [2.0 * SPAN; LANES];
    batches.clear();
    batches.resize(sources.len().div_ceil(LANES), spare);
    for (lanes, chunk) in batches.iter_mut().zip(sources.chunks(LANES)) {
        for (lane, &source) in (0..LANES).zip(chunk) {
            let Cell { centre, moments: [xx, xy, yy], .. } = cells[source as usize];
            for (row, value) in lanes.iter_mut().zip([centre.x, centre.y, centre.mass, xx, xy, yy]) {
                row[lane] = value;
            }
        }
    }
}

/// Adds the pull of `sources`, each as a mass with a quadrupole, to the series about `target`. With `ENERGY`,
/// returns their potential energy with it, without G.
#[inline(always)]
pub(super) fn cells_on_cell<S: Simd, const ENERGY: bool>(
    simd: S,
    sources: &[CellLanes],
    target: &Cell,
    softening_squared: f64,
    field: &mut Expansion,
) -> f64 {
    let zero = f64x4::splat(simd, 0.0);
    let (mut value, mut slope, mut curvature, mut third, mut energy) =
        ([zero; 2], [zero; 3], [zero; 4], [zero; 5], zero);
    for lanes in sources {
        let (dx, dy) = (
            f64x4::from_slice(simd, &lanes[0]) - target.centre.x,
            f64x4::from_slice(simd, &lanes[1]) - target.centre.y,
        );
        let (mass, xx) = (f64x4::from_slice(simd, &lanes[2]), f64x4::from_slice(simd, &lanes[3]));
        let (xy, yy) = (f64x4::from_slice(simd, &lanes[4]), f64x4::from_slice(simd, &lanes[5]));
        let near = f64x4::splat(simd, 1.0) / dx.mul_add(dx, dy.mul_add(dy, softening_squared)).sqrt();
        let (x, y, near2) = (dx * near, dy * near, near * near);
        let (x2, y2, near3, near4) = (x * x, y * y, near2 * near, near2 * near2);
        let near5 = near4 * near;
        // The first to fourth derivatives of 1/r, in the order of the series' terms.
        let d1 = [x * near2, y * near2];
        let d2 = [x2.mul_add(3.0, -1.0) * near3, x * y * 3.0 * near3, y2.mul_add(3.0, -1.0) * near3];
        let d3 = [
            x2.mul_add(15.0, -9.0) * (x * near4),
            x2.mul_add(15.0, -3.0) * (y * near4),
            y2.mul_add(15.0, -3.0) * (x * near4),
            y2.mul_add(15.0, -9.0) * (y * near4),
        ];
        let d4 = [
            x2.mul_add(105.0, -90.0).mul_add(x2, 9.0) * near5,
            x2.mul_add(105.0, -45.0) * (x * y * near5),
            x2.mul_add(105.0, -15.0).mul_add(y2, x2.mul_add(-15.0, 3.0)) * near5,
            y2.mul_add(105.0, -45.0) * (x * y * near5),
            y2.mul_add(105.0, -90.0).mul_add(y2, 9.0) * near5,
        ];
        add_weighted(&mut value, mass, &d1);
        add_weighted(&mut slope, mass, &d2);
        add_weighted(&mut curvature, mass, &d3);
        add_weighted(&mut third, mass, &d4);
        for (first, moment) in [(0, xx * 0.5), (1, xy), (2, yy * 0.5)] {
            add_weighted(&mut value, moment, &d3[first..]);
            add_weighted(&mut slope, moment, &d4[first..]);
        }
        if ENERGY {
            let ([own_xx, own_xy, own_yy], own) = (target.moments, target.centre.mass);
            let spread = (xx * own + mass * own_xx) * d2[0] + (yy * own + mass * own_yy) * d2[2];
            energy += mass * near * own + (xy * own + mass * own_xy) * d2[1] + spread * 0.5;
        }
    }
    add_lanes(&mut field.value, value);
    add_lanes(&mut field.slope, slope);
    add_lanes(&mut field.curvature, curvature);
    add_lanes(&mut field.third, third);
    -energy.reduce_sum()
}

#[inline(always)]
fn add_weighted<S: Simd, const N: usize>(sums: &mut [f64x4<S>; N], weight: f64x4<S>, terms: &[f64x4<S>]) {
    for index in 0..N {
        sums[index] = weight.mul_add(terms[index], sums[index]);
    }
}

#[inline(always)]
fn add_lanes<S: Simd, const N: usize>(totals: &mut [f64; N], sums: [f64x4<S>; N]) {
    for index in 0..N {
        totals[index] += sums[index].reduce_sum();
    }
}

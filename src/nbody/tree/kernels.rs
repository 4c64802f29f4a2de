//! The two inner loops, eight lanes at a time. Each is compiled for every instruction set, so all they call
//! must be inlined into the dispatch. With `ENERGY` they also return the potential energy, without G.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::expansion::Expansion;
use super::{Cell, Point, SPAN};

const LANES: usize = 8;

/// The x, y, mass and three moments of eight cells, a row of each.
pub(crate) type CellLanes = [[f32; LANES]; 6];

/// Lays `sources` out in lanes. It is a pass of its own because a processor stalls on reading a row that it
/// has only just written piece by piece.
pub(crate) fn gather(cells: &[Cell], sources: &[u32], batches: &mut Vec<CellLanes>) {
    // Spare lanes are far off and weigh nothing.
    let mut spare = [[0.0; LANES]; 6];
    spare[0] = [2.0 * SPAN as f32; LANES];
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

/// Adds the pull of `sources`, each as a mass with a quadrupole, to the series about `target`.
#[inline(always)]
pub(crate) fn cells_on_cell<S: Simd, const ENERGY: bool>(
    simd: S,
    sources: &[CellLanes],
    target: &Cell,
    softening_squared: f32,
    field: &mut Expansion,
) -> f32 {
    let zero = f32x8::splat(simd, 0.0);
    let (mut value, mut slope, mut curvature, mut third, mut energy) =
        ([zero; 2], [zero; 3], [zero; 4], [zero; 5], zero);
    for lanes in sources {
        let (dx, dy) = (
            f32x8::from_slice(simd, &lanes[0]) - target.centre.x,
            f32x8::from_slice(simd, &lanes[1]) - target.centre.y,
        );
        let (mass, xx) = (f32x8::from_slice(simd, &lanes[2]), f32x8::from_slice(simd, &lanes[3]));
        let (xy, yy) = (f32x8::from_slice(simd, &lanes[4]), f32x8::from_slice(simd, &lanes[5]));
        let near = f32x8::splat(simd, 1.0) / dx.mul_add(dx, dy.mul_add(dy, softening_squared)).sqrt();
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
fn add_weighted<S: Simd, const N: usize>(sums: &mut [f32x8<S>; N], weight: f32x8<S>, terms: &[f32x8<S>]) {
    for index in 0..N {
        sums[index] = weight.mul_add(terms[index], sums[index]);
    }
}

#[inline(always)]
fn add_lanes<S: Simd, const N: usize>(totals: &mut [f32; N], sums: [f32x8<S>; N]) {
    for index in 0..N {
        totals[index] += sums[index].reduce_sum();
    }
}

/// Writes the `accelerations` of `targets`: the series about `centre`, and the pull of each of `sources`.
#[inline(always)]
pub(crate) fn bodies_on_bodies<S: Simd, const ENERGY: bool>(
    simd: S,
    sources: &[Point],
    targets: &[Point],
    (centre, field): (Point, &Expansion),
    softening_squared: f32,
    well_depth: f32,
    accelerations: &mut [[f32; 2]],
) -> f32 {
    let (zero, mut energy) = (f32x8::splat(simd, 0.0), 0.0);
    for (targets, accelerations) in targets.chunks(LANES).zip(accelerations.chunks_mut(LANES)) {
        let mut lanes = [[0.0; LANES]; 2];
        for (lane, target) in targets.iter().enumerate() {
            (lanes[0][lane], lanes[1][lane]) = (target.x, target.y);
        }
        let (x, y) = (f32x8::from_slice(simd, &lanes[0]), f32x8::from_slice(simd, &lanes[1]));
        let [far_x, far_y] = field.value_at(
            x - centre.x,
            y - centre.y,
            #[inline(always)]
            |term| f32x8::splat(simd, term),
        );
        let (mut push_x, mut push_y, mut potential, mut coincident_mass) = (zero, zero, zero, zero);
        // A body's pull on itself comes out as zero, since the softening is never quite zero.
        for source in sources {
            let (dx, dy) = (x - source.x, y - source.y);
            let squared = dx.mul_add(dx, dy.mul_add(dy, softening_squared));
            // The quick reciprocal errs far less than the series do, but too much for the energy.
            let strength = if ENERGY {
                f32x8::splat(simd, source.mass) / (squared * squared.sqrt())
            } else {
                (squared * squared.sqrt()).approximate_recip() * source.mass
            };
            (push_x, push_y) = (dx.mul_add(strength, push_x), dy.mul_add(strength, push_y));
            if ENERGY {
                let is_apart = squared.simd_gt(softening_squared);
                potential += is_apart.select(strength * squared, zero);
                coincident_mass += is_apart.select(zero, f32x8::splat(simd, source.mass));
            }
        }
        let (total_x, total_y) = (far_x - push_x, far_y - push_y);
        for (lane, (acceleration, target)) in accelerations.iter_mut().zip(targets).enumerate() {
            *acceleration = [total_x[lane], total_y[lane]];
            if ENERGY {
                energy -=
                    target.mass * (potential[lane] + (coincident_mass[lane] - target.mass) * well_depth);
            }
        }
    }
    energy
}

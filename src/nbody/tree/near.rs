//! The pull of a leaf's neighbours, body by body and eight bodies at a time.
//!
//! The sums are in single precision, measured from the leaf's centre and in proportion to its size. What that
//! cannot hold, a neighbour far larger than the leaf or a pair far closer, is summed in double precision.
//! The loop is compiled for every instruction set, so all that it calls must be inlined into the dispatch.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, f64x4};

use super::expansion::Expansion;
use super::{Cell, LEAST_DISTANCE, Opening, Point, Tree};

const LANES: usize = 8;
/// The distances that single precision holds well, in leaf sizes.
const CLOSEST: f32 = 3e-4;
const FARTHEST: f64 = 1e6;
/// This keeps a body's pull on itself finite, and so zero.
const LEAST_SOFTENING: f32 = 1e-8;

/// Lists that one thread reuses from leaf to leaf.
#[derive(Default)]
pub(super) struct Neighbours {
    /// The x, y and mass of each source, in the leaf's frame.
    local: Vec<[f32; 3]>,
    /// The sources that do not fit that frame.
    distant: Vec<Point>,
}

/// What is taken from each of a point's x, y and mass, and what they are then multiplied by. Both are repeated
/// for a batch of points, so that a batch is converted as one run of numbers.
struct Frame {
    origin: [[f64; 3]; LANES],
    scale: [[f64; 3]; LANES],
}

impl Frame {
    #[inline(always)]
    fn new(centre: &Point, per_length: f64, per_mass: f64) -> Self {
        Self {
            origin: [[centre.x, centre.y, 0.0]; LANES],
            scale: [[per_length, per_length, per_mass]; LANES],
        }
    }

    #[inline(always)]
    fn convert(&self, points: &[Point], local: &mut [[f32; 3]]) {
        let numbers = bytemuck::cast_slice::<_, f64>(points).iter().zip(local.as_flattened_mut());
        for ((number, local), (origin, scale)) in
            numbers.zip(self.origin.as_flattened().iter().zip(self.scale.as_flattened()))
        {
            *local = ((number - origin) * scale) as f32;
        }
    }

    #[inline(always)]
    fn measure(&self, point: &Point) -> [f32; 3] {
        let mut local = [[0.0; 3]];
        self.convert(std::slice::from_ref(point), &mut local);
        local[0]
    }

    /// Appends the first `count` of `points`. Whole batches are quicker, so it reads on past them if it can.
    #[inline(always)]
    fn append(&self, points: &[Point], count: usize, local: &mut Vec<[f32; 3]>) {
        let length = local.len() + count;
        let (batches, rest) = points[..count.next_multiple_of(LANES).min(points.len())].as_chunks::<LANES>();
        for batch in batches {
            let mut converted = [[0.0; 3]; LANES];
            self.convert(batch, &mut converted);
            local.extend_from_slice(&converted);
        }
        for point in rest {
            local.push(self.measure(point));
        }
        local.truncate(length);
    }
}

/// A pull, and the depth of a potential.
#[derive(Clone, Copy, Default)]
struct Field {
    acceleration: [f64; 2],
    depth: f64,
}

impl Neighbours {
    /// Writes the `accelerations` of the bodies of `leaf`: its series, and the pull of the cells in `near`. With
    /// `ENERGY`, returns their potential energy with those cells, without G.
    #[inline(always)]
    pub(super) fn pull<S: Simd, const ENERGY: bool>(
        &mut self,
        simd: S,
        tree: &Tree,
        near: &[u32],
        leaf: &Cell,
        series: &Expansion,
        accelerations: &mut [[f64; 2]],
    ) -> f64 {
        let cells = || near.iter().map(|&index| &tree.cells[index as usize]);
        let per_length = 1.0 / leaf.radius.max(tree.softening).max(LEAST_DISTANCE);
        let mass = cells().map(|cell| cell.centre.mass).sum::<f64>().max(f64::MIN_POSITIVE);
        let frame = Frame::new(&leaf.centre, per_length, 1.0 / mass);
        self.local.clear();
        self.distant.clear();
        for cell in cells() {
            let points = points_of(tree, cell, leaf);
            let reach_squared = (leaf.distance_squared(cell) + cell.radius.powi(2)) * per_length.powi(2);
            if reach_squared < FARTHEST.powi(2) {
                let onward = if points.len() == 1 { points } else { &tree.points[cell.start as usize..] };
                frame.append(onward, points.len(), &mut self.local);
            } else {
                self.distant.extend_from_slice(points);
            }
        }
        let targets = &tree.points[leaf.range()];
        evaluate(simd, series, &leaf.centre, targets, accelerations);

        let softening = (tree.softening * per_length) as f32;
        // A quick root errs far less than the widest series do, but too much for anything finer.
        let is_rough = !ENERGY && tree.opening == Opening::WIDEST;
        let (depth_unit, mut energy) = (mass * per_length, 0.0);
        for (targets, accelerations) in targets.chunks(LANES).zip(accelerations.chunks_mut(LANES)) {
            let mut lanes = [[0.0; LANES]; 3];
            for (lane, target) in targets.iter().enumerate() {
                [lanes[0][lane], lanes[1][lane], lanes[2][lane]] = frame.measure(target);
            }
            let [x, y, depth, close] = match (is_rough, softening < CLOSEST) {
                (true, false) => {
                    sum_in_single::<S, ENERGY, true, false>(simd, &self.local, &lanes, softening)
                }
                (true, true) => sum_in_single::<S, ENERGY, true, true>(simd, &self.local, &lanes, softening),
                (false, _) => sum_in_single::<S, ENERGY, false, true>(simd, &self.local, &lanes, softening),
            };
            for (lane, (target, total)) in targets.iter().zip(accelerations).enumerate() {
                let mut field = Field::default();
                // Every body is close to itself.
                if close[lane] > 1.0 || tree.opening < Opening::FINE {
                    let sources = cells().flat_map(|cell| points_of(tree, cell, leaf));
                    field.add(
                        sources.filter(|&source| !std::ptr::eq(source, target)),
                        target,
                        tree.softening,
                    );
                } else {
                    field.acceleration =
                        [x[lane], y[lane]].map(|along| f64::from(along) * depth_unit * per_length);
                    field.depth = f64::from(depth[lane]) * depth_unit;
                    field.add(&self.distant, target, tree.softening);
                }
                *total = [total[0] + field.acceleration[0], total[1] + field.acceleration[1]];
                energy -= if ENERGY { target.mass * field.depth } else { 0.0 };
            }
        }
        energy
    }
}

/// The points that stand for `cell` as a neighbour of `leaf`.
#[inline(always)]
fn points_of<'a>(tree: &'a Tree, cell: &'a Cell, leaf: &Cell) -> &'a [Point] {
    if cell.is_speck_to(leaf, leaf.distance_squared(cell), tree.opening) {
        std::slice::from_ref(&cell.centre)
    } else {
        &tree.points[cell.range()]
    }
}

impl Field {
    #[inline(always)]
    fn add<'a>(&mut self, sources: impl IntoIterator<Item = &'a Point>, target: &Point, softening: f64) {
        for source in sources {
            let (dx, dy) = (source.x - target.x, source.y - target.y);
            let distance = (dx * dx + dy * dy + softening * softening).sqrt();
            let near = if distance > LEAST_DISTANCE { 1.0 / distance } else { 0.0 };
            let depth = source.mass * near;
            self.acceleration[0] += depth * near * (near * dx);
            self.acceleration[1] += depth * near * (near * dy);
            self.depth += depth;
        }
    }
}

/// Writes the value of the `series` about `centre` at each of `targets`.
#[inline(always)]
fn evaluate<S: Simd>(
    simd: S,
    series: &Expansion,
    centre: &Point,
    targets: &[Point],
    values: &mut [[f64; 2]],
) {
    for (targets, values) in targets.chunks(4).zip(values.chunks_mut(4)) {
        let mut lanes = [[0.0; 4]; 2];
        for (lane, target) in targets.iter().enumerate() {
            (lanes[0][lane], lanes[1][lane]) = (target.x - centre.x, target.y - centre.y);
        }
        let [x, y] = series.value_at(
            f64x4::from_slice(simd, &lanes[0]),
            f64x4::from_slice(simd, &lanes[1]),
            #[inline(always)]
            |term| f64x4::splat(simd, term),
        );
        for (lane, value) in values.iter_mut().enumerate() {
            *value = [x[lane], y[lane]];
        }
    }
}

/// For eight targets, whose x, y and mass are the rows of `targets`: the pull along x and y, the depth of the
/// potential if `ENERGY`, and how many sources are too close if `COUNT_CLOSE`.
#[inline(always)]
fn sum_in_single<S: Simd, const ENERGY: bool, const ROUGH: bool, const COUNT_CLOSE: bool>(
    simd: S,
    sources: &[[f32; 3]],
    targets: &[[f32; LANES]; 3],
    softening: f32,
) -> [f32x8<S>; 4] {
    let (zero, one) = (f32x8::splat(simd, 0.0), f32x8::splat(simd, 1.0));
    let (x, y) = (f32x8::from_slice(simd, &targets[0]), f32x8::from_slice(simd, &targets[1]));
    let softening_squared = softening.max(LEAST_SOFTENING).powi(2);
    let (mut push_x, mut push_y, mut depth, mut coincident_mass, mut close) = (zero, zero, zero, zero, zero);
    for &[source_x, source_y, mass] in sources {
        let (dx, dy) = (x - source_x, y - source_y);
        let squared = dx.mul_add(dx, dy.mul_add(dy, softening_squared));
        let strength = if ROUGH {
            let near = rough_inverse_root(simd, squared);
            (near * near) * (near * mass)
        } else {
            f32x8::splat(simd, mass) / (squared * squared.sqrt())
        };
        (push_x, push_y) = (dx.mul_add(strength, push_x), dy.mul_add(strength, push_y));
        if COUNT_CLOSE {
            close += squared.simd_lt(CLOSEST * CLOSEST).select(one, zero);
        }
        if ENERGY {
            let is_apart = squared.simd_gt(softening_squared);
            depth += is_apart.select(strength * squared, zero);
            coincident_mass += is_apart.select(zero, f32x8::splat(simd, mass));
        }
    }
    if ENERGY && softening >= CLOSEST {
        depth += (coincident_mass - f32x8::from_slice(simd, &targets[2])) * (1.0 / softening);
    }
    [-push_x, -push_y, depth, close]
}

/// 1/√x to about four digits, which x86 has one quick instruction for.
#[inline(always)]
fn rough_inverse_root<S: Simd>(simd: S, value: f32x8<S>) -> f32x8<S> {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = simd.level().as_avx2() {
        use std::arch::x86_64::{__m256, _mm256_rsqrt_ps};
        fearless_simd::kernel!(
            #[inline(always)]
            fn estimate(avx2: Avx2, value: __m256) -> __m256 {
                _mm256_rsqrt_ps(value)
            }
        );
        let root: [f32; LANES] = bytemuck::cast(estimate(avx2, bytemuck::cast(<[f32; LANES]>::from(value))));
        return root.simd_into(simd);
    }
    f32x8::splat(simd, 1.0) / value.sqrt()
}

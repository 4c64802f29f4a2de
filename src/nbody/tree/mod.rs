//! A binary tree over bodies sorted along a Z-order curve, for gravity and for collisions.
//!
//! It works in single precision, on positions measured from the centre of mass in proportion to the
//! system's extent and on masses as shares of the total, so that no choice of units can overflow it.

mod expansion;
mod gravity;
mod kernels;
mod overlaps;

use rayon::prelude::*;

use super::Body;

/// A cell with more bodies than this is split.
const LEAF_BODIES: usize = 32;
/// The system's extent in the tree's units. At 1, the fifth power of the least distance would underflow.
const SPAN: f64 = 1024.0;
/// Less work than this is not worth handing to another thread.
const PARALLEL_BODIES: usize = 2048;
/// A sort key is 21 bits of x and 21 of y, interleaved, and then the body's index.
const AXIS_BITS: u32 = 21;
const INDEX_BITS: u32 = 64 - 2 * AXIS_BITS;
pub(crate) const MOST_BODIES: usize = 1 << INDEX_BITS;
/// One pass of the radix sort orders this many bits.
const DIGIT_BITS: u32 = 11;

#[derive(Clone, Copy, Default)]
struct Point {
    x: f32,
    y: f32,
    mass: f32,
}

/// Cells are stored depth first, so a cell's first child follows it.
#[derive(Clone, Copy, Default)]
struct Cell {
    /// The centre of mass and the mass.
    centre: Point,
    /// No body is farther than this from the centre.
    radius: f32,
    /// Σ m·x², Σ m·x·y and Σ m·y² about the centre.
    moments: [f32; 3],
    /// The cell holds the sorted points from `start` up to `end`.
    start: u32,
    end: u32,
    /// How many cells after this one its second child is stored, or 0 for a leaf.
    second: u32,
}

impl Cell {
    fn range(&self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }

    /// The indices of the cell's children, given its own `index`, or `None` for a leaf.
    fn children(&self, index: u32) -> Option<[u32; 2]> {
        (self.second != 0).then_some([index + 1, index + self.second])
    }

    /// The cell that holds `parts`, each a cell or a single body.
    fn enclosing(parts: impl Iterator<Item = Self> + Clone) -> Self {
        // A trace of weight for each part gives massless ones a centre too.
        let (mut x, mut y, mut mass, mut weights) = (0.0, 0.0, 0.0, 0.0);
        for Point { x: part_x, y: part_y, mass: part_mass } in parts.clone().map(|part| part.centre) {
            let weight = part_mass + 1e-20;
            (x, y, mass, weights) =
                (x + weight * part_x, y + weight * part_y, mass + part_mass, weights + weight);
        }
        let mut cell = Self { centre: Point { x: x / weights, y: y / weights, mass }, ..Self::default() };
        for part in parts {
            let (dx, dy) = (part.centre.x - cell.centre.x, part.centre.y - cell.centre.y);
            cell.radius = cell.radius.max((dx * dx + dy * dy).sqrt() + part.radius);
            for (axis, spread) in [dx * dx, dx * dy, dy * dy].into_iter().enumerate() {
                cell.moments[axis] += part.moments[axis] + part.centre.mass * spread;
            }
        }
        cell
    }
}

pub(crate) struct Tree {
    /// The sort key of each point, in rising order. The low bits say which body the point is.
    keys: Vec<u64>,
    points: Vec<Point>,
    cells: Vec<Cell>,
    /// The tree's units of length and mass, in the system's.
    length: f64,
    mass: f64,
}

impl Tree {
    /// Builds the tree. There must be at least one body and at most [`MOST_BODIES`].
    pub(crate) fn new(bodies: &[Body]) -> Self {
        assert!(bodies.len() <= MOST_BODIES, "too many bodies for a sort key");
        let Extent { least, greatest, mass, moment } = Extent::of(bodies);
        let length = ((greatest[0] - least[0]).max(greatest[1] - least[1]) / SPAN).max(f64::MIN_POSITIVE);
        let origin = if mass > 0.0 { moment.map(|moment| moment / mass) } else { least };
        let (per_length, per_mass) = (1.0 / length, 1.0 / mass.max(f64::MIN_POSITIVE));

        let key = |index: usize, body: &Body| {
            let [x, y] = [0, 1].map(|axis| {
                (body.position[axis] - least[axis]) * per_length * (f64::from((1 << AXIS_BITS) - 1) / SPAN)
            });
            (spread_bits(x as u32) << 1 | spread_bits(y as u32)) << INDEX_BITS | index as u64
        };
        let point = |body: &Body| {
            let [x, y] = [0, 1].map(|axis| ((body.position[axis] - origin[axis]) * per_length) as f32);
            Point { x, y, mass: (body.mass * per_mass) as f32 }
        };
        let numbered = bodies.par_iter().with_min_len(PARALLEL_BODIES).enumerate();
        let (mut keys, unsorted): (Vec<u64>, Vec<Point>) =
            numbered.map(|(index, body)| (key(index, body), point(body))).unzip();
        sort(&mut keys, rayon::current_num_threads());
        // Fetching at random from small points misses the cache far less than from whole bodies.
        let points =
            keys.par_iter().with_min_len(PARALLEL_BODIES).map(|&key| unsorted[body_index(key)]).collect();
        drop(unsorted);
        let mut tree = Self { keys, points, cells: Vec::new(), length, mass };
        let mut cells = Vec::with_capacity(4 * bodies.len() / LEAF_BODIES + 1);
        tree.build(0, bodies.len(), &mut cells);
        tree.cells = cells;
        tree
    }

    /// Appends the cells for a stretch of points.
    fn build(&self, start: usize, end: usize, cells: &mut Vec<Cell>) {
        let (own, mut second) = (cells.len(), 0);
        cells.push(Cell::default());
        let cell = if end - start <= LEAF_BODIES {
            Cell::enclosing(self.points[start..end].iter().map(|&centre| Cell { centre, ..Cell::default() }))
        } else {
            let middle = start + split(&self.keys[start..end]);
            if end - start > 8 * PARALLEL_BODIES {
                let mut later = Vec::new();
                rayon::join(|| self.build(start, middle, cells), || self.build(middle, end, &mut later));
                second = cells.len() - own;
                cells.append(&mut later);
            } else {
                self.build(start, middle, cells);
                second = cells.len() - own;
                self.build(middle, end, cells);
            }
            Cell::enclosing([cells[own + 1], cells[own + second]].into_iter())
        };
        cells[own] = Cell { start: start as u32, end: end as u32, second: second as u32, ..cell };
    }
}

fn body_index(key: u64) -> usize {
    key as usize & (MOST_BODIES - 1)
}

/// The index at which the highest bit that differs among the sorted `keys` changes. Bodies in one place are
/// split by their index bits.
fn split(keys: &[u64]) -> usize {
    let bit = 1 << (keys[0] ^ keys[keys.len() - 1]).ilog2();
    keys.partition_point(|key| key & bit == 0)
}

/// Puts a zero between each two bits.
fn spread_bits(value: u32) -> u64 {
    const SPREAD_BYTES: [u16; 256] = {
        let (mut table, mut byte) = ([0; 256], 1);
        while byte < 256 {
            table[byte] = table[byte / 2] << 2 | (byte & 1) as u16;
            byte += 1;
        }
        table
    };
    let [low, middle, high, _] = value.to_le_bytes().map(|byte| u64::from(SPREAD_BYTES[usize::from(byte)]));
    high << 32 | middle << 16 | low
}

/// Sorts in parallel, by giving each thread a share of the keys that is wholly above or below every other's.
fn sort(keys: &mut [u64], threads: usize) {
    if keys.len() < 2 * PARALLEL_BODIES {
        keys.sort_unstable();
    } else if threads < 2 {
        radix_sort(keys);
    } else {
        let (low, _, high) = keys.select_nth_unstable(keys.len() / 2);
        rayon::join(|| sort(low, threads.div_ceil(2)), || sort(high, threads.div_ceil(2)));
    }
}

/// Counts the keys into place by their top two digits, which leaves few ties to sort by comparison.
fn radix_sort(keys: &mut [u64]) {
    let mut spare = vec![0; keys.len()];
    sort_by_digit(keys, &mut spare, 64 - 2 * DIGIT_BITS);
    sort_by_digit(&spare, keys, 64 - DIGIT_BITS);
    keys.chunk_by_mut(|a, b| (a ^ b).leading_zeros() >= 2 * DIGIT_BITS).for_each(<[u64]>::sort_unstable);
}

fn sort_by_digit(keys: &[u64], sorted: &mut [u64], shift: u32) {
    let digit = |key: u64| (key >> shift) as usize % (1 << DIGIT_BITS);
    let (mut places, mut total) = ([0u32; 1 << DIGIT_BITS], 0);
    for &key in keys {
        places[digit(key)] += 1;
    }
    for place in &mut places {
        (*place, total) = (total, total + *place);
    }
    for &key in keys {
        sorted[places[digit(key)] as usize] = key;
        places[digit(key)] += 1;
    }
}

#[derive(Clone, Copy)]
struct Extent {
    least: [f64; 2],
    greatest: [f64; 2],
    mass: f64,
    moment: [f64; 2],
}

impl Extent {
    /// Sums the bodies in fixed chunks, so that the rounding does not depend on the number of threads.
    fn of(bodies: &[Body]) -> Self {
        let single = |&Body { position, mass, .. }: &Body| Self {
            least: position,
            greatest: position,
            mass,
            moment: position.map(|along| along * mass),
        };
        let chunks: Vec<_> = bodies
            .par_chunks(PARALLEL_BODIES)
            .filter_map(|chunk| chunk.iter().map(single).reduce(Self::union))
            .collect();
        chunks.into_iter().reduce(Self::union).expect("there is a body")
    }

    fn union(self, other: Self) -> Self {
        Self {
            least: [0, 1].map(|axis| self.least[axis].min(other.least[axis])),
            greatest: [0, 1].map(|axis| self.greatest[axis].max(other.greatest[axis])),
            mass: self.mass + other.mass,
            moment: [0, 1].map(|axis| self.moment[axis] + other.moment[axis]),
        }
    }
}

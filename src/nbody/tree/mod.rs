//! Gravity among many bodies, through a binary tree over bodies sorted along a Z-order curve.
//!
//! The tree and its series are in double precision. Only the sums between neighbours are in single, and each
//! leaf makes those in a frame of its own, so the accuracy does not depend on how the bodies are spread.

mod expansion;
mod far;
mod near;
mod order;
#[cfg(test)]
mod tests;
mod walk;

use rayon::prelude::*;

use self::order::{Bounds, body_index};
use super::Body;

/// A cell with more bodies than this is split.
const LEAF_BODIES: usize = 32;
/// Up to this many bodies, beside [`STRAY_RATIO`] times as many, are strays. Each gets a leaf of its own,
/// since a wide leaf would have to meet every body of the dense crowd beside it.
const MOST_STRAYS: usize = 256;
const STRAY_RATIO: usize = 128;
/// The greatest coordinate, in the tree's units. The series take fifth powers of distances, which neither
/// overflow nor underflow between this and [`LEAST_DISTANCE`].
const SPAN: f64 = 1e55;
const LEAST_DISTANCE: f64 = 1e-58;
/// Less work than this is not worth handing to another thread.
const PARALLEL_BODIES: usize = 2048;

#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Point {
    x: f64,
    y: f64,
    mass: f64,
}

/// Cells are stored depth first, so a cell's first child follows it.
#[derive(Clone, Copy, Default)]
struct Cell {
    /// The centre of mass and the mass.
    centre: Point,
    /// No body is farther than this from the centre. It is 0 only if all are in one place.
    radius: f64,
    /// Σ m·x², Σ m·x·y and Σ m·y² about the centre.
    moments: [f64; 3],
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

    fn distance_squared(&self, other: &Self) -> f64 {
        (other.centre.x - self.centre.x).powi(2) + (other.centre.y - self.centre.y).powi(2)
    }

    /// Whether this cell is so small, from anywhere in `target`, that it pulls as a point does.
    fn is_speck_to(&self, target: &Self, distance_squared: f64, opening: Opening) -> bool {
        let least_distance = target.radius + self.radius * (12.0 / opening.0.powi(2));
        (self.radius == 0.0) | (least_distance.powi(2) < distance_squared)
    }

    fn leaf(points: &[Point]) -> Self {
        let (mut cell, mut radius_squared) = (Self { centre: centre_of(points), ..Self::default() }, 0.0);
        for point in points {
            let squared = cell.add_moments(point);
            radius_squared = if squared > radius_squared { squared } else { radius_squared };
        }
        Self { radius: f64::sqrt(radius_squared), ..cell }
    }

    fn parent(children: [&Self; 2]) -> Self {
        let mut cell = Self { centre: centre_of(&children.map(|child| child.centre)), ..Self::default() };
        for child in children {
            cell.radius = cell.radius.max(cell.add_moments(&child.centre).sqrt() + child.radius);
            cell.moments = std::array::from_fn(|axis| cell.moments[axis] + child.moments[axis]);
        }
        cell
    }

    /// Returns the square of the point's distance from the centre.
    fn add_moments(&mut self, point: &Point) -> f64 {
        let (dx, dy) = (point.x - self.centre.x, point.y - self.centre.y);
        for (moment, spread) in self.moments.iter_mut().zip([dx * dx, dx * dy, dy * dy]) {
            *moment += point.mass * spread;
        }
        dx * dx + dy * dy
    }
}

/// The centre of mass and the mass. Measuring from one of the points makes it exact when all are in one place.
fn centre_of(points: &[Point]) -> Point {
    let first = points[0];
    let (mut x, mut y, mut mass, mut weights) = (0.0, 0.0, 0.0, 0.0);
    for point in points {
        // A trace of weight for each point gives massless ones a centre too.
        let weight = point.mass + 1e-150;
        (x, y) = (x + weight * (point.x - first.x), y + weight * (point.y - first.y));
        (mass, weights) = (mass + point.mass, weights + weight);
    }
    Point { x: first.x + x / weights, y: first.y + y / weights, mass }
}

/// Two cells interact as wholes when their radii add up to less than this share of the distance between them.
/// The error goes with its fourth power.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, serde::Serialize, serde::Deserialize)]
pub(crate) struct Opening(pub f64);

impl Opening {
    pub(crate) const WIDEST: Self = Self(0.8);
    /// Under this, the series err less than single precision can.
    const FINE: Self = Self(0.2);
}

pub(crate) struct Tree {
    /// The sort key of each point, whose low bits say which body the point is.
    keys: Vec<u64>,
    points: Vec<Point>,
    cells: Vec<Cell>,
    softening: f64,
    opening: Opening,
    /// The tree's units of length and mass, in the system's.
    length: f64,
    mass: f64,
}

impl Tree {
    /// Builds the tree of one body or more. Those heavier than `heaviest` are in it, but pull nothing.
    pub(crate) fn new(bodies: &[Body], heaviest: f64, softening: f64, opening: Opening) -> Self {
        assert!(bodies.len() <= order::MOST_BODIES, "too many bodies for a sort key");
        let mut keys: Vec<u64> = (0..bodies.len() as u64).collect();
        let bounds = Bounds::of(&keys, bodies);
        bounds.arrange(&mut keys, bodies);
        let size = [bounds.least, bounds.greatest]
            .as_flattened()
            .iter()
            .fold(softening, |size, along| along.abs().max(size));
        // Scaling by a power of two keeps every digit of every position.
        let length = (size.max(1e-200) / SPAN).log2().ceil().exp2();
        let mass = heaviest.max(f64::MIN_POSITIVE);
        let (per_length, per_mass) = (1.0 / length, 1.0 / mass);
        let builder = Builder { bodies, heaviest, per_length, per_mass };
        let mut points: Vec<_> =
            keys.par_iter().with_min_len(PARALLEL_BODIES).map(|&key| builder.point(key)).collect();
        let mut cells = Vec::with_capacity(4 * bodies.len() / LEAF_BODIES + 1);
        builder.build(Stretch { start: 0, keys: &mut keys, points: &mut points }, LEAF_BODIES, &mut cells);
        Self { keys, points, cells, softening: softening * per_length, opening, length, mass }
    }
}

/// The points of one cell, while the tree is built. They are the tree's from index `start` on.
struct Stretch<'a> {
    start: usize,
    keys: &'a mut [u64],
    points: &'a mut [Point],
}

struct Builder<'a> {
    bodies: &'a [Body],
    heaviest: f64,
    per_length: f64,
    per_mass: f64,
}

impl Builder<'_> {
    /// Appends the stretch's cell and those below it.
    fn build(&self, mut stretch: Stretch, leaf_bodies: usize, cells: &mut Vec<Cell>) {
        let (own, count) = (cells.len(), stretch.keys.len());
        let (start, end) = (stretch.start as u32, (stretch.start + count) as u32);
        let Some(middle) = (count > leaf_bodies).then(|| self.middle(&mut stretch)).flatten() else {
            return cells.push(Cell { start, end, ..Cell::leaf(stretch.points) });
        };
        let (keys, points) = (stretch.keys.split_at_mut(middle), stretch.points.split_at_mut(middle));
        let low = Stretch { start: stretch.start, keys: keys.0, points: points.0 };
        let high = Stretch { start: stretch.start + middle, keys: keys.1, points: points.1 };
        let build = |half: Stretch, cells: &mut Vec<Cell>| {
            let are_strays = half.points.len() <= MOST_STRAYS.min(count / STRAY_RATIO);
            self.build(half, if are_strays { 1 } else { leaf_bodies }, cells);
        };
        cells.push(Cell::default());
        let second = if count > 8 * PARALLEL_BODIES {
            let mut later = Vec::new();
            rayon::join(|| build(low, cells), || build(high, &mut later));
            let second = cells.len() - own;
            cells.append(&mut later);
            second
        } else {
            build(low, cells);
            let second = cells.len() - own;
            build(high, cells);
            second
        };
        cells[own] = Cell {
            start,
            end,
            second: second as u32,
            ..Cell::parent([&cells[own + 1], &cells[own + second]])
        };
    }

    /// Where to split these bodies, or `None` if all are in one place. Where the curve that they were sorted
    /// along is too coarse to part them, they get one of their own.
    fn middle(&self, Stretch { keys, points, .. }: &mut Stretch) -> Option<usize> {
        order::split(keys).or_else(|| {
            Bounds::of(keys, self.bodies).arrange(keys, self.bodies);
            let pairs = points.par_iter_mut().zip(&**keys).with_min_len(PARALLEL_BODIES);
            pairs.for_each(|(point, &key)| *point = self.point(key));
            order::split(keys)
        })
    }

    fn point(&self, key: u64) -> Point {
        let Body { position: [x, y], mass, .. } = self.bodies[body_index(key)];
        let mass = if mass > self.heaviest { 0.0 } else { mass * self.per_mass };
        Point { x: x * self.per_length, y: y * self.per_length, mass }
    }
}

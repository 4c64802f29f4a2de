//! Finding the circles that meet as each moves along a straight line. Times are shares of the step, from 0 to 1.

use nalgebra::Vector2;

use crate::nbody::Body;

pub(super) type V2 = Vector2<f64>;

/// A cell with more paths than this is halved.
const LEAF_PATHS: usize = 8;
/// Fewer paths than this are not worth handing to another thread.
const PARALLEL_PATHS: usize = 2048;

/// A circle that moves at a steady speed.
#[derive(Clone, Copy, Default)]
pub(super) struct Path {
    pub start: V2,
    pub end: V2,
    pub radius: f64,
}

/// One path as it is seen from another.
pub(super) struct Approach {
    offset: V2,
    change: V2,
    /// The distance at which they touch.
    pub reach: f64,
}

impl Path {
    pub(super) fn approach(&self, other: &Self) -> Approach {
        let offset = other.start - self.start;
        Approach { offset, change: other.end - self.end - offset, reach: self.radius + other.radius }
    }

    /// A path that holds all of `paths` at both ends of the step, and so all along it.
    fn around(paths: impl Iterator<Item = Self> + Clone) -> Self {
        let middle = |place: fn(Self) -> V2| {
            let bounds = paths
                .clone()
                .map(|path| (place(path).add_scalar(-path.radius), place(path).add_scalar(path.radius)));
            bounds
                .reduce(|a, b| (a.0.inf(&b.0), a.1.sup(&b.1)))
                .map_or(V2::zeros(), |(low, high)| (low + high) / 2.0)
        };
        let (start, end) = (middle(|path| path.start), middle(|path| path.end));
        let reach = |path: Self| {
            (path.start - start).norm_squared().max((path.end - end).norm_squared()).sqrt() + path.radius
        };
        // The margin keeps rounding from hiding two paths that only just touch.
        Self { start, end, radius: paths.map(reach).fold(0.0, f64::max) * (1.0 + 1e-9) }
    }

    fn coordinates(&self) -> [f64; 4] {
        [self.start.x, self.start.y, self.end.x, self.end.y]
    }
}

impl Approach {
    pub(super) fn offset_at(&self, time: f64) -> V2 {
        self.offset + self.change * time
    }

    /// When they would be nearest, if the step had no ends.
    fn nearest_time(&self) -> f64 {
        -self.offset.dot(&self.change) / self.change.norm_squared().max(f64::MIN_POSITIVE)
    }

    fn touches_after(&self, from: f64) -> bool {
        self.offset_at(self.nearest_time().clamp(from, 1.0)).norm_squared() <= self.reach * self.reach
    }

    /// The first time, no earlier than `from`, at which they touch or overlap.
    pub(super) fn first_touch(&self, from: f64) -> Option<f64> {
        if self.offset_at(from).norm_squared() <= self.reach * self.reach {
            return Some(from);
        }
        self.touches_after(from).then(|| {
            let nearest = self.nearest_time();
            let half_chord =
                (self.reach * self.reach - self.offset_at(nearest).norm_squared()).max(0.0).sqrt();
            (nearest - half_chord / self.change.norm()).clamp(from, 1.0)
        })
    }
}

/// What is done with the pairs that meet. Bodies are named by their indices.
pub(super) trait Visitor {
    fn visit(&mut self, bodies: [usize; 2], approach: &Approach);

    /// Two bodies of one group need not be visited. That keeps a heap of overlapping balls from costing the
    /// square of their number. Groups may grow and join during a search, but not part.
    fn group(&mut self, body: usize) -> Option<usize>;
}

/// A tree of paths, halved again and again by where they start or end.
pub(super) struct Sweep {
    /// Each body's index and path, in the tree's order.
    paths: Vec<(usize, Path)>,
    /// The path that holds each cell's. The children of cell n are 2n + 1 and 2n + 2.
    cells: Vec<Path>,
    /// Where each body is in `paths`.
    places: Vec<usize>,
}

/// A cell's number, and the stretch of paths that it holds.
#[derive(Clone, Copy)]
struct Cell {
    number: usize,
    start: usize,
    end: usize,
}

impl Cell {
    fn children(self) -> Option<[Self; 2]> {
        let Self { number, start, end } = self;
        let middle = start + (end - start) / 2;
        (end - start > LEAF_PATHS).then_some([
            Self { number: 2 * number + 1, start, end: middle },
            Self { number: 2 * number + 2, start: middle, end },
        ])
    }
}

impl Sweep {
    /// Follows from `before` to `after` each body that `radius_of` gives a radius.
    pub(super) fn new(before: &[Body], after: &[Body], radius_of: impl Fn(&Body) -> Option<f64>) -> Self {
        let path = |(index, (before, after)): (usize, (&Body, &Body))| {
            Some((
                index,
                Path { start: before.position.into(), end: after.position.into(), radius: radius_of(after)? },
            ))
        };
        let mut paths: Vec<_> = before.iter().zip(after).enumerate().filter_map(path).collect();
        halve(&mut paths);
        let mut places = vec![0; after.len()];
        for (place, &(body, _)) in paths.iter().enumerate() {
            places[body] = place;
        }
        let cells = vec![Path::default(); 2 * paths.len().div_ceil(LEAF_PATHS).next_power_of_two()];
        let mut sweep = Self { paths, cells, places };
        sweep.enclose(sweep.root(), None);
        sweep
    }

    pub(super) fn path(&self, body: usize) -> &Path {
        &self.paths[self.places[body]].1
    }

    pub(super) fn set_path(&mut self, body: usize, path: Path) {
        self.paths[self.places[body]].1 = path;
        self.enclose(self.root(), Some(self.places[body]));
    }

    /// Adds to where each path ends.
    pub(super) fn move_ends(&mut self, shift_of: impl Fn(usize) -> V2) {
        for (body, path) in &mut self.paths {
            path.end += shift_of(*body);
        }
        self.enclose(self.root(), None);
    }

    /// Visits once each pair that meets, except pairs within one of the visitor's groups.
    pub(super) fn pairs(&self, visitor: &mut impl Visitor) {
        Search { sweep: self, visitor, delegates: vec![None; self.cells.len()] }.within(self.root());
    }

    /// Visits each other body that `body` meets from the time `from` on.
    pub(super) fn partners(&self, body: usize, from: f64, mut visit: impl FnMut(usize, &Approach)) {
        let (path, mut pending) = (self.path(body), vec![self.root()]);
        while let Some(cell) = pending.pop() {
            if !path.approach(&self.cells[cell.number]).touches_after(from) {
                continue;
            }
            if let Some(children) = cell.children() {
                pending.extend(children);
                continue;
            }
            for (other, theirs) in self.held_by(cell) {
                let approach = path.approach(theirs);
                if *other != body && approach.touches_after(from) {
                    visit(*other, &approach);
                }
            }
        }
    }

    fn root(&self) -> Cell {
        Cell { number: 0, start: 0, end: self.paths.len() }
    }

    fn held_by(&self, cell: Cell) -> &[(usize, Path)] {
        &self.paths[cell.start..cell.end]
    }

    /// Works out the path of `cell` and those below it: all of them, or those that hold the one at `changed`.
    fn enclose(&mut self, cell: Cell, changed: Option<usize>) {
        if changed.is_some_and(|place| !(cell.start..cell.end).contains(&place)) {
            return;
        }
        self.cells[cell.number] = match cell.children() {
            Some(children) => {
                for child in children {
                    self.enclose(child, changed);
                }
                Path::around(children.iter().map(|child| self.cells[child.number]))
            }
            None => Path::around(self.held_by(cell).iter().map(|&(_, path)| path)),
        };
    }
}

/// Puts `paths` in the tree's order, splitting each stretch along the coordinate in which a sample is widest.
fn halve(paths: &mut [(usize, Path)]) {
    if paths.len() <= LEAF_PATHS {
        return;
    }
    let (mut least, mut greatest) = ([f64::MAX; 4], [f64::MIN; 4]);
    for (_, path) in paths.iter().step_by(paths.len().div_ceil(16)) {
        for (axis, along) in path.coordinates().into_iter().enumerate() {
            (least[axis], greatest[axis]) = (least[axis].min(along), greatest[axis].max(along));
        }
    }
    let axis =
        (0..4).max_by(|&a, &b| (greatest[a] - least[a]).total_cmp(&(greatest[b] - least[b]))).unwrap_or(0);
    let middle = paths.len() / 2;
    paths.select_nth_unstable_by(middle, |a, b| a.1.coordinates()[axis].total_cmp(&b.1.coordinates()[axis]));
    let (low, high) = paths.split_at_mut(middle);
    if middle > PARALLEL_PATHS {
        rayon::join(|| halve(low), || halve(high));
    } else {
        halve(low);
        halve(high);
    }
}

struct Search<'a, V> {
    sweep: &'a Sweep,
    visitor: &'a mut V,
    /// For each cell that is known to lie wholly in one group, one of its bodies.
    delegates: Vec<Option<usize>>,
}

impl<V: Visitor> Search<'_, V> {
    fn within(&mut self, cell: Cell) {
        if let Some([low, high]) = cell.children() {
            self.within(low);
            self.within(high);
            self.between(low, high);
        } else {
            let paths = self.sweep.held_by(cell);
            for (place, path) in paths.iter().enumerate() {
                self.compare(path, &paths[..place]);
            }
        }
        self.find_delegate(cell);
    }

    fn between(&mut self, one: Cell, other: Cell) {
        let (bounds, other_bounds) = (&self.sweep.cells[one.number], &self.sweep.cells[other.number]);
        if !bounds.approach(other_bounds).touches_after(0.0) || self.common_delegate([one, other]).is_some() {
            return;
        }
        match (one.children(), other.children()) {
            (Some(children), theirs) if theirs.is_none() || bounds.radius >= other_bounds.radius => {
                children.into_iter().for_each(|child| self.between(child, other));
            }
            (_, Some(children)) => children.into_iter().for_each(|child| self.between(one, child)),
            _ => {
                for path in self.sweep.held_by(one) {
                    if path.1.approach(other_bounds).touches_after(0.0) {
                        self.compare(path, self.sweep.held_by(other));
                    }
                }
            }
        }
        self.find_delegate(one);
        self.find_delegate(other);
    }

    fn compare(&mut self, (body, path): &(usize, Path), others: &[(usize, Path)]) {
        for (other, theirs) in others {
            let approach = path.approach(theirs);
            if approach.touches_after(0.0) {
                self.visitor.visit([*body, *other], &approach);
            }
        }
    }

    fn find_delegate(&mut self, cell: Cell) {
        if self.delegates[cell.number].is_none() {
            self.delegates[cell.number] = match cell.children() {
                Some(children) => self.common_delegate(children),
                None => self.one_of_group(self.sweep.held_by(cell).iter().map(|&(body, _)| body)),
            };
        }
    }

    fn common_delegate(&mut self, [one, other]: [Cell; 2]) -> Option<usize> {
        self.one_of_group([self.delegates[one.number]?, self.delegates[other.number]?].into_iter())
    }

    /// The first of `bodies`, if all are of one group.
    fn one_of_group(&mut self, mut bodies: impl Iterator<Item = usize>) -> Option<usize> {
        let first = bodies.next()?;
        let group = self.visitor.group(first)?;
        bodies.all(|body| self.visitor.group(body) == Some(group)).then_some(first)
    }
}

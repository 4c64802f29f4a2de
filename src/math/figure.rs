//! Flat figures made of convex polygons: how far apart two are, and where one would land on another.

pub(crate) type Vec2 = nalgebra::Vector2<f32>;

/// A place in the plane: a position, and the unit vector that local y points along.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Frame {
    pub origin: Vec2,
    pub up: Vec2,
}

impl Frame {
    pub(crate) fn right(self) -> Vec2 {
        Vec2::new(self.up.y, -self.up.x)
    }

    pub(crate) fn point(self, local: Vec2) -> Vec2 {
        self.origin + self.right() * local.x + self.up * local.y
    }

    /// This frame, turned anticlockwise about its origin.
    pub(crate) fn turned(self, angle: f32) -> Self {
        let (sin, cos) = libm::sincosf(angle);
        Self { up: self.up * cos - self.right() * sin, ..self }
    }

    pub(crate) fn raised(self, height: f32) -> Self {
        Self { origin: self.origin + self.up * height, ..self }
    }
}

/// Convex polygons, each anticlockwise. They may overlap.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Figure {
    pub parts: Vec<Vec<Vec2>>,
    /// A circle that holds all of it.
    centre: Vec2,
    radius: f32,
}

/// Where a moving figure would meet another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Meeting {
    pub travel: f32,
    pub point: Vec2,
}

impl Figure {
    pub(crate) fn new(parts: Vec<Vec<Vec2>>) -> Self {
        let radius = parts.iter().flatten().map(Vec2::norm).fold(0.0, f32::max);
        Self { parts, centre: Vec2::zeros(), radius }
    }

    pub(crate) fn rectangle(size: Vec2) -> Self {
        Self::new(vec![rectangle(-size / 2.0, size / 2.0)])
    }

    pub(crate) fn placed(&self, frame: Frame) -> Self {
        let parts = self.parts.iter().map(|part| part.iter().map(|&corner| frame.point(corner)).collect());
        Self { parts: parts.collect(), centre: frame.point(self.centre), radius: self.radius }
    }

    pub(crate) fn corners(&self) -> impl Iterator<Item = Vec2> + Clone {
        self.parts.iter().flatten().copied()
    }

    /// The distance to `other`, which is 0 if they overlap. It gives up, with `most`, at that distance.
    pub(crate) fn distance(&self, other: &Self, most: f32) -> f32 {
        if (self.centre - other.centre).norm() - self.radius - other.radius >= most {
            return most;
        }
        if self.overlaps(other, 0.0) {
            return 0.0;
        }
        let nearest = |from: &Self, to: &Self| {
            from.corners().map(|corner| to.edge_distance(corner)).fold(most, f32::min)
        };
        nearest(self, other).min(nearest(other, self))
    }

    /// The distance to a point, which is 0 inside.
    pub(crate) fn distance_to(&self, point: Vec2) -> f32 {
        let holds = |part: &Vec<Vec2>| edges(part).all(|[from, to]| (to - from).perp(&(point - from)) >= 0.0);
        if self.parts.iter().any(holds) { 0.0 } else { self.edge_distance(point) }
    }

    /// Whether they cut into each other by more than `depth`.
    pub(crate) fn overlaps(&self, other: &Self, depth: f32) -> bool {
        let has_separating_edge = |part: &[Vec2], beyond: &[Vec2]| {
            edges(part).any(|[from, to]| {
                let limit = depth * (to - from).norm();
                beyond.iter().all(|corner| (to - from).perp(&(corner - from)) <= limit)
            })
        };
        let cuts = |a: &[Vec2], b: &[Vec2]| !has_separating_edge(a, b) && !has_separating_edge(b, a);
        self.parts.iter().any(|a| other.parts.iter().any(|b| cuts(a, b)))
    }

    /// Adds each meeting of a corner and an edge that would come of moving this along the unit `direction`.
    pub(crate) fn sweep(&self, direction: Vec2, other: &Self, meetings: &mut Vec<Meeting>) {
        if direction.perp(&(other.centre - self.centre)).abs() > self.radius + other.radius {
            return;
        }
        for corner in self.corners() {
            let hits = other.rays_hit(corner, direction);
            meetings.extend(hits.map(|travel| Meeting { travel, point: corner + direction * travel }));
        }
        for corner in other.corners() {
            meetings
                .extend(self.rays_hit(corner, -direction).map(|travel| Meeting { travel, point: corner }));
        }
    }

    /// How far a ray goes to each edge by which it enters a part.
    fn rays_hit(&self, start: Vec2, direction: Vec2) -> impl Iterator<Item = f32> {
        self.parts.iter().flat_map(|part| edges(part)).filter_map(move |[from, to]| {
            let (edge, offset) = (to - from, start - from);
            let (crossing, along) = (edge.perp(&direction), offset.perp(&direction));
            (crossing > 1e-6 && (0.0..=crossing).contains(&along)).then(|| offset.perp(&edge) / crossing)
        })
    }

    /// The point of its edges that is nearest to `point`.
    pub(crate) fn nearest_point(&self, point: Vec2) -> Vec2 {
        let nearest = self
            .nearest_of_each_edge(point)
            .min_by(|a, b| (a - point).norm_squared().total_cmp(&(b - point).norm_squared()));
        nearest.unwrap_or(self.centre)
    }

    fn edge_distance(&self, point: Vec2) -> f32 {
        self.nearest_of_each_edge(point)
            .map(|nearest| (nearest - point).norm_squared())
            .fold(f32::MAX, f32::min)
            .sqrt()
    }

    fn nearest_of_each_edge(&self, point: Vec2) -> impl Iterator<Item = Vec2> {
        self.parts.iter().flat_map(|part| edges(part)).map(move |[from, to]| {
            from + (to - from)
                * ((point - from).dot(&(to - from)) / (to - from).norm_squared()).clamp(0.0, 1.0)
        })
    }
}

/// The corners of an upright rectangle, anticlockwise.
pub(crate) fn rectangle(low: Vec2, high: Vec2) -> Vec<Vec2> {
    vec![low, Vec2::new(high.x, low.y), high, Vec2::new(low.x, high.y)]
}

/// Each side of a polygon, as its two ends.
pub(crate) fn edges(corners: &[Vec2]) -> impl Iterator<Item = [Vec2; 2]> {
    let nexts = corners[1..].iter().chain(&corners[..1]);
    corners.iter().zip(nexts).map(|(&from, &to)| [from, to])
}

/// How a polygon's area is spread.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Moments {
    pub area: f32,
    pub centroid: Vec2,
    /// The means of x², y² and xy about the centroid.
    pub spread: [f32; 3],
}

impl Moments {
    /// By Green's theorem, for any simple anticlockwise polygon.
    pub(crate) fn of(corners: &[Vec2]) -> Self {
        let sum = |term: &dyn Fn(Vec2, Vec2) -> f32| {
            edges(corners).map(|[a, b]| a.perp(&b) * term(a, b)).sum::<f32>()
        };
        let area = sum(&|_, _| 0.5);
        let centroid = Vec2::new(sum(&|a, b| a.x + b.x), sum(&|a, b| a.y + b.y)) / (6.0 * area);
        let spread = [(0, 0), (1, 1), (0, 1)].map(|(i, j)| {
            let about_origin = sum(&|a, b| 2.0 * (a[i] * a[j] + b[i] * b[j]) + a[i] * b[j] + a[j] * b[i]);
            about_origin / (24.0 * area) - centroid[i] * centroid[j]
        });
        Self { area, centroid, spread }
    }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_4};

    use super::*;

    fn square(x: f32, y: f32, angle: f32) -> Figure {
        Figure::rectangle(Vec2::repeat(1.0))
            .placed(Frame { origin: Vec2::new(x, y), up: Vec2::y() }.turned(angle))
    }

    #[test]
    fn distances_are_between_the_nearest_points() {
        let unit = square(0.0, 0.0, 0.0);
        for (other, expected) in [
            (square(3.0, 0.2, 0.0), 2.0),
            (square(4.0, 5.0, 0.0), 5.0),
            (square(0.0, 2.0, FRAC_PI_4), 1.5 - FRAC_1_SQRT_2),
            (square(0.1, 0.1, FRAC_PI_4), 0.0),
        ] {
            assert!((unit.distance(&other, 9.0) - expected).abs() < 1e-5);
        }
        assert_eq!([Vec2::zeros(), Vec2::x() * 2.0].map(|point| unit.distance_to(point)), [0.0, 1.5]);
        assert_eq!([0.05, 0.15].map(|depth| unit.overlaps(&square(0.9, 0.0, 0.0), depth)), [true, false]);
    }

    #[test]
    fn a_falling_figure_first_meets_with_a_corner_of_either() {
        let first = |falling: Figure, lying: Figure| {
            let mut meetings = Vec::new();
            falling.sweep(-Vec2::y(), &lying, &mut meetings);
            meetings.iter().map(|meeting| meeting.travel).reduce(f32::min)
        };
        for (upper, lower) in [(FRAC_PI_4, 0.0), (0.0, FRAC_PI_4)] {
            let travel = first(square(0.2, 5.0, upper), square(0.0, 0.0, lower)).unwrap();
            assert!((travel - (4.5 - FRAC_1_SQRT_2)).abs() < 1e-5);
        }
        assert_eq!(first(square(1.01, 5.0, 0.0), square(0.0, 0.0, 0.0)), None);
    }

    #[test]
    fn a_right_triangle_has_its_textbook_moments() {
        let moments = Moments::of(&[Vec2::zeros(), Vec2::new(6.0, 0.0), Vec2::new(0.0, 3.0)]);
        assert_eq!((moments.area, moments.centroid), (9.0, Vec2::new(2.0, 1.0)));
        // b²/18, h²/18 and −bh/36.
        assert_eq!(moments.spread, [2.0, 0.5, -0.5]);
    }
}

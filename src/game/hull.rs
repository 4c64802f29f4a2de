//! The collider of a block that is a user's model: a convex hull with few corners.

use serde::{Deserialize, Serialize};

use crate::math::{Vec3, fibonacci_point};
use crate::physics::Shape;
use crate::words::{decimal, tr, trn};

const MOST_CORNERS: u32 = 96;
/// Corners lie on a grid of this many steps to a cube's edge, since nearly equal ones upset the hull.
const GRID: f32 = 1024.0;
/// No corner is farther from the origin than this along an axis, in cubes.
const REACH: f32 = 2.0;
/// A flat model is padded by this much on every side, to give it a mass.
const PADDING: f32 = 1.0 / 32.0;
/// A hull with less volume than this many cubes counts as flat.
const LEAST_VOLUME: f32 = 1e-3;

/// A replay carries it, and so plays without the model's file.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Vec<[f32; 3]>", into = "Vec<[f32; 3]>")]
pub(crate) struct Hull {
    corners: Vec<[f32; 3]>,
    shape: Shape,
}

impl Hull {
    /// Takes the farthest of `points` in each of many directions, so it lies just within their true hull.
    pub(crate) fn around(points: impl Iterator<Item = Vec3> + Clone) -> Result<Self, String> {
        const SPREAD: u32 = MOST_CORNERS - 6;
        // Directions crowd toward a flat model's thin axis, or they would all find its rim.
        let reach = points.clone().fold(Vec3::repeat(1.0 / GRID), |reach, point| reach.sup(&point.abs()));
        let spread = (0..SPREAD).map(|index| fibonacci_point(index, SPREAD, 0.3).component_div(&reach));
        let axes = (0..3).flat_map(|axis| [1.0, -1.0].map(|side| Vec3::ith(axis, side)));
        let directions = Vec::from_iter(spread.chain(axes));
        let mut farthest = vec![(f32::MIN, Vec3::zeros()); directions.len()];
        for point in points {
            for (best, direction) in farthest.iter_mut().zip(&directions) {
                if point.dot(direction) > best.0 {
                    *best = (point.dot(direction), point);
                }
            }
        }
        let padded_by = |padding: f32| {
            let mut corners = Vec::new();
            for ((_, point), direction) in farthest.iter().zip(&directions) {
                let corner = on_grid((point + direction.map(f32::signum) * padding).into());
                if !corners.contains(&corner) {
                    corners.push(corner);
                }
            }
            Self::try_from(corners)
        };
        padded_by(0.0).or_else(|_| padded_by(PADDING))
    }

    pub(crate) fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The height of its highest corner.
    pub(super) fn top(&self) -> f32 {
        self.corners.iter().map(|corner| corner[1]).fold(0.0, f32::max)
    }
}

fn on_grid(corner: [f32; 3]) -> [f32; 3] {
    corner.map(|along| (along * GRID).round() / GRID)
}

impl TryFrom<Vec<[f32; 3]>> for Hull {
    type Error = String;

    fn try_from(corners: Vec<[f32; 3]>) -> Result<Self, String> {
        if corners.len() > MOST_CORNERS as usize
            || !corners.as_flattened().iter().all(|along| along.abs() <= REACH)
        {
            return Err(trn!(
                MOST_CORNERS,
                "a block has at most {count} corner, each within {reach} of its origin",
                "a block has at most {count} corners, each within {reach} of its origin",
                reach = decimal(REACH)
            ));
        }
        let shape = Shape::convex_hull(corners.iter().map(|&corner| on_grid(corner).into()));
        let shape =
            shape.filter(|shape| shape.volume() >= LEAST_VOLUME).ok_or(tr("the block encloses no volume"))?;
        Ok(Self { corners, shape })
    }
}

impl From<Hull> for Vec<[f32; 3]> {
    fn from(hull: Hull) -> Self {
        hull.corners
    }
}

impl PartialEq for Hull {
    fn eq(&self, other: &Self) -> bool {
        self.corners == other.corners
    }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::PI;

    use super::*;
    use crate::assets::{Mesh, Primitive};
    use crate::math::random::Random;
    use crate::math::turn;

    fn volume(mesh: Mesh) -> f32 {
        Hull::around(mesh.vertices.iter().map(|vertex| vertex.position)).unwrap().shape().volume()
    }

    #[test]
    fn a_cube_is_exact_a_sphere_is_close_and_a_sheet_is_padded() {
        assert!((volume(Primitive::Cube.mesh()) - 1.0).abs() < 1e-5);
        assert!((0.92..1.0).contains(&(volume(Mesh::sphere(200)) / (PI / 6.0))));
        let slab = (1.0 + 2.0 * PADDING).powi(2) * 2.0 * PADDING;
        assert!((volume(Primitive::Rectangle.mesh()) / slab - 1.0).abs() < 1e-4);
    }

    #[test]
    fn a_low_pyramid_keeps_its_apex() {
        let base =
            [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(|[x, z]| Vec3::new(x, -0.0625, z));
        let hull = Hull::around(base.into_iter().chain([Vec3::y() * 0.0625])).unwrap();
        assert!((hull.shape().volume() - 4.0 * 0.125 / 3.0).abs() < 1e-5);
    }

    /// Needles, sheets and lattices are what hull algorithms trip on.
    #[test]
    fn any_cloud_of_points_has_a_hull_that_can_be_read_back() {
        let mut random = Random::new(1, 0);
        for case in 0..2000 {
            let mut pick = |options: &[f32]| options[random.range(0.0, options.len() as f32) as usize];
            let size = Vec3::new(1.0, pick(&[0.0, 1e-3, 0.02, 1.0]), pick(&[0.0, 1e-3, 0.02, 1.0]));
            let (count, steps, angle) =
                (pick(&[3.0, 4.0, 9.0, 300.0]), pick(&[1.0, 3.0, 1e6]), pick(&[0.0, 1e-3, 1.0]));
            let rotation = turn(random.direction(), angle);
            let point =
                |_| rotation * (random.direction() * steps).map(f32::round).component_mul(&size) / steps;
            let ends = [0.5, -0.5].map(|end| rotation * Vec3::x() * end);
            let points = Vec::from_iter((0..count as u32).map(point).chain(ends));
            let hull = Hull::around(points.into_iter()).unwrap_or_else(|cause| panic!("{case}: {cause}"));
            assert_eq!(serde_json::from_str::<Hull>(&serde_json::to_string(&hull).unwrap()).unwrap(), hull);
        }
    }
}

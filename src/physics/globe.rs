//! A convex hull of points spread over a sphere, which finds its farthest point without trying them all.
//!
//! That search is the inner loop of every contact with Earth, and a full one takes a third of a large pile's time.

use rapier3d::parry::bounding_volume::{Aabb, BoundingSphere};
use rapier3d::parry::mass_properties::MassProperties;
use rapier3d::parry::query::{PointProjection, PointQuery, Ray, RayCast, RayIntersection};
use rapier3d::parry::shape::{
    ConvexPolyhedron, FeatureId, PolygonalFeature, PolygonalFeatureMap, Shape, ShapeType, SupportMap,
    TypedShape,
};
use rapier3d::parry::utils::point_cloud_support_point;
use rapier3d::prelude::Vector;

use super::first_globes::FirstGlobe;
use crate::math::fibonacci_point;

#[derive(Clone)]
pub(crate) struct Globe {
    pub hull: ConvexPolyhedron,
    radius: f32,
    corners: Atlas<Vector>,
    /// Each face's normal, and its place in `features`.
    faces: Atlas<(Vector, usize)>,
    features: Vec<PolygonalFeature>,
    bounds: Aabb,
    spread: Spread,
}

/// How a globe's mass is spread.
#[derive(Clone, Copy)]
enum Spread {
    OfHull(Option<&'static FirstGlobe>),
    OfBall { volume: f32 },
}

impl Globe {
    pub(crate) fn new(radius: f32, count: u32) -> Self {
        let corners = corners(radius, count);
        let first = FirstGlobe::find(radius, corners.len());
        let hull = match first {
            Some(first) => ConvexPolyhedron::from_convex_mesh(
                first.corners.iter().map(|&index| corners[index]).collect(),
                &first.triangles,
            ),
            None => ConvexPolyhedron::from_convex_hull(&corners),
        };
        Self::of(radius, &corners, hull.expect(ENCLOSED), Spread::OfHull(first))
    }

    /// parry finds a hull's first faces and its inertia with the platform's `cos` and `acos`, whose last bit
    /// differs between machines. This one has a mesh of our own, and an even ball's inertia.
    pub(crate) fn portable(radius: f32, count: u32) -> Self {
        let corners = corners(radius, count);
        let hull = ConvexPolyhedron::from_convex_mesh(corners.clone(), &triangles(&corners)).expect(ENCLOSED);
        let volume = |[a, b, c]: [u32; 3]| {
            corners[a as usize].dot(corners[b as usize].cross(corners[c as usize])) / 6.0
        };
        let volume = hull.to_trimesh().1.into_iter().map(volume).sum();
        Self::of(radius, &corners, hull, Spread::OfBall { volume })
    }

    fn of(radius: f32, corners: &[Vector], hull: ConvexPolyhedron, spread: Spread) -> Self {
        // Of two faces that tie, the lower is taken, and old replays depend on that.
        let mut normals: Vec<_> = hull.faces().iter().map(|face| face.normal).collect();
        normals.sort_by(|a, b| a.y.total_cmp(&b.y));
        let feature = |&normal: &Vector| {
            let mut feature = PolygonalFeature::default();
            hull.local_support_feature(normal, &mut feature);
            feature
        };
        // No direction is more radians than this from a corner or from a face's normal.
        let reach = 2.8 / (corners.len() as f32).sqrt();
        Self {
            radius: corners[0].length(),
            bounds: hull.local_aabb(),
            corners: Atlas::new(corners.iter().map(|&corner| (corner / radius, corner)), reach),
            faces: Atlas::new(
                normals.iter().zip(0..).map(|(&normal, index)| (normal, (normal, index))),
                reach,
            ),
            features: normals.iter().map(feature).collect(),
            hull,
            spread,
        }
    }
}

// Not translated: the message of a panic.
const ENCLOSED: &str = "points spread over a sphere enclose a volume";

fn corners(radius: f32, count: u32) -> Vec<Vector> {
    (0..count).map(|index| (fibonacci_point(index, count, 0.0) * radius).into()).collect()
}

/// The hull of points on a sphere, wound outward. Each point replaces the faces that it sees by a fan.
fn triangles(corners: &[Vector]) -> Vec<[u32; 3]> {
    let at = |index: u32| nalgebra::Vector3::from(corners[index as usize].to_array()).cast::<f64>();
    let mut faces = vec![[0, 1, 2], [0, 2, 1]];
    for next in 3..corners.len() as u32 {
        let sees = |&mut [a, b, c]: &mut [u32; 3]| {
            (at(b) - at(a)).cross(&(at(c) - at(a))).dot(&(at(next) - at(a))) > 0.0
        };
        let edges: Vec<_> =
            faces.extract_if(.., sees).flat_map(|[a, b, c]| [[a, b], [b, c], [c, a]]).collect();
        let horizon = edges.iter().filter(|&&[from, to]| !edges.contains(&[to, from]));
        faces.extend(horizon.map(|&[from, to]| [from, to, next]));
    }
    faces
}

/// Things that lie in known directions, listed by the squares of a grid on each side of a cube.
#[derive(Clone)]
struct Atlas<T>(Vec<Vec<T>>);

impl<T: Copy> Atlas<T> {
    const GRID: usize = 16;

    /// Each square lists, in their order, the `things` whose unit directions are within `reach` of it.
    fn new(things: impl Iterator<Item = (Vector, T)>, reach: f32) -> Self {
        let things: Vec<_> = things.collect();
        let half_diagonal = std::f32::consts::SQRT_2 / Self::GRID as f32;
        let listing = |square: usize| {
            let (side, row, column) =
                (square / Self::GRID.pow(2), square / Self::GRID % Self::GRID, square % Self::GRID);
            let [u, v] = [row, column].map(|index| (2 * index + 1) as f32 / Self::GRID as f32 - 1.0);
            let mut middle = [if side < 3 { 1.0 } else { -1.0 }, u, v];
            middle.rotate_right(side % 3);
            let middle = Vector::from(middle).normalize();
            let near = things.iter().filter(|(direction, _)| {
                direction.distance_squared(middle) < (reach + half_diagonal).powi(2)
            });
            near.map(|&(_, thing)| thing).collect()
        };
        Self((0..6 * Self::GRID.pow(2)).map(listing).collect())
    }

    fn near(&self, direction: Vector) -> &[T] {
        let axis = direction.abs().max_position();
        let per_length = Self::GRID as f32 / 2.0 / direction[axis].abs();
        let [row, column] = [1, 2].map(|step| {
            ((direction[(axis + step) % 3] * per_length + Self::GRID as f32 / 2.0) as usize)
                .min(Self::GRID - 1)
        });
        let side = axis + if direction[axis] < 0.0 { 3 } else { 0 };
        &self.0[(side * Self::GRID + row) * Self::GRID + column]
    }
}

impl SupportMap for Globe {
    fn local_support_point(&self, direction: Vector) -> Vector {
        point_cloud_support_point(direction, self.corners.near(direction))
    }
}

impl PolygonalFeatureMap for Globe {
    fn local_support_feature(&self, direction: Vector, feature: &mut PolygonalFeature) {
        let facing = self.faces.near(direction).iter().map(|&(normal, index)| (normal.dot(direction), index));
        if let Some((_, index)) = facing.reduce(|best, next| if next.0 > best.0 { next } else { best }) {
            feature.clone_from(&self.features[index]);
        }
    }
}

impl RayCast for Globe {
    fn cast_local_ray_and_get_normal(&self, ray: &Ray, longest: f32, solid: bool) -> Option<RayIntersection> {
        self.hull.cast_local_ray_and_get_normal(ray, longest, solid)
    }
}

impl PointQuery for Globe {
    fn project_local_point(&self, point: Vector, solid: bool) -> PointProjection {
        self.hull.project_local_point(point, solid)
    }

    fn project_local_point_and_get_feature(&self, point: Vector) -> (PointProjection, FeatureId) {
        self.hull.project_local_point_and_get_feature(point)
    }
}

impl Shape for Globe {
    fn compute_local_aabb(&self) -> Aabb {
        self.bounds
    }

    fn compute_local_bounding_sphere(&self) -> BoundingSphere {
        BoundingSphere::new(Vector::ZERO, self.radius)
    }

    fn clone_dyn(&self) -> Box<dyn Shape> {
        Box::new(self.clone())
    }

    fn scale_dyn(&self, scale: Vector, subdivisions: u32) -> Option<Box<dyn Shape>> {
        self.hull.scale_dyn(scale, subdivisions)
    }

    fn mass_properties(&self, density: f32) -> MassProperties {
        let volume = match self.spread {
            Spread::OfBall { volume } => volume,
            Spread::OfHull(first) => {
                let kept = first.and_then(|first| first.mass_properties(density));
                return kept.unwrap_or_else(|| self.hull.mass_properties(density));
            }
        };
        // The facets lie inside the sphere, so the ball is a little smaller.
        let radius = libm::cbrtf(volume * 0.75 / std::f32::consts::PI);
        MassProperties::new(
            Vector::ZERO,
            volume * density,
            Vector::splat(0.4 * volume * density * radius * radius),
        )
    }

    fn shape_type(&self) -> ShapeType {
        ShapeType::Custom
    }

    fn as_typed_shape(&self) -> TypedShape<'_> {
        TypedShape::Custom(self)
    }

    fn ccd_thickness(&self) -> f32 {
        self.bounds.half_extents().min_element()
    }

    fn ccd_angular_thickness(&self) -> f32 {
        self.hull.ccd_angular_thickness()
    }

    fn is_convex(&self) -> bool {
        true
    }

    fn as_support_map(&self) -> Option<&dyn SupportMap> {
        Some(self)
    }

    fn as_polygonal_feature_map(&self) -> Option<(&dyn PolygonalFeatureMap, f32)> {
        Some((self, 0.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::random::Random;

    #[test]
    fn our_own_hull_is_the_one_that_parry_finds() {
        for count in [12, 14, 300, 1000] {
            let (ours, theirs) = (Globe::portable(20.0, count), Globe::new(20.0, count));
            assert_eq!(triangles(&corners(20.0, count)).len() as u32, 2 * count - 4);
            assert!(
                (ours.mass_properties(1.0).mass() / theirs.mass_properties(1.0).mass() - 1.0).abs() < 1e-4
            );
        }
    }

    #[test]
    fn the_atlas_holds_the_same_corner_and_face_as_a_full_search() {
        let mut random = Random::new(1, 0);
        for globe in [14, 300, 1000].map(|count| Globe::new(20.0, count)) {
            let scattered = (0..5000).map(|_| (random.direction() * random.range(0.01, 50.0)).into());
            for direction in scattered.chain([Vector::Y, -Vector::Y]) {
                let (mut quick, mut full) = (PolygonalFeature::default(), PolygonalFeature::default());
                globe.local_support_feature(direction, &mut quick);
                globe.hull.local_support_feature(direction, &mut full);
                assert_eq!(quick.vertices, full.vertices);
                assert_eq!(
                    globe.local_support_point(direction),
                    point_cloud_support_point(direction, globe.hull.points())
                );
            }
        }
    }
}

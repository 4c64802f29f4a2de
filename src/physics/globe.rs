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

use crate::math::fibonacci_point;

#[derive(Clone)]
pub(crate) struct Globe {
    pub hull: ConvexPolyhedron,
    /// In even steps of height, from the top down.
    corners: Vec<Vector>,
    /// No direction is more radians than this from a corner or from a face's normal, so only those within it
    /// of the direction's own height need be tried.
    reach: f32,
    /// Each face with its normal, from the one that faces most downward up.
    faces: Vec<(Vector, PolygonalFeature)>,
    bounds: Aabb,
}

impl Globe {
    pub(crate) fn new(radius: f32, count: u32) -> Self {
        let corners: Vec<Vector> =
            (0..count).map(|index| (fibonacci_point(index, count, 0.0) * radius).into()).collect();
        let hull = ConvexPolyhedron::from_convex_hull(&corners)
            .expect("points spread over a sphere enclose a volume");
        let face = |normal| {
            let mut feature = PolygonalFeature::default();
            hull.local_support_feature(normal, &mut feature);
            (normal, feature)
        };
        let mut faces: Vec<_> = hull.faces().iter().map(|each| face(each.normal)).collect();
        faces.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
        Self { bounds: hull.local_aabb(), hull, corners, faces, reach: 2.8 / (count as f32).sqrt() }
    }
}

impl SupportMap for Globe {
    fn local_support_point(&self, direction: Vector) -> Vector {
        let (count, height) = (self.corners.len(), direction.normalize_or_zero().y);
        let [first, last] = [height + self.reach, height - self.reach]
            .map(|edge| ((1.0 - edge) / 2.0 * count as f32) as usize);
        point_cloud_support_point(direction, &self.corners[first..(last + 1).min(count)])
    }
}

impl PolygonalFeatureMap for Globe {
    fn local_support_feature(&self, direction: Vector, feature: &mut PolygonalFeature) {
        let height = direction.normalize_or_zero().y;
        let [first, end] = [height - self.reach, height + self.reach]
            .map(|edge| self.faces.partition_point(|face| face.0.y < edge));
        let facing = self.faces[first..end].iter().map(|(normal, face)| (normal.dot(direction), face));
        if let Some((_, face)) = facing.reduce(|best, next| if next.0 > best.0 { next } else { best }) {
            feature.clone_from(face);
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
        BoundingSphere::new(Vector::ZERO, self.corners[0].length())
    }

    fn clone_dyn(&self) -> Box<dyn Shape> {
        Box::new(self.clone())
    }

    fn scale_dyn(&self, scale: Vector, subdivisions: u32) -> Option<Box<dyn Shape>> {
        self.hull.scale_dyn(scale, subdivisions)
    }

    fn mass_properties(&self, density: f32) -> MassProperties {
        self.hull.mass_properties(density)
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
    fn the_band_holds_the_same_corner_and_face_as_a_full_search() {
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
                    point_cloud_support_point(direction, &globe.corners)
                );
            }
        }
    }
}

//! Where a picture is taken from.

use nalgebra::{Perspective3, Vector2};

use crate::math::{Mat4, Quat, Vec3};

const FAR: f32 = 20_000.0;

/// A camera looks along its local −z axis, with y up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Camera {
    pub eye: Vec3,
    pub rotation: Quat,
    /// The distance from the eye to the point that the camera looks at.
    pub distance: f32,
    /// The angle seen across the shorter side of the picture, in radians.
    pub field_of_view: f32,
    pub near: f32,
    /// Slides the picture without turning the camera; 1 is half the picture's width or height.
    pub shift: Vector2<f32>,
}

impl Camera {
    /// The matrix from world space to clip space. `aspect` is the picture's width over its height.
    pub(crate) fn view_projection(&self, aspect: f32) -> Mat4 {
        let vertical = 2.0 * ((self.field_of_view / 2.0).tan() / aspect.min(1.0)).atan();
        let projection = Perspective3::new(aspect, vertical, self.near, FAR).into_inner();
        let view = self.rotation.inverse().to_homogeneous().prepend_translation(&-self.eye);
        Mat4::new_translation(&self.shift.push(0.0)) * projection * view
    }

    /// The point that the camera looks at.
    pub(crate) fn focus(&self) -> Vec3 {
        self.eye - self.rotation * Vec3::z() * self.distance
    }

    /// The point with this z that appears at `spot`, unless that is behind the camera. It undoes [`Self::locate`].
    pub(crate) fn point_at_depth(&self, spot: Vector2<f32>, aspect: f32, z: f32) -> Option<Vec3> {
        let clip = Vec3::new(2.0 * spot.x - 1.0, 1.0 - 2.0 * spot.y, 0.0);
        let ray = self.view_projection(aspect).try_inverse()?.transform_point(&clip.into()).coords - self.eye;
        let along = (z - self.eye.z) / ray.z;
        (along.is_finite() && along > 0.0).then(|| self.eye + ray * along)
    }

    /// Where a point appears, from (0, 0) at the top left to (1, 1), or `None` if it is behind the camera.
    pub(crate) fn locate(&self, point: Vec3, aspect: f32) -> Option<Vector2<f32>> {
        let clip = self.view_projection(aspect) * point.push(1.0);
        (clip.w > self.near).then(|| Vector2::new(1.0 + clip.x / clip.w, 1.0 - clip.y / clip.w) / 2.0)
    }
}

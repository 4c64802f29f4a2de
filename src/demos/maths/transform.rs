//! Building a 4×4 matrix from position, angles and scale, and taking it apart again.
//! Vectors are columns, and R = Ry·Rx·Rz.

use nalgebra::{Matrix3, Matrix4, Rotation3};

use crate::demos::V3;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Transform {
    pub position: V3,
    pub degrees: V3,
    pub scale: V3,
}

impl Transform {
    pub(crate) fn rotation(&self) -> Rotation3<f64> {
        let about = |axis: usize| Rotation3::new(V3::ith(axis, self.degrees[axis].to_radians()));
        about(1) * about(0) * about(2)
    }

    /// The translation, rotation and scale matrices T, R and S, in that order.
    pub(crate) fn factors(&self) -> [Matrix4<f64>; 3] {
        [
            Matrix4::new_translation(&self.position),
            self.rotation().to_homogeneous(),
            Matrix4::new_nonuniform_scaling(&self.scale),
        ]
    }

    pub(crate) fn matrix(&self) -> Matrix4<f64> {
        self.factors().into_iter().product()
    }

    /// Takes a matrix apart. A matrix cannot tell which axis was mirrored, so x is taken. A zero scale loses
    /// its column and with it the angles, and gives `None`.
    pub(crate) fn extracted_from(matrix: &Matrix4<f64>) -> Option<Self> {
        let linear: Matrix3<f64> = matrix.fixed_view::<3, 3>(0, 0).into();
        let mut scale = V3::from_fn(|axis, _| linear.column(axis).norm());
        if scale.min() < 1e-9 {
            return None;
        }
        scale.x *= linear.determinant().signum();
        let r = linear * Matrix3::from_diagonal(&scale.map(f64::recip));
        let cos_x = r.m21.hypot(r.m22);
        // At a pitch of ±90° the other two angles turn about one line, so y takes the whole turn.
        let (y, z) = if cos_x > 1e-9 {
            (r.m13.atan2(r.m33), r.m21.atan2(r.m22))
        } else {
            ((-r.m31).atan2(r.m11), 0.0)
        };
        let degrees = V3::new((-r.m23).atan2(cos_x), y, z).map(f64::to_degrees);
        Some(Self { position: matrix.column(3).xyz(), degrees, scale })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::random::Random;

    #[test]
    fn what_is_extracted_builds_the_same_matrix_also_when_mirrored_or_pitched_upright() {
        let mut random = Random::new(1, 0);
        let mut within = |limit: f32| V3::from_fn(|_, _| random.range(-limit, limit).into());
        for case in 0..300 {
            let mut built =
                Transform { position: within(100.0), degrees: within(360.0), scale: within(100.0) };
            built.degrees.x = [built.degrees.x, 90.0, -90.0][case % 3];
            let rebuilt = Transform::extracted_from(&built.matrix()).unwrap().matrix();
            assert!((rebuilt - built.matrix()).norm() < 1e-6, "{built:?}");
        }
    }
}

//! Turning a body so that its local y axis lies along a wanted direction.

use super::{Quat, Vec3, angle_between, perpendicular, turn};

/// The shortest turn that lays an orientation's y axis along a direction.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Facing {
    /// The angle of the turn, φ, in radians.
    pub angle: f32,
    /// The unit cross product of the present and the wanted up.
    pub axis: Vec3,
}

impl Facing {
    pub(crate) fn between(orientation: Quat, wanted_up: Vec3) -> Self {
        let up = orientation * Vec3::y();
        let cross = up.cross(&wanted_up.normalize());
        // Near opposite vectors rounding can tip the tiny cross product toward `up`, so that part is
        // removed. With none left, any axis at right angles will do.
        let axis = (cross - up * cross.dot(&up)).try_normalize(1e-9).unwrap_or_else(|| perpendicular(up));
        Self { angle: angle_between(up, wanted_up), axis }
    }

    /// Applies the turn by the Hamilton product, then renormalises so that rounding cannot build up.
    pub(crate) fn apply(self, orientation: Quat) -> Quat {
        Quat::new_normalize(turn(self.axis, self.angle).into_inner() * orientation.into_inner())
    }
}

/// `orientation`, turned so that its y axis lies along `wanted_up`.
pub(crate) fn face(orientation: Quat, wanted_up: Vec3) -> Quat {
    Facing::between(orientation, wanted_up).apply(orientation)
}

pub(crate) fn facing_error_deg(orientation: Quat, wanted_up: Vec3) -> f32 {
    angle_between(orientation * Vec3::y(), wanted_up).to_degrees()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::random::Random;

    #[test]
    fn error_is_the_angle_in_degrees() {
        assert!((facing_error_deg(Quat::identity(), Vec3::new(1.0, 1.0, 0.0)) - 45.0).abs() < 1e-4);
    }

    #[test]
    fn faces_any_direction_including_parallel_and_opposite() {
        let mut random = Random::new(1, 0);
        let turned = (0..2000).map(|_| turn(random.direction(), random.range(0.0, 6.3))).collect::<Vec<_>>();
        for start in turned.into_iter().chain([Quat::identity()]) {
            let up = start * Vec3::y();
            let nearly_opposite = -up + random.direction() * 1e-6;
            for wanted in [up, -up, nearly_opposite, random.direction() * 40.0] {
                let error = facing_error_deg(face(start, wanted), wanted);
                assert!(error < 0.01, "{error}° turning {up:?} to {wanted:?}");
            }
        }
    }

    #[test]
    fn stays_true_for_a_million_ticks() {
        let (mut orientation, mut worst) = (Quat::identity(), 0.0_f32);
        let axis = Vec3::new(0.3, 0.2, 1.0).normalize();
        for tick in 0..1_000_000 {
            let wanted = turn(axis, (tick % 960) as f32 / 960.0 * std::f32::consts::TAU) * Vec3::y();
            orientation = face(orientation, wanted);
            worst = worst.max(facing_error_deg(orientation, wanted));
        }
        assert!(worst < 0.01, "{worst}°");
    }
}

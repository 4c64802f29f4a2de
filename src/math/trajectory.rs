//! Closed-form paths for projectiles.

use std::f64::consts::TAU;

use nalgebra::{Matrix3, Vector3};

use super::Vec3;

type Vector = Vector3<f64>;

/// Where a projectile is at each moment after its launch. One call launches it; y is up.
///
/// ```
/// use space_elevator::Trajectory;
///
/// // Land on a point 10 m away after 2 s.
/// let shot = Trajectory::parabola([0.0; 3], [10.0, 0.0, 0.0], [0.0, -9.81, 0.0], 2.0);
/// assert_eq!(shot.position(2.0), [10.0, 0.0, 0.0]);
/// // Halfway there it is at its highest, gT²/8, and flying level.
/// assert_eq!(shot.position(1.0), [5.0, 4.905, 0.0]);
/// assert_eq!(shot.velocity(1.0), [5.0, 0.0, 0.0]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trajectory {
    start: Vector,
    velocity: Vector,
    acceleration: Vector,
    curve: Curve,
}

/// A level figure added to the steady motion. Rates are in radians a second.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Curve {
    None,
    Rose { size: f64, rate: f64 },
    Spiral { growth: f64, rate: f64 },
}

/// Keeps a time that is divided by away from zero, so that a shot with no flight time is merely very fast.
fn nonzero_duration(seconds: f64) -> f64 {
    seconds.max(1e-9)
}

impl Trajectory {
    /// A path at a steady velocity.
    pub fn straight(start: [f64; 3], velocity: [f64; 3]) -> Self {
        Self::accelerated(start, velocity, [0.0; 3])
    }

    /// A path with an acceleration of its own on each axis. To be back at the start on an axis at time T, use
    /// a = −2v/T; to be at a distance d, a = 2(d − vT)/T².
    ///
    /// ```
    /// // After 2 s: 10 m along x, and back at the start on z.
    /// let shot = space_elevator::Trajectory::accelerated([0.0; 3], [1.0, 0.0, 6.0], [4.0, 0.0, -6.0]);
    /// assert_eq!(shot.position(2.0), [10.0, 0.0, 0.0]);
    /// ```
    pub fn accelerated(start: [f64; 3], velocity: [f64; 3], acceleration: [f64; 3]) -> Self {
        Self {
            start: start.into(),
            velocity: velocity.into(),
            acceleration: acceleration.into(),
            curve: Curve::None,
        }
    }

    /// A path that falls under `gravity` and is at `target` after `flight_time`.
    pub fn parabola(start: [f64; 3], target: [f64; 3], gravity: [f64; 3], flight_time: f64) -> Self {
        let time = nonzero_duration(flight_time);
        let velocity =
            (Vector::from(target) - Vector::from(start)) / time - Vector::from(gravity) * (time / 2.0);
        Self::accelerated(start, velocity.into(), gravity)
    }

    /// The four-petal rose r = `size` · cos 2θ about `centre`, once in `period`, climbing at the speed `rise`.
    ///
    /// ```
    /// let rose = space_elevator::Trajectory::rose([0.0; 3], 5.0, 8.0, 0.5);
    /// // It starts at the tip of a petal, and an eighth of a period later it crosses the centre.
    /// assert_eq!(rose.position(0.0), [5.0, 0.0, 0.0]);
    /// let [x, y, z] = rose.position(1.0);
    /// assert!(x.hypot(z) < 1e-9 && y == 0.5);
    /// ```
    pub fn rose(centre: [f64; 3], size: f64, period: f64, rise: f64) -> Self {
        Self {
            curve: Curve::Rose { size, rate: TAU / nonzero_duration(period) },
            ..Self::straight(centre, [0.0, rise, 0.0])
        }
    }

    /// An Archimedean spiral that is `size` from `centre` after `turns` turns and `flight_time`, climbing at
    /// the speed `rise`.
    ///
    /// ```
    /// let spiral = space_elevator::Trajectory::spiral([0.0; 3], 6.0, 3.0, 4.0, 0.5);
    /// let [x, y, z] = spiral.position(4.0);
    /// assert!((x - 6.0).abs() < 1e-9 && y == 2.0 && z.abs() < 1e-9);
    /// ```
    pub fn spiral(centre: [f64; 3], size: f64, turns: f64, flight_time: f64, rise: f64) -> Self {
        let time = nonzero_duration(flight_time);
        let curve = Curve::Spiral { growth: size / time, rate: turns * TAU / time };
        Self { curve, ..Self::straight(centre, [0.0, rise, 0.0]) }
    }

    /// A path that swings wide and is at `target` after `flight_time`. `launch` is its first velocity in the
    /// [`Self::missile_frame`]: to the side, up, and toward the target.
    ///
    /// ```
    /// let missile = space_elevator::Trajectory::missile([0.0; 3], [0.0, 9.0, 0.0], [8.0, -3.0, 1.0], 2.0);
    /// assert_eq!(missile.position(2.0), [0.0, 9.0, 0.0]);
    /// ```
    pub fn missile(start: [f64; 3], target: [f64; 3], launch: [f64; 3], flight_time: f64) -> Self {
        let (time, launch) = (nonzero_duration(flight_time), Vector::from(launch));
        let arrival = Vector::z() * (Vector::from(target) - Vector::from(start)).norm();
        let acceleration = (arrival - launch * time) * (2.0 / (time * time));
        let to_world = Matrix3::from(Self::missile_frame(start, target));
        Self::accelerated(start, (to_world * launch).into(), (to_world * acceleration).into())
    }

    /// Three unit axes at right angles: to the side, up, and from `start` toward `target`.
    ///
    /// ```
    /// let [side, up, forward] = space_elevator::Trajectory::missile_frame([0.0; 3], [7.0, 0.0, 0.0]);
    /// assert_eq!((side, up, forward), ([0.0, 0.0, -1.0], [0.0, 1.0, 0.0], [1.0, 0.0, 0.0]));
    /// ```
    pub fn missile_frame(start: [f64; 3], target: [f64; 3]) -> [[f64; 3]; 3] {
        let forward =
            (Vector::from(target) - Vector::from(start)).try_normalize(1e-12).unwrap_or(Vector::z());
        // Straight up or down, the world's up gives no cross product.
        let side = Vector::y().cross(&forward).try_normalize(1e-12).unwrap_or(Vector::x());
        [side.into(), forward.cross(&side).into(), forward.into()]
    }

    /// Where the projectile is at `time`.
    pub fn position(&self, time: f64) -> [f64; 3] {
        let steady = self.start + self.velocity * time + self.acceleration * (time * time / 2.0);
        (steady + self.curve.offset_and_velocity(time).0).into()
    }

    /// The exact derivative of [`Self::position`].
    pub fn velocity(&self, time: f64) -> [f64; 3] {
        (self.velocity + self.acceleration * time + self.curve.offset_and_velocity(time).1).into()
    }

    /// The unit direction from where it is at `time` to where it is `step` later; `None` if it does not move.
    ///
    /// ```
    /// let arrow = space_elevator::Trajectory::straight([0.0; 3], [0.0, 0.0, -4.0]);
    /// assert_eq!(arrow.heading(1.0, 0.02), Some([0.0, 0.0, -1.0]));
    /// ```
    pub fn heading(&self, time: f64, step: f64) -> Option<[f64; 3]> {
        (Vector::from(self.position(time + step)) - Vector::from(self.position(time)))
            .try_normalize(0.0)
            .map(Into::into)
    }

    /// The acceleration that keeps a projectile on the path at `time`.
    pub(crate) fn acceleration(&self, time: f64) -> Vector {
        self.acceleration + self.curve.acceleration(time)
    }

    /// [`Self::position`] in the game's own precision.
    pub(crate) fn point(&self, time: f32) -> Vec3 {
        Vector::from(self.position(time.into())).cast()
    }
}

impl Curve {
    fn acceleration(self, time: f64) -> Vector {
        let (outward, around, rate) = match self {
            Self::None => return Vector::zeros(),
            Self::Rose { size, rate } => {
                let (sin, cos) = libm::sincos(2.0 * rate * time);
                (-5.0 * rate * rate * size * cos, -4.0 * rate * rate * size * sin, rate)
            }
            Self::Spiral { growth, rate } => (-rate * rate * growth * time, 2.0 * rate * growth, rate),
        };
        let (sin, cos) = libm::sincos(rate * time);
        Vector::new(cos, 0.0, sin) * outward + Vector::new(-sin, 0.0, cos) * around
    }

    fn offset_and_velocity(self, time: f64) -> (Vector, Vector) {
        let (radius, outward_speed, rate) = match self {
            Self::None => return (Vector::zeros(), Vector::zeros()),
            Self::Rose { size, rate } => {
                let (sin, cos) = libm::sincos(2.0 * rate * time);
                (size * cos, -2.0 * rate * size * sin, rate)
            }
            Self::Spiral { growth, rate } => (growth * time, growth, rate),
        };
        let (sin, cos) = libm::sincos(rate * time);
        let (outward, around) = (Vector::new(cos, 0.0, sin), Vector::new(-sin, 0.0, cos));
        (outward * radius, outward * outward_speed + around * (radius * rate))
    }
}

/// A game vector as the trajectory calls take it.
pub(crate) fn triple(vector: Vec3) -> [f64; 3] {
    vector.cast().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn velocity_is_the_derivative_of_position_on_every_kind_of_path() {
        for path in [
            Trajectory::parabola([1.0, 2.0, 3.0], [-4.0, 0.0, 8.0], [0.0, -9.81, 0.0], 3.0),
            Trajectory::rose([1.0, 0.0, 0.0], 4.0, 5.0, 0.3),
            Trajectory::spiral([0.0; 3], 5.0, 2.5, 4.0, 1.0),
            Trajectory::missile([0.0; 3], [0.0, -7.0, 0.0], [5.0, 2.0, -1.0], 2.0),
        ] {
            for time in [0.0, 0.7, 1.9] {
                let slope = (Vector::from(path.position(time + 1e-6))
                    - Vector::from(path.position(time - 1e-6)))
                    / 2e-6;
                assert!((slope - Vector::from(path.velocity(time))).norm() < 1e-6, "{path:?} at {time}");
            }
        }
    }
}

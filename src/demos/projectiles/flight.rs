//! A projectile on its way. It is given its path's launch velocity and acceleration, and is stepped from those alone.

use crate::Trajectory;
use crate::demos::{Canvas, Clock, Law, Quantity, State, V3};

/// The time over which a change of velocity is measured.
const PROBE_SECONDS: f64 = 1e-3;
/// A flight takes at least this many steps, which follow a spiral of ten turns to within a micrometre.
const FLIGHT_STEPS: f64 = 2000.0;
/// A look ahead is taken at every frame, so it takes no more steps than this.
const LOOK_STEPS: f64 = 200.0;
const PATH_SEGMENTS: u32 = 360;

#[derive(Clone)]
pub(crate) struct Flight {
    /// The closed form, which the flight should follow.
    pub path: Trajectory,
    pub duration: f64,
    /// The seconds since launch. They stop at `duration`, so that a projectile stays where it arrived.
    pub time: f64,
    pub position: V3,
    pub velocity: V3,
}

/// Newton's second law, for a state of position, velocity and time.
struct Steering<'a> {
    path: &'a Trajectory,
    step: f64,
}

fn state(position: V3, velocity: V3, time: f64) -> State<7> {
    [position.x, position.y, position.z, velocity.x, velocity.y, velocity.z, time].into()
}

impl Law<7> for Steering<'_> {
    fn rate(&self, now: State<7>) -> State<7> {
        state(now.fixed_rows::<3>(3).into(), self.path.acceleration(now[6]), 1.0)
    }

    fn longest_step(&self, _: State<7>) -> f64 {
        self.step
    }
}

impl Flight {
    pub(crate) fn new(path: Trajectory, duration: f64) -> Self {
        Self {
            path,
            duration,
            time: 0.0,
            position: path.position(0.0).into(),
            velocity: path.velocity(0.0).into(),
        }
    }

    pub(crate) fn advance(&mut self, seconds: f64) {
        // Summed steps can fall short of the duration by a rounding error.
        let time = self.time + seconds;
        let time = if time > self.duration - 1e-9 { self.duration } else { time };
        (self.position, self.velocity) = self.after(time - self.time, self.duration / FLIGHT_STEPS);
        self.time = time;
    }

    /// The position and the velocity `seconds` from now, by steps no longer than `step`.
    fn after(&self, seconds: f64, step: f64) -> (V3, V3) {
        let law = Steering { path: &self.path, step };
        let end = law.advance(state(self.position, self.velocity, self.time), seconds);
        (end.fixed_rows::<3>(0).into(), end.fixed_rows::<3>(3).into())
    }

    /// Where it will be `seconds` from now, if it flies on past its arrival.
    pub(crate) fn ahead(&self, seconds: f64) -> V3 {
        self.after(seconds, (self.duration / FLIGHT_STEPS).max(seconds / LOOK_STEPS)).0
    }

    pub(crate) fn has_arrived(&self) -> bool {
        self.time >= self.duration
    }

    pub(crate) fn clock(&self) -> Clock {
        Clock::in_seconds(self.time)
    }

    /// Where the closed form puts it at `time`.
    pub(crate) fn planned(&self, time: f64) -> V3 {
        self.path.position(time).into()
    }

    /// How fast the velocity changes over the next moment.
    pub(crate) fn measured_acceleration(&self) -> V3 {
        (self.after(PROBE_SECONDS, PROBE_SECONDS).1 - self.velocity) / PROBE_SECONDS
    }

    /// The path from the launch to now.
    pub(crate) fn flown(&self) -> Vec<V3> {
        self.until(self.time)
    }

    pub(crate) fn whole_path(&self) -> Vec<V3> {
        self.until(self.duration)
    }

    /// Scales the arrows of a `quantity`, velocity or acceleration, so that the flight's longest fits in `length`.
    pub(crate) fn fit_arrows(&self, canvas: &mut Canvas, quantity: Quantity, length: f64) {
        let size = |time| match quantity {
            Quantity::Velocity => V3::from(self.path.velocity(time)).norm(),
            _ => self.path.acceleration(time).norm(),
        };
        let greatest =
            (0..=8).map(|eighth| size(self.duration * f64::from(eighth) / 8.0)).fold(0.0, f64::max);
        canvas.fit_arrows(quantity, greatest, length);
    }

    /// The arrows of its velocity and its acceleration.
    pub(crate) fn draw_arrows(&self, canvas: &mut Canvas) {
        canvas.sized_arrow(self.position, self.velocity, Quantity::Velocity, "v");
        canvas.sized_arrow(self.position, self.path.acceleration(self.time), Quantity::Acceleration, "a");
    }

    fn until(&self, end: f64) -> Vec<V3> {
        (0..=PATH_SEGMENTS)
            .map(|index| self.planned(end * f64::from(index) / f64::from(PATH_SEGMENTS)))
            .collect()
    }
}

/// What a drag sets to give three parameters this vector.
pub(crate) fn vector_values(names: [&'static str; 3], vector: V3) -> Vec<(&'static str, f64)> {
    names.into_iter().zip(vector.iter().copied()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stepping_follows_the_tightest_curves_to_a_micrometre() {
        for path in [
            Trajectory::rose([0.0; 3], 100.0, 0.5, 20.0),
            Trajectory::spiral([0.0; 3], 100.0, 10.0, 0.5, 1.0),
        ] {
            let mut flight = Flight::new(path, 0.5);
            while !flight.has_arrived() {
                flight.advance(1.0 / 120.0);
                assert!((flight.position - flight.planned(flight.time)).norm() < 1e-6, "{path:?}");
            }
        }
    }
}

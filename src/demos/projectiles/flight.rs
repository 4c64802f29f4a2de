//! A projectile on its way, and what can be measured from the places it passes.

use crate::Trajectory;
use crate::demos::V3;

/// The time between the positions that velocity and acceleration are measured from.
const PROBE_SECONDS: f64 = 1e-4;
const PATH_SEGMENTS: u32 = 360;

#[derive(Clone)]
pub(crate) struct Flight {
    pub path: Trajectory,
    pub duration: f64,
    /// The seconds since launch. They stop at `duration`, so that a projectile stays where it arrived.
    pub time: f64,
}

impl Flight {
    pub(crate) fn new(path: Trajectory, duration: f64) -> Self {
        Self { path, duration, time: 0.0 }
    }

    pub(crate) fn advance(&mut self, seconds: f64) {
        // Summed steps can fall short of the duration by a rounding error.
        let time = self.time + seconds;
        self.time = if time > self.duration - 1e-9 { self.duration } else { time };
    }

    pub(crate) fn has_arrived(&self) -> bool {
        self.time >= self.duration
    }

    pub(crate) fn at(&self, time: f64) -> V3 {
        self.path.position(time).into()
    }

    pub(crate) fn position(&self) -> V3 {
        self.at(self.time)
    }

    pub(crate) fn velocity(&self) -> V3 {
        (self.at(self.time + PROBE_SECONDS) - self.at(self.time - PROBE_SECONDS)) / (2.0 * PROBE_SECONDS)
    }

    pub(crate) fn acceleration(&self) -> V3 {
        // A second difference loses twice the digits, so it needs a longer interval.
        let interval = 10.0 * PROBE_SECONDS;
        (self.at(self.time + interval) + self.at(self.time - interval) - 2.0 * self.position())
            / interval.powi(2)
    }

    /// The path from the launch to now.
    pub(crate) fn flown(&self) -> Vec<V3> {
        self.until(self.time)
    }

    pub(crate) fn whole_path(&self) -> Vec<V3> {
        self.until(self.duration)
    }

    /// The factor that draws the greatest velocity of the flight as an arrow of this length.
    pub(crate) fn velocity_scale(&self, length: f64) -> f64 {
        let speed = |eighth| V3::from(self.path.velocity(self.duration * f64::from(eighth) / 8.0)).norm();
        length / (0..=8).map(speed).fold(1e-3, f64::max)
    }

    fn until(&self, end: f64) -> Vec<V3> {
        (0..=PATH_SEGMENTS).map(|index| self.at(end * f64::from(index) / f64::from(PATH_SEGMENTS))).collect()
    }
}

/// What a drag sets to give three parameters this vector.
pub(crate) fn vector_values(names: [&'static str; 3], vector: V3) -> Vec<(&'static str, f64)> {
    names.into_iter().zip(vector.iter().copied()).collect()
}

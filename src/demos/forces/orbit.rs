//! A star's pull, and the timing of a lap round it.

use std::f64::consts::TAU;

use super::mover::Mover;
use crate::demos::V2;

pub(crate) const STAR_RADIUS: f64 = 0.7;

/// A planet's motion since the star last changed.
#[derive(Clone)]
pub(crate) struct Orbit {
    pub star: Star,
    start: Mover,
    swept: f64,
    seconds: f64,
    /// The time of the last lap, or 0 until the planet has been round once.
    pub period: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Star {
    pub position: V2,
    /// The constant of gravitation times the star's mass.
    pub strength: f64,
}

impl Star {
    /// The force on a mass at `at`. Inside the star it fades to nothing, as in any uniform ball.
    pub(crate) fn pull(self, mass: f64, at: V2) -> V2 {
        let toward = self.position - at;
        toward * self.strength * mass / toward.norm().max(STAR_RADIUS).powi(3)
    }
}

impl Orbit {
    pub(crate) fn new(star: Star, start: Mover) -> Self {
        Self { star, start, swept: 0.0, seconds: 0.0, period: 0.0 }
    }

    pub(crate) fn follow(&mut self, from: V2, to: V2, seconds: f64) {
        let (from, to) = (from - self.star.position, to - self.star.position);
        let turned = from.perp(&to).atan2(from.dot(&to)).abs();
        self.swept += turned;
        self.seconds += seconds;
        if self.swept >= TAU {
            self.swept -= TAU;
            let overshoot = seconds * self.swept / turned;
            (self.period, self.seconds) = (self.seconds - overshoot, overshoot);
        }
    }

    /// Kepler's third law, for a closed orbit that stays outside the star.
    pub(crate) fn kepler_period(&self) -> Option<f64> {
        let (offset, velocity, strength) =
            (self.start.position - self.star.position, self.start.velocity, self.star.strength);
        let axis = 1.0 / (2.0 / offset.norm() - velocity.norm_squared() / strength);
        let eccentricity = (1.0 - offset.perp(&velocity).powi(2) / (strength * axis)).max(0.0).sqrt();
        (axis > 0.0 && axis * (1.0 - eccentricity) > STAR_RADIUS)
            .then(|| TAU * (axis.powi(3) / strength).sqrt())
    }
}

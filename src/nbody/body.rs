//! One body.

use crate::math::brief;
use crate::words::tr;

/// A point mass, or a ball if it has a density. Units are any that agree with the system's G.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    /// A mass of zero makes a tracer, which is pulled but does not pull.
    pub mass: f64,
    /// The position, as x and y.
    pub position: [f64; 2],
    /// The velocity along x and along y.
    pub velocity: [f64; 2],
    /// The density of a ball. With none, the body is a point and never collides.
    pub density: Option<f64>,
    /// The system gives each body an id, which lasts through edits. A merged body takes the id of its heaviest
    /// part.
    pub(crate) id: u32,
}

impl Body {
    /// A point mass.
    pub fn new(mass: f64, position: [f64; 2], velocity: [f64; 2]) -> Self {
        Self { mass, position, velocity, density: None, id: 0 }
    }

    /// The radius of a ball, ∛(3m / 4πd), or `None` for a point.
    pub fn radius(&self) -> Option<f64> {
        self.density.map(|density| (3.0 * self.mass / (4.0 * std::f64::consts::PI * density)).cbrt())
    }

    pub(crate) fn kinetic_energy(&self) -> f64 {
        self.mass * (self.velocity[0].powi(2) + self.velocity[1].powi(2)) / 2.0
    }

    /// A sentence that says why the body cannot be simulated, if it cannot.
    pub(super) fn fault(&self) -> Option<String> {
        // Beyond this, squares and products overflow.
        const LARGEST: f64 = 1e100;
        let number = self.id + 1;
        let mut values = self.position.iter().chain(&self.velocity).chain([&self.mass]);
        if self.mass < 0.0 {
            Some(tr!("body {number}: its mass is negative ({value})", number, value = brief(self.mass)))
        } else if !values.all(|value| value.abs() <= LARGEST) {
            Some(tr!(
                "body {number}: its mass, position and velocity must be numbers within ±{most}",
                number,
                most = format!("{LARGEST:e}")
            ))
        } else {
            self.density.filter(|&density| !(density > 0.0 && density.is_finite())).map(|density| {
                tr!(
                    "body {number}: its density is {value}, and must be above zero",
                    number,
                    value = brief(density)
                )
            })
        }
    }
}

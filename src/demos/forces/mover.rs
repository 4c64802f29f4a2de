//! A point mass: forces are summed during a step, then divided by the mass.

use crate::demos::V2;

#[derive(Clone, Copy)]
pub(crate) struct Mover {
    pub mass: f64,
    pub position: V2,
    pub velocity: V2,
    pub speed_limit: f64,
    net_force: V2,
}

impl Mover {
    pub(crate) fn new(mass: f64, position: V2, velocity: V2) -> Self {
        Self { mass, position, velocity, speed_limit: f64::INFINITY, net_force: V2::zeros() }
    }

    /// Adds a force to this step's sum, and returns it for drawing.
    pub(crate) fn apply(&mut self, force: V2) -> V2 {
        self.net_force += force;
        force
    }

    /// Friction of at most `limit`: never more than brings it to rest. Apply it after the other forces.
    pub(crate) fn apply_friction(&mut self, limit: f64, seconds: f64) -> V2 {
        let to_stop = -self.velocity_after(seconds) * self.mass / seconds;
        self.apply(if to_stop.norm() > limit { to_stop.normalize() * limit } else { to_stop })
    }

    /// Drag of `factor`·v², after the other forces. It is solved for the speed at the end of the step,
    /// since at the starting speed a strong drag would throw the body backwards.
    pub(crate) fn apply_drag(&mut self, factor: f64, seconds: f64) {
        let free = self.velocity_after(seconds);
        let slowed = free * 2.0 / (1.0 + (1.0 + 4.0 * factor * free.norm() * seconds / self.mass).sqrt());
        self.apply(-slowed * slowed.norm() * factor);
    }

    /// The velocity that the forces applied so far would give after `seconds`.
    pub(crate) fn velocity_after(&self, seconds: f64) -> V2 {
        self.velocity + self.net_force / self.mass * seconds
    }

    /// Moves at the step's mean velocity, which is exact for a steady force, and clears the sum.
    pub(crate) fn advance(&mut self, seconds: f64) {
        /// Below this, a speed is only what rounding left of a full stop.
        const REST: f64 = 1e-12;
        let velocity = self.velocity_after(seconds).cap_magnitude(self.speed_limit);
        self.position += (self.velocity + velocity) / 2.0 * seconds;
        self.velocity = if velocity.norm() < REST { V2::zeros() } else { velocity };
        self.net_force = V2::zeros();
    }
}

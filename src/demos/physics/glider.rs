//! One body alone on an endless, frictionless line.

use crate::demos::V2;
use crate::physics::{PlanarBox, Rigidbody3D, RigidbodyWorld};

/// The world is f32, so it is re-centred on the body after each step and the totals are kept here.
#[derive(Clone)]
pub(crate) struct Glider {
    world: RigidbodyWorld,
    body: Rigidbody3D,
    damped: bool,
    pub position: f64,
    pub velocity: f64,
}

impl Glider {
    /// A body that `impulse` has just set going from rest.
    pub(crate) fn new(mass: f64, impulse: f64, damping: f64) -> Self {
        let mut world = RigidbodyWorld::planar();
        let body =
            world.insert_planar(PlanarBox { damping, ..PlanarBox::new(V2::zeros(), [1.0, 1.0], mass) });
        world.apply_impulse(body, V2::x() * impulse);
        let velocity = world.planar_state(body).velocity.x;
        Self { world, body, damped: damping > 0.0, position: 0.0, velocity }
    }

    pub(crate) fn step(&mut self, force: f64, seconds: f64) {
        // Only damping can tell a moving frame from a still one. Without it the frame moves with the body.
        let frame = if self.damped { 0.0 } else { self.velocity };
        self.world.place_planar(self.body, V2::zeros(), V2::x() * (self.velocity - frame));
        self.world.step_by(seconds, &[(self.body, V2::x() * force, V2::zeros())]);
        let state = self.world.planar_state(self.body);
        self.position += frame * seconds + state.position.x;
        self.velocity = frame + state.velocity.x;
    }
}

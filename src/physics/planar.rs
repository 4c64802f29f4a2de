//! Bodies locked to the plane z = 0, for measuring: they never sleep and have no speed limit.

use rapier3d::prelude::{
    CoefficientCombineRule, ColliderBuilder, LockedAxes, RevoluteJointBuilder, RigidBodyBuilder, Vector,
};

use super::{ColliderId, Rigidbody3D, RigidbodyWorld, Solver};

type V2 = nalgebra::Vector2<f64>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Freedom {
    Fixed,
    Slides,
    SlidesAndTurns,
}

/// How the coefficients of two touching bodies become one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FrictionRule {
    Min,
    GeometricMean,
}

/// A rectangular body, at rest.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PlanarBox {
    pub centre: V2,
    pub size: [f64; 2],
    pub mass: f64,
    pub freedom: Freedom,
    pub friction: f64,
    pub friction_rule: FrictionRule,
    /// Each step divides the velocity and the spin by 1 + damping·Δt.
    pub damping: f64,
}

impl PlanarBox {
    /// One that slides, with no friction or damping.
    pub(crate) fn new(centre: V2, size: [f64; 2], mass: f64) -> Self {
        let (freedom, friction_rule) = (Freedom::Slides, FrictionRule::Min);
        Self { centre, size, mass, freedom, friction: 0.0, friction_rule, damping: 0.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlanarState {
    pub position: V2,
    pub velocity: V2,
    /// In radians, anticlockwise.
    pub angle: f64,
    pub spin: f64,
}

fn in_space(flat: V2) -> Vector {
    Vector::new(flat.x as f32, flat.y as f32, 0.0)
}

impl RigidbodyWorld {
    /// A world for planar bodies, to be stepped with [`Self::step_by`].
    pub(crate) fn planar() -> Self {
        let mut planar =
            Self::new(0.0, Solver { iterations: 16, sweeps: 2, contact_frequency: 120.0, sleep_speed: 0.1 });
        planar.world.integration_parameters.normalized_max_linear_velocity = f32::MAX;
        planar
    }

    pub(crate) fn insert_planar(&mut self, spec: PlanarBox) -> Rigidbody3D {
        let body = if spec.freedom == Freedom::Fixed {
            RigidBodyBuilder::fixed()
        } else {
            RigidBodyBuilder::dynamic()
        };
        let body = body
            .translation(in_space(spec.centre))
            // rapier solves friction's two directions together, and finds none if one is locked.
            // Nothing pushes along z, so a body with friction stays in the plane all the same.
            .enabled_translations(true, true, spec.friction > 0.0)
            .enabled_rotations(false, false, spec.freedom == Freedom::SlidesAndTurns)
            .gyroscopic_forces_enabled(false)
            .linear_damping(spec.damping as f32)
            .angular_damping(spec.damping as f32)
            .can_sleep(false);
        let collider = ColliderBuilder::cuboid(spec.size[0] as f32 / 2.0, spec.size[1] as f32 / 2.0, 0.5)
            .mass(spec.mass as f32)
            .friction(spec.friction as f32)
            .friction_combine_rule(match spec.friction_rule {
                FrictionRule::Min => CoefficientCombineRule::Min,
                FrictionRule::GeometricMean => CoefficientCombineRule::GeometricMean,
            });
        let (handle, collider) = self.world.insert(body, collider);
        // An impulse before the first step needs the mass already.
        self.world.bodies[handle].recompute_mass_properties_from_colliders(&self.world.colliders);
        Rigidbody3D { handle, collider: ColliderId(collider) }
    }

    /// Pins an unturned body to a point, about which it can swing `limit` radians either way.
    pub(crate) fn hinge(&mut self, body: Rigidbody3D, pivot: V2, limit: f64) {
        // The hinge keeps the body in the plane. Locks on the same axes would make its equations singular.
        self.world.bodies[body.handle].set_locked_axes(LockedAxes::empty(), true);
        let post = self.world.bodies.insert(RigidBodyBuilder::fixed().translation(in_space(pivot)));
        let joint = RevoluteJointBuilder::new(Vector::Z)
            .local_anchor2(in_space(pivot) - self.world.bodies[body.handle].translation())
            .limits([-limit as f32, limit as f32]);
        self.world.insert_impulse_joint(post, body.handle, joint);
    }

    pub(crate) fn planar_state(&self, body: Rigidbody3D) -> PlanarState {
        let state = self.state(body);
        PlanarState {
            position: state.position.xy().cast(),
            velocity: state.velocity.xy().cast(),
            angle: 2.0 * f64::from(state.rotation.k).atan2(state.rotation.w.into()),
            spin: state.spin.z.into(),
        }
    }

    /// Moves a body and sets its velocity.
    pub(crate) fn place_planar(&mut self, body: Rigidbody3D, position: V2, velocity: V2) {
        let body = &mut self.world.bodies[body.handle];
        body.set_translation(in_space(position), true);
        body.set_linvel(in_space(velocity), true);
    }

    pub(crate) fn apply_impulse(&mut self, body: Rigidbody3D, impulse: V2) {
        self.world.bodies[body.handle].apply_impulse(in_space(impulse), true);
    }

    /// Steps by `seconds`, with each force acting on its body at its point of the world for this step only.
    pub(crate) fn step_by(&mut self, seconds: f64, forces: &[(Rigidbody3D, V2, V2)]) {
        for &(body, force, point) in forces {
            self.world.bodies[body.handle].add_force_at_point(in_space(force), in_space(point), true);
        }
        self.world.integration_parameters.dt = seconds as f32;
        self.step();
        for (body, ..) in forces {
            self.world.bodies[body.handle].reset_forces(false);
            self.world.bodies[body.handle].reset_torques(false);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sliding_box_stays_in_the_plane_and_its_clone_keeps_pace_bit_for_bit() {
        let mut world = RigidbodyWorld::planar();
        let rough = |y, size| PlanarBox { friction: 0.5, ..PlanarBox::new(V2::y() * y, size, 1.0) };
        world.insert_planar(PlanarBox { freedom: Freedom::Fixed, ..rough(-0.5, [20.0, 1.0]) });
        let block = world.insert_planar(rough(0.5, [1.0, 1.0]));
        let slide = |world: &mut RigidbodyWorld| {
            (0..50).for_each(|_| world.step_by(0.01, &[(block, V2::new(7.0, -10.0), V2::zeros())]));
            world.state(block)
        };
        slide(&mut world);
        let (cloned, original) = (slide(&mut world.clone()), slide(&mut world));
        assert_eq!(cloned, original);
        assert!((original.velocity.x - 2.0).abs() < 0.02 && original.position.z.abs() < 1e-5, "{original:?}");
    }
}

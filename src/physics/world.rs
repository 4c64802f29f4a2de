//! The one world that holds every body.

use rapier3d::prelude::{Aabb, ColliderHandle, PhysicsWorld, QueryFilter, RigidBodyHandle};
use serde::{Deserialize, Serialize};

use super::contacts::ContactCollector;
use super::{BodySpec, BodyState, ColliderId, Contact, Pose, Rigidbody3D, Shape};
use crate::math::Vec3;

/// The trade between a steady stack and a cheap step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Solver {
    /// Substeps in each step.
    pub iterations: u8,
    /// Sweeps over the contacts in each substep. With too few, a cube that lands on a stack hops sideways.
    pub sweeps: u8,
    /// How stiff contacts are, in Hz.
    pub contact_frequency: f32,
    /// A body that stays under about this speed for half a second falls asleep.
    pub sleep_speed: f32,
}

/// rapier's world, with its global gravity at zero.
pub(crate) struct RigidbodyWorld {
    pub(super) world: PhysicsWorld,
    /// Bodies with a force on them. rapier keeps a force until it is reset.
    pushed: Vec<RigidBodyHandle>,
    sleep_speed: f32,
    /// Whether gravity is taken at a body's centre of mass. Otherwise it is taken at its origin.
    pub(super) weighs_at_centre_of_mass: bool,
    /// Whether gravity is taken where the body will be halfway through the step.
    pub pulls_at_midstep: bool,
}

/// A clone continues bit for bit as the original does: the pipelines left out are only scratch space.
impl Clone for RigidbodyWorld {
    fn clone(&self) -> Self {
        let world = PhysicsWorld {
            gravity: self.world.gravity,
            integration_parameters: self.world.integration_parameters,
            islands: self.world.islands.clone(),
            broad_phase: self.world.broad_phase.clone(),
            narrow_phase: self.world.narrow_phase.clone(),
            bodies: self.world.bodies.clone(),
            colliders: self.world.colliders.clone(),
            impulse_joints: self.world.impulse_joints.clone(),
            multibody_joints: self.world.multibody_joints.clone(),
            ..PhysicsWorld::default()
        };
        Self { world, pushed: self.pushed.clone(), ..*self }
    }
}

impl RigidbodyWorld {
    pub(crate) fn new(step_seconds: f32, solver: Solver) -> Self {
        let mut world = PhysicsWorld { gravity: Vec3::zeros().into(), ..PhysicsWorld::default() };
        let parameters = &mut world.integration_parameters;
        parameters.dt = step_seconds;
        parameters.num_solver_iterations = solver.iterations.into();
        parameters.num_internal_pgs_iterations = solver.sweeps.into();
        parameters.num_internal_stabilization_iterations = solver.sweeps.into();
        parameters.contact_softness.natural_frequency = solver.contact_frequency;
        parameters.static_contact_softness.natural_frequency = solver.contact_frequency;
        Self {
            world,
            pushed: Vec::new(),
            sleep_speed: solver.sleep_speed,
            weighs_at_centre_of_mass: false,
            pulls_at_midstep: false,
        }
    }

    /// `owner` is the caller's name for the body, given back by [`Self::awake_bodies`].
    pub(crate) fn insert(&mut self, spec: BodySpec, pose: Pose, owner: u64) -> Rigidbody3D {
        let (body, collider) = spec.builders();
        let (handle, collider) = self.world.insert(body.pose(pose.into()).user_data(owner.into()), collider);
        Rigidbody3D { handle, collider: ColliderId(collider) }
    }

    /// The owners of the two bodies, unless one has gone.
    pub(crate) fn owners(&self, contact: &Contact) -> Option<[u64; 2]> {
        let [first, second] = contact.colliders.map(|collider| self.owner(collider.0));
        Some([first?, second?])
    }

    /// Whatever rested on the body wakes up.
    pub(crate) fn remove(&mut self, body: Rigidbody3D) {
        self.world.remove_body(body.handle);
    }

    pub(crate) fn body_count(&self) -> usize {
        self.world.bodies.len()
    }

    /// The pairs of bodies that are near enough for rapier to keep their contacts.
    pub(crate) fn neighbour_count(&self) -> usize {
        self.world.narrow_phase.contact_pairs().count()
    }

    pub(crate) fn state(&self, body: Rigidbody3D) -> BodyState {
        BodyState::of(&self.world.bodies[body.handle])
    }

    pub(crate) fn shape(&self, body: Rigidbody3D) -> Shape {
        Shape(self.world.colliders[body.collider.0].shared_shape().clone())
    }

    /// Every body, in an order that depends only on the calls made so far.
    pub(crate) fn bodies(&self) -> impl Iterator<Item = BodyState> {
        self.world.rigid_bodies().map(|(_, body)| BodyState::of(body))
    }

    /// The bodies that the last step moved, each with its owner.
    pub(crate) fn awake_bodies(&self) -> impl Iterator<Item = (u64, BodyState)> {
        self.world.active_bodies().map(|(_, body)| (body.user_data as u64, BodyState::of(body)))
    }

    /// Adds a force in proportion to the body's mass, for the next step only, unless it is fixed or asleep.
    pub(crate) fn pull(&mut self, body: Rigidbody3D, acceleration_at: impl Fn(Vec3) -> Vec3) {
        let (handle, body) = (body.handle, &self.world.bodies[body.handle]);
        if !body.is_dynamic() || body.is_sleeping() {
            return;
        }
        let place = if self.weighs_at_centre_of_mass { body.center_of_mass() } else { body.translation() };
        let half_step = self.world.integration_parameters.dt / 2.0;
        let place = if self.pulls_at_midstep { place + body.linvel() * half_step } else { place };
        let (acceleration, mass) = (acceleration_at(place.into()), body.mass());
        let body = &mut self.world.bodies[handle];
        body.add_force((acceleration * mass).into(), false);
        // rapier judges sleep by speed alone, so under a weak pull the top of an arc could pass for rest.
        let slowest_in_flight =
            if acceleration == Vec3::zeros() { f32::MAX } else { 0.2 * acceleration.norm() };
        body.activation_mut().normalized_linear_threshold = self.sleep_speed.min(slowest_in_flight) / 2.0;
        self.pushed.push(handle);
    }

    /// Puts a body at `pose`, moving at `velocity` with no spin.
    pub(crate) fn place(&mut self, body: Rigidbody3D, pose: Pose, velocity: Vec3) {
        let body = &mut self.world.bodies[body.handle];
        body.set_position(pose.into(), true);
        body.set_linvel(velocity.into(), true);
        body.set_angvel(Vec3::zeros().into(), true);
    }

    pub(crate) fn wake(&mut self, body: Rigidbody3D) {
        self.world.wake_up(body.handle, true);
    }

    pub(crate) fn wake_all(&mut self) {
        self.world.wake_up_all(true);
    }

    /// Whether `shape` at `pose` would cut into any body, those added since the last step included.
    pub(crate) fn overlaps(&self, shape: &Shape, pose: Pose) -> bool {
        use rapier3d::parry::bounding_volume::BoundingVolume;
        let pose = pose.into();
        let bounds = shape.0.compute_aabb(&pose);
        self.world.all_colliders().any(|(_, other)| {
            bounds.intersects(&other.compute_aabb())
                && rapier3d::parry::query::intersection_test(
                    &pose,
                    &*shape.0,
                    other.position(),
                    other.shape(),
                )
                .is_ok_and(|test| test.intersecting)
        })
    }

    /// The owners of the bodies that `body` touches.
    pub(crate) fn touching(&self, body: Rigidbody3D) -> impl Iterator<Item = u64> {
        let own = body.collider.0;
        let pairs =
            self.world.narrow_phase.contact_pairs_with(own).filter(|pair| pair.has_any_active_contact());
        pairs.filter_map(move |pair| {
            self.owner(if pair.collider1 == own { pair.collider2 } else { pair.collider1 })
        })
    }

    /// The owners of the bodies that were within about `reach` of `point` at the last step, and of a few more.
    pub(crate) fn near(&self, point: Vec3, reach: f32) -> impl Iterator<Item = u64> {
        let bounds = Aabb::from_half_extents(point.into(), Vec3::repeat(reach).into());
        self.world
            .intersect_aabb_conservative(bounds, QueryFilter::default())
            .filter_map(|(collider, _)| self.owner(collider))
    }

    fn owner(&self, collider: ColliderHandle) -> Option<u64> {
        Some(self.world.bodies.get(self.world.colliders.get(collider)?.parent()?)?.user_data as u64)
    }

    /// Advances one step and returns the contacts that started in it.
    pub(crate) fn step(&mut self) -> Vec<Contact> {
        let collector = ContactCollector::default();
        self.world.step_with_events(&(), &collector);
        for handle in self.pushed.drain(..) {
            if let Some(body) = self.world.bodies.get_mut(handle) {
                body.reset_forces(false);
            }
        }
        collector.into_sorted()
    }
}

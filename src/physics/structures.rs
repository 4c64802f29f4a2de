//! What building with shaped pieces needs: prisms, welds, sprung hinges and the loads on a body.
//!
//! Nothing here lets rapier work out a hull or an inertia tensor, since it would call the platform's `cos` and
//! `acos`, which differ between machines.

use rapier3d::prelude::{
    FixedJointBuilder, InteractionGroups, MassProperties, MotorModel, RevoluteJointBuilder, SharedShape,
    Vector,
};

use super::{Pose, Rigidbody3D, RigidbodyWorld, Shape};
use crate::math::figure::{Figure, Moments, Vec2, rectangle};
use crate::math::{Vec3, turn};

/// A body's mass, and how that is spread.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Inertia(pub(super) MassProperties);

impl Inertia {
    /// For an even prism with this cross-section.
    pub(crate) fn of_prism(section: Moments, depth: f32, mass: f32) -> Self {
        let [xx, yy, xy] = section.spread;
        let (mean, half_range) = ((xx + yy) / 2.0, ((xx - yy) * (xx - yy) / 4.0 + xy * xy).sqrt());
        let long_axis = turn(Vec3::z(), libm::atan2f(2.0 * xy, xx - yy) / 2.0);
        let across = depth * depth / 12.0;
        let principal = Vec3::new(mean - half_range + across, mean + half_range + across, xx + yy) * mass;
        let centre = section.centroid.push(0.0);
        Self(MassProperties::with_principal_inertia_frame(
            centre.into(),
            mass,
            principal.into(),
            long_axis.into(),
        ))
    }
}

impl Shape {
    pub(crate) fn ball(radius: f32) -> Self {
        Self(SharedShape::ball(radius))
    }

    /// The figure, drawn out along z to `depth`.
    pub(crate) fn prism(figure: &Figure, depth: f32) -> Self {
        let mut parts = Vec::from_iter(figure.parts.iter().map(|corners| convex_prism(corners, depth / 2.0)));
        match parts[..] {
            [(offset, _)] if offset == Vec2::zeros() => Self(parts.remove(0).1),
            _ => {
                let placed =
                    |(offset, part): (Vec2, _)| (Pose::translation(offset.x, offset.y, 0.0).into(), part);
                Self(SharedShape::compound(parts.into_iter().map(placed).collect()))
            }
        }
    }
}

/// Returns the shape and its offset. A box is by far the cheapest shape to collide.
fn convex_prism(corners: &[Vec2], half_depth: f32) -> (Vec2, SharedShape) {
    let (low, high) = (corners[0], corners[2]);
    if corners == rectangle(low, high) {
        let half = (high - low) / 2.0;
        return ((low + high) / 2.0, SharedShape::cuboid(half.x, half.y, half_depth));
    }
    let count = corners.len() as u32;
    let points = [half_depth, -half_depth]
        .map(|z| corners.iter().map(move |corner| Vector::new(corner.x, corner.y, z)));
    let ends = (1..count - 1).flat_map(|at| [[0, at, at + 1], [count, count + at + 1, count + at]]);
    let sides = (0..count).flat_map(|at| {
        let next = (at + 1) % count;
        [[at, count + at, count + next], [at, count + next, next]]
    });
    let mesh =
        SharedShape::convex_mesh(points.into_iter().flatten().collect(), &Vec::from_iter(ends.chain(sides)));
    (Vec2::zeros(), mesh.expect("a convex polygon makes a convex prism"))
}

impl RigidbodyWorld {
    /// Takes gravity at each body's centre of mass, and starts joints from their last impulses, which keeps a
    /// welded chain stiff. The first rules do neither.
    pub(crate) fn suit_to_structures(&mut self) {
        self.weighs_at_centre_of_mass = true;
        self.world.integration_parameters.warmstart_joints = true;
    }

    /// Joins two bodies for good, as they now lie.
    pub(crate) fn weld(&mut self, first: Rigidbody3D, second: Rigidbody3D) {
        let [from, to] = [first, second].map(|body| *self.world.bodies[body.handle].position());
        let joint = FixedJointBuilder::new().local_frame2(to.inv_mul(&from)).contacts_enabled(false);
        self.world.insert_impulse_joint(first.handle, second.handle, joint);
        // rapier reuses the contacts of a pair that has not moved apart, stale normals and all, and so would never
        // see that these are switched off. A change of groups makes it look again.
        let collider = &mut self.world.colliders[first.collider.0];
        collider.set_solver_groups(InteractionGroups::none());
        collider.set_solver_groups(InteractionGroups::all());
    }

    /// Hinges `body` on `support`, about its own z axis, with a spring of `stiffness` in torque for each radian
    /// and stops at `limit` radians either way.
    pub(crate) fn spring_hinge(
        &mut self,
        support: Rigidbody3D,
        body: Rigidbody3D,
        stiffness: f32,
        limit: f32,
    ) {
        const DAMPING_SECONDS: f32 = 0.3;
        let [from, to] = [support, body].map(|body| *self.world.bodies[body.handle].position());
        let mut joint = RevoluteJointBuilder::new(Vector::Z)
            .limits([-limit, limit])
            .motor_model(MotorModel::ForceBased)
            .motor_position(0.0, stiffness, stiffness * DAMPING_SECONDS)
            .build();
        joint.data.local_frame1 = from.inv_mul(&to) * joint.data.local_frame2;
        self.world.insert_impulse_joint(support.handle, body.handle, joint);
    }

    /// Sends a [`Motion::Driven`](super::Motion) body to `pose` in the next step, carrying what rests on it.
    pub(crate) fn drive(&mut self, body: Rigidbody3D, pose: Pose) {
        self.world.bodies[body.handle].set_next_kinematic_position(pose.into());
    }

    /// The total force with which other bodies pressed on this one along `direction` in the last step. Those
    /// that pressed the other way are left out.
    pub(crate) fn load(&self, body: Rigidbody3D, direction: Vec3) -> f32 {
        let impulses = self.world.contact_pairs_with(body.collider.0).map(|pair| {
            // rapier's impulse is the one on the second of the pair.
            let side = if pair.collider2 == body.collider.0 { 1.0 } else { -1.0 };
            (side * Vec3::from(pair.total_impulse()).dot(&direction)).max(0.0)
        });
        impulses.sum::<f32>() / self.world.integration_parameters.dt
    }
}

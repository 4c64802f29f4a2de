//! Describing a body, and the handle that an entity holds to it.

use rapier3d::parry::shape::ConvexPolyhedron;
use rapier3d::prelude::{
    ActiveEvents, CoefficientCombineRule, ColliderBuilder, ColliderHandle, RigidBody, RigidBodyBuilder,
    RigidBodyHandle, SharedShape,
};

use super::Inertia;
use super::globe::Globe;
use crate::math::{Quat, Vec3};

pub(crate) type Pose = nalgebra::Isometry3<f32>;

/// Component: the entity's body and collider in the [`RigidbodyWorld`](super::RigidbodyWorld).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rigidbody3D {
    pub(super) handle: RigidBodyHandle,
    pub collider: ColliderId,
}

/// Names one collider for good. rapier reuses slots, so the generation is part of the identity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ColliderId(pub(super) ColliderHandle);

impl ColliderId {
    pub(crate) fn slot_and_generation(self) -> (u32, u32) {
        self.0.into_raw_parts()
    }
}

/// A collider's geometry, cheap to clone.
#[derive(Clone, Debug)]
pub(crate) struct Shape(pub(super) SharedShape);

impl Shape {
    pub(crate) fn cuboid(size: Vec3) -> Self {
        Self(SharedShape::cuboid(size.x / 2.0, size.y / 2.0, size.z / 2.0))
    }

    /// A faceted sphere. On a true sphere a cube has one contact point, and rocks for ever.
    pub(crate) fn globe(radius: f32, corners: u32) -> Self {
        Self(SharedShape::new(Globe::new(radius, corners)))
    }

    /// The same sphere, worked out in the same way on every platform.
    pub(crate) fn portable_globe(radius: f32, corners: u32) -> Self {
        Self(SharedShape::new(Globe::portable(radius, corners)))
    }

    /// `None` if the points are too few or too nearly in line.
    pub(crate) fn convex_hull(points: impl Iterator<Item = Vec3>) -> Option<Self> {
        SharedShape::convex_hull(&Vec::from_iter(points.map(Into::into))).map(Self)
    }

    pub(crate) fn volume(&self) -> f32 {
        self.0.mass_properties(1.0).mass()
    }

    /// The surface of a hull, wound outward. A cuboid gives none.
    pub(crate) fn triangles(&self) -> Vec<[Vec3; 3]> {
        let (corners, triangles) = self.hull().map(ConvexPolyhedron::to_trimesh).unwrap_or_default();
        triangles.iter().map(|triangle| triangle.map(|corner| corners[corner as usize].into())).collect()
    }

    fn hull(&self) -> Option<&ConvexPolyhedron> {
        self.0.as_convex_polyhedron().or(self.0.as_shape::<Globe>().map(|globe| &globe.hull))
    }

    /// The edges in the shape's own frame, for the debug overlay.
    pub(crate) fn edges(&self) -> Vec<[Vec3; 2]> {
        if let Some(compound) = self.0.as_compound() {
            let placed = |(pose, part): &(rapier3d::prelude::Pose, SharedShape)| {
                let pose = Pose::from(*pose);
                Self(part.clone())
                    .edges()
                    .into_iter()
                    .map(move |edge| edge.map(|end| pose.translation.vector + pose.rotation * end))
            };
            return compound.shapes().iter().flat_map(placed).collect();
        }
        if let Some(cuboid) = self.0.as_cuboid() {
            let (corners, edges) = cuboid.to_outline();
            return edges.iter().map(|edge| edge.map(|end| corners[end as usize].into())).collect();
        }
        let Some(hull) = self.hull() else { return Vec::new() };
        hull.edges().iter().map(|edge| edge.vertices.map(|end| hull.points()[end as usize].into())).collect()
    }
}

/// What moves a body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Motion {
    Fixed,
    /// Forces and contacts do.
    Free,
    /// It goes where it is sent, whatever is in the way.
    Driven,
}

/// What a new body is made of and how it starts moving.
#[derive(Clone, Debug)]
pub(crate) struct BodySpec {
    pub shape: Shape,
    pub motion: Motion,
    pub density: f32,
    /// If given, it stands in for what would follow from the shape and the density.
    pub inertia: Option<Inertia>,
    /// Two touching bodies use the mean of their values, for restitution too.
    pub friction: f32,
    pub restitution: f32,
    /// A contact with it has the lesser of the two frictions, and not their mean.
    pub is_slippery: bool,
    pub velocity: Vec3,
    /// In radians a second.
    pub spin: Vec3,
    pub angular_damping: f32,
    /// Whether a step lists the contacts that this body starts.
    pub reports_contacts: bool,
}

impl BodySpec {
    pub(crate) fn dynamic(shape: Shape) -> Self {
        Self {
            shape,
            motion: Motion::Free,
            inertia: None,
            is_slippery: false,
            density: 1.0,
            friction: 0.9,
            restitution: 0.0,
            velocity: Vec3::zeros(),
            spin: Vec3::zeros(),
            angular_damping: 0.0,
            reports_contacts: false,
        }
    }

    pub(crate) fn fixed(shape: Shape) -> Self {
        Self { motion: Motion::Fixed, ..Self::dynamic(shape) }
    }

    pub(super) fn builders(self) -> (RigidBodyBuilder, ColliderBuilder) {
        let body = match self.motion {
            Motion::Fixed => RigidBodyBuilder::fixed(),
            Motion::Free => RigidBodyBuilder::dynamic(),
            Motion::Driven => RigidBodyBuilder::kinematic_position_based(),
        };
        let collider = ColliderBuilder::new(self.shape.0);
        let collider = match self.inertia {
            Some(Inertia(inertia)) => collider.mass_properties(inertia),
            None => collider.density(self.density),
        };
        let grip =
            if self.is_slippery { CoefficientCombineRule::Min } else { CoefficientCombineRule::Average };
        let events =
            if self.reports_contacts { ActiveEvents::COLLISION_EVENTS } else { ActiveEvents::empty() };
        (
            body.linvel(self.velocity.into()).angvel(self.spin.into()).angular_damping(self.angular_damping),
            collider
                .friction_combine_rule(grip)
                .friction(self.friction)
                .restitution(self.restitution)
                .active_events(events),
        )
    }
}

/// A body as it is now, in the world's frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BodyState {
    pub position: Vec3,
    pub rotation: Quat,
    pub velocity: Vec3,
    pub spin: Vec3,
    pub mass: f32,
    pub fixed: bool,
    /// Neither fixed nor asleep.
    pub awake: bool,
}

impl BodyState {
    pub(super) fn of(body: &RigidBody) -> Self {
        Self {
            position: body.translation().into(),
            rotation: (*body.rotation()).into(),
            velocity: body.linvel().into(),
            spin: body.angvel().into(),
            mass: body.mass(),
            fixed: body.is_fixed(),
            awake: body.is_dynamic() && !body.is_sleeping(),
        }
    }
}

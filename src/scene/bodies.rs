//! Where the tree meets physics: gravity goes in and poses come out.

use hecs::Entity;

use super::{EmptyObject, Scene};
use crate::math::Vec3;
use crate::physics::{
    BodySpec, BodyState, Contact, GravityAttractor, GravityDependent, Pose, Rigidbody3D, RigidbodyWorld,
};

impl Scene {
    pub(crate) fn physics(&self) -> &RigidbodyWorld {
        &self.physics
    }

    /// The bodies, to join or drive them. They come and go only with their objects.
    pub(crate) fn physics_mut(&mut self) -> &mut RigidbodyWorld {
        &mut self.physics
    }

    /// The two objects that have met, unless one has gone.
    pub(crate) fn objects_in(&self, contact: &Contact) -> Option<[EmptyObject; 2]> {
        Some(self.physics.owners(contact)?.map(owned_by))
    }

    /// The objects whose bodies the object's body touches.
    pub(crate) fn touching(&self, object: EmptyObject) -> impl Iterator<Item = EmptyObject> {
        self.get(object).into_iter().flat_map(|body| self.physics.touching(body)).map(owned_by)
    }

    /// The objects with bodies whose origins are within `reach` of `point`, in no promised order.
    pub(crate) fn bodies_within(&self, point: Vec3, reach: f32) -> impl Iterator<Item = EmptyObject> {
        let near = self.physics.near(point, reach).map(owned_by);
        near.filter(move |&object| (self.world(object).position - point).norm() <= reach)
    }

    /// A sleeping body feels no force.
    pub(crate) fn wake(&mut self, object: EmptyObject) {
        if let Some(body) = self.get(object) {
            self.physics.wake(body);
        }
    }

    /// Adds to the pull on the object's body, for the next step only.
    pub(crate) fn accelerate(&mut self, object: EmptyObject, acceleration: Vec3) {
        if let Some(body) = self.get(object) {
            self.physics.pull(body, |_| acceleration);
        }
    }

    /// Gives the object a body where it stands, in place of any it had. From then on physics moves it.
    pub(crate) fn add_body(&mut self, object: EmptyObject, spec: BodySpec) -> Rigidbody3D {
        self.remove::<Rigidbody3D>(object);
        let body = self.physics.insert(spec, self.world(object).pose(), object.0.to_bits().get());
        self.add(object, body);
        body
    }

    /// Puts the object's body at `pose`, moving at `velocity`. The object follows at the next step.
    pub(crate) fn place_body(&mut self, object: EmptyObject, pose: Pose, velocity: Vec3) {
        if let Some(body) = self.get(object) {
            self.physics.place(body, pose, velocity);
        }
    }

    /// About how much memory a clone takes. The sizes of its parts are measured, and a test holds them true.
    pub(crate) fn approximate_bytes(&self) -> usize {
        const FIXED: usize = 200_000;
        const OBJECT: usize = 600;
        const BODY: usize = 1200;
        const NEIGHBOURS: usize = 1200;
        FIXED
            + OBJECT * self.object_count()
            + BODY * self.physics.body_count()
            + NEIGHBOURS * self.physics.neighbour_count()
    }

    pub(crate) fn body_state(&self, object: EmptyObject) -> Option<BodyState> {
        self.get(object).map(|body| self.physics.state(body))
    }

    /// The acceleration of a dependent at `position`, as of the last step.
    pub(crate) fn gravity_at(&self, position: Vec3) -> Vec3 {
        acceleration(&self.field, position)
    }

    /// Pulls the dependents, steps the bodies and moves their objects. Returns the contacts that started.
    /// The step lasts for so many `ticks`.
    pub(crate) fn step_physics(&mut self, ticks: u64) -> Vec<Contact> {
        self.refresh_field();
        for (&body, _) in &mut self.entities.query::<(&Rigidbody3D, &GravityDependent)>() {
            self.physics.pull(body, |position| acceleration(&self.field, position));
        }
        let contacts = self.physics.step();
        for (owner, state) in self.physics.awake_bodies().collect::<Vec<_>>() {
            self.glide_to(owned_by(owner), (state.position, state.rotation), ticks);
        }
        contacts
    }

    /// A sleeping body feels no force, so all must wake when the field changes.
    pub(crate) fn refresh_field(&mut self) {
        let mut attractors = self.all::<GravityAttractor>();
        attractors.sort_by_key(|(object, _)| object.0);
        let field = attractors.iter().map(|&(object, attractor)| (self.world(object).position, attractor));
        if !field.clone().eq(self.field.iter().copied()) {
            self.field = field.collect();
            self.physics.wake_all();
        }
    }
}

fn owned_by(owner: u64) -> EmptyObject {
    EmptyObject(Entity::from_bits(owner).expect("bodies are owned by entities"))
}

fn acceleration(field: &[(Vec3, GravityAttractor)], position: Vec3) -> Vec3 {
    field.iter().map(|(centre, attractor)| attractor.acceleration(position - centre)).sum()
}

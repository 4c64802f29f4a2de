//! Collecting the contacts that start during a step.

use std::sync::Mutex;

use rapier3d::prelude::{
    ColliderSet, CollisionEvent, ContactPair, EventHandler, RigidBodySet, SoftBodySet, SoftBodyTearEvent,
};

use super::ColliderId;

/// Two colliders whose surfaces have just met.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contact {
    pub(super) colliders: [ColliderId; 2],
    /// Their relative speed as they met.
    pub speed: f32,
}

impl Contact {
    /// What `collider` met, if it is one of the two.
    pub(crate) fn other_than(&self, collider: ColliderId) -> Option<ColliderId> {
        let side = self.colliders.iter().position(|&each| each == collider)?;
        Some(self.colliders[1 - side])
    }
}

/// It is behind a lock because rapier takes its handler by shared reference.
#[derive(Default)]
pub(super) struct ContactCollector(Mutex<Vec<Contact>>);

impl ContactCollector {
    /// The contacts in the order of their colliders, whatever order rapier found them in.
    pub(super) fn into_sorted(self) -> Vec<Contact> {
        let mut contacts = self.0.into_inner().expect(UNPOISONED);
        contacts.sort_by_key(|contact| contact.colliders.map(ColliderId::slot_and_generation));
        contacts
    }
}

// Not translated: the message of a panic.
const UNPOISONED: &str = "nothing panics while it holds the lock";

impl EventHandler for ContactCollector {
    fn handle_collision_event(
        &self,
        bodies: &RigidBodySet,
        colliders: &ColliderSet,
        event: CollisionEvent,
        _: Option<&ContactPair>,
    ) {
        let CollisionEvent::Started(first, second, _) = event else { return };
        let velocity = |collider| {
            let body = colliders.get(collider).and_then(|collider| bodies.get(collider.parent()?));
            body.map(|body| body.linvel()).unwrap_or_default()
        };
        let speed = (velocity(first) - velocity(second)).length();
        let contact = Contact { colliders: [ColliderId(first), ColliderId(second)], speed };
        self.0.lock().expect(UNPOISONED).push(contact);
    }

    fn handle_contact_force_event(&self, _: f32, _: &RigidBodySet, _: &ColliderSet, _: &ContactPair, _: f32) {
    }

    fn handle_soft_body_tear_event(&self, _: &SoftBodySet, _: &SoftBodyTearEvent) {}
}

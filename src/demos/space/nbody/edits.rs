//! The changes that the user can make to a system in mid-run.

use super::{MOST_WATCHED, Orbits};
use crate::demos::V2;
use crate::nbody::{Body, Collisions, Encounters, Error};

/// How the bodies act on each other.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Laws {
    pub g: f64,
    pub softening: f64,
    pub collisions: Collisions,
}

#[derive(Clone)]
pub(crate) enum Edit {
    Add(Body),
    /// Puts this body in place of the one with the same id.
    Replace(Body),
    /// Removes the body with this id.
    Delete(u32),
    /// Sets the body with this id and its host circling their centre of mass.
    Circle(u32),
    Rename(u32, String),
    SetLaws(Laws),
    SetPace(f64),
    /// Starts the list of close encounters again, for bodies that come within this distance.
    WatchWithin(f64),
}

impl Orbits {
    pub(crate) fn laws(&self) -> Laws {
        Laws { g: self.system.g(), softening: self.system.softening(), collisions: self.system.collisions }
    }

    /// A copy with the edit made, whose drift is counted afresh. An error says why the result is no valid system.
    pub(crate) fn edited(&self, edit: Edit) -> Result<Self, Error> {
        let mut edited = Self { is_edited: true, merges: Vec::new(), fault: None, ..self.clone() };
        let system = &mut edited.system;
        let replace = |bodies: &mut Vec<Body>, changed: &[Body]| {
            for old in bodies {
                *old = *changed.iter().find(|new| new.id == old.id).unwrap_or(old);
            }
        };
        match edit {
            Edit::Add(body) => system.edit(|_, _, bodies| bodies.push(body))?,
            Edit::Replace(body) => system.edit(|_, _, bodies| replace(bodies, &[body]))?,
            Edit::Delete(id) => system.edit(|_, _, bodies| bodies.retain(|body| body.id != id))?,
            Edit::Circle(id) => {
                system.edit(|_, _, bodies| replace(bodies, &self.circling(id).unwrap_or_default()))?
            }
            Edit::Rename(id, name) if name.is_empty() => drop(system.names.remove(&id)),
            Edit::Rename(id, name) => drop(system.names.insert(id, name)),
            Edit::SetLaws(laws) => {
                system.collisions = laws.collisions;
                system.edit(|g, softening, _| (*g, *softening) = (laws.g, laws.softening))?;
            }
            Edit::SetPace(pace) => edited.pace = pace,
            Edit::WatchWithin(distance) => system.encounters = Some(Encounters::within(distance)),
        }
        if system.bodies().len() > MOST_WATCHED {
            system.encounters = None;
        }
        edited.baseline = system.energy() + system.energy_lost_in_merges;
        Ok(edited)
    }

    /// The body and its host, with the velocities of a circular orbit and the momentum that they had.
    fn circling(&self, id: u32) -> Option<Vec<Body>> {
        let body = *self.body(id)?;
        let (host, orbit) = self.host_of(&body)?;
        let (mass, outward) = (body.mass + host.mass, V2::from(body.position) - V2::from(host.position));
        let drift = (V2::from(body.velocity) * body.mass + V2::from(host.velocity) * host.mass) / mass;
        let around = V2::new(-outward.y, outward.x).try_normalize(0.0)?
            * (self.system.g() * mass / orbit.distance).sqrt();
        let moving = |body, share: f64| Body { velocity: (drift + around * share).into(), ..body };
        Some(vec![moving(body, host.mass / mass), moving(host, -body.mass / mass)])
    }
}

//! Rigid bodies and gravity. This is the only module that sees rapier.

mod attractor;
mod body;
mod contacts;
mod first_globes;
mod globe;
mod planar;
mod structures;
#[cfg(test)]
mod tests;
mod world;

pub(crate) use attractor::{GravityAttractor, GravityDependent, GravityLaw};
pub(crate) use body::{BodySpec, BodyState, ColliderId, Motion, Pose, Rigidbody3D, Shape};
pub(crate) use contacts::Contact;
pub(crate) use planar::{Freedom, FrictionRule, PlanarBox};
pub(crate) use structures::Inertia;
pub(crate) use world::{RigidbodyWorld, Solver};

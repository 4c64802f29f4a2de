//! Rigid bodies and gravity. This is the only module that sees rapier.

mod attractor;
mod body;
mod contacts;
mod globe;
mod planar;
mod world;

pub use attractor::{GravityAttractor, GravityDependent, GravityLaw};
pub use body::{BodySpec, BodyState, ColliderId, Pose, Rigidbody3D, Shape};
pub use contacts::Contact;
pub use planar::{Freedom, FrictionRule, PlanarBox};
pub use world::{RigidbodyWorld, Solver};

//! Bodies in a plane under Newton's gravitation: exact for a few, and fast for a great many.
//!
//! ```
//! use space_elevator::nbody::{Body, Integrator, System};
//!
//! // A light planet on a circular orbit of radius 1, where G·M = 1.
//! let bodies = vec![Body::new(1.0, [0.0, 0.0], [0.0, 0.0]), Body::new(1e-9, [1.0, 0.0], [0.0, 1.0])];
//! let mut system = System::new(1.0, 0.0, bodies)?;
//! for _ in 0..1000 {
//!     system.step(std::f64::consts::PI / 1000.0, Integrator::Verlet)?;
//! }
//! // Half a year on, it is on the far side.
//! let [x, y] = system.bodies()[1].position;
//! assert!((x + 1.0).abs() < 1e-4 && y.abs() < 1e-4);
//! # Ok::<(), space_elevator::nbody::Error>(())
//! ```

mod accuracy;
mod body;
mod contacts;
pub(crate) mod format;
mod gravity;
mod integrators;
mod parcels;
pub(crate) mod scatter;
mod system;
#[cfg(test)]
mod tests;
mod tree;

pub use body::Body;
pub(crate) use contacts::{Collisions, Encounter, Encounters, Merge};
pub(crate) use format::SavedSystem;
pub use integrators::Integrator;
pub(crate) use parcels::SystemFields;
pub use system::{Error, System};

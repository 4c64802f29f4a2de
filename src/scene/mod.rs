//! The entity tree: named objects with transforms, children and components.

mod bodies;
mod components;
#[cfg(test)]
mod tests;
mod transform;
mod tree;

pub use components::{Coordinate, Graphic, Material, Shading};
pub use transform::Transform;
pub use tree::{EmptyObject, Scene};

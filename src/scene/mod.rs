//! The entity tree: named objects with transforms, children and components.

mod bodies;
mod components;
#[cfg(test)]
mod tests;
mod transform;
mod tree;

pub(crate) use components::{Coordinate, Graphic, Material, Shading};
pub(crate) use transform::Transform;
pub(crate) use tree::{EmptyObject, Scene};

//! The entity tree: named objects with transforms, children and components.

mod bodies;
mod graphic;
mod registry;
#[cfg(test)]
mod tests;
mod transform;
mod tree;

pub(crate) use graphic::{Coordinate, Graphic, Material, Shading};
pub(crate) use registry::Component;
pub(crate) use transform::Transform;
pub(crate) use tree::{EmptyObject, Scene};

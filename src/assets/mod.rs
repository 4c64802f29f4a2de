//! Meshes, images and the star catalogue as plain data. Nothing here knows about GL.

pub mod earth;
mod library;
mod mesh;
mod obj;
mod primitives;
pub mod stars;

pub use library::{BuiltinModel, MeshHandle};
pub use mesh::{Mesh, Model, Part, Vertex};
pub use primitives::Primitive;

/// Decodes one sRGB channel to linear light.
pub fn linear_from_srgb(channel: f32) -> f32 {
    if channel <= 0.04045 { channel / 12.92 } else { libm::powf((channel + 0.055) / 1.055, 2.4) }
}

//! Meshes, images and the star catalogue as plain data. Nothing here knows about GL.

mod cast;
pub(crate) mod earth;
mod globes;
mod imported;
mod library;
mod mesh;
pub(crate) mod obj;
mod parcels;
mod piece_mesh;
mod pieces;
mod primitives;
pub(crate) mod stars;

pub(crate) use cast::{Cast, Facet, Slice};
pub(crate) use globes::{Globe, Ground};
pub(crate) use imported::ImportedMesh;
pub(crate) use library::{BuiltinModel, MeshHandle};
pub(crate) use mesh::{Mesh, Model, Part, Vertex};
pub(crate) use pieces::{Finish, Form, PIECE_DEPTH, PIECE_FRONT, Stuff};
pub(crate) use primitives::Primitive;

pub(crate) const ICON_PNG: &[u8] = include_bytes!("../../assets/icon.png");

/// Decodes one sRGB channel to linear light.
pub(crate) fn linear_from_srgb(channel: f32) -> f32 {
    if channel <= 0.04045 { channel / 12.92 } else { libm::powf((channel + 0.055) / 1.055, 2.4) }
}

//! Triangles, ready to upload.

use std::sync::Arc;

use image::RgbaImage;
use serde::{Deserialize, Serialize};

use crate::math::Vec3;
use crate::platform::as_bytes;

/// Materials are baked into the vertices, so a model takes one draw for each texture.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub(crate) struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    /// The place in the texture, where (0, 0) is the top left corner.
    pub uv: [f32; 2],
    /// Linear diffuse colour, then the strength of highlights.
    pub surface: [f32; 4],
    /// The light that the surface gives off, in linear colour.
    pub emission: [f32; 3],
}

impl Vertex {
    pub(crate) fn plain(position: Vec3, normal: Vec3, uv: [f32; 2]) -> Self {
        Self { position, normal, uv, surface: [1.0, 1.0, 1.0, 0.3], emission: [0.0; 3] }
    }
}

/// Indexed triangles, counter-clockwise seen from outside.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Mesh {
    #[serde(with = "as_bytes")]
    pub vertices: Vec<Vertex>,
    #[serde(with = "as_bytes")]
    pub indices: Vec<u32>,
}

impl Mesh {
    pub(crate) fn append(&mut self, other: Self) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(other.vertices);
        self.indices.extend(other.indices.iter().map(|index| first + index));
    }

    /// A sheet of `columns` × `rows` quads. `vertex` is given u (rightward) and v (downward) in 0..=1.
    pub(crate) fn grid(columns: u32, rows: u32, vertex: impl Fn(f32, f32) -> Vertex) -> Self {
        let cells =
            |rows, columns| (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column)));
        let vertices = cells(rows + 1, columns + 1)
            .map(|(row, column)| vertex(column as f32 / columns as f32, row as f32 / rows as f32));
        let indices = cells(rows, columns).flat_map(|(row, column)| {
            let above = row * (columns + 1) + column;
            let below = above + columns + 1;
            [above, below, below + 1, above, below + 1, above + 1]
        });
        Self { vertices: vertices.collect(), indices: indices.collect() }
    }
}

/// The triangles of a model that share a texture.
#[derive(Clone, Debug, Default)]
pub(crate) struct Part {
    pub mesh: Mesh,
    pub texture: Option<Arc<RgbaImage>>,
    /// Whether the part has holes where its texture is clear. Only users' models do: in the built-in ones,
    /// alpha marks lamps.
    pub cut_out: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Model {
    pub parts: Vec<Part>,
}

impl Model {
    pub(crate) fn vertices(&self) -> impl Iterator<Item = &Vertex> + Clone {
        self.parts.iter().flat_map(|part| &part.mesh.vertices)
    }

    pub(crate) fn triangles(&self) -> usize {
        self.parts.iter().map(|part| part.mesh.indices.len() / 3).sum()
    }
}

impl From<Mesh> for Model {
    fn from(mesh: Mesh) -> Self {
        Self { parts: vec![Part { mesh, ..Part::default() }] }
    }
}

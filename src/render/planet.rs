//! Earth, its sky and the stars.

use super::gl::{Depth, DrawState, Geometry, GlError, Gpu, Program, Texture, Topology};
use super::models::VERTEX_LAYOUT;
use super::shader;
use crate::assets::{self, Mesh, Vertex};
use crate::math::Vec3;

pub struct PlanetPass {
    earth: (Geometry, Program),
    surface: Texture,
    sky: (Geometry, Program),
    stars: (Geometry, Program),
}

impl PlanetPass {
    pub fn new(gpu: &Gpu) -> Result<Self, GlError> {
        let globe = Mesh::sphere(128);
        let sheet = Mesh::grid(72, 40, |u, v| Vertex::plain(Vec3::zeros(), Vec3::zeros(), [u, v]));
        let sheet_points: Vec<_> = sheet.vertices.iter().map(|vertex| vertex.uv).collect();
        Ok(Self {
            earth: (
                Geometry::new(gpu, Topology::Triangles, VERTEX_LAYOUT, &globe.vertices)?
                    .indexed(&globe.indices)?,
                Program::new(gpu, shader!("atmosphere", "earth"), &["surface"])?,
            ),
            surface: Texture::from_image(gpu, &assets::earth::surface())?,
            sky: (
                Geometry::new(gpu, Topology::Triangles, &[2], &sheet_points)?.indexed(&sheet.indices)?,
                Program::new(gpu, shader!("atmosphere", "sky"), &[])?,
            ),
            stars: (
                Geometry::new(gpu, Topology::Points, &[3, 1], &assets::stars::catalogue())?,
                Program::new(gpu, shader!("atmosphere", "stars"), &[])?,
            ),
        })
    }

    pub fn draw(&self) {
        self.surface.bind(0);
        self.earth.0.draw(&self.earth.1, DrawState::SOLID);
        self.sky.0.draw(&self.sky.1, DrawState { depth: Depth::Test, ..DrawState::BACKDROP });
        self.stars.0.draw(&self.stars.1, DrawState { depth: Depth::Test, ..DrawState::OVERLAY });
    }
}

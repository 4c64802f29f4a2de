//! Earth and its sky.

use image::{Rgba, RgbaImage};

use super::gl::{DrawState, Geometry, GlError, Gpu, Program, Texture, Topology};
use super::world::SHADOW_UNIT;
use super::{Detail, shader};
use crate::assets::{Mesh, Vertex, earth};
use crate::math::Vec3;
use crate::platform::{Task, take_if_done};

/// The texture units that shaders find Earth's imagery on.
const SURFACE_UNIT: u32 = 0;
pub(super) const WEATHER_UNIT: u32 = 1;
pub(super) const SPRITES_UNIT: u32 = 3;

/// Earth's pictures. They are decoded in the background, and until then Earth is plain ocean.
pub(crate) struct Imagery {
    gpu: Gpu,
    /// The surface, the weather and the sprites.
    textures: [Texture; 3],
    decoding: Option<Task<earth::Pictures>>,
}

impl Imagery {
    pub(crate) fn load(gpu: &Gpu) -> Result<Self, GlError> {
        let decoding = Task::start((), |(), _| earth::pictures());
        let plain = |colour| Texture::from_image(gpu, &RgbaImage::from_pixel(1, 1, Rgba(colour)));
        Ok(Self {
            gpu: gpu.clone(),
            textures: [plain([8, 24, 64, 0])?, plain([0, 0, 120, 0])?, plain([0; 4])?],
            decoding: Some(decoding),
        })
    }

    /// Uploads the pictures if they have been decoded. With `wait`, it first waits until they have.
    pub(crate) fn upload_if_decoded(&mut self, wait: bool) -> Result<(), GlError> {
        if let Some(earth::Pictures { surface, weather, sprites }) = take_if_done(&mut self.decoding, wait) {
            for (texture, image) in self.textures.iter_mut().zip([surface, weather, sprites]) {
                *texture = Texture::from_image(&self.gpu, &image)?;
            }
        }
        Ok(())
    }

    pub(super) fn bind(&self) {
        for (texture, unit) in self.textures.iter().zip([SURFACE_UNIT, WEATHER_UNIT, SPRITES_UNIT]) {
            texture.bind(unit);
        }
    }
}

/// A grid of points from 0 to 1 each way, for a vertex shader to bend into shape.
pub(super) fn sheet(gpu: &Gpu, columns: u32, rows: u32) -> Result<Geometry, GlError> {
    let grid = Mesh::grid(columns, rows, |u, v| Vertex::plain(Vec3::zeros(), Vec3::zeros(), [u, v]));
    let points: Vec<_> = grid.vertices.iter().map(|vertex| vertex.uv).collect();
    Geometry::new(gpu, Topology::Triangles, &[2], &points)?.indexed(&grid.indices)
}

/// The sheet that shaders/sky.glsl wraps round a globe's limb.
pub(super) fn sky_sheet(gpu: &Gpu, detail: Detail) -> Result<Geometry, GlError> {
    sheet(gpu, detail.globe_columns / 2, detail.globe_columns / 5)
}

pub(crate) struct PlanetPass {
    earth: (Geometry, Program),
    sky: (Geometry, Program),
}

impl PlanetPass {
    pub(crate) fn new(gpu: &Gpu, detail: Detail) -> Result<Self, GlError> {
        let (vertices, indices) = earth::globe(detail.globe_columns);
        let samplers = [("surface", SURFACE_UNIT), ("weather", WEATHER_UNIT), ("shadow_map", SHADOW_UNIT)];
        let detail = Detail { shadow_side: detail.shadow_side.filter(|_| detail.shadows_on_earth), ..detail };
        let program = |source, samplers| Program::new(gpu, &detail.with_defines(source), samplers);
        Ok(Self {
            earth: (
                Geometry::new(gpu, Topology::Triangles, &[3, 2, 2, 1], &vertices)?.indexed(&indices)?,
                program(shader!("atmosphere", "shadow", "earth"), &samplers)?,
            ),
            sky: (sky_sheet(gpu, detail)?, program(shader!("atmosphere", "sky"), &[])?),
        })
    }

    /// Earth hides what is behind it by being drawn later, which spares the whole sky a depth test.
    pub(crate) fn draw_sky(&self) {
        self.sky.0.draw(&self.sky.1, DrawState::BACKDROP);
    }

    pub(crate) fn draw_earth(&self, imagery: &Imagery) {
        imagery.bind();
        self.earth.0.draw(&self.earth.1, DrawState::SOLID);
    }
}

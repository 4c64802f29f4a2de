//! Earth, its sky and the stars.

use std::task::Poll;

use image::{Rgba, RgbaImage};

use super::batch::VERTEX_LAYOUT;
use super::gl::{DrawState, Geometry, GlError, Gpu, Program, Texture, Topology};
use super::world::SHADOW_UNIT;
use super::{Detail, shader};
use crate::assets::{self, Mesh, Vertex};
use crate::math::Vec3;
use crate::platform::Task;

const EARTH_SAMPLERS: &[(&str, u32)] = &[("surface", 0), ("clouds", 1), ("shadow_map", SHADOW_UNIT)];

/// Earth's maps. They are decoded in the background, and until then Earth is plain ocean.
pub(crate) struct Imagery {
    gpu: Gpu,
    /// The surface and the clouds.
    maps: [Texture; 2],
    decoding: Option<Task<[RgbaImage; 2]>>,
}

impl Imagery {
    pub(crate) fn load(gpu: &Gpu) -> Result<Self, GlError> {
        let decoding = Task::start(|| [assets::earth::surface(), assets::earth::clouds()]);
        let plain = |colour| Texture::from_image(gpu, &RgbaImage::from_pixel(1, 1, Rgba(colour)));
        Ok(Self {
            gpu: gpu.clone(),
            maps: [plain([8, 24, 64, 0])?, plain([0; 4])?],
            decoding: Some(decoding),
        })
    }

    /// Uploads the maps if they have been decoded. With `wait`, it first waits until they have.
    pub(crate) fn upload_if_decoded(&mut self, wait: bool) -> Result<(), GlError> {
        if let Some([surface, clouds]) = take_if_done(&mut self.decoding, wait) {
            self.maps = [Texture::from_image(&self.gpu, &surface)?, Texture::from_image(&self.gpu, &clouds)?];
        }
        Ok(())
    }
}

/// The result of the `task`, once: when it has finished, or with `wait` as soon as it does.
pub(super) fn take_if_done<T: Send + 'static>(task: &mut Option<Task<T>>, wait: bool) -> Option<T> {
    if wait {
        return task.take()?.wait();
    }
    let Poll::Ready(result) = task.as_mut()?.poll() else { return None };
    *task = None;
    result
}

/// The sheet that shaders/sky.glsl wraps round a globe's limb.
pub(super) fn sky_sheet(gpu: &Gpu, detail: Detail) -> Result<Geometry, GlError> {
    let sheet = Mesh::grid(detail.globe_columns / 2, detail.globe_columns / 5, |u, v| {
        Vertex::plain(Vec3::zeros(), Vec3::zeros(), [u, v])
    });
    let points: Vec<_> = sheet.vertices.iter().map(|vertex| vertex.uv).collect();
    Geometry::new(gpu, Topology::Triangles, &[2], &points)?.indexed(&sheet.indices)
}

pub(crate) struct PlanetPass {
    earth: (Geometry, Program),
    sky: (Geometry, Program),
    stars: (Geometry, Program),
}

impl PlanetPass {
    pub(crate) fn new(gpu: &Gpu, detail: Detail) -> Result<Self, GlError> {
        let globe = Mesh::sphere(detail.globe_columns);
        let mut stars = assets::stars::catalogue();
        stars.retain(|star| star.magnitude <= detail.faintest_star);
        let program = |source, samplers| Program::new(gpu, &detail.with_defines(source), samplers);
        Ok(Self {
            earth: (
                Geometry::new(gpu, Topology::Triangles, VERTEX_LAYOUT, &globe.vertices)?
                    .indexed(&globe.indices)?,
                program(shader!("atmosphere", "shadow", "earth"), EARTH_SAMPLERS)?,
            ),
            sky: (sky_sheet(gpu, detail)?, program(shader!("atmosphere", "sky"), &[])?),
            stars: (
                Geometry::new(gpu, Topology::Points, &[3, 1], &stars)?,
                program(shader!("atmosphere", "stars"), &[])?,
            ),
        })
    }

    /// Earth hides what is behind it by being drawn later, which spares the whole sky a depth test.
    pub(crate) fn draw_sky(&self) {
        self.sky.0.draw(&self.sky.1, DrawState::BACKDROP);
    }

    pub(crate) fn draw_stars(&self) {
        self.stars.0.draw(&self.stars.1, DrawState::OVERLAY);
    }

    pub(crate) fn draw_earth(&self, imagery: &Imagery) {
        for (unit, map) in (0..).zip(&imagery.maps) {
            map.bind(unit);
        }
        self.earth.0.draw(&self.earth.1, DrawState::SOLID);
    }
}

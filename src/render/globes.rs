//! The worlds other than Earth: which is home, how each is lit, and their ground and air.
//!
//! Not translated: shaders' switches.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::batch::VERTEX_LAYOUT;
use super::gl::{DrawState, Geometry, GlError, Gpu, Program, Texture, Topology};
use super::planet::sky_sheet;
use super::world::SHADOW_UNIT;
use super::{Detail, View, shader};
use crate::assets::{Globe, Ground};
use crate::math::{Quat, Vec3};
use crate::platform::{Task, take_if_done};
use crate::scene::{Graphic, Shading, Transform};

const SAMPLERS: &[(&str, u32)] = &[("surface", 0), ("shadow_map", SHADOW_UNIT)];

/// A world in a view. The default, whose radius is 0, stands for there being none.
#[derive(Clone, Copy, Default)]
pub(super) struct PlacedGlobe {
    /// `None` is Earth.
    pub globe: Option<Globe>,
    pub centre: Vec3,
    pub rotation: Quat,
    pub radius: f32,
}

/// A world's light and air. Colours are linear.
#[derive(Clone, Copy)]
pub(super) struct Look {
    /// The light that it throws up at meshes.
    pub bounce: [f32; 3],
    /// How much its air dims the stars, where 1 is as much as Earth's does.
    pub star_dimming: f32,
    /// Thin air: its glow close to the ground, then how much of that there is in the deep sky above.
    pub air: Option<[f32; 4]>,
    /// The light that its ground has where the Sun does not reach.
    night: [f32; 3],
}

impl PlacedGlobe {
    /// The world that an entry of a draw list stands for, if any.
    pub(super) fn of(graphic: &Graphic, place: &Transform) -> Option<Self> {
        let globe = match graphic.material.shading {
            Shading::Earth => None,
            Shading::Globe(globe) => Some(globe),
            _ => return None,
        };
        Some(Self { globe, centre: place.position, rotation: place.rotation, radius: place.scale.x / 2.0 })
    }

    pub(super) fn look(&self) -> Look {
        Look::of(self.globe)
    }
}

impl Look {
    fn of(globe: Option<Globe>) -> Self {
        let airless = |bounce, night| Self { bounce, star_dimming: 0.0, air: None, night };
        // Pluto and Charon throw the same light, so that little changes as the camera crosses between them.
        let twilight = [0.13, 0.12, 0.14];
        match globe {
            None => Self { star_dimming: 1.0, ..airless([0.07, 0.14, 0.28], [0.0; 3]) },
            Some(Globe::Moon) => airless([0.15, 0.15, 0.16], [0.035, 0.05, 0.085]),
            Some(Globe::Mars) => Self {
                star_dimming: 0.7,
                air: Some([0.85, 0.47, 0.22, 0.75]),
                ..airless([0.28, 0.14, 0.07], [0.07, 0.06, 0.08])
            },
            Some(Globe::Europa) => airless([0.16, 0.19, 0.23], [0.07, 0.065, 0.08]),
            Some(Globe::Jupiter) => airless([0.22, 0.17, 0.12], [0.012, 0.012, 0.018]),
            Some(Globe::Asteroid) => airless([0.11, 0.1, 0.09], [0.1, 0.12, 0.17]),
            Some(Globe::Pluto) => {
                Self { air: Some([0.14, 0.34, 0.85, 0.04]), ..airless(twilight, [0.05, 0.06, 0.1]) }
            }
            Some(Globe::Charon) => airless(twilight, [0.2, 0.19, 0.23]),
        }
    }
}

/// The worlds in `view`, by how near their surfaces are to the camera's focus. The first is home.
pub(super) fn home_first(view: &View) -> Vec<PlacedGlobe> {
    let focus = view.camera.focus();
    let distance = |placed: &PlacedGlobe| (placed.centre - focus).norm() - placed.radius;
    let mut globes = Vec::from_iter(view.globes());
    globes.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    globes
}

struct Uploaded {
    geometry: Geometry,
    map: Texture,
    decoding: Option<Task<Ground>>,
}

impl Uploaded {
    fn new(gpu: &Gpu, ground: &Ground, decoding: Option<Task<Ground>>) -> Result<Self, GlError> {
        let geometry = Geometry::new(gpu, Topology::Triangles, VERTEX_LAYOUT, &ground.mesh.vertices)?
            .indexed(&ground.mesh.indices)?;
        Ok(Self { geometry, map: Texture::from_image(gpu, &ground.map)?, decoding })
    }
}

/// The ground of each world that has been seen. It is decoded in the background, and is a plain ball until then.
pub(super) struct Grounds {
    gpu: Gpu,
    seen: BTreeMap<Globe, Uploaded>,
}

impl Grounds {
    pub(super) fn new(gpu: &Gpu) -> Self {
        Self { gpu: gpu.clone(), seen: BTreeMap::new() }
    }

    /// Starts to decode `globe`, unless it has been seen before.
    pub(super) fn load(&mut self, globe: Globe) -> Result<(), GlError> {
        if let Entry::Vacant(slot) = self.seen.entry(globe) {
            let decoding = Task::start(globe, |globe, _| globe.ground());
            slot.insert(Uploaded::new(&self.gpu, &globe.plain_ground(), Some(decoding))?);
        }
        Ok(())
    }

    /// Uploads what has been decoded. With `wait`, it first waits until everything has.
    pub(super) fn upload_decoded(&mut self, wait: bool) -> Result<(), GlError> {
        for uploaded in self.seen.values_mut() {
            if let Some(ground) = take_if_done(&mut uploaded.decoding, wait) {
                *uploaded = Uploaded::new(&self.gpu, &ground, None)?;
            }
        }
        Ok(())
    }
}

/// Draws the globe that the frame's uniforms are about.
pub(super) struct GlobePass {
    baked: Program,
    spinning: Program,
    air: (Geometry, Program),
}

impl GlobePass {
    pub(super) fn new(gpu: &Gpu, detail: Detail) -> Result<Self, GlError> {
        let program = |switch: &str, source: &str, samplers| {
            Program::new(gpu, &detail.with_defines(&[switch, source].concat()), samplers)
        };
        Ok(Self {
            baked: program("", shader!("shadow", "ground"), SAMPLERS)?,
            spinning: program("#define SPINS\n", shader!("shadow", "ground"), SAMPLERS)?,
            air: (sky_sheet(gpu, detail)?, program("#define THIN_AIR\n", shader!("atmosphere", "sky"), &[])?),
        })
    }

    /// If the picture `is_blank` there is nothing to blend with, which spares a software renderer much work.
    pub(super) fn draw_air(&self, look: Look, is_blank: bool) {
        let (sheet, program) = &self.air;
        program.set("air", look.air.unwrap_or_default());
        program.set("cover", [f32::from(is_blank); 4]);
        sheet.draw(program, if is_blank { DrawState::BACKDROP } else { DrawState::OVERLAY });
    }

    pub(super) fn draw_ground(&self, globe: Globe, grounds: &Grounds) {
        let Some(ground) = grounds.seen.get(&globe) else { return };
        let program = if globe.spins() { &self.spinning } else { &self.baked };
        let Look { air, night: [red, green, blue], .. } = Look::of(Some(globe));
        program.set("air", air.unwrap_or_default());
        program.set("night", [red, green, blue, 0.0]);
        ground.map.bind(0);
        ground.geometry.draw(program, DrawState::SOLID);
    }
}

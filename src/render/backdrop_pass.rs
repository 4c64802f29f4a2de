//! Draws a backdrop's aurora, belt and sprites.

use std::f32::consts::TAU;

use super::gl::{Depth, DrawState, Geometry, GlError, Gpu, Program, Topology};
use super::planet::{Imagery, SPRITES_UNIT, WEATHER_UNIT, sheet};
use super::sketch_pass::QUAD;
use super::{Detail, Ring, Sprite, View, shader};
use crate::math::Vec3;
use crate::math::random::Random;

/// What is solid hides these, and they leave no depth to hide anything with.
const BEHIND_SOLIDS: DrawState = DrawState { depth: Depth::Test, ..DrawState::OVERLAY };

/// Matches the inputs of shaders/sprite.glsl.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
struct Corner {
    position: Vec3,
    uv: [f32; 2],
    opacity: f32,
}

pub(super) struct BackdropPass {
    aurora: (Geometry, Program),
    belt: (Geometry, Program),
    sprites: (Geometry, Program),
    most_sprites: usize,
}

impl BackdropPass {
    pub(super) fn new(gpu: &Gpu, detail: Detail) -> Result<Self, GlError> {
        Ok(Self {
            aurora: (
                sheet(gpu, detail.globe_columns * 3, 1)?,
                Program::new(gpu, shader!("aurora"), &[("weather", WEATHER_UNIT)])?,
            ),
            belt: (
                Geometry::new(gpu, Topology::Points, &[4], &scraps(detail.belt_scraps))?,
                Program::new(gpu, shader!("belt"), &[])?,
            ),
            sprites: (
                Geometry::new::<Corner>(gpu, Topology::Triangles, &[3, 3], &[])?,
                Program::new(gpu, shader!("sprite"), &[("sheet", SPRITES_UNIT)])?,
            ),
            most_sprites: detail.most_sprites,
        })
    }

    /// Draws the aurora and the belt. They go before the meshes, so that they can never cover one.
    pub(super) fn draw_rings(&self, view: &View, imagery: &Imagery) {
        imagery.bind();
        for ((geometry, program), ring) in
            [(&self.aurora, view.backdrop.aurora), (&self.belt, view.backdrop.belt)]
        {
            if let Some(Ring { axis, radius, brightness }) = ring {
                program.set("axis_and_radius", axis.push(radius).into());
                program.set("brightness", [brightness; 4]);
                geometry.draw(program, BEHIND_SOLIDS);
            }
        }
    }

    pub(super) fn draw_sprites(&mut self, view: &View, imagery: &Imagery) {
        let (eye, wanted) = (view.camera.eye, view.backdrop.sprites.iter().take(self.most_sprites));
        let mut sprites = Vec::from_iter(wanted.filter(|sprite| sprite.opacity > 0.0));
        sprites.sort_by(|a, b| (b.centre - eye).norm_squared().total_cmp(&(a.centre - eye).norm_squared()));
        let forward = view.camera.rotation * -Vec3::z();
        let quads = sprites.iter().filter_map(|sprite| corners(sprite, forward));
        let (geometry, program) = &mut self.sprites;
        geometry.set_vertices(&Vec::from_iter(quads.flat_map(|quad| QUAD.map(|index| quad[index]))));
        imagery.bind();
        geometry.draw(program, BEHIND_SOLIDS);
    }
}

/// A sprite's quad, for a camera that looks `forward`. One that is seen from straight above has none.
fn corners(sprite: &Sprite, forward: Vec3) -> Option<[Corner; 4]> {
    let right = forward.cross(&sprite.up).try_normalize(1e-4)?;
    let down = forward.cross(&right) / sprite.picture.aspect();
    Some([[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(|[x, y]| Corner {
        position: sprite.centre + (right * (x - 0.5) + down * (y - 0.5)) * sprite.width,
        uv: sprite.picture.in_sheet([x, y]),
        opacity: sprite.opacity,
    }))
}

/// The vertices of shaders/belt.glsl. Most scraps are specks, and they crowd into two lanes.
/// The fewer they are, the larger each is.
fn scraps(count: u32) -> Vec<[f32; 4]> {
    let mut random = Random::new(0, 0);
    let scrap = |index| {
        let lane = if index % 3 == 0 { 0.045 } else { -0.02 };
        let size = (0.0022 + 0.012 * random.range(0.0, 1.0).powi(9)) * (8000.0 / count as f32).powf(0.2);
        [random.range(0.0, TAU), lane + random.normal(0.016), random.normal(0.018), size]
    };
    (0..count).map(scrap).collect()
}

//! The order of the passes.

use super::gl::{Buffer, GlError, Gpu, Target, Viewport};
use super::models::ModelPass;
use super::planet::PlanetPass;
use super::sketch_pass::SketchPass;
use super::sparks::SparkPass;
use super::{Camera, Sketch, Spark};
use crate::math::{Mat4, Vec3};
use crate::scene::{Graphic, Shading, Transform};

/// One picture of the world.
pub struct View {
    pub camera: Camera,
    pub viewport: Viewport,
    /// The direction toward the Sun.
    pub sun: Vec3,
    pub draw_list: Vec<(Graphic, Transform)>,
    pub sketch: Sketch,
}

impl View {
    pub fn aspect(&self) -> f32 {
        self.viewport.size[0] as f32 / self.viewport.size[1] as f32
    }

    /// Sizes in pixels are meant for a picture 720 high, and grow with it.
    pub(super) fn pixel_scale(&self) -> f32 {
        (self.viewport.size[1] as f32 / 720.0).max(0.7)
    }
}

/// Matches `Frame` in shaders/common.glsl.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
struct FrameUniforms {
    view_projection: Mat4,
    earth_rotation: Mat4,
    eye: Vec3,
    earth_radius: f32,
    sun: Vec3,
    pixel_scale: f32,
}

pub struct Renderer {
    uniforms: Buffer,
    models: ModelPass,
    /// Made when first needed, since its imagery takes a while and the demos have no use for it.
    planet: Option<PlanetPass>,
    gpu: Gpu,
    sketch: SketchPass,
    sparks: SparkPass,
}

impl Renderer {
    pub fn new(gpu: &Gpu) -> Result<Self, GlError> {
        Ok(Self {
            uniforms: Buffer::new(gpu)?,
            models: ModelPass::new(gpu)?,
            planet: None,
            gpu: gpu.clone(),
            sketch: SketchPass::new(gpu)?,
            sparks: SparkPass::new(gpu)?,
        })
    }

    pub fn draw(&mut self, target: &Target, views: &[View], sparks: &[Spark]) -> Result<(), GlError> {
        target.clear();
        self.sparks.draw(target, sparks);
        for view in views {
            target.bind(view.viewport);
            self.draw_view(view)?;
        }
        Ok(())
    }

    fn draw_view(&mut self, view: &View) -> Result<(), GlError> {
        let earth = view.draw_list.iter().find(|(graphic, _)| graphic.material.shading == Shading::Earth);
        let globe = earth.map_or(Transform::default().sized(1e-3), |&(_, globe)| globe);
        self.uniforms.share_uniforms(&FrameUniforms {
            view_projection: view.camera.view_projection(view.aspect()),
            earth_rotation: globe.rotation.to_homogeneous(),
            eye: view.camera.eye,
            earth_radius: globe.scale.x / 2.0,
            sun: view.sun,
            pixel_scale: view.pixel_scale(),
        });
        // Near to far, so that hidden pixels are never shaded; then what blends.
        self.models.sort(view)?;
        self.models.draw_solid();
        match &mut self.planet {
            Some(planet) => planet,
            empty => empty.insert(PlanetPass::new(&self.gpu)?),
        }
        .draw();
        self.models.draw_translucent();
        self.sketch.draw(view);
        Ok(())
    }
}

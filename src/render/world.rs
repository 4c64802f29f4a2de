//! One view of the world: the Sun's shadow map, then the passes in order.

use nalgebra::{Isometry3, Orthographic3};

use super::gl::{Attachments, Buffer, GlError, Gpu, Target};
use super::models::ModelPass;
use super::planet::{Imagery, PlanetPass};
use super::sketch_pass::SketchPass;
use super::{Detail, View};
use crate::math::{Mat4, Vec3, perpendicular};
use crate::scene::Transform;

/// The texture unit that shaders find the shadow map on.
pub(super) const SHADOW_UNIT: u32 = 2;
/// How far toward the Sun something may be and still cast its shadow into view.
const SHADOW_DEPTH: f32 = 60.0;
/// How fast the clouds drift, in turns round Earth each second.
const CLOUD_DRIFT: f32 = 1.0 / 1500.0;

/// Matches `Frame` in shaders/common.glsl.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
struct FrameUniforms {
    view_projection: Mat4,
    sun_projection: Mat4,
    earth_rotation: Mat4,
    eye: Vec3,
    earth_radius: f32,
    sun: Vec3,
    pixel_scale: f32,
    earth_centre: Vec3,
    cloud_shift: f32,
    shadow_texel: f32,
    padding: [f32; 3],
}

pub(crate) struct WorldPasses {
    gpu: Gpu,
    pub detail: Detail,
    uniforms: Buffer,
    shadow_map: Option<Target>,
    models: ModelPass,
    planet: PlanetPass,
    sketch: SketchPass,
}

impl WorldPasses {
    pub(crate) fn new(gpu: &Gpu, detail: Detail) -> Result<Self, GlError> {
        Ok(Self {
            gpu: gpu.clone(),
            detail,
            uniforms: Buffer::new(gpu)?,
            shadow_map: detail
                .shadow_side
                .map(|side| Target::new(gpu, [side; 2], Attachments::Shadow))
                .transpose()?,
            models: ModelPass::new(gpu, detail)?,
            planet: PlanetPass::new(gpu, detail)?,
            sketch: SketchPass::new(gpu)?,
        })
    }

    /// Draws `view` into its viewport of `target`. Without `imagery`, Earth and its sky are left out.
    pub(crate) fn draw(
        &mut self,
        view: &View,
        imagery: Option<&Imagery>,
        target: &Target,
    ) -> Result<(), GlError> {
        let globe = view.earth().unwrap_or(Transform::default().sized(0.0));
        let view_projection = view.camera.view_projection(view.aspect());
        let (sun_projection, shadow_texel) =
            sun_projection(view, globe.position, self.detail.shadow_side.unwrap_or(1));
        self.uniforms.bind_as_uniforms(&FrameUniforms {
            view_projection,
            sun_projection,
            earth_rotation: globe.rotation.to_homogeneous(),
            eye: view.camera.eye,
            earth_radius: globe.scale.x / 2.0,
            sun: view.sun,
            pixel_scale: view.pixel_scale(),
            earth_centre: globe.position,
            cloud_shift: (view.seconds * CLOUD_DRIFT).fract(),
            shadow_texel,
            padding: [0.0; 3],
        });
        if let Some(shadow_map) = &self.shadow_map {
            shadow_map.clear();
            self.models.collect_visible(view, sun_projection)?;
            self.models.draw_casters();
            shadow_map.bind_as_texture(SHADOW_UNIT);
        }
        target.bind(view.viewport);
        if let Some(imagery) = imagery {
            self.planet.draw_sky();
            self.planet.draw_earth(imagery);
        }
        if self.detail.samples == 1 {
            // A software renderer can fill these pixels on its other threads while this one shades vertices.
            self.gpu.flush();
        }
        self.models.collect_visible(view, view_projection)?;
        self.models.draw();
        self.sketch.draw(view);
        Ok(())
    }
}

/// A parallel view from the Sun of what the camera looks at, and the width of one texel of it.
fn sun_projection(view: &View, earth_centre: Vec3, side: u32) -> (Mat4, f32) {
    // Size and place change only in steps, or the edges of shadows would crawl as the camera eases.
    let reach = (view.camera.distance.max(1.0).log2() * 2.0).ceil().exp2().sqrt() * 0.75;
    let texel = 2.0 * reach / side as f32;
    let facing =
        Isometry3::look_at_rh(&view.sun.into(), &Vec3::zeros().into(), &perpendicular(view.sun)).rotation;
    let focus = view.camera.eye - view.camera.rotation * Vec3::z() * view.camera.distance;
    // The steps are counted from Earth's centre, so that shadows look the same wherever Earth is.
    let centre = facing * earth_centre + (facing * (focus - earth_centre) / texel).map(f32::round) * texel;
    let lens = Orthographic3::new(-reach, reach, -reach, reach, -reach - SHADOW_DEPTH, reach + SHADOW_DEPTH);
    (lens.into_inner() * facing.to_homogeneous().append_translation(&-centre), texel)
}

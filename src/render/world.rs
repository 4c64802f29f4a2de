//! One view of the world: the Sun's shadow map, then the passes in order.

use bytemuck::Zeroable;
use nalgebra::{Isometry3, Orthographic3};

use super::backdrop_pass::BackdropPass;
use super::detail::Edges;
use super::gl::{Attachments, Buffer, GlError, Gpu, Target};
use super::globes::{self, GlobePass, Grounds, PlacedGlobe};
use super::models::ModelPass;
use super::planet::{Imagery, PlanetPass};
use super::sketch_pass::SketchPass;
use super::stars::StarPass;
use super::{Detail, View};
use crate::math::{Mat4, Vec3, perpendicular};

/// The texture unit that shaders find the shadow map on.
pub(super) const SHADOW_UNIT: u32 = 2;
/// How far toward the Sun something may be and still cast its shadow into view.
const SHADOW_DEPTH: f32 = 60.0;

/// Matches `Frame` in shaders/frame.glsl.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
struct FrameUniforms {
    view_projection: Mat4,
    sun_projection: Mat4,
    star_rotation: Mat4,
    globe_rotation: Mat4,
    eye: Vec3,
    globe_radius: f32,
    sun: Vec3,
    pixel_scale: f32,
    globe_centre: Vec3,
    seconds: f32,
    bounce: Vec3,
    shadow_texel: f32,
    sun_disc: Vec3,
    star_dimming: f32,
}

impl FrameUniforms {
    /// The same frame, for drawing `globe` or what is lit by it.
    fn about(self, globe: &PlacedGlobe) -> Self {
        Self {
            globe_rotation: globe.rotation.to_homogeneous(),
            globe_radius: globe.radius,
            globe_centre: globe.centre,
            bounce: globe.look().bounce.into(),
            star_dimming: globe.look().star_dimming,
            ..self
        }
    }
}

pub(crate) struct WorldPasses {
    gpu: Gpu,
    pub detail: Detail,
    uniforms: Buffer,
    shadow_map: Option<Target>,
    models: ModelPass,
    planet: PlanetPass,
    pub(super) stars: StarPass,
    backdrop: BackdropPass,
    /// It is made when a world other than Earth is first seen.
    globes: Option<GlobePass>,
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
            stars: StarPass::new(gpu, detail)?,
            backdrop: BackdropPass::new(gpu, detail)?,
            globes: None,
            sketch: SketchPass::new(gpu)?,
        })
    }

    /// Draws `view` into its viewport of `target`. Without `imagery`, Earth is left out.
    pub(crate) fn draw(
        &mut self,
        view: &View,
        imagery: Option<&Imagery>,
        grounds: &Grounds,
        target: &Target,
    ) -> Result<(), GlError> {
        let globes = globes::home_first(view);
        let home = globes.first().copied().unwrap_or_default();
        let view_projection = view.camera.view_projection(view.aspect());
        let (sun_projection, shadow_texel) =
            sun_projection(view, home.centre, self.detail.shadow_side.unwrap_or(1));
        let frame = FrameUniforms {
            view_projection,
            sun_projection,
            star_rotation: view.sky_rotation.to_homogeneous(),
            eye: view.camera.eye,
            sun: view.sun,
            pixel_scale: view.pixel_scale(),
            seconds: view.seconds,
            sun_disc: view.backdrop.sun_disc,
            shadow_texel,
            ..FrameUniforms::zeroed()
        };
        self.uniforms.bind_as_uniforms(&frame.about(&home));
        if let Some(shadow_map) = &self.shadow_map {
            shadow_map.clear();
            self.models.collect_visible(view, sun_projection)?;
            self.models.draw_casters();
            shadow_map.bind_as_texture(SHADOW_UNIT);
        }
        target.bind(view.viewport);
        self.draw_globes(&globes, frame, imagery, grounds)?;
        if self.detail.edges != Edges::Multisampled {
            // A software renderer can fill these pixels on its other threads while this one shades vertices.
            self.gpu.flush();
        }
        let imagery = imagery.filter(|_| globes.iter().any(|placed| placed.globe.is_none()));
        if let Some(imagery) = imagery {
            self.backdrop.draw_rings(view, imagery);
        }
        self.models.collect_visible(view, view_projection)?;
        self.models.draw();
        if let Some(imagery) = imagery {
            self.backdrop.draw_sprites(view, imagery);
        }
        self.sketch.draw(view);
        Ok(())
    }

    /// Draws the skies, the stars and the ground. The uniforms are about the first of the `globes`, which is
    /// home, both before and after.
    fn draw_globes(
        &mut self,
        globes: &[PlacedGlobe],
        frame: FrameUniforms,
        imagery: Option<&Imagery>,
        grounds: &Grounds,
    ) -> Result<(), GlError> {
        let Some(home) = globes.first() else { return Ok(()) };
        if self.globes.is_none() && globes.iter().any(|placed| placed.globe.is_some()) {
            self.globes = Some(GlobePass::new(&self.gpu, self.detail)?);
        }
        let mut turn_to = |placed: &PlacedGlobe| {
            if globes.len() > 1 {
                self.uniforms.bind_as_uniforms(&frame.about(placed));
            }
        };
        // Earth's sky covers what is there, so it goes first.
        let mut is_blank = true;
        for earth in globes.iter().filter(|placed| placed.globe.is_none()) {
            turn_to(earth);
            self.planet.draw_sky();
            is_blank = false;
        }
        for placed in globes.iter().filter(|placed| placed.look().air.is_some()) {
            if let Some(pass) = &self.globes {
                turn_to(placed);
                pass.draw_air(placed.look(), std::mem::take(&mut is_blank));
            }
        }
        turn_to(home);
        self.stars.draw(frame.eye, home);
        for placed in globes {
            turn_to(placed);
            match (placed.globe, imagery, &self.globes) {
                (None, Some(imagery), _) => self.planet.draw_earth(imagery),
                (Some(globe), _, Some(pass)) => pass.draw_ground(globe, grounds),
                _ => {}
            }
        }
        turn_to(home);
        Ok(())
    }
}

/// A parallel view from the Sun of what the camera looks at, and the width of one texel of it.
fn sun_projection(view: &View, globe_centre: Vec3, side: u32) -> (Mat4, f32) {
    // Size and place change only in steps, or the edges of shadows would crawl as the camera eases.
    let reach = (view.camera.distance.max(1.0).log2() * 2.0).ceil().exp2().sqrt() * 0.75;
    let texel = 2.0 * reach / side as f32;
    let facing =
        Isometry3::look_at_rh(&view.sun.into(), &Vec3::zeros().into(), &perpendicular(view.sun)).rotation;
    let focus = view.camera.focus();
    // The steps are counted from the globe's centre, so that shadows look the same wherever it is.
    let centre = facing * globe_centre + (facing * (focus - globe_centre) / texel).map(f32::round) * texel;
    let lens = Orthographic3::new(-reach, reach, -reach, reach, -reach - SHADOW_DEPTH, reach + SHADOW_DEPTH);
    (lens.into_inner() * facing.to_homogeneous().append_translation(&-centre), texel)
}

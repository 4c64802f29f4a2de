//! A whole frame, short of the interface: the views of the world, then what is done to their picture.

use std::sync::Arc;

use super::gl::{GlError, Gpu, Target, Viewport};
use super::planet::Imagery;
use super::post::Post;
use super::sparks::SparkPass;
use super::world::WorldPasses;
use super::{Camera, Detail, Quality, Sketch, Spark};
use crate::assets::ImportedMesh;
use crate::math::Vec3;
use crate::scene::{Graphic, Shading, Transform};

/// One picture of the world.
pub(crate) struct View {
    pub camera: Camera,
    pub viewport: Viewport,
    /// The direction toward the Sun.
    pub sun: Vec3,
    /// For what drifts.
    pub seconds: f32,
    pub draw_list: Vec<(Graphic, Transform)>,
    /// What `MeshHandle::Imported` stands for.
    pub imported: Option<Arc<ImportedMesh>>,
    pub sketch: Sketch,
}

impl View {
    pub(crate) fn aspect(&self) -> f32 {
        self.viewport.size[0] as f32 / self.viewport.size[1] as f32
    }

    /// A view without it is the model viewer's.
    pub(super) fn earth(&self) -> Option<Transform> {
        let globe = self.draw_list.iter().find(|(graphic, _)| graphic.material.shading == Shading::Earth);
        globe.map(|&(_, place)| place)
    }

    /// How long a unit at `point` appears.
    pub(super) fn pixels_per_unit(&self, point: Vec3) -> f32 {
        let across = 2.0 * (point - self.camera.eye).norm() * (self.camera.field_of_view / 2.0).tan();
        self.viewport.size[0].min(self.viewport.size[1]) as f32 / across
    }

    /// Sizes in pixels are meant for a picture 720 high, and grow with it.
    pub(super) fn pixel_scale(&self) -> f32 {
        (self.viewport.size[1] as f32 / 720.0).max(0.7)
    }
}

/// All but the sparks is made when first needed, since the demos have no use for it.
pub(crate) struct Renderer {
    gpu: Gpu,
    name: String,
    /// Whether a frame waits for the world and Earth's imagery rather than going without.
    patient: bool,
    has_drawn: bool,
    imagery: Option<Imagery>,
    world: Option<WorldPasses>,
    post: Option<Post>,
    sparks: SparkPass,
}

impl Renderer {
    pub(crate) fn new(gpu: &Gpu, patient: bool) -> Result<Self, GlError> {
        Ok(Self {
            gpu: gpu.clone(),
            name: gpu.renderer(),
            patient,
            has_drawn: false,
            imagery: None,
            world: None,
            post: None,
            sparks: SparkPass::new(gpu)?,
        })
    }

    /// The scene is drawn at `scale_percent` of the target's size, which is what `views` is given.
    pub(crate) fn draw(
        &mut self,
        target: &Target,
        (quality, scale_percent): (Quality, u8),
        views: impl FnOnce([u32; 2]) -> Vec<View>,
        sparks: &[Spark],
    ) -> Result<(), GlError> {
        let size = target.size.map(|side| (side * u32::from(scale_percent)).div_ceil(100));
        let (views, detail) = (views(size), Detail::of(quality, &self.name));
        // Compiling the world's shaders can take most of a second, so the interface gets a frame out first.
        let is_first = !std::mem::replace(&mut self.has_drawn, true);
        if views.is_empty() || (is_first && !self.patient) {
            target.clear();
            self.sparks.draw(target, sparks);
            return Ok(());
        }
        let has_earth = views.iter().any(|view| view.earth().is_some());
        let mut imagery =
            has_earth.then(|| made(&mut self.imagery, || Imagery::load(&self.gpu))).transpose()?;
        let changed = self.world.take_if(|world| world.detail != detail).is_some();
        let world = made(&mut self.world, || WorldPasses::new(&self.gpu, detail))?;
        imagery.iter_mut().try_for_each(|imagery| imagery.refresh(self.patient))?;
        self.post.take_if(|post| changed || post.scene().size != size);
        // With nothing to do afterward, the scene goes straight to the target.
        let direct = size == target.size && detail.samples == 1 && !detail.bloom;
        let post =
            if direct { None } else { Some(made(&mut self.post, || Post::new(&self.gpu, size, detail))?) };
        let scene = post.as_ref().map_or(target, |post| post.scene());
        scene.clear();
        views.iter().try_for_each(|view| world.draw(view, imagery.as_deref(), scene))?;
        post.into_iter().for_each(|post| post.present(target));
        Ok(())
    }
}

fn made<T>(slot: &mut Option<T>, make: impl FnOnce() -> Result<T, GlError>) -> Result<&mut T, GlError> {
    match slot {
        Some(made) => Ok(made),
        empty => Ok(empty.insert(make()?)),
    }
}

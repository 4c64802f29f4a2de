//! A whole frame, short of the interface: the views of the world, then what is done to their picture.

use std::sync::Arc;

use super::detail::Edges;
use super::gl::{GlError, Gpu, Target, Viewport};
use super::globes::{Grounds, PlacedGlobe};
use super::planet::Imagery;
use super::post::PostProcessing;
use super::sparks::SparkPass;
use super::world::WorldPasses;
use super::{Backdrop, Camera, Detail, Quality, Sketch, Spark};
use crate::assets::ImportedMesh;
use crate::math::{Quat, Vec3};
use crate::scene::{Graphic, Transform};

/// One picture of the world.
pub(crate) struct View {
    pub camera: Camera,
    pub viewport: Viewport,
    /// The direction that sunlight comes from.
    pub sun: Vec3,
    /// The time in the world, which moves the weather.
    pub seconds: f32,
    /// Turns the star field, which has the galaxy's centre on +z and its pole on +y.
    pub sky_rotation: Quat,
    pub draw_list: Vec<(Graphic, Transform)>,
    /// What `MeshHandle::Imported` stands for.
    pub imported: Option<Arc<ImportedMesh>>,
    pub backdrop: Backdrop,
    pub sketch: Sketch,
}

impl View {
    pub(crate) fn aspect(&self) -> f32 {
        self.viewport.size[0] as f32 / self.viewport.size[1] as f32
    }

    /// Earth and the other worlds in the draw list. The model viewer has none.
    pub(super) fn globes(&self) -> impl Iterator<Item = PlacedGlobe> {
        self.draw_list.iter().filter_map(|(graphic, place)| PlacedGlobe::of(graphic, place))
    }

    /// How many pixels long one world unit appears at `point`.
    pub(super) fn pixels_per_unit(&self, point: Vec3) -> f32 {
        let across = 2.0 * (point - self.camera.eye).norm() * (self.camera.field_of_view / 2.0).tan();
        self.viewport.size[0].min(self.viewport.size[1]) as f32 / across
    }

    /// The factor for sizes in pixels, which are given for a picture 720 high and grow with the picture.
    pub(super) fn pixel_scale(&self) -> f32 {
        (self.viewport.size[1] as f32 / 720.0).max(0.7)
    }
}

/// Draws frames. Every pass but the sparks is made when first needed, since the demos use no other.
pub(crate) struct Renderer {
    gpu: Gpu,
    name: String,
    /// Whether a frame waits for the world's shaders and the globes' imagery, rather than being drawn without them.
    waits_until_loaded: bool,
    has_drawn: bool,
    imagery: Option<Imagery>,
    grounds: Grounds,
    world: Option<WorldPasses>,
    post: Option<PostProcessing>,
    sparks: SparkPass,
}

impl Renderer {
    pub(crate) fn new(gpu: &Gpu, waits_until_loaded: bool) -> Result<Self, GlError> {
        Ok(Self {
            gpu: gpu.clone(),
            name: gpu.renderer(),
            waits_until_loaded,
            has_drawn: false,
            imagery: None,
            grounds: Grounds::new(gpu),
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
        if views.is_empty() || (is_first && !self.waits_until_loaded) {
            target.clear();
            self.sparks.draw(target, sparks);
            return Ok(());
        }
        // Imagery starts to decode first, so that it does so while the shaders compile.
        for placed in views.iter().flat_map(View::globes) {
            match placed.globe {
                Some(globe) => self.grounds.load(globe)?,
                None if self.imagery.is_none() => self.imagery = Some(Imagery::load(&self.gpu)?),
                None => {}
            }
        }
        if self.world.as_ref().is_some_and(|world| world.detail != detail) {
            (self.world, self.post) = (None, None);
        }
        if self.post.as_ref().is_some_and(|post| post.scene().size != size) {
            self.post = None;
        }
        let world = get_or_try_insert(&mut self.world, || WorldPasses::new(&self.gpu, detail))?;
        if let Some(imagery) = &mut self.imagery {
            imagery.upload_if_decoded(self.waits_until_loaded)?;
        }
        world.stars.upload_if_read(self.waits_until_loaded)?;
        self.grounds.upload_decoded(self.waits_until_loaded)?;
        // With no scaling, anti-aliasing or bloom to do, the scene goes straight to the target.
        let mut post = None;
        if size != target.size || detail.edges != Edges::Jagged || detail.bloom {
            post = Some(get_or_try_insert(&mut self.post, || PostProcessing::new(&self.gpu, size, detail))?);
        }
        let scene = post.as_ref().map_or(target, |post| post.scene());
        scene.clear();
        for view in &views {
            world.draw(view, self.imagery.as_ref(), &self.grounds, scene)?;
        }
        if let Some(post) = post {
            post.present(target);
        }
        Ok(())
    }
}

/// The value in `slot`, which is first filled by `make` if it is empty.
fn get_or_try_insert<T>(
    slot: &mut Option<T>,
    make: impl FnOnce() -> Result<T, GlError>,
) -> Result<&mut T, GlError> {
    match slot {
        Some(value) => Ok(value),
        empty => Ok(empty.insert(make()?)),
    }
}

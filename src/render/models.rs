//! Meshes, drawn instanced: one draw for each part of each mesh, however many copies there are.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::sync::Arc;

use nalgebra::Vector4;

use super::batch::{Batch, DrawStyle, MeshKind, TextureCache};
use super::gl::{GlError, Gpu, Program};
use super::world::SHADOW_UNIT;
use super::{Detail, View, shader};
use crate::assets::{BuiltinModel, ImportedMesh, MeshHandle, Model};
use crate::math::{Mat4, Vec3};
use crate::scene::Shading;

const CASTER_SAMPLERS: &[(&str, u32)] = &[("colour_texture", 0)];
const SAMPLERS: &[(&str, u32)] = &[("colour_texture", 0), ("shadow_map", SHADOW_UNIT)];
/// The radius of the sphere that holds a unit cube, rounded up. A user's model is fitted to that cube.
const IMPORTED_RADIUS: f32 = 0.87;
/// With more copies of the user's model than this, each is drawn more coarsely.
const MOST_DETAILED_COPIES: f32 = 100.0;

/// Among more things than this, a block that is narrower on screen than [`BEVELLED_PIXELS`] loses its bevels,
/// which are most of its triangles and would be under two pixels wide.
const CROWD: usize = 4000;
const BEVELLED_PIXELS: f32 = 40.0;

/// The user's model on the GPU. Each level of detail is uploaded when first wanted.
struct Imported {
    mesh: Arc<ImportedMesh>,
    program: Program,
    caster: Program,
    levels: BTreeMap<usize, Batch>,
    textures: TextureCache,
}

pub(crate) struct ModelPass {
    gpu: Gpu,
    detail: Detail,
    program: Program,
    caster: Program,
    /// Each built-in mesh is uploaded when first seen. With it is the radius of the sphere about its origin
    /// that holds it.
    built_in: BTreeMap<MeshHandle, (Batch, f32)>,
    /// The pieces of one finish share a texture, whose image lasts as long as the program does.
    piece_textures: TextureCache,
    imported: Option<Imported>,
}

impl ModelPass {
    pub(crate) fn new(gpu: &Gpu, detail: Detail) -> Result<Self, GlError> {
        Ok(Self {
            gpu: gpu.clone(),
            detail,
            program: Program::new(
                gpu,
                &detail.with_defines(shader!("instance", "shadow", "light", "model")),
                SAMPLERS,
            )?,
            caster: Program::new(gpu, shader!("instance", "caster"), &[])?,
            built_in: BTreeMap::new(),
            piece_textures: TextureCache::new(),
            imported: None,
        })
    }

    /// Fills the batches with the things in `view` that fall within `projection`.
    pub(crate) fn collect_visible(&mut self, view: &View, projection: Mat4) -> Result<(), GlError> {
        self.set_imported(view.imported.as_ref())?;
        for batch in self.batches() {
            batch.clear();
        }
        let (frustum, smallest_feature_pixels) =
            (Frustum::new(projection), self.smallest_feature_pixels(view));
        let is_crowded = view.draw_list.len() > CROWD;
        for (graphic, place) in &view.draw_list {
            if matches!(graphic.material.shading, Shading::Earth | Shading::Globe(_))
                || place.scale.min() <= 0.0
            {
                continue;
            }
            let is_in_view = |radius: f32| frustum.touches(place.position, radius * place.scale.max());
            let pixels = || place.scale.max() * view.pixels_per_unit(place.position);
            if graphic.mesh != MeshHandle::Imported {
                let is_plain =
                    is_crowded && graphic.mesh == BuiltinModel::Block.into() && pixels() < BEVELLED_PIXELS;
                let (batch, radius) = self.built_in_batch(if is_plain {
                    BuiltinModel::PlainBlock.into()
                } else {
                    graphic.mesh
                })?;
                if is_in_view(radius) {
                    batch.add(&graphic.material, place);
                }
            } else if is_in_view(IMPORTED_RADIUS) {
                let (batch, model) = self.imported_batch(smallest_feature_pixels / pixels())?;
                if graphic.material.shading == Shading::Wireframe {
                    batch.outline(model)?;
                }
                batch.add(&graphic.material, place);
            }
        }
        for batch in self.batches() {
            batch.sort_by_distance(view.camera.eye);
        }
        Ok(())
    }

    pub(crate) fn draw_casters(&mut self) {
        for (batch, _) in self.built_in.values_mut() {
            batch.draw(DrawStyle::Solid, &self.caster, MeshKind::BuiltIn);
        }
        if let Some(Imported { caster, levels, .. }) = &mut self.imported {
            for batch in levels.values_mut() {
                batch.draw(DrawStyle::Solid, caster, MeshKind::Imported);
            }
        }
    }

    pub(crate) fn draw(&mut self) {
        for style in [DrawStyle::Solid, DrawStyle::Wireframe, DrawStyle::Translucent] {
            for (batch, _) in self.built_in.values_mut() {
                batch.draw(style, &self.program, MeshKind::BuiltIn);
            }
            if let Some(Imported { program, levels, .. }) = &mut self.imported {
                for batch in levels.values_mut() {
                    batch.draw(style, program, MeshKind::Imported);
                }
            }
        }
    }

    fn batches(&mut self) -> impl Iterator<Item = &mut Batch> {
        let imported = self.imported.iter_mut().flat_map(|imported| imported.levels.values_mut());
        self.built_in.values_mut().map(|(batch, _)| batch).chain(imported)
    }

    /// Gets ready to draw the `wanted` model, and frees any other.
    fn set_imported(&mut self, wanted: Option<&Arc<ImportedMesh>>) -> Result<(), GlError> {
        if self.imported.as_ref().map(|held| Arc::as_ptr(&held.mesh)) != wanted.map(Arc::as_ptr) {
            self.imported = None;
        }
        if let (None, Some(mesh)) = (&self.imported, wanted) {
            let source = self.detail.with_defines(shader!("instance", "shadow", "light", "imported"));
            self.imported = Some(Imported {
                mesh: mesh.clone(),
                program: Program::new(&self.gpu, &source, SAMPLERS)?,
                caster: Program::new(
                    &self.gpu,
                    concat!("#define HOLES\n", shader!("instance", "caster")),
                    CASTER_SAMPLERS,
                )?,
                levels: BTreeMap::new(),
                textures: TextureCache::new(),
            });
        }
        Ok(())
    }

    fn built_in_batch(&mut self, handle: MeshHandle) -> Result<(&mut Batch, f32), GlError> {
        let (batch, radius) = match self.built_in.entry(handle) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(slot) => {
                let model = handle.load().expect("the mesh is built in");
                let radius = model.vertices().map(|vertex| vertex.position.norm()).fold(0.0, f32::max);
                let textures = match handle {
                    MeshHandle::Piece(..) => &mut self.piece_textures,
                    _ => &mut TextureCache::new(),
                };
                slot.insert((Batch::upload(&self.gpu, &model, textures)?, radius))
            }
        };
        Ok((batch, *radius))
    }

    /// How much detail the user's model may lose on screen: more in a crowd, and none in the viewer.
    fn smallest_feature_pixels(&self, view: &View) -> f32 {
        let copies =
            view.draw_list.iter().filter(|(graphic, _)| graphic.mesh == MeshHandle::Imported).count();
        view.globes().next().map_or(0.0, |_| {
            self.detail.smallest_feature_pixels * (copies as f32 / MOST_DETAILED_COPIES).cbrt().max(1.0)
        })
    }

    /// The batch and the model of the coarsest level that keeps features of size `smallest_feature`,
    /// in the model's own units.
    fn imported_batch(&mut self, smallest_feature: f32) -> Result<(&mut Batch, &Model), GlError> {
        let imported = self.imported.as_mut().expect("a view that draws an imported mesh supplies it");
        let level = imported.mesh.level_for(smallest_feature);
        let model = &imported.mesh.levels[level].model;
        let batch = match imported.levels.entry(level) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(slot) => slot.insert(Batch::upload(&self.gpu, model, &mut imported.textures)?),
        };
        Ok((batch, model))
    }
}

/// The four side planes of a view, with unit normals pointing in.
struct Frustum([Vector4<f32>; 4]);

impl Frustum {
    fn new(view_projection: Mat4) -> Self {
        let row = |index| view_projection.row(index).transpose();
        Self([row(0), -row(0), row(1), -row(1)].map(|side| (row(3) + side) / (row(3) + side).xyz().norm()))
    }

    fn touches(&self, centre: Vec3, radius: f32) -> bool {
        self.0.iter().all(|plane| plane.dot(&centre.push(1.0)) > -radius)
    }
}

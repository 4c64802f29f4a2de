//! Meshes, drawn instanced: one draw for each part of each mesh, however many copies there are.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use image::{Rgba, RgbaImage};
use nalgebra::Vector4;

use super::gl::{DrawState, Geometry, GlError, Gpu, Program, Texture, Topology};
use super::{Detail, View, shader};
use crate::assets::{MeshHandle, Model};
use crate::math::{Mat4, Vec3};
use crate::scene::{Material, Shading, Transform};

/// That of [`crate::assets::Vertex`].
pub(crate) const VERTEX_LAYOUT: &[i32] = &[3, 3, 2, 4, 3];

/// Matches the per-instance inputs of shaders/instance.glsl.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
struct Instance {
    origin: Vec3,
    lamps: f32,
    rotation: Vector4<f32>,
    scale: Vec3,
    glow: f32,
    tint: Vec3,
    opacity: f32,
}

impl Instance {
    fn new(material: &Material, place: &Transform) -> Self {
        Self {
            origin: place.position,
            lamps: material.lights,
            rotation: place.rotation.coords,
            scale: place.scale,
            glow: f32::from(material.shading == Shading::Glowing),
            tint: material.tint,
            opacity: material.opacity,
        }
    }
}

/// One mesh on the GPU, with this view's copies of it.
struct Batch {
    parts: Vec<(Geometry, Texture)>,
    /// Of the sphere about its origin that holds it.
    radius: f32,
    solid: Vec<Instance>,
    translucent: Vec<Instance>,
}

impl Batch {
    fn upload(gpu: &Gpu, model: &Model) -> Result<Self, GlError> {
        let white = RgbaImage::from_pixel(1, 1, Rgba([u8::MAX; 4]));
        let mut batch = Self { parts: Vec::new(), radius: 0.0, solid: Vec::new(), translucent: Vec::new() };
        for part in &model.parts {
            let geometry = Geometry::new(gpu, Topology::Triangles, VERTEX_LAYOUT, &part.mesh.vertices)?
                .indexed(&part.mesh.indices)?
                .instanced::<Instance>(&[4; 4])?;
            batch
                .parts
                .push((geometry, Texture::from_image(gpu, part.texture.as_deref().unwrap_or(&white))?));
            batch.radius =
                part.mesh.vertices.iter().map(|vertex| vertex.position.norm()).fold(batch.radius, f32::max);
        }
        Ok(batch)
    }
}

pub(crate) struct ModelPass {
    gpu: Gpu,
    program: Program,
    caster: Program,
    /// Meshes are uploaded when first seen.
    batches: BTreeMap<MeshHandle, Batch>,
}

impl ModelPass {
    pub(crate) fn new(gpu: &Gpu, detail: Detail) -> Result<Self, GlError> {
        Ok(Self {
            gpu: gpu.clone(),
            program: Program::new(
                gpu,
                &detail.applied_to(shader!("instance", "shadow", "model")),
                &["skin", "", "shadow_map"],
            )?,
            caster: Program::new(gpu, shader!("instance", "caster"), &[])?,
            batches: BTreeMap::new(),
        })
    }

    /// Sorts what falls within `projection` into batches.
    pub(crate) fn sort(&mut self, view: &View, projection: Mat4) -> Result<(), GlError> {
        for batch in self.batches.values_mut() {
            batch.solid.clear();
            batch.translucent.clear();
        }
        let frustum = Frustum::new(projection);
        for (graphic, place) in
            view.draw_list.iter().filter(|(graphic, _)| graphic.material.shading != Shading::Earth)
        {
            let batch = match self.batches.entry(graphic.mesh) {
                Entry::Occupied(entry) => entry.into_mut(),
                Entry::Vacant(entry) => entry.insert(Batch::upload(&self.gpu, &graphic.mesh.load())?),
            };
            if place.scale.min() > 0.0 && frustum.touches(place.position, batch.radius * place.scale.max()) {
                let list =
                    if graphic.material.opacity < 1.0 { &mut batch.translucent } else { &mut batch.solid };
                list.push(Instance::new(&graphic.material, place));
            }
        }
        let distance = |instance: &Instance| (instance.origin - view.camera.eye).norm_squared();
        for batch in self.batches.values_mut() {
            batch.solid.sort_unstable_by(|a, b| distance(a).total_cmp(&distance(b)));
            batch.translucent.sort_unstable_by(|a, b| distance(b).total_cmp(&distance(a)));
        }
        Ok(())
    }

    pub(crate) fn draw_casters(&mut self) {
        self.batches
            .values_mut()
            .for_each(|batch| draw(&mut batch.parts, &batch.solid, &self.caster, DrawState::SOLID));
    }

    pub(crate) fn draw_solid(&mut self) {
        self.batches
            .values_mut()
            .for_each(|batch| draw(&mut batch.parts, &batch.solid, &self.program, DrawState::SOLID));
    }

    pub(crate) fn draw_translucent(&mut self) {
        for batch in self.batches.values_mut() {
            draw(
                &mut batch.parts,
                &batch.translucent,
                &self.program,
                DrawState { blend: true, ..DrawState::SOLID },
            );
        }
    }
}

fn draw(parts: &mut [(Geometry, Texture)], instances: &[Instance], program: &Program, state: DrawState) {
    for (geometry, texture) in parts.iter_mut().filter(|_| !instances.is_empty()) {
        texture.bind(0);
        geometry.set_instances(instances);
        geometry.draw(program, state);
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

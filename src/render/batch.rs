//! One mesh on the GPU, with the copies of it that a view holds.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::rc::Rc;
use std::sync::Arc;

use image::{Rgba, RgbaImage};
use nalgebra::Vector4;

use super::gl::{DrawState, Faces, Geometry, GlError, Gpu, Program, Texture, Topology};
use crate::assets::Model;
use crate::math::Vec3;
use crate::scene::{Material, Shading, Transform};

/// The number of floats in each field of [`crate::assets::Vertex`].
pub(super) const VERTEX_LAYOUT: &[i32] = &[3, 3, 2, 4, 3];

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

/// How a copy of a mesh is drawn. The styles are drawn in the order listed.
#[derive(Clone, Copy)]
pub(super) enum DrawStyle {
    Solid,
    Wireframe,
    Translucent,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum MeshKind {
    /// One of the game's own meshes, which is closed, so only its outside is drawn.
    BuiltIn,
    /// A user's model, which is drawn from both sides and may have holes where its texture is clear.
    Imported,
}

/// Textures by the address of their image, for meshes to share, such as one model's levels of detail.
pub(super) type TextureCache = HashMap<Option<*const RgbaImage>, Rc<Texture>>;

struct Part {
    geometry: Geometry,
    texture: Rc<Texture>,
    cut_out: bool,
}

pub(super) struct Batch {
    parts: Vec<Part>,
    /// The copies in view, indexed by [`DrawStyle`].
    copies: [Vec<Instance>; 3],
}

impl Batch {
    pub(super) fn upload(gpu: &Gpu, model: &Model, textures: &mut TextureCache) -> Result<Self, GlError> {
        let (white, mut parts) = (RgbaImage::from_pixel(1, 1, Rgba([u8::MAX; 4])), Vec::new());
        for part in &model.parts {
            let geometry = Geometry::new(gpu, Topology::Triangles, VERTEX_LAYOUT, &part.mesh.vertices)?
                .indexed(&part.mesh.indices)?
                .instanced::<Instance>(&[4; 4])?;
            let texture = match textures.entry(part.texture.as_ref().map(Arc::as_ptr)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(slot) => {
                    slot.insert(Texture::from_image(gpu, part.texture.as_deref().unwrap_or(&white))?.into())
                }
            };
            parts.push(Part { geometry, texture: texture.clone(), cut_out: part.cut_out });
        }
        Ok(Self { parts, copies: Default::default() })
    }

    /// Gets ready to draw in wireframe. `model` is the one that was uploaded.
    pub(super) fn outline(&mut self, model: &Model) -> Result<(), GlError> {
        let mut parts = self.parts.iter_mut().zip(&model.parts);
        parts.try_for_each(|(part, source)| part.geometry.outline(&source.mesh.indices))
    }

    pub(super) fn clear(&mut self) {
        for copies in &mut self.copies {
            copies.clear();
        }
    }

    pub(super) fn add(&mut self, material: &Material, place: &Transform) {
        let style = match material.shading {
            Shading::Wireframe => DrawStyle::Wireframe,
            _ if material.opacity < 1.0 => DrawStyle::Translucent,
            _ => DrawStyle::Solid,
        };
        self.copies[style as usize].push(Instance {
            origin: place.position,
            lamps: material.lights,
            rotation: place.rotation.coords,
            scale: place.scale,
            glow: f32::from(matches!(material.shading, Shading::Glowing | Shading::Wireframe)),
            tint: material.tint,
            opacity: material.opacity,
        });
    }

    /// Puts near solid copies first, so that they hide far ones before those are shaded, and far translucent
    /// copies first, so that near ones blend over them.
    pub(super) fn sort_by_distance(&mut self, eye: Vec3) {
        let distance = |instance: &Instance| (instance.origin - eye).norm_squared();
        self.copies[DrawStyle::Solid as usize].sort_unstable_by(|a, b| distance(a).total_cmp(&distance(b)));
        self.copies[DrawStyle::Translucent as usize]
            .sort_unstable_by(|a, b| distance(b).total_cmp(&distance(a)));
    }

    pub(super) fn draw(&mut self, style: DrawStyle, program: &Program, kind: MeshKind) {
        let copies = &self.copies[style as usize];
        if copies.is_empty() {
            return;
        }
        let faces = match (style, kind) {
            (DrawStyle::Wireframe, _) => Faces::Edges,
            (_, MeshKind::BuiltIn) => Faces::Front,
            (_, MeshKind::Imported) => Faces::Recessed,
        };
        let state = DrawState { blend: matches!(style, DrawStyle::Translucent), faces, ..DrawState::SOLID };
        for part in &mut self.parts {
            if kind == MeshKind::Imported {
                program.set("alpha_cutoff", [if part.cut_out { 0.5 } else { 0.0 }; 4]);
            }
            part.texture.bind(0);
            part.geometry.set_instances(copies);
            part.geometry.draw(program, state);
        }
    }
}

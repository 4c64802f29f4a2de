//! Wavefront OBJ files with their materials and textures.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Mesh, Model, Part, Vertex, linear_from_srgb};
use crate::math::Vec3;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ObjError {
    #[error(transparent)]
    Syntax(#[from] tobj::LoadError),
    #[error(transparent)]
    Texture(#[from] image::ImageError),
}

/// `sibling` gives the bytes of a material library or texture that the file names.
pub(crate) fn parse<'a>(mut obj: &[u8], sibling: impl Fn(&str) -> &'a [u8]) -> Result<Model, ObjError> {
    let (objects, materials) = tobj::load_obj_buf(&mut obj, &tobj::GPU_LOAD_OPTIONS, |name| {
        tobj::load_mtl_buf(&mut sibling(&name.to_string_lossy()))
    })?;
    let (materials, plain) = (materials?, tobj::Material::default());
    let mut by_texture = BTreeMap::<Option<&str>, Mesh>::new();
    for object in &objects {
        let material = object.mesh.material_id.map_or(&plain, |id| &materials[id]);
        by_texture
            .entry(material.diffuse_texture.as_deref())
            .or_default()
            .append(bake(&object.mesh, material));
    }
    let mut parts = Vec::new();
    for (name, mesh) in by_texture {
        let image = name.map(|name| image::load_from_memory(sibling(name))).transpose()?;
        parts.push(Part { mesh, texture: image.map(|image| Arc::new(image.into_rgba8())) });
    }
    Ok(Model { parts })
}

fn bake(mesh: &tobj::Mesh, material: &tobj::Material) -> Mesh {
    let [red, green, blue] = material.diffuse.unwrap_or([0.8; 3]).map(linear_from_srgb);
    let corners = mesh.positions.chunks(3).zip(mesh.normals.chunks(3)).zip(mesh.texcoords.chunks(2));
    let vertices = corners.map(|((position, normal), uv)| Vertex {
        position: Vec3::from_column_slice(position),
        normal: Vec3::from_column_slice(normal),
        uv: [uv[0], 1.0 - uv[1]],
        surface: [red, green, blue, material.specular.map_or(0.2, |specular| specular[0])],
        emission: material.emissive.unwrap_or_default().map(linear_from_srgb),
    });
    Mesh { vertices: vertices.collect(), indices: mesh.indices.clone() }
}

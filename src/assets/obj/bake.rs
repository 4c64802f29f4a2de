//! Turns one material's faces into triangles with that material in their vertices.

use super::materials::Material;
use super::polygon::{self, Splitter};
use super::{Point, normals};
use crate::assets::{Mesh, Vertex, linear_from_srgb};

/// The origin and the unit of length of the result, in the file's units.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub centre: Point,
    pub unit: f64,
}

/// Returns the triangles, and their area in the file's units. `white` is full brightness in a vertex colour.
pub(super) fn bake(
    faces: &tobj::Mesh,
    material: &Material,
    textured: bool,
    white: f64,
    placement: Placement,
) -> (Mesh, f64) {
    let position = |vertex: u32| Point::from(faces.positions.as_chunks().0[vertex as usize]);
    let mut mesh =
        Mesh { vertices: vertices(faces, material, textured, white, placement), indices: Vec::new() };
    let (mut splitter, mut corners, mut area) = (Splitter::default(), Vec::new(), 0.0);
    // tobj lists no sizes where every face is a triangle.
    let mut sizes = faces.face_arities.iter();
    let mut rest = &faces.indices[..];
    while let Some(face) = rest.split_off(..sizes.next().map_or(3, |&size| size as usize)) {
        corners.clear();
        corners.extend(face.iter().map(|&vertex| position(vertex)));
        for triangle in splitter.split(&corners) {
            area += polygon::normal(&triangle.map(|corner| corners[corner as usize])).norm() / 2.0;
            mesh.indices.extend(triangle.map(|corner| face[corner as usize]));
        }
    }
    normals::fill_missing(&mut mesh);
    (mesh, area)
}

fn vertices(
    faces: &tobj::Mesh,
    material: &Material,
    textured: bool,
    white: f64,
    placement: Placement,
) -> Vec<Vertex> {
    let linear = |colour: [f64; 3]| colour.map(|channel| linear_from_srgb(channel.clamp(0.0, 1.0) as f32));
    // The format has a colour multiply its texture, but exporters write grey, black or the texture's own mean there.
    // Maya's black is no stand-in for a missing texture either.
    let given = material.diffuse.filter(|&diffuse| material.map.is_none() || diffuse != [0.0; 3]);
    let diffuse = linear(if textured { [1.0; 3] } else { given.unwrap_or([0.8; 3]) });
    let (gloss, emission) = (material.gloss.clamp(0.0, 1.0) as f32, linear(material.emission));
    let (scale, offset) = material.map.as_ref().map_or(([1.0; 2], [0.0; 2]), |map| (map.scale, map.offset));
    let vertex = |index: usize| {
        let triple = |list: &[f64]| Point::from(list.as_chunks().0[index]);
        let [u, v] = [0, 1].map(|axis| faces.texcoords[2 * index + axis] * scale[axis] + offset[axis]);
        let colour = triple(&faces.vertex_color) / white;
        let is_unpainted = colour.x < 0.0 || (colour == Point::repeat(1.0) && given.is_some());
        let [red, green, blue] = if textured || is_unpainted { diffuse } else { linear(colour.into()) };
        Vertex {
            position: ((triple(&faces.positions) - placement.centre) / placement.unit).cast(),
            normal: triple(&faces.normals).try_normalize(1e-150).unwrap_or_default().cast(),
            uv: [u, 1.0 - v].map(|along| along.clamp(f32::MIN.into(), f32::MAX.into()) as f32),
            surface: [red, green, blue, gloss],
            emission,
        }
    };
    (0..faces.positions.len() / 3).map(vertex).collect()
}

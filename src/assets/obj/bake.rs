//! Turns one material's faces into triangles with that material in their vertices.

use super::material::Material;
use super::polygon::{self, Splitter};
use super::problems::BadObj;
use super::{Point, normals};
use crate::assets::{Mesh, Vertex, linear_from_srgb};
use crate::platform::Cancellation;

/// The origin and the unit of length of the result, in the file's units.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub centre: Point,
    pub unit: f64,
}

/// What all the faces of a file are baked with.
pub(super) struct Baker<'a> {
    pub placement: Placement,
    /// The value that stands for full brightness in a vertex colour.
    pub white: f64,
    pub splitter: Splitter,
    pub cancellation: &'a Cancellation,
}

impl Baker<'_> {
    /// Returns the triangles, and their area in the file's units. With `textured`, a texture gives their colour.
    pub(super) fn bake(
        &mut self,
        faces: &tobj::Mesh,
        material: &Material,
        textured: bool,
    ) -> Result<(Mesh, f64), BadObj> {
        let position = |vertex: u32| Point::from(faces.positions.as_chunks().0[vertex as usize]);
        let mut mesh = Mesh { vertices: self.vertices(faces, material, textured), indices: Vec::new() };
        let (mut corners, mut area) = (Vec::new(), 0.0);
        // tobj lists no sizes where every face is a triangle.
        let mut sizes = faces.face_arities.iter();
        let mut rest = &faces.indices[..];
        while let Some(face) = rest.split_off(..sizes.next().map_or(3, |&size| size as usize)) {
            self.cancellation.check()?;
            corners.clear();
            corners.extend(face.iter().map(|&vertex| position(vertex)));
            for triangle in self.splitter.split(&corners)? {
                area += polygon::normal(&triangle.map(|corner| corners[corner as usize])).norm() / 2.0;
                mesh.indices.extend(triangle.map(|corner| face[corner as usize]));
            }
        }
        normals::fill_missing(&mut mesh, self.cancellation)?;
        Ok((mesh, area))
    }

    fn vertices(&self, faces: &tobj::Mesh, material: &Material, textured: bool) -> Vec<Vertex> {
        let Self { white, placement, .. } = *self;
        let linear =
            |colour: [f64; 3]| colour.map(|channel| linear_from_srgb(channel.clamp(0.0, 1.0) as f32));
        // The format has a colour multiply its texture, but exporters write grey, black or the texture's own mean there.
        // Maya's black is no stand-in for a missing texture either.
        let given = material.diffuse().filter(|&diffuse| material.map.is_none() || diffuse != [0.0; 3]);
        let diffuse = if textured { [1.0; 3] } else { given.unwrap_or(linear([0.8; 3])) };
        let (gloss, emission) = (material.gloss(), material.emission());
        let map = material.map.as_ref().or(material.mask.as_ref());
        let (scale, offset) = map.map_or(([1.0; 2], [0.0; 2]), |map| (map.scale, map.offset));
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
}

//! Normals for vertices that have none: smooth across gentle bends, and sharp at creases.

use crate::assets::Vertex;
use crate::math::Vec3;

/// The cosine of 35°. A prism of twelve sides looks round, and one of eight does not.
const CREASE: f32 = 0.82;

#[derive(Clone, Copy)]
enum Claim {
    /// The file gives its normal.
    Given,
    Free,
    /// By faces that point about this way. Others go on to a copy of the vertex.
    Taken {
        direction: Vec3,
        copy: Option<u32>,
    },
}

pub(super) struct Smoother {
    vertices: Vec<Vertex>,
    claims: Vec<Claim>,
}

impl Smoother {
    pub(super) fn new(vertices: Vec<Vertex>) -> Self {
        let claim = |vertex: &Vertex| if vertex.normal == Vec3::zeros() { Claim::Free } else { Claim::Given };
        Self { claims: vertices.iter().map(claim).collect(), vertices }
    }

    /// The vertex, or the copy of it, that a face with this unit normal is to use.
    pub(super) fn join(&mut self, mut vertex: u32, normal: Vec3) -> u32 {
        loop {
            let index = vertex as usize;
            match self.claims[index] {
                Claim::Given => return vertex,
                Claim::Free => self.claims[index] = Claim::Taken { direction: normal, copy: None },
                Claim::Taken { direction, .. } if direction.dot(&normal) > CREASE => {
                    self.vertices[index].normal += normal;
                    return vertex;
                }
                Claim::Taken { copy: Some(copy), .. } => vertex = copy,
                Claim::Taken { direction, copy: None } => {
                    self.claims[index] = Claim::Taken { direction, copy: Some(self.vertices.len() as u32) };
                    self.vertices.push(Vertex { normal: Vec3::zeros(), ..self.vertices[index] });
                    self.claims.push(Claim::Free);
                }
            }
        }
    }

    pub(super) fn finish(mut self) -> Vec<Vertex> {
        for vertex in &mut self.vertices {
            vertex.normal = vertex.normal.try_normalize(0.0).unwrap_or(Vec3::y());
        }
        self.vertices
    }
}

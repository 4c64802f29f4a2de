//! Normals for vertices that have none: smooth across gentle bends, and sharp at creases.

use crate::assets::{Mesh, Vertex};
use crate::math::{Vec3, angle_between};
use crate::platform::{Cancellation, Cancelled};

/// A bend of more than 35°, whose cosine this is, stays sharp. So a prism of twelve sides looks round, and one
/// of eight does not.
const CREASE_COSINE: f32 = 0.82;
/// Corners at one place are compared in pairs, so only this many at a time.
const MOST_NEIGHBOURS: usize = 256;

#[derive(Clone, Copy)]
struct Corner {
    /// The bits of its position. Faces that meet here may still use different vertices, as at a texture's seam.
    place: [u32; 3],
    /// The corner's position in the mesh's list of indices.
    slot: u32,
    face_normal: Vec3,
    /// The corner's angle is its weight in the mean normal, which then does not depend on how faces were split.
    angle: f32,
}

/// Gives a normal to each vertex whose normal is zero. A vertex that lies on a crease is copied for each side.
pub(super) fn fill_missing(mesh: &mut Mesh, cancellation: &Cancellation) -> Result<(), Cancelled> {
    let mut corners = corners_without_normals(mesh);
    cancellation.check()?;
    corners.sort_unstable_by_key(|corner| (corner.place, corner.slot));
    let (mut left, mut patch) = (Vec::new(), Vec::<Corner>::new());
    for neighbours in corners.chunk_by(|a, b| a.place == b.place).flat_map(|all| all.chunks(MOST_NEIGHBOURS))
    {
        cancellation.check()?;
        left.extend_from_slice(neighbours);
        while let Some(first) = left.pop() {
            patch.splice(.., [first]);
            let mut reached = 0;
            while let Some(&Corner { face_normal, .. }) = patch.get(reached) {
                patch
                    .extend(left.extract_if(.., |other| other.face_normal.dot(&face_normal) > CREASE_COSINE));
                reached += 1;
            }
            share_normal(mesh, &mut patch);
        }
    }
    Ok(())
}

fn corners_without_normals(mesh: &Mesh) -> Vec<Corner> {
    let vertex = |slot: usize| &mesh.vertices[mesh.indices[slot] as usize];
    let corner = |slot: usize| {
        let [here, next, last] = [0, 1, 2].map(|step| vertex(slot - slot % 3 + (slot + step) % 3).position);
        let edges = [next - here, last - here].map(|edge| edge.try_normalize(0.0).unwrap_or_default());
        Corner {
            // Adding zero makes −0 and 0 one place.
            place: here.map(|along| (along + 0.0).to_bits()).into(),
            slot: slot as u32,
            face_normal: edges[0].cross(&edges[1]).try_normalize(1e-12).unwrap_or_default(),
            angle: angle_between(edges[0], edges[1]),
        }
    };
    (0..mesh.indices.len()).filter(|&slot| vertex(slot).normal == Vec3::zeros()).map(corner).collect()
}

fn share_normal(mesh: &mut Mesh, patch: &mut [Corner]) {
    let sum: Vec3 = patch.iter().map(|corner| corner.face_normal * corner.angle).sum();
    let normal = sum.try_normalize(1e-12).unwrap_or(Vec3::y());
    patch.sort_unstable_by_key(|corner| mesh.indices[corner.slot as usize]);
    // The vertex that the last corner had, and the one that it was given.
    let mut last = None;
    for corner in patch {
        let index = &mut mesh.indices[corner.slot as usize];
        let given = match (last, mesh.vertices[*index as usize]) {
            (Some((had, given)), _) if had == *index => given,
            (_, vertex) if vertex.normal == Vec3::zeros() => {
                mesh.vertices[*index as usize].normal = normal;
                *index
            }
            (_, vertex) => {
                mesh.vertices.push(Vertex { normal, ..vertex });
                mesh.vertices.len() as u32 - 1
            }
        };
        last = Some((std::mem::replace(index, given), given));
    }
}

//! A user's model, with coarser copies of it so that thousands can be drawn at once.

use std::collections::{HashMap, HashSet};

use super::{Mesh, Model, Part, Vertex};
use crate::math::Vec3;
use crate::platform::{Cancellation, Cancelled};

/// Each coarser copy snaps the vertices to a grid with this many cells along the longest side.
const GRIDS: [f32; 6] = [128.0, 64.0, 32.0, 16.0, 8.0, 4.0];
/// A copy is kept only if it has less than this share of the triangles of the last.
const MOST_TRIANGLE_SHARE: f32 = 0.7;
/// Bars and legs thinner than a cell vanish. A model with fewer triangles than this is cheap enough to keep them:
/// its copy must have this share of its area.
const FEW_TRIANGLES: usize = 3000;
const LEAST_AREA_SHARE: f32 = 0.8;

pub(crate) struct ImportedMesh {
    /// The model itself, then ever coarser copies.
    pub levels: Vec<DetailLevel>,
}

pub(crate) struct DetailLevel {
    /// No vertex has moved by more than about this, and what was thinner may be gone.
    pub smallest_feature: f32,
    pub model: Model,
}

impl ImportedMesh {
    /// Makes the coarser copies of `model`, which must fit a unit cube about the origin.
    pub(crate) fn new(model: Model) -> Self {
        Self::new_unless_cancelled(model, &Cancellation::default()).expect("nothing can cancel it")
    }

    pub(crate) fn new_unless_cancelled(model: Model, cancellation: &Cancellation) -> Result<Self, Cancelled> {
        let mut levels = vec![DetailLevel { smallest_feature: 0.0, model }];
        for cells in GRIDS {
            let last = &levels[levels.len() - 1].model;
            let model = coarsened(last, cells, cancellation)?;
            let is_cheaper = (model.triangles() as f32) < MOST_TRIANGLE_SHARE * last.triangles() as f32;
            let keeps_area = last.triangles() > FEW_TRIANGLES || area(&model) > LEAST_AREA_SHARE * area(last);
            if is_cheaper && keeps_area && model.triangles() > 0 {
                levels.push(DetailLevel { smallest_feature: 1.0 / cells, model });
            }
        }
        Ok(Self { levels })
    }

    pub(crate) fn whole(&self) -> &Model {
        &self.levels[0].model
    }

    /// The coarsest level that keeps all that is larger than `smallest_feature`.
    pub(crate) fn level_for(&self, smallest_feature: f32) -> usize {
        self.levels.partition_point(|level| level.smallest_feature <= smallest_feature).saturating_sub(1)
    }
}

fn area(model: &Model) -> f32 {
    let of = |mesh: &Mesh, triangle: &[u32; 3]| {
        let [a, b, c] = triangle.map(|index| mesh.vertices[index as usize].position);
        (b - a).cross(&(c - a)).norm() / 2.0
    };
    let of_part =
        |Part { mesh, .. }: &Part| mesh.indices.as_chunks().0.iter().map(|each| of(mesh, each)).sum::<f32>();
    model.parts.iter().map(of_part).sum()
}

/// Moves the vertices in each cell of a grid to their middle, and drops the triangles that this flattens.
fn coarsened(model: &Model, cells: f32, cancellation: &Cancellation) -> Result<Model, Cancelled> {
    let cell =
        |vertex: &Vertex| vertex.position.map(|along| ((along + 0.5) * cells).min(cells - 1.0) as u8).into();
    let mut sums = HashMap::<[u8; 3], (Vec3, f32)>::new();
    for vertex in model.vertices() {
        let (sum, count) = sums.entry(cell(vertex)).or_default();
        (*sum, *count) = (*sum + vertex.position, *count + 1.0);
    }
    let mut seen = HashSet::new();
    let coarsen = |part: &Part| {
        let (mut mesh, mut kept) = (Mesh::default(), HashMap::new());
        for triangle in part.mesh.indices.as_chunks::<3>().0 {
            cancellation.check()?;
            let mut corners = triangle.map(|index| cell(&part.mesh.vertices[index as usize]));
            corners.sort_unstable();
            if corners[0] == corners[1] || corners[1] == corners[2] || !seen.insert(corners) {
                continue;
            }
            // Each corner keeps its own colour and place in the texture, so seams do not smear.
            mesh.indices.extend(triangle.map(|index| {
                *kept.entry(index).or_insert_with(|| {
                    let vertex = part.mesh.vertices[index as usize];
                    let (sum, count) = sums[&cell(&vertex)];
                    mesh.vertices.push(Vertex { position: sum / count, ..vertex });
                    mesh.vertices.len() as u32 - 1
                })
            }));
        }
        Ok(Part { mesh, texture: part.texture.clone(), cut_out: part.cut_out })
    };
    let mut parts = model.parts.iter().map(coarsen).collect::<Result<Vec<_>, _>>()?;
    parts.retain(|part| !part.mesh.indices.is_empty());
    Ok(Model { parts })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_level_of_a_sphere_has_fewer_triangles_and_stays_within_its_smallest_feature_of_the_surface() {
        let sphere = ImportedMesh::new(Mesh::sphere(400).into());
        let coarsest = &sphere.levels[sphere.level_for(1.0)];
        assert!(coarsest.model.triangles() < 200 && sphere.whole().triangles() == 160_000);
        assert_eq!(sphere.level_for(0.001), 0);
        for DetailLevel { smallest_feature, model } in &sphere.levels {
            assert!(
                model
                    .vertices()
                    .all(|vertex| (vertex.position.norm() - 0.5).abs() <= smallest_feature + 1e-6)
            );
        }
    }

    #[test]
    fn a_model_of_few_triangles_keeps_its_thin_bars() {
        let mut signpost = Mesh::default();
        for size in [[0.3; 3], [1.0, 0.02, 0.02], [0.02, 1.0, 0.02], [0.02, 0.02, 1.0]] {
            let mut part = crate::assets::Primitive::Cube.mesh();
            for vertex in &mut part.vertices {
                vertex.position =
                    (vertex.position.add_scalar(0.5)).component_mul(&Vec3::from(size)).add_scalar(-0.5);
            }
            signpost.append(part);
        }
        let levels = ImportedMesh::new(signpost.into()).levels;
        assert!(levels.iter().all(|level| level.model.triangles() == 48));
    }
}

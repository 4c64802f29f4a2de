//! A user's model in a run: how it looks, and for Sandbox's block the hull that the game is given.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::assets::{ImportedMesh, Mesh, MeshHandle, Vertex};
use crate::game::{Hull, Scenario};
use crate::math::Vec3;
use crate::render::View;

/// A thin model grows until its box holds as much as a cube, but no longer than this many cubes.
const LONGEST_SIDE: f32 = 2.5;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Block {
    pub hull: Hull,
    pub skin: Skin,
}

/// What is drawn for [`MeshHandle::Imported`].
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Skin {
    pub mesh: Arc<ImportedMesh>,
    scale: f32,
    /// It has colours of its own, which the game's would spoil.
    painted: bool,
}

impl Block {
    pub(crate) fn of_model(mesh: Arc<ImportedMesh>) -> Result<Self, String> {
        let positions = mesh.whole().vertices().map(|vertex| vertex.position);
        let size = positions.clone().fold(Vec3::zeros(), |size, position| size.sup(&(2.0 * position.abs())));
        let scale = size.product().cbrt().recip().min(LONGEST_SIDE);
        let is_grey =
            |vertex: &Vertex| vertex.surface[..3] == [vertex.surface[0]; 3] && vertex.surface[0] > 0.3;
        let painted = mesh.whole().parts.iter().any(|part| part.texture.is_some())
            || !mesh.whole().vertices().all(is_grey);
        let hull = Hull::around(positions.map(|position| position * scale))?;
        Ok(Self { hull, skin: Skin { mesh, scale, painted } })
    }
}

impl Skin {
    /// The look that a scenario carries, if it has a user's model.
    pub(crate) fn of(scenario: &Scenario) -> Option<Self> {
        let of_mission =
            scenario.mission.as_ref().and_then(|mission| mission.model.as_ref()).map(|model| Self {
                mesh: Arc::new(ImportedMesh::new(model.cast.model(model.size))),
                scale: model.size,
                painted: false,
            });
        of_mission.or_else(|| scenario.pieces.block.as_ref().map(Self::of_hull))
    }

    /// The block as a replay shows it, which has only the hull.
    fn of_hull(hull: &Hull) -> Self {
        let mut mesh = Mesh::default();
        for corners in hull.shape().triangles() {
            let normal = (corners[1] - corners[0]).cross(&(corners[2] - corners[0]));
            let normal = normal.try_normalize(0.0).unwrap_or(Vec3::y());
            let vertices = corners.map(|corner| Vertex::plain(corner / LONGEST_SIDE, normal, [0.0; 2]));
            mesh.append(Mesh { vertices: vertices.into(), indices: vec![0, 1, 2] });
        }
        Self { mesh: Arc::new(ImportedMesh::new(mesh.into())), scale: LONGEST_SIDE, painted: false }
    }

    /// Supplies the mesh for a view's copies of the model.
    pub(super) fn supply_mesh(&self, view: &mut View) {
        view.imported = Some(self.mesh.clone());
        for (graphic, place) in
            view.draw_list.iter_mut().filter(|(graphic, _)| graphic.mesh == MeshHandle::Imported)
        {
            place.scale *= self.scale;
            if self.painted {
                graphic.material.tint = Vec3::repeat(1.0);
            }
        }
    }
}

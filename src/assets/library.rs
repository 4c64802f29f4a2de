//! The meshes embedded in the binary, and the handle that names one.

use super::obj::{self, Fit};
use super::{Finish, Form, Model, Primitive};

/// Names a mesh without loading it, so the game runs with no GL.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum MeshHandle {
    Primitive(Primitive),
    Obj(BuiltinModel),
    Piece(Form, Finish),
    /// The user's own model. Whoever draws the scene supplies it.
    Imported,
}

/// The OBJ files that `scripts/make_models.py` writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum BuiltinModel {
    Block,
    Satellite,
    Wing,
    Dish,
    Station,
    Meteor,
    HeavyBlock,
    Debris,
    Climber,
    Deck,
    IceDeck,
    Pylon,
    Pivot,
    Girder,
    Habitat,
    Beacon,
    Pickup,
}

macro_rules! embedded {
    ($name:literal) => {
        include_bytes!(concat!("../../assets/models/", $name)).as_slice()
    };
}

impl MeshHandle {
    /// Builds or parses the mesh. Returns `None` for [`Self::Imported`], which is not built in.
    pub(crate) fn load(self) -> Option<Model> {
        match self {
            Self::Primitive(primitive) => Some(primitive.mesh().into()),
            Self::Obj(model) => {
                let parsed =
                    obj::parse(model.source(), &|file| Ok(embedded_file(&file.path).into()), Fit::AsWritten);
                let (model, facts) = parsed.expect("the embedded models are valid");
                debug_assert_eq!(facts.warnings, [""; 0]);
                Some(model)
            }
            Self::Piece(..) => Some(Primitive::Cube.mesh().into()),
            Self::Imported => None,
        }
    }
}

impl BuiltinModel {
    fn source(self) -> &'static [u8] {
        match self {
            Self::Block
            | Self::Deck
            | Self::IceDeck
            | Self::Pylon
            | Self::Pivot
            | Self::Girder
            | Self::Habitat
            | Self::Beacon
            | Self::Pickup => embedded!("block.obj"),
            Self::Satellite => embedded!("satellite.obj"),
            Self::Wing => embedded!("wing.obj"),
            Self::Dish => embedded!("dish.obj"),
            Self::Station => embedded!("station.obj"),
            Self::Meteor => embedded!("meteor.obj"),
            Self::HeavyBlock => embedded!("heavy_block.obj"),
            Self::Debris => embedded!("debris.obj"),
            Self::Climber => embedded!("climber.obj"),
        }
    }
}

fn embedded_file(name: &str) -> &'static [u8] {
    match name {
        "models.mtl" => embedded!("models.mtl"),
        "cells.png" => embedded!("cells.png"),
        "foil.png" => embedded!("foil.png"),
        "hull.png" => embedded!("hull.png"),
        "module.png" => embedded!("module.png"),
        _ => &[],
    }
}

impl From<Primitive> for MeshHandle {
    fn from(primitive: Primitive) -> Self {
        Self::Primitive(primitive)
    }
}

impl From<BuiltinModel> for MeshHandle {
    fn from(model: BuiltinModel) -> Self {
        Self::Obj(model)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_block_is_a_textured_bevelled_unit_cube() {
        let model = MeshHandle::from(BuiltinModel::Block).load().unwrap();
        let [part] = &model.parts[..] else { panic!("one texture, so one part") };
        assert!(part.texture.is_some());
        // The six faces and twelve edges have two triangles each, and the eight corners have one.
        assert_eq!(part.mesh.indices.len() / 3, (6 + 12) * 2 + 8);
        assert!(part.mesh.vertices.iter().all(|vertex| vertex.position.amax() == 0.5));
    }
}

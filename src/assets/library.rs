//! The meshes embedded in the binary, and the handle that names one.

use super::obj::{self, Fit};
use super::{Finish, Form, Model, Primitive, piece_mesh};
use crate::platform::Cancellation;

/// Names a mesh without loading it, so the game runs with no GL.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum MeshHandle {
    Primitive(Primitive),
    Obj(BuiltinModel),
    Piece(Form, Finish),
    /// The user's own model. Whoever draws the scene supplies it.
    Imported,
}

/// The OBJ files that `scripts/make_models.py` and `scripts/make_props.py` write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum BuiltinModel {
    Block,
    PlainBlock,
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
                let parsed = obj::parse(
                    model.source(),
                    &|file| Ok(embedded_file(&file.path).into()),
                    Fit::AsWritten,
                    &Cancellation::default(),
                );
                let (model, facts) = parsed.expect("the embedded models are valid");
                debug_assert_eq!(facts.warnings, [""; 0]);
                Some(model)
            }
            Self::Piece(form, finish) => Some(piece_mesh::build(form, finish)),
            Self::Imported => None,
        }
    }
}

impl BuiltinModel {
    fn source(self) -> &'static [u8] {
        match self {
            Self::Block => embedded!("block.obj"),
            Self::PlainBlock => embedded!("plain_block.obj"),
            Self::Satellite => embedded!("satellite.obj"),
            Self::Wing => embedded!("wing.obj"),
            Self::Dish => embedded!("dish.obj"),
            Self::Station => embedded!("station.obj"),
            Self::Meteor => embedded!("meteor.obj"),
            Self::HeavyBlock => embedded!("heavy_block.obj"),
            Self::Debris => embedded!("debris.obj"),
            Self::Climber => embedded!("climber.obj"),
            Self::Deck => embedded!("deck.obj"),
            Self::IceDeck => embedded!("ice_deck.obj"),
            Self::Pylon => embedded!("pylon.obj"),
            Self::Pivot => embedded!("pivot.obj"),
            Self::Girder => embedded!("girder.obj"),
            Self::Habitat => embedded!("habitat.obj"),
            Self::Beacon => embedded!("beacon.obj"),
            Self::Pickup => embedded!("pickup.obj"),
        }
    }
}

fn embedded_file(name: &str) -> &'static [u8] {
    match name {
        "models.mtl" => embedded!("models.mtl"),
        "props.mtl" => embedded!("props.mtl"),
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

    #[test]
    fn each_prop_fills_the_room_that_the_rules_give_it() {
        use BuiltinModel::*;
        let deep = crate::assets::PIECE_DEPTH / 2.0;
        let reaches = [
            (Deck, [0.5, 0.25, deep]),
            (IceDeck, [0.5, 0.25, deep]),
            (Pylon, [0.3, 0.5, 0.3]),
            (Pivot, [0.7, 1.0, deep + 0.15]),
            (Girder, [0.5, 0.5, deep]),
            (Habitat, [0.7, 0.45, 0.7]),
            (Beacon, [0.35; 3]),
            (Pickup, [0.38, 0.4, 0.17]),
        ];
        for (prop, expected) in reaches {
            let model = MeshHandle::from(prop).load().unwrap();
            for (axis, expected) in expected.into_iter().enumerate() {
                let reach = model.vertices().map(|vertex| vertex.position[axis].abs()).fold(0.0, f32::max);
                assert!((reach - expected).abs() < 0.04, "{prop:?} reaches {reach} along axis {axis}");
            }
        }
    }
}

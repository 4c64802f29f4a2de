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

/// The OBJ files that `make_models.py`, `make_props.py` and `make_scenery.py` in `scripts/` write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum BuiltinModel {
    Block,
    PlainBlock,
    Tank,
    Cabin,
    Truss,
    Radiator,
    NarrowBlock,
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
    SeaPlatform,
    Ship,
    Peak,
    Iss,
    Gps,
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
                    &|file| Ok(model.linked_file(&file.path)),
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
    /// The looks that a plain piece may have.
    pub(crate) const MODULES: [Self; 5] = [Self::Block, Self::Tank, Self::Cabin, Self::Truss, Self::Radiator];

    /// A library is cut down to the materials that this model uses, since the reader decodes every texture in it.
    fn linked_file(self, name: &str) -> Vec<u8> {
        if !name.ends_with(".mtl") {
            return embedded_file(name).into();
        }
        let [source, library] = [self.source(), embedded_file(name)].map(String::from_utf8_lossy);
        let used = Vec::from_iter(source.lines().filter_map(|line| line.strip_prefix("usemtl ")));
        let is_used = |material: &&str| material.lines().next().is_some_and(|name| used.contains(&name));
        library
            .split("newmtl ")
            .filter(is_used)
            .flat_map(|material| ["newmtl ", material])
            .collect::<String>()
            .into()
    }

    fn source(self) -> &'static [u8] {
        match self {
            Self::Block => embedded!("block.obj"),
            Self::PlainBlock => embedded!("plain_block.obj"),
            Self::Tank => embedded!("tank.obj"),
            Self::Cabin => embedded!("cabin.obj"),
            Self::Truss => embedded!("truss.obj"),
            Self::Radiator => embedded!("radiator.obj"),
            Self::NarrowBlock => embedded!("narrow_block.obj"),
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
            Self::SeaPlatform => embedded!("sea_platform.obj"),
            Self::Ship => embedded!("ship.obj"),
            Self::Peak => embedded!("peak.obj"),
            Self::Iss => embedded!("iss.obj"),
            Self::Gps => embedded!("gps.obj"),
        }
    }
}

fn embedded_file(name: &str) -> &'static [u8] {
    match name {
        "models.mtl" => embedded!("models.mtl"),
        "props.mtl" => embedded!("props.mtl"),
        "tank.png" => embedded!("tank.png"),
        "cabin.png" => embedded!("cabin.png"),
        "machinery.png" => embedded!("machinery.png"),
        "heavy.png" => embedded!("heavy.png"),
        "narrow.png" => embedded!("narrow.png"),
        "reflector.png" => embedded!("reflector.png"),
        "cells.png" => embedded!("cells.png"),
        "foil.png" => embedded!("foil.png"),
        "hull.png" => embedded!("hull.png"),
        "module.png" => embedded!("module.png"),
        "scenery.mtl" => embedded!("scenery.mtl"),
        "sea_deck.png" => embedded!("sea_deck.png"),
        "peak.jpg" => embedded!("peak.jpg"),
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
    fn all_cargo_fills_the_unit_cube_and_is_one_cheap_draw() {
        for cargo in
            BuiltinModel::MODULES.into_iter().chain([BuiltinModel::HeavyBlock, BuiltinModel::NarrowBlock])
        {
            let model = MeshHandle::from(cargo).load().unwrap();
            let [part] = &model.parts[..] else { panic!("{cargo:?} has several textures") };
            assert!(part.mesh.indices.len() / 3 < 100, "{cargo:?}");
            for (axis, sign) in (0..3).flat_map(|axis| [(axis, -1.0), (axis, 1.0)]) {
                let reach = model.vertices().map(|vertex| sign * vertex.position[axis]).fold(0.0, f32::max);
                assert!((reach - 0.5).abs() < 0.005, "{cargo:?} reaches {reach} along axis {axis}");
            }
        }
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

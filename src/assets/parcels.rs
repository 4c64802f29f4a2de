//! How pictures and models come back from a background task.

use std::borrow::Cow;
use std::sync::Arc;

use image::RgbaImage;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::imported::DetailLevel;
use super::{ImportedMesh, Mesh, Model, Part};
use crate::platform::as_bytes;

/// For `#[serde(with)]` on a picture.
pub(super) mod pixels {
    use super::*;

    #[derive(Serialize, Deserialize)]
    struct Packed<'a>(u32, u32, #[serde(serialize_with = "as_bytes::serialize")] &'a [u8]);

    pub(crate) fn serialize<S: Serializer>(image: &RgbaImage, serializer: S) -> Result<S::Ok, S::Error> {
        Packed(image.width(), image.height(), image).serialize(serializer)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<RgbaImage, D::Error> {
        let Packed(width, height, bytes) = Packed::deserialize(deserializer)?;
        // Not translated: only a fault of the program could damage a parcel.
        RgbaImage::from_raw(width, height, bytes.to_vec())
            .ok_or_else(|| serde::de::Error::custom("too few pixels"))
    }
}

/// Many parts and levels share a texture, so each is packed once and parts refer to it by its index.
#[derive(Serialize, Deserialize)]
struct PackedMesh<'a> {
    textures: Vec<PackedTexture>,
    /// Each level's smallest feature, and its parts.
    levels: Vec<(f32, Vec<PackedPart<'a>>)>,
}

#[derive(Serialize, Deserialize)]
struct PackedTexture(
    #[serde(serialize_with = "pixels::serialize", deserialize_with = "shared_pixels")] Arc<RgbaImage>,
);

fn shared_pixels<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<RgbaImage>, D::Error> {
    pixels::deserialize(deserializer).map(Arc::new)
}

#[derive(Serialize, Deserialize)]
struct PackedPart<'a> {
    mesh: Cow<'a, Mesh>,
    texture: Option<usize>,
    cut_out: bool,
}

impl Serialize for ImportedMesh {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut packed = PackedMesh { textures: Vec::new(), levels: Vec::new() };
        let mut index_of = |texture: &Arc<RgbaImage>| {
            packed.textures.iter().position(|known| Arc::ptr_eq(&known.0, texture)).unwrap_or_else(|| {
                packed.textures.push(PackedTexture(texture.clone()));
                packed.textures.len() - 1
            })
        };
        for level in &self.levels {
            let parts = level.model.parts.iter().map(|part| PackedPart {
                mesh: Cow::Borrowed(&part.mesh),
                texture: part.texture.as_ref().map(&mut index_of),
                cut_out: part.cut_out,
            });
            packed.levels.push((level.smallest_feature, parts.collect()));
        }
        packed.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for ImportedMesh {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let PackedMesh { textures, levels } = PackedMesh::deserialize(deserializer)?;
        let unpack = |part: PackedPart| Part {
            mesh: part.mesh.into_owned(),
            texture: part.texture.map(|index| textures[index].0.clone()),
            cut_out: part.cut_out,
        };
        let levels = levels.into_iter().map(|(smallest_feature, parts)| DetailLevel {
            smallest_feature,
            model: Model { parts: parts.into_iter().map(unpack).collect() },
        });
        Ok(Self { levels: levels.collect() })
    }
}

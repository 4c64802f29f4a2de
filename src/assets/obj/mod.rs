//! Wavefront OBJ files as people's tools write them, with their materials and textures.
//!
//! tobj reads only a strict dialect, panics on some of the rest and names no line. So `geometry` checks each
//! statement and rewrites it for tobj, and `bake` turns what tobj returns into triangles with their `material`.

mod bake;
mod geometry;
mod libraries;
mod lists;
mod mask;
mod material;
mod names;
mod normals;
mod polygon;
mod problems;
mod statements;
#[cfg(test)]
mod tests;
mod textures;

use std::collections::BTreeMap;
use std::io;

use bake::{Baker, Placement};
use libraries::Materials;
use material::ColourSpace;
use polygon::Splitter;
pub(crate) use problems::BadObj;
use problems::Warnings;
use textures::{Textures, Texturing};

use super::{Mesh, Model, Part};
use crate::platform::Cancellation;
use crate::words::tr;

/// A point of a model is in double precision, since a surveyed model can lie millions of units from its origin.
pub(crate) type Point = nalgebra::Vector3<f64>;

/// A material library or a texture, by its path as written but with `/` between folders.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LinkedFile {
    pub path: String,
    /// The material library that names this file, if the file is a texture.
    pub library: Option<String>,
}

/// Fetches the bytes of a file that the model names.
pub(crate) type ReadLinkedFile<'a> = &'a dyn Fn(&LinkedFile) -> io::Result<Vec<u8>>;

/// Where a model's vertices end up.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fit {
    AsWritten,
    /// The model is centred on the origin and scaled so that its longest side is 1.
    UnitCube,
}

/// What a file holds, in its own units. It serialises as the object that `inspect` prints.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Facts {
    /// The number of triangles, where a face of n corners counts as n − 2.
    pub triangles: usize,
    pub area: f64,
    /// `min` and `max` are the bounds of the vertices that faces use.
    pub min: [f64; 3],
    pub max: [f64; 3],
    pub materials: usize,
    pub textures: usize,
    pub warnings: Vec<String>,
}

impl Facts {
    pub(crate) fn size(&self) -> Point {
        Point::from(self.max) - Point::from(self.min)
    }

    pub(crate) fn centre(&self) -> Point {
        (Point::from(self.max) + Point::from(self.min)) / 2.0
    }
}

pub(crate) fn parse(
    bytes: &[u8],
    read_linked: ReadLinkedFile,
    fit: Fit,
    cancellation: &Cancellation,
) -> Result<(Model, Facts), BadObj> {
    let mut warnings = Warnings::default();
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let geometry = geometry::read(&text, &mut warnings, cancellation)?;
    let materials = Materials::read(
        &geometry.libraries,
        ColourSpace::of_file(&text),
        read_linked,
        &mut warnings,
        cancellation,
    )?;

    let [min, max] = geometry.bounds().map(Into::into);
    let mut facts = Facts {
        triangles: geometry.triangles,
        area: 0.0,
        min,
        max,
        materials: materials.all().len(),
        textures: 0,
        warnings: Vec::new(),
    };
    let placement = match fit {
        Fit::AsWritten => Placement { centre: Point::zeros(), unit: 1.0 },
        Fit::UnitCube => Placement { centre: facts.centre(), unit: facts.size().max() },
    };

    let mut baker = Baker { placement, white: geometry.white, splitter: Splitter::default(), cancellation };
    let mut textures = Textures::new(read_linked, cancellation);
    let mut meshes = BTreeMap::<(Option<usize>, bool), Mesh>::new();
    for group in geometry.groups {
        let material = materials.find(group.material.as_ref(), &mut warnings);
        let mut texturing = textures.for_material(material, &mut warnings);
        if texturing.image.is_some() && group.mesh.texcoords.iter().all(|&along| along == 0.0) {
            texturing = Texturing::default();
            let line = group.material.map(|used| used.line);
            warnings
                .add(line, tr("faces with a texture have no texture coordinates, so they are drawn plain"));
        }
        for shortfall in material.shortfalls() {
            warnings.add(None, shortfall);
        }
        let (mesh, area) = baker.bake(&group.mesh, material, texturing.has_colour)?;
        meshes.entry((texturing.image, texturing.cut_out)).or_default().append(mesh);
        facts.area += area;
    }
    if facts.area == 0.0 {
        return Err(BadObj::NoArea);
    }
    if baker.splitter.has_met_a_crossing() {
        warnings.add(None, tr("some faces cross themselves, so their triangles and the area are a guess"));
    }
    // Unused textures come last, so that they cannot use up the limits.
    for material in materials.all() {
        textures.load_files(material, &mut warnings);
    }
    cancellation.check()?;
    (facts.textures, facts.warnings) = (textures.files_loaded(), warnings.into_lines());

    let part = |((texture, cut_out), mesh): ((Option<usize>, bool), Mesh)| Part {
        mesh,
        texture: texture.map(|index| textures.images[index].clone()),
        cut_out,
    };
    Ok((Model { parts: meshes.into_iter().map(part).collect() }, facts))
}

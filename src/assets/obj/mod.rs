//! Wavefront OBJ files as people's tools write them, with their materials and textures.
//!
//! tobj reads only a strict dialect, panics on some of the rest and names no line. So `geometry` and `materials`
//! check each statement and rewrite it for tobj, and `bake` turns what tobj returns into triangles.

mod bake;
mod geometry;
mod lists;
mod materials;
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

use materials::Materials;
pub(crate) use problems::BadObj;
use problems::Warnings;
use textures::Textures;

use super::{Mesh, Model, Part};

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
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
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

pub(crate) fn parse(bytes: &[u8], read_linked: ReadLinkedFile, fit: Fit) -> Result<(Model, Facts), BadObj> {
    let mut warnings = Warnings::default();
    let geometry = geometry::read(&encoding_rs::UTF_8.decode(bytes).0, &mut warnings)?;
    let materials = Materials::read(&geometry.libraries, read_linked, &mut warnings);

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
        Fit::AsWritten => bake::Placement { centre: Point::zeros(), unit: 1.0 },
        Fit::UnitCube => bake::Placement { centre: facts.centre(), unit: facts.size().max() },
    };

    let mut textures = Textures::new(read_linked);
    let mut meshes = BTreeMap::<(Option<usize>, bool), Mesh>::new();
    for group in geometry.groups {
        let material = materials.find(group.material.as_ref(), &mut warnings);
        let mut texture = material.map.as_ref().and_then(|map| textures.load(&map.image, &mut warnings));
        if texture.is_some() && group.mesh.texcoords.iter().all(|&along| along == 0.0) {
            texture = None;
            let line = group.material.map(|used| used.line);
            warnings.add(line, "faces with a texture have no texture coordinates, so they are drawn plain");
        }
        let (mesh, area) = bake::bake(&group.mesh, material, texture.is_some(), geometry.white, placement);
        meshes.entry((texture, texture.is_some() && material.cut_out)).or_default().append(mesh);
        facts.area += area;
    }
    if facts.area == 0.0 {
        return Err(BadObj::NoArea);
    }
    // Unused textures come last, so that they cannot use up the limits.
    for map in materials.all().iter().filter_map(|material| material.map.as_ref()) {
        textures.load(&map.image, &mut warnings);
    }
    (facts.textures, facts.warnings) = (textures.images.len(), warnings.into_lines());

    let part = |((texture, cut_out), mesh): ((Option<usize>, bool), Mesh)| Part {
        mesh,
        texture: texture.map(|index| textures.images[index].clone()),
        cut_out,
    };
    Ok((Model { parts: meshes.into_iter().map(part).collect() }, facts))
}

//! Material libraries. Nothing in one can stop a model loading: what cannot be used is a warning.

use std::collections::HashMap;
use std::fmt::Write;

use super::geometry::MaterialUse;
use super::names::{self, TextureMap};
use super::problems::{Warnings, quoted};
use super::statements::{Statement, full_brightness, number, statements};
use super::{LinkedFile, ReadLinkedFile};

pub(super) const MOST_MATERIALS: usize = 100_000;

/// The part of a material that is drawn. Colours are sRGB.
pub(super) struct Material {
    pub diffuse: Option<[f64; 3]>,
    pub gloss: f64,
    pub emission: [f64; 3],
    pub map: Option<TextureMap>,
    /// Whether the surface has holes where its texture is clear.
    pub cut_out: bool,
}

const PLAIN: Material = Material { diffuse: None, gloss: 0.2, emission: [0.0; 3], map: None, cut_out: false };

#[derive(Default)]
pub(super) struct Materials {
    definitions: Vec<Material>,
    by_name: HashMap<String, usize>,
    /// Materials by their loose names. An entry is `None` where several differ only in letter case or after a
    /// `#`.
    by_loose_name: HashMap<String, Option<usize>>,
    /// Whether a library is missing. If so, a missing material needs no warning of its own.
    incomplete: bool,
}

impl Materials {
    pub(super) fn read(libraries: &[String], read_linked: ReadLinkedFile, warnings: &mut Warnings) -> Self {
        let mut materials = Self::default();
        for path in libraries {
            match read_linked(&LinkedFile { path: path.clone(), library: None }) {
                Ok(bytes) => materials.add_library(path, &encoding_rs::UTF_8.decode(&bytes).0, warnings),
                Err(cause) => {
                    warnings.add(None, format!("material library {} was not read: {cause}", quoted(path)));
                    materials.incomplete = true;
                }
            }
        }
        materials
    }

    pub(super) fn all(&self) -> &[Material] {
        &self.definitions
    }

    pub(super) fn find(&self, wanted: Option<&MaterialUse>, warnings: &mut Warnings) -> &Material {
        let Some(MaterialUse { name, line }) = wanted else { return &PLAIN };
        let loose = || self.by_loose_name.get(&names::loose_name(name)).copied().flatten();
        let found = self.by_name.get(name).copied().or_else(loose);
        // Blender writes these names for a face with no material.
        if found.is_none() && !self.incomplete && !matches!(name.as_str(), "" | "(null)" | "None") {
            warnings.add(Some(*line), format!("material {} is not defined, so it is grey", quoted(name)));
        }
        found.map_or(&PLAIN, |index| &self.definitions[index])
    }

    fn add_library(&mut self, path: &str, text: &str, warnings: &mut Warnings) {
        let (mut strict, mut names) = (String::new(), Vec::new());
        for statement in statements(text) {
            let mut warn =
                |cause| warnings.add(None, format!("{}, line {}: {cause}", quoted(path), statement.line));
            let rewritten = match &*statement.keyword() {
                "newmtl" if self.definitions.len() + names.len() == MOST_MATERIALS => {
                    warn(format!("only the first {MOST_MATERIALS} materials were read"));
                    break;
                }
                "newmtl" => {
                    names.push(names::material_name(statement.rest()));
                    Ok(format!("newmtl {}", names.len()))
                }
                "kd" => colour("Kd", &statement),
                "ks" => colour("Ks", &statement),
                "ke" => colour("Ke", &statement),
                "map_kd" if !statement.rest().is_empty() => Ok(format!("map_Kd {}", statement.rest())),
                "map_d" if !statement.rest().is_empty() => Ok(format!("map_d {}", statement.rest())),
                "map_ke" => Ok("map_Ke".into()),
                _ => continue,
            };
            match rewritten {
                Ok(line) => writeln!(strict, "{line}").expect("a string takes any text"),
                Err(cause) => warn(format!("the colour was left out: {cause}")),
            }
        }
        let (materials, _) =
            tobj::load_mtl_buf(&mut strict.as_bytes()).expect("every statement has been checked");
        for (name, material) in names.into_iter().zip(materials) {
            let index = self.definitions.len();
            self.by_loose_name
                .entry(names::loose_name(&name))
                .and_modify(|only| *only = None)
                .or_insert(Some(index));
            if *self.by_name.entry(name.clone()).or_insert(index) != index {
                // Names in another encoding than UTF-8 can also come out alike.
                warnings.add(
                    None,
                    format!("several materials are called {}, and the first is used", quoted(&name)),
                );
            }
            self.definitions.push(from_tobj(&material, path));
        }
    }
}

/// Rewrites a colour statement with three channels. One number stands for all three, and a missing third
/// repeats the second.
fn colour(keyword: &str, statement: &Statement) -> Result<String, String> {
    let channels = statement.words().take(3).map(number).collect::<Result<Vec<_>, _>>()?;
    let last = channels.last().ok_or("it has no numbers")?;
    let white = full_brightness(channels.iter().copied().fold(0.0, f64::max));
    let [red, green, blue] = [0, 1, 2].map(|index| channels.get(index).unwrap_or(last) / white);
    Ok(format!("{keyword} {red} {green} {blue}"))
}

fn from_tobj(material: &tobj::Material, library: &str) -> Material {
    Material {
        diffuse: material.diffuse,
        gloss: material.specular.map_or(PLAIN.gloss, |specular| specular[0]),
        // With a map, the colour is only that of the few places that glow.
        emission: material
            .emissive
            .filter(|_| !material.unknown_param.contains_key("map_Ke"))
            .unwrap_or_default(),
        map: material.diffuse_texture.as_deref().and_then(|text| TextureMap::parse(text, library)),
        cut_out: material.dissolve_texture.is_some(),
    }
}

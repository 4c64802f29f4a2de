//! Material libraries. Nothing in one can stop a model loading: what cannot be used is a warning.

use std::collections::HashMap;

use super::geometry::MaterialUse;
use super::material::{ColourSpace, Material};
use super::names;
use super::problems::{Warnings, quoted};
use super::statements::statements;
use super::{LinkedFile, ReadLinkedFile};
use crate::platform::{Cancellation, Cancelled};
use crate::words::{tr, trn};

pub(super) const MOST_MATERIALS: usize = 100_000;

#[derive(Default)]
pub(super) struct Materials {
    definitions: Vec<Material>,
    /// What a face with no known material is made of.
    plain: Material,
    by_name: HashMap<String, usize>,
    /// Materials by their loose names. An entry is `None` where several differ only in letter case or after a
    /// `#`.
    by_loose_name: HashMap<String, Option<usize>>,
    /// Whether a library is missing. If so, a missing material needs no warning of its own.
    incomplete: bool,
}

impl Materials {
    /// `model_space` is the colour space that the OBJ file's own heading implies.
    pub(super) fn read(
        libraries: &[String],
        model_space: ColourSpace,
        read_linked: ReadLinkedFile,
        warnings: &mut Warnings,
        cancellation: &Cancellation,
    ) -> Result<Self, Cancelled> {
        let mut materials = Self::default();
        for path in libraries {
            match read_linked(&LinkedFile { path: path.clone(), library: None }) {
                Ok(bytes) => {
                    let text = encoding_rs::UTF_8.decode(&bytes).0;
                    let space = if model_space == ColourSpace::Linear {
                        model_space
                    } else {
                        ColourSpace::of_file(&text)
                    };
                    materials.add_library(path, &text, space, warnings, cancellation)?;
                }
                Err(cause) => {
                    warnings.add(
                        None,
                        tr!("material library {file} was not read: {cause}", file = quoted(path), cause),
                    );
                    materials.incomplete = true;
                }
            }
        }
        Ok(materials)
    }

    pub(super) fn all(&self) -> &[Material] {
        &self.definitions
    }

    pub(super) fn find(&self, wanted: Option<&MaterialUse>, warnings: &mut Warnings) -> &Material {
        let Some(MaterialUse { name, line }) = wanted else { return &self.plain };
        let loose = || self.by_loose_name.get(&names::loose_name(name)).copied().flatten();
        let found = self.by_name.get(name).copied().or_else(loose);
        // Not translated: Blender writes these names for a face with no material.
        let means_none = matches!(name.as_str(), "" | "(null)" | "None");
        if found.is_none() && !self.incomplete && !means_none {
            warnings
                .add(Some(*line), tr!("material {name} is not defined, so it is grey", name = quoted(name)));
        }
        found.map_or(&self.plain, |index| &self.definitions[index])
    }

    fn add_library(
        &mut self,
        path: &str,
        text: &str,
        space: ColourSpace,
        warnings: &mut Warnings,
        cancellation: &Cancellation,
    ) -> Result<(), Cancelled> {
        let first = self.definitions.len();
        for statement in statements(text) {
            cancellation.check()?;
            let mut warn = |cause: &str| {
                warnings.add(
                    None,
                    tr!(
                        "{file}, line {line}: {problem}",
                        file = quoted(path),
                        line = statement.line,
                        problem = cause
                    ),
                )
            };
            if statement.keyword() == "newmtl" {
                if self.definitions.len() == MOST_MATERIALS {
                    warn(&trn!(
                        MOST_MATERIALS,
                        "only the first {count} material was read",
                        "only the first {count} materials were read"
                    ));
                    break;
                }
                self.define(names::material_name(statement.rest()), Material::new(path, space), warnings);
            } else if let Some(material) = self.definitions[first..].last_mut() {
                if let Err(cause) = material.add_statement(&statement) {
                    warn(&tr!(
                        "{keyword} was left out: {cause}",
                        keyword = quoted(&statement.keyword()),
                        cause
                    ));
                }
            } else {
                warnings
                    .add(None, tr!("{file}: what comes before any newmtl was left out", file = quoted(path)));
            }
        }
        Ok(())
    }

    fn define(&mut self, name: String, material: Material, warnings: &mut Warnings) {
        let index = self.definitions.len();
        self.by_loose_name
            .entry(names::loose_name(&name))
            .and_modify(|only| *only = None)
            .or_insert(Some(index));
        if *self.by_name.entry(name.clone()).or_insert(index) != index {
            // Names in another encoding than UTF-8 can also come out alike.
            warnings.add(
                None,
                tr!("several materials are called {name}, and the first is used", name = quoted(&name)),
            );
        }
        self.definitions.push(material);
    }
}

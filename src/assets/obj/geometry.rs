//! The OBJ file itself: each statement is checked, and rewritten in the one form that tobj reads rightly.
//!
//! In that form every vertex has a colour, every corner has all three indices, and a material's faces are together.

use std::collections::HashMap;
use std::fmt::Write;

use super::libraries::MOST_MATERIALS;
use super::lists::List;
use super::problems::{BadObj, Warnings, quoted};
use super::statements::{Statement, full_brightness, is_non_finite, number, statements};
use super::{Point, names};
use crate::platform::Cancellation;
use crate::words::{tr, trn};

const MOST_TRIANGLES: usize = 10_000_000;
/// The limit on the length of each [`List`].
const MOST_ENTRIES: usize = 30_000_000;
/// The corners of one face are limited because splitting a tangled face takes more than linear time.
const MOST_CORNERS: usize = 5_000;
const MOST_LIBRARIES: usize = 64;

/// Entry 1 of each list stands in for what a corner lacks, so the file's own entries start at 2.
// Not translated: these are OBJ statements.
const STAND_INS: &str = "v 0 0 0 -1 -1 -1\nvt 0 0\nvn 0 0 0\n";

pub(super) struct Geometry {
    pub groups: Vec<Group>,
    pub libraries: Vec<String>,
    pub triangles: usize,
    /// The value that stands for full brightness in a vertex colour.
    pub white: f64,
}

/// The faces of one material. A vertex with no normal has a zero one, and one with no colour a negative one.
pub(super) struct Group {
    pub material: Option<MaterialUse>,
    pub mesh: tobj::Mesh,
}

#[derive(Clone)]
pub(super) struct MaterialUse {
    pub name: String,
    pub line: usize,
}

impl Geometry {
    pub(super) fn bounds(&self) -> [Point; 2] {
        let points = self.groups.iter().flat_map(|group| group.mesh.positions.chunks(3));
        let start = [Point::repeat(f64::MAX), Point::repeat(f64::MIN)];
        points
            .map(Point::from_column_slice)
            .fold(start, |[min, max], point| [min.inf(&point), max.sup(&point)])
    }
}

pub(super) fn read(
    text: &str,
    warnings: &mut Warnings,
    cancellation: &Cancellation,
) -> Result<Geometry, BadObj> {
    let mut rewriter =
        Rewriter { lists: STAND_INS.into(), faces: vec![(None, String::new())], ..Rewriter::default() };
    for statement in statements(text) {
        cancellation.check()?;
        if statement.is_binary() {
            return Err(BadObj::Binary { line: statement.line });
        }
        rewriter
            .add_statement(&statement, warnings)
            .map_err(|cause| BadObj::AtLine { line: statement.line, cause })?;
    }
    rewriter.finish(cancellation)
}

/// An index that was beyond the end of its list when it was read. It is valid if the list grows to reach it.
struct ForwardIndex {
    line: usize,
    index: usize,
}

/// The file as rewritten so far.
#[derive(Default)]
struct Rewriter {
    lists: String,
    lengths: [usize; 3],
    /// The forward indices into each list, in rising order.
    forward_indices: [Vec<ForwardIndex>; 3],
    /// The `f` statements of each material, and which of them is being added to.
    faces: Vec<(Option<MaterialUse>, String)>,
    current: usize,
    by_material: HashMap<String, usize>,
    libraries: Vec<String>,
    triangles: usize,
    brightest: f64,
}

impl Rewriter {
    fn add_statement(&mut self, statement: &Statement, warnings: &mut Warnings) -> Result<(), String> {
        let mut warn = |text: &str| warnings.add(Some(statement.line), text);
        match &*statement.keyword() {
            "v" => self.add_vertex(statement)?,
            "vt" if statement.words().take(2).any(is_non_finite) => {
                // Exporters write these where an unwrapping has failed.
                warn(tr("a texture coordinate is not a finite number, so 0, 0 stands in"));
                self.add_entry(List::TextureCoordinates, ["0"; 2].into_iter())?;
            }
            "vt" => self.add_entry(List::TextureCoordinates, statement.words().chain(["0"]).take(2))?,
            "vn" => {
                // Exporters write NaN for the normal of a face with no area.
                if self.add_entry(List::Normals, statement.words().take(3)).is_err() {
                    warn(tr("a normal is not three finite numbers, so it was worked out from the faces"));
                    self.add_entry(List::Normals, ["0"; 3].into_iter())?;
                }
            }
            "f" | "fo" if statement.words().nth(2).is_none() => {
                warn(tr("faces with fewer than three corners were left out"))
            }
            "f" | "fo" => self.add_face(statement)?,
            "usemtl" => self.use_material(names::material_name(statement.rest()), statement.line)?,
            "mtllib" => {
                for path in names::libraries(statement.rest()) {
                    if self.libraries.len() == MOST_LIBRARIES {
                        warn(&trn!(
                            MOST_LIBRARIES,
                            "only the first {count} material library was read",
                            "only the first {count} material libraries were read"
                        ));
                    } else if !self.libraries.contains(&path) {
                        self.libraries.push(path);
                    }
                }
            }
            "o" | "g" | "s" | "mg" | "usemap" | "maplib" => {}
            "l" | "p" | "vp" | "cstype" | "deg" | "curv" | "curv2" | "surf" | "parm" | "trim" | "hole"
            | "end" => warn(tr("points, lines and curves are not drawn")),
            unknown => {
                warn(&tr!("{keyword} is not a known statement, and was left out", keyword = quoted(unknown)))
            }
        }
        Ok(())
    }

    /// Adds a vertex, with its colour if it has one. A fourth number alone is a weight, which only curves use.
    fn add_vertex(&mut self, statement: &Statement) -> Result<(), String> {
        let mut words = statement.words();
        let position = [(); 3].map(|()| words.next());
        let colour = match [(); 3].map(|()| words.next()) {
            [Some(red), Some(green), Some(blue)] => {
                self.brightest =
                    [number(red)?, number(green)?, number(blue)?].into_iter().fold(self.brightest, f64::max);
                [red, green, blue]
            }
            _ => ["-1"; 3],
        };
        self.add_entry(List::Vertices, position.into_iter().flatten())?;
        self.lists.pop();
        self.lists.extend(colour.into_iter().flat_map(|channel| [" ", channel]).chain(["\n"]));
        Ok(())
    }

    fn add_entry<'a>(
        &mut self,
        list: List,
        words: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<(), String> {
        let (keyword, needed) = list.syntax();
        let found = words.clone().try_fold(0, |found, word| number(word).map(|_| found + 1))?;
        if found < needed {
            return Err(list.too_few_numbers().into());
        }
        if self.lengths[list as usize] == MOST_ENTRIES {
            return Err(tr!("there are more than {most} of these, which is the limit", most = MOST_ENTRIES));
        }
        self.lengths[list as usize] += 1;
        self.lists.extend([keyword].into_iter().chain(words.flat_map(|word| [" ", word])).chain(["\n"]));
        Ok(())
    }

    fn add_face(&mut self, statement: &Statement) -> Result<(), String> {
        let mut corners = 0;
        self.faces[self.current].1.push('f');
        for word in statement.words() {
            corners += 1;
            if corners > MOST_CORNERS {
                return Err(trn!(
                    MOST_CORNERS,
                    "the face is over the limit of {count} corner",
                    "the face is over the limit of {count} corners"
                ));
            }
            let mut indices = [0; 3];
            for (list, written) in List::ALL.into_iter().zip(word.splitn(3, '/')) {
                if list == List::Vertices || !written.is_empty() {
                    indices[list as usize] = self.resolve_index(list, written, statement.line)?;
                }
            }
            let [vertex, uv, normal] = indices.map(|index| index + 1);
            write!(self.faces[self.current].1, " {vertex}/{uv}/{normal}").expect("a string takes any text");
        }
        self.faces[self.current].1.push('\n');
        self.triangles += corners - 2;
        if self.triangles > MOST_TRIANGLES {
            return Err(trn!(
                MOST_TRIANGLES,
                "the model is over the limit of {count} triangle",
                "the model is over the limit of {count} triangles"
            ));
        }
        Ok(())
    }

    /// Turns an index as written into one that counts from 1. A negative index counts back from the latest
    /// entry.
    fn resolve_index(&mut self, list: List, written: &str, line: usize) -> Result<usize, String> {
        let (length, forward_indices) =
            (self.lengths[list as usize], &mut self.forward_indices[list as usize]);
        let index: i32 = written.parse().map_err(|_| list.not_an_index(written))?;
        let distance = index.unsigned_abs() as usize;
        match index {
            0 => Err(list.index_is_zero().into()),
            ..0 if distance > length => Err(list.index_before_start(index, length)),
            ..0 => Ok(length + 1 - distance),
            _ => {
                if distance > forward_indices.last().map_or(length, |forward| forward.index.max(length)) {
                    forward_indices.push(ForwardIndex { line, index: distance });
                }
                Ok(distance)
            }
        }
    }

    fn use_material(&mut self, name: String, line: usize) -> Result<(), String> {
        self.current = *self.by_material.entry(name).or_insert_with_key(|name| {
            self.faces.push((Some(MaterialUse { name: name.clone(), line }), String::new()));
            self.faces.len() - 1
        });
        if self.by_material.len() > MOST_MATERIALS {
            return Err(trn!(
                MOST_MATERIALS,
                "the model is over the limit of {count} material",
                "the model is over the limit of {count} materials"
            ));
        }
        Ok(())
    }

    fn finish(mut self, cancellation: &Cancellation) -> Result<Geometry, BadObj> {
        let broken = List::ALL.into_iter().filter_map(|list| {
            let length = self.lengths[list as usize];
            let forward =
                self.forward_indices[list as usize].iter().find(|forward| forward.index > length)?;
            Some((forward.line, list, forward.index))
        });
        if let Some((line, list, index)) = broken.min() {
            let cause = list.index_past_end(index, self.lengths[list as usize]);
            return Err(BadObj::AtLine { line, cause });
        }
        if self.triangles == 0 {
            return Err(if self.lengths[List::Vertices as usize] == 0 {
                BadObj::Foreign
            } else {
                BadObj::NoFaces
            });
        }

        let mut materials = Vec::new();
        for (material, faces) in self.faces.into_iter().filter(|(_, faces)| !faces.is_empty()) {
            self.lists.extend(["o\n", &faces]);
            materials.push(material);
        }
        let options = tobj::LoadOptions { single_index: true, ..Default::default() };
        let loaded = tobj::load_obj_buf(&mut cancellation.reader(self.lists.as_bytes()), &options, |_| {
            Ok(Default::default())
        });
        cancellation.check()?;
        let (objects, _) = loaded.expect("every statement has been checked");
        let groups = materials
            .into_iter()
            .zip(objects)
            .map(|(material, object)| Group { material, mesh: object.mesh });
        Ok(Geometry {
            groups: groups.collect(),
            libraries: self.libraries,
            triangles: self.triangles,
            white: full_brightness(self.brightest),
        })
    }
}

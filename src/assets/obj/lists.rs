//! The three lists that a face's corners index, and the messages that name each of them.

use super::problems::quoted;
use crate::words::tr;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum List {
    Vertices,
    TextureCoordinates,
    Normals,
}

impl List {
    /// The lists in the order of a corner's indices, `v/vt/vn`.
    pub(super) const ALL: [Self; 3] = [Self::Vertices, Self::TextureCoordinates, Self::Normals];

    /// The keyword of the statement that adds an entry to the list, and how many numbers an entry needs.
    pub(super) fn syntax(self) -> (&'static str, usize) {
        match self {
            Self::Vertices => ("v", 3),
            Self::TextureCoordinates => ("vt", 2),
            Self::Normals => ("vn", 3),
        }
    }

    pub(super) fn too_few_numbers(self) -> &'static str {
        match self {
            Self::Vertices => tr("a vertex needs 3 numbers"),
            Self::TextureCoordinates => tr("a texture coordinate needs 2 numbers"),
            Self::Normals => tr("a normal needs 3 numbers"),
        }
    }

    pub(super) fn not_an_index(self, written: &str) -> String {
        let written = quoted(written);
        match self {
            Self::Vertices => tr!("{written} is not a vertex index", written),
            Self::TextureCoordinates => tr!("{written} is not a texture coordinate index", written),
            Self::Normals => tr!("{written} is not a normal index", written),
        }
    }

    pub(super) fn index_is_zero(self) -> &'static str {
        match self {
            Self::Vertices => tr("vertex index 0 is out of range: indices start at 1"),
            Self::TextureCoordinates => tr("texture coordinate index 0 is out of range: indices start at 1"),
            Self::Normals => tr("normal index 0 is out of range: indices start at 1"),
        }
    }

    pub(super) fn index_before_start(self, index: i32, length: usize) -> String {
        match self {
            Self::Vertices => {
                tr!("vertex index {index} is out of range: only {length} come before it", index, length)
            }
            Self::TextureCoordinates => {
                tr!(
                    "texture coordinate index {index} is out of range: only {length} come before it",
                    index,
                    length
                )
            }
            Self::Normals => {
                tr!("normal index {index} is out of range: only {length} come before it", index, length)
            }
        }
    }

    pub(super) fn index_past_end(self, index: usize, length: usize) -> String {
        match self {
            Self::Vertices => {
                tr!("vertex index {index} is out of range: the file has {length}", index, length)
            }
            Self::TextureCoordinates => {
                tr!("texture coordinate index {index} is out of range: the file has {length}", index, length)
            }
            Self::Normals => {
                tr!("normal index {index} is out of range: the file has {length}", index, length)
            }
        }
    }
}

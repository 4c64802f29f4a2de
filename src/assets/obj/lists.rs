//! The three lists that a face's corners index, and the messages that name each of them.

use super::problems::quoted;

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
            Self::Vertices => "a vertex needs 3 numbers",
            Self::TextureCoordinates => "a texture coordinate needs 2 numbers",
            Self::Normals => "a normal needs 3 numbers",
        }
    }

    pub(super) fn not_an_index(self, written: &str) -> String {
        let written = quoted(written);
        match self {
            Self::Vertices => format!("{written} is not a vertex index"),
            Self::TextureCoordinates => format!("{written} is not a texture coordinate index"),
            Self::Normals => format!("{written} is not a normal index"),
        }
    }

    pub(super) fn index_is_zero(self) -> &'static str {
        match self {
            Self::Vertices => "vertex index 0 is out of range: indices start at 1",
            Self::TextureCoordinates => "texture coordinate index 0 is out of range: indices start at 1",
            Self::Normals => "normal index 0 is out of range: indices start at 1",
        }
    }

    pub(super) fn index_before_start(self, index: i32, length: usize) -> String {
        match self {
            Self::Vertices => format!("vertex index {index} is out of range: only {length} come before it"),
            Self::TextureCoordinates => {
                format!("texture coordinate index {index} is out of range: only {length} come before it")
            }
            Self::Normals => format!("normal index {index} is out of range: only {length} come before it"),
        }
    }

    pub(super) fn index_past_end(self, index: usize, length: usize) -> String {
        match self {
            Self::Vertices => format!("vertex index {index} is out of range: the file has {length}"),
            Self::TextureCoordinates => {
                format!("texture coordinate index {index} is out of range: the file has {length}")
            }
            Self::Normals => format!("normal index {index} is out of range: the file has {length}"),
        }
    }
}

//! Reading a mission, a lesson, and a list of moves, from the user's files.

use std::path::Path;

use super::json::Tree;
use crate::game::mission::{Mission, Move};
use crate::lessons::{LARGEST_FILE_BYTES, Lesson};
use crate::platform::files;
use crate::words::tr;

/// The error has a line for each problem, which starts with the file's name and the line in it.
pub(crate) fn read_mission(path: &Path) -> Result<Mission, String> {
    Mission::parse(&id_of(path), &read_text(path)?)
        .map_err(|problems| problems.listed(&path.display().to_string()))
}

/// The error is as a mission's.
pub(crate) fn read_lesson(path: &Path) -> Result<Lesson, String> {
    Lesson::parse(&id_of(path), &read_text(path)?)
        .map_err(|problems| problems.listed(&path.display().to_string()))
}

pub(crate) fn id_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

/// Keys may be in any letter case.
pub(crate) fn read_moves(path: &Path) -> Result<Vec<Move>, String> {
    let moves = Tree::parse(&read_text(path)?.to_ascii_lowercase()).and_then(|tree| tree.read());
    moves
        .map(|(moves, _)| moves)
        .map_err(|cause| tr!("{file} is not a list of moves: {cause}", file = path.display(), cause))
}

/// No such file may be larger than a lesson may.
pub(crate) fn read_text(path: &Path) -> Result<String, String> {
    let bytes = read_bytes(path, LARGEST_FILE_BYTES as u64)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into())
}

/// The error is one sentence that names the file.
pub(super) fn read_bytes(path: &Path, most: u64) -> Result<Vec<u8>, String> {
    files::read_at_most(path, most)
        .map_err(|cause| tr!("could not read {file}: {cause}", file = path.display(), cause))
}

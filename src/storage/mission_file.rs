//! Reading a mission, and a list of moves, from the user's files.

use std::path::Path;

use super::json::Tree;
use crate::game::mission::{LARGEST_FILE_BYTES, Mission, Move, Problems};
use crate::platform::files;

/// The error has a line for each problem, which starts with the file's name and the line in it.
pub(crate) fn read_mission(path: &Path) -> Result<Mission, String> {
    let id = path.file_stem().unwrap_or_default().to_string_lossy();
    Mission::parse(&id, &read_text(path)?).map_err(|Problems(problems)| {
        let lines =
            problems.iter().map(|(line, problem)| format!("{}, line {line}: {problem}", path.display()));
        Vec::from_iter(lines).join("\n")
    })
}

/// Keys may be in any letter case.
pub(crate) fn read_moves(path: &Path) -> Result<Vec<Move>, String> {
    let moves = Tree::parse(&read_text(path)?.to_ascii_lowercase()).and_then(|tree| tree.read());
    moves
        .map(|(moves, _)| moves)
        .map_err(|cause| format!("{} is not a list of moves: {cause}", path.display()))
}

fn read_text(path: &Path) -> Result<String, String> {
    let bytes = files::read_at_most(path, LARGEST_FILE_BYTES as u64);
    let bytes = bytes.map_err(|error| format!("could not read {}: {error}", path.display()))?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into())
}

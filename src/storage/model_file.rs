//! Users' OBJ models on disk, and finding the files that they name.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::assets::Model;
use crate::assets::obj::{self, Facts, Fit, LinkedFile};
use crate::platform::{Cancellation, files};
use crate::words::tr;

/// The size limit of the OBJ file, and of each material library and texture.
const LARGEST_BYTES: u64 = 256 << 20;
/// Of a path's folders, only this many from its end are looked for beside the model.
const MOST_FOLDERS: usize = 8;

/// Reads a model and fits it to a unit cube about the origin. The error is one sentence that starts with the
/// file's name.
pub(crate) fn read_model(path: &Path, cancellation: &Cancellation) -> Result<(Model, Facts), String> {
    let with_path = |cause: &dyn std::fmt::Display| format!("{}: {cause}", path.display());
    let bytes = files::read_at_most(path, LARGEST_BYTES).map_err(|error| with_path(&error))?;
    let whole_path = files::absolute(path).map_err(|error| with_path(&error))?;
    let folder = whole_path.parent().unwrap_or(&whole_path);
    obj::parse(&bytes, &|file| read_linked_file(folder, file), Fit::UnitCube, cancellation)
        .map_err(|error| with_path(&error))
}

/// A model may come from a stranger, so what it names is read only if that is a file that will end.
fn read_linked_file(folder: &Path, LinkedFile { path, library }: &LinkedFile) -> io::Result<Vec<u8>> {
    let beside_library = || locate(locate(folder, library.as_ref()?)?.parent()?, path);
    let path = beside_library().or_else(|| locate(folder, path));
    let path = path.ok_or_else(|| io::Error::new(ErrorKind::NotFound, tr("it was not found")))?;
    files::read_regular_at_most(&path, LARGEST_BYTES)
}

/// Finds the file that a model in `folder` calls `name`. Exporters write paths of the author's own machine, so
/// folders are dropped from the front of the path until it leads to a file.
fn locate(folder: &Path, name: &str) -> Option<PathBuf> {
    // On Windows, even looking at a path that starts with two slashes calls on another computer.
    let as_written = Some(folder.join(name)).filter(|path| !name.starts_with("//") && files::exists(path));
    let mut steps: Vec<_> =
        name.rsplit('/').filter(|&step| !matches!(step, "" | ".")).take(MOST_FOLDERS + 1).collect();
    steps.reverse();
    let follow =
        |steps: &[&str]| steps.iter().try_fold(folder.to_owned(), |folder, step| entry_named(&folder, step));
    as_written
        .or_else(|| (0..steps.len()).find_map(|first| follow(&steps[first..])))
        .or_else(|| follow(&["textures", steps.last()?]))
}

/// The entry with exactly this name, or else the only one that differs just in letter case or encoding.
fn entry_named(folder: &Path, name: &str) -> Option<PathBuf> {
    // A drive letter would start a new path.
    if !name.contains(':') && files::exists(&folder.join(name)) {
        return Some(folder.join(name));
    }
    let wanted = name.to_lowercase();
    let same = |(a, b): (char, char)| a == b || (a == char::REPLACEMENT_CHARACTER && !b.is_ascii());
    let mut alike = files::list(folder).filter(|entry| {
        let found = entry.to_string_lossy().to_lowercase();
        wanted.chars().zip(found.chars()).all(same) && wanted.chars().count() == found.chars().count()
    });
    alike.next().filter(|_| alike.next().is_none()).map(|entry| folder.join(entry))
}

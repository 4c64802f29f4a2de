//! The user's own files, which may be anywhere and are addressed by path.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::platform::check_size;
use crate::words::tr;

/// The name of a file that is still being written starts with this.
const DRAFT_PREFIX: &str = ".space-elevator-draft-";
/// A draft that has not changed for this long is no longer being written.
const LONGEST_WRITE: Duration = Duration::from_secs(3600);

/// Reads a whole file, or fails with [`ErrorKind::FileTooLarge`] if it is longer than `largest_bytes`.
pub(crate) fn read_at_most(path: &Path, largest_bytes: u64) -> io::Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    check_size(file.metadata()?.len(), largest_bytes)?;
    // A pipe has no length to check beforehand.
    file.take(largest_bytes + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64, largest_bytes)?;
    Ok(bytes)
}

/// Like [`read_at_most`], but refuses a pipe or a device, from which a read might never return.
pub(crate) fn read_regular_at_most(path: &Path, largest_bytes: u64) -> io::Result<Vec<u8>> {
    match path.metadata()? {
        found if !found.is_file() => Err(not_a_regular_file()),
        // The kernel's own files look empty, and some never return from a read.
        found if found.len() == 0 => Ok(Vec::new()),
        _ => read_at_most(path, largest_bytes),
    }
}

/// Writes a file so that, whenever the process dies, `path` holds either its old contents or all of `bytes`.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_through_draft(path, bytes, DRAFT_PREFIX)?;
    if let Some(folder) = absolute(path)?.parent() {
        remove_abandoned_drafts(folder);
    }
    Ok(())
}

/// Fails as [`write_atomically`] would, but changes nothing, so that long work need not be done in vain.
pub(crate) fn check_writable(path: &Path) -> io::Result<()> {
    draft_beside(path, DRAFT_PREFIX).map(drop)
}

/// Like [`write_atomically`], but first creates the folders that lead to `path`.
#[cfg(target_os = "linux")]
pub(crate) fn write_creating_folders(path: &Path, bytes: &[u8]) -> io::Result<()> {
    create_folders_for(path)?;
    write_atomically(path, bytes)
}

pub(super) fn create_folders_for(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// Writes a draft beside `path`, under a new name that starts with `prefix`, and then renames it to `path`.
pub(super) fn write_through_draft(path: &Path, bytes: &[u8], prefix: &str) -> io::Result<()> {
    let (mut draft, path) = draft_beside(path, prefix)?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    // On Windows this replaces a file that another program is reading, which tempfile's `persist` cannot do.
    fs::rename(draft.into_temp_path(), path)
}

/// An empty draft, which is removed when it is dropped, and the file that it is to become.
fn draft_beside(path: &Path, prefix: &str) -> io::Result<(tempfile::NamedTempFile, PathBuf)> {
    // The rename would replace a link or a device rather than write through it.
    let path = path.canonicalize().or_else(|_| absolute(path))?;
    let folder = path.parent().filter(|_| path.is_file() || !path.exists()).ok_or_else(not_a_regular_file)?;
    // `make_in` gives the file the usual permissions, where `tempfile_in` would make it private.
    let draft = tempfile::Builder::new().prefix(prefix).make_in(folder, |draft| File::create_new(draft))?;
    Ok((draft, path))
}

/// Removes the drafts of processes that died while writing. One that cannot be removed only takes up room.
fn remove_abandoned_drafts(folder: &Path) {
    for name in list(folder).filter(|name| name.to_string_lossy().starts_with(DRAFT_PREFIX)) {
        let draft = folder.join(name);
        let written = draft.metadata().and_then(|found| found.modified());
        if written.is_ok_and(|written| written.elapsed().is_ok_and(|age| age > LONGEST_WRITE)) {
            remove(&draft).ok();
        }
    }
}

/// Removes a file. One that is gone already is no error.
pub(crate) fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        result => result,
    }
}

/// The names of all that is in `folder`, in no particular order. A folder that cannot be read counts as empty.
pub(crate) fn list(folder: &Path) -> impl Iterator<Item = OsString> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.file_name())
}

/// Whether anything is at `path`, be it a file, a folder or a device.
pub(crate) fn exists(path: &Path) -> bool {
    path.exists()
}

pub(crate) fn is_regular_file(path: &Path) -> bool {
    path.is_file()
}

/// Joins a relative `path` to the working directory, without following links.
pub(crate) fn absolute(path: &Path) -> io::Result<PathBuf> {
    std::path::absolute(path)
}

fn not_a_regular_file() -> io::Error {
    io::Error::other(tr("it is not a regular file"))
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn a_file_is_replaced_while_a_reader_has_it_open() {
        let folder = tempfile::TempDir::new().unwrap();
        let path = folder.path().join("scores");
        write_atomically(&path, b"old").unwrap();
        let reader = File::open(&path).unwrap();
        write_atomically(&path, b"new").unwrap();
        assert_eq!([io::read_to_string(reader).unwrap(), fs::read_to_string(path).unwrap()], ["old", "new"]);
        assert_eq!(list(folder.path()).count(), 1);
    }

    #[test]
    fn a_write_clears_abandoned_drafts_beside_it_and_nothing_else() {
        let folder = tempfile::TempDir::new().unwrap();
        let (now, long_ago) = (SystemTime::now(), SystemTime::now() - 2 * LONGEST_WRITE);
        let [abandoned, under_way] = ["a", "b"].map(|ending| format!("{DRAFT_PREFIX}{ending}"));
        let files = [(&*abandoned, long_ago), (&*under_way, now), (".tmpbackup", long_ago)];
        for (name, written) in files {
            File::create(folder.path().join(name)).unwrap().set_modified(written).unwrap();
        }
        write_atomically(&folder.path().join("run.replay"), b"").unwrap();
        assert_eq!(files.map(|(name, _)| folder.path().join(name).exists()), [false, true, true]);
    }
}

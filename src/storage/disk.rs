//! Bounded reads and atomic writes.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

pub(crate) fn read_at_most(path: &Path, largest_bytes: u64) -> io::Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    check_size(file.metadata()?.len(), largest_bytes)?;
    // A pipe has no length to check beforehand.
    file.take(largest_bytes + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64, largest_bytes)?;
    Ok(bytes)
}

pub(crate) fn check_size(bytes: u64, largest_bytes: u64) -> io::Result<()> {
    if bytes > largest_bytes {
        let cause = format!("it is over the limit of {}", indicatif::BinaryBytes(largest_bytes));
        return Err(io::Error::new(ErrorKind::FileTooLarge, cause));
    }
    Ok(())
}

/// Whenever the process dies, `path` holds either its old contents or all of `bytes`.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // The rename would replace a link or a device rather than write through it.
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().filter(|_| path.is_file() || !path.exists());
    let folder = folder.ok_or_else(|| io::Error::other("it is not a regular file"))?;
    // `make_in` gives the file the usual permissions, where `tempfile_in` would make it private.
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

//! N-body systems on disk.

use std::path::Path;

use crate::nbody::{SavedSystem, format};
use crate::platform::{Cancellation, files};

/// The size limit leaves room for the most bodies that a system may have, with generous spacing.
const LARGEST_BYTES: u64 = 1 << 30;

/// Reads a system from a JSON file. The error is one sentence that starts with the file's name.
pub(crate) fn read_system(path: &Path) -> Result<SavedSystem, String> {
    read_system_unless_cancelled(path, &Cancellation::default())
}

pub(crate) fn read_system_unless_cancelled(
    path: &Path,
    cancellation: &Cancellation,
) -> Result<SavedSystem, String> {
    let with_path = |cause: &dyn std::fmt::Display| format!("{}: {cause}", path.display());
    let bytes = files::read_at_most(path, LARGEST_BYTES).map_err(|error| with_path(&error))?;
    format::parse_unless_cancelled(&bytes, cancellation).map_err(|error| with_path(&error))
}

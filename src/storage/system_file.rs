//! N-body systems on disk.

use std::path::Path;

use crate::nbody::{System, format};
use crate::platform::files;

/// Room for the most bodies that a system may have, with generous spacing.
const LARGEST_BYTES: u64 = 1 << 30;

/// The error is one sentence that starts with the file's name.
pub(crate) fn read_system(path: &Path) -> Result<System, String> {
    let named = |cause: &dyn std::fmt::Display| format!("{}: {cause}", path.display());
    format::parse(&files::read_at_most(path, LARGEST_BYTES).map_err(|error| named(&error))?)
        .map_err(|error| named(&error))
}

//! Replays on disk.

use std::io;
use std::path::{Path, PathBuf};

use crate::game::{BadReplay, Replay};
use crate::platform::{self, files};
use crate::words::tr;

pub(crate) const LARGEST_BYTES: u64 = 64 << 20;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ReplayFileError {
    #[error("{}", tr!("could not read {file}: {cause}", file = .0.display(), cause = .1))]
    Read(PathBuf, io::Error),
    #[error("{}", tr!("could not write {file}: {cause}", file = .0.display(), cause = .1))]
    Write(PathBuf, io::Error),
    #[error("{}", tr!("could not play {file}: {cause}", file = .0.display(), cause = .1))]
    Refused(PathBuf, BadReplay),
}

pub(crate) fn read_replay(path: &Path) -> Result<Replay, ReplayFileError> {
    let bytes = files::read_at_most(path, LARGEST_BYTES)
        .map_err(|error| ReplayFileError::Read(path.into(), error))?;
    Replay::from_bytes(&bytes).map_err(|cause| ReplayFileError::Refused(path.into(), cause))
}

pub(crate) fn write_replay(path: &Path, replay: &Replay) -> Result<(), ReplayFileError> {
    let bytes = replay.to_bytes();
    check_size(&bytes)
        .and_then(|()| files::write_atomically(path, &bytes))
        .map_err(|error| ReplayFileError::Write(path.into(), error))
}

/// Refuses an encoded replay that is too large to be read back.
pub(super) fn check_size(bytes: &[u8]) -> io::Result<()> {
    platform::check_size(bytes.len() as u64, LARGEST_BYTES)
}

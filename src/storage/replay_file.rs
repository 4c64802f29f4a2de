//! Replays on disk.

use std::io;
use std::path::{Path, PathBuf};

use super::disk;
use crate::game::{BadReplay, Replay};

pub(crate) const LARGEST_BYTES: u64 = 64 << 20;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ReplayFileError {
    #[error("could not read {0}: {1}")]
    Read(PathBuf, io::Error),
    #[error("could not write {0}: {1}")]
    Write(PathBuf, io::Error),
    #[error("could not play {0}: {1}")]
    Refused(PathBuf, BadReplay),
}

pub(crate) fn read_replay(path: &Path) -> Result<Replay, ReplayFileError> {
    let bytes =
        disk::read_at_most(path, LARGEST_BYTES).map_err(|error| ReplayFileError::Read(path.into(), error))?;
    Replay::from_bytes(&bytes).map_err(|cause| ReplayFileError::Refused(path.into(), cause))
}

pub(crate) fn write_replay(path: &Path, replay: &Replay) -> Result<(), ReplayFileError> {
    write_encoded(path, &replay.to_bytes()).map_err(|error| ReplayFileError::Write(path.into(), error))
}

/// Refuses to write what could not be read back.
pub(crate) fn write_encoded(path: &Path, bytes: &[u8]) -> io::Result<()> {
    disk::check_size(bytes.len() as u64, LARGEST_BYTES)?;
    disk::write_atomically(path, bytes)
}

//! Telling background work that nobody wants its result any more.

use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::words::tr;

/// A flag that long work checks between its steps. Clones share the flag, so work that is given a fresh one
/// runs to its end.
#[derive(Clone, Default)]
pub(crate) struct Cancellation(Arc<AtomicBool>);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr("it was cancelled"))]
pub(crate) struct Cancelled;

impl Cancellation {
    pub(crate) fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub(crate) fn check(&self) -> Result<(), Cancelled> {
        if self.0.load(Ordering::Relaxed) { Err(Cancelled) } else { Ok(()) }
    }

    /// A reader of `bytes` that fails once the work is cancelled, which stops a library in mid-file.
    pub(crate) fn reader<'a>(&'a self, bytes: &'a [u8]) -> BufReader<impl Read + Seek + 'a> {
        BufReader::new(Reader { bytes: Cursor::new(bytes), cancellation: self })
    }
}

struct Reader<'a> {
    bytes: Cursor<&'a [u8]>,
    cancellation: &'a Cancellation,
}

impl Read for Reader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.cancellation.check().map_err(io::Error::other)?;
        self.bytes.read(buffer)
    }
}

impl Seek for Reader<'_> {
    fn seek(&mut self, place: SeekFrom) -> io::Result<u64> {
        self.bytes.seek(place)
    }
}

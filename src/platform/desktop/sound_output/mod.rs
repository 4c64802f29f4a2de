//! The sound device, which may be missing at the start, be unplugged, and come back.

mod connection;
mod stream;

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use connection::Connection;
use stream::DeviceStream;

use crate::platform::{SoundSource, SoundStatus};

const CHECK_INTERVAL: Duration = Duration::from_millis(500);

/// Plays a source on the default device whenever there is one. Dropping it closes the device.
pub(crate) struct SoundOutput {
    changes: Receiver<SoundStatus>,
    /// Nothing is sent on it. The thread ends when it is dropped.
    _running: Sender<()>,
}

impl SoundOutput {
    /// Returns at once. Opening a device can take seconds, so a thread of its own does that.
    pub(crate) fn start(source: impl SoundSource) -> io::Result<Self> {
        let (report, changes) = mpsc::channel();
        let (running, stop) = mpsc::channel();
        let source = Arc::new(Mutex::new(source));
        // Not translated: a thread's name shows only in a debugger.
        std::thread::Builder::new().name("sound device".into()).spawn(move || {
            let mut connection = Connection::new();
            loop {
                if let Some(status) = connection.check(|| DeviceStream::open(&source)) {
                    report.send(status).ok();
                }
                if stop.recv_timeout(CHECK_INTERVAL) != Err(RecvTimeoutError::Timeout) {
                    return;
                }
            }
        })?;
        Ok(Self { changes, _running: running })
    }

    /// The first status, and after that each change between having a device and having none.
    pub(crate) fn next_change(&self) -> Option<SoundStatus> {
        self.changes.try_recv().ok()
    }
}

//! Work that is too long for one frame.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::task::Poll;

/// Work under way in the background. Dropping the task discards its result.
pub(crate) struct Task<T>(Receiver<T>);

impl<T: Send + 'static> Task<T> {
    pub(crate) fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        // Sending fails only if the task has been dropped, and then nobody wants the result.
        std::thread::spawn(move || drop(sender.send(work())));
        Self(receiver)
    }

    /// Hands over the result once it is ready. It is `None` if the work panicked or the result was taken before.
    pub(crate) fn poll(&mut self) -> Poll<Option<T>> {
        match self.0.try_recv() {
            Err(TryRecvError::Empty) => Poll::Pending,
            result => Poll::Ready(result.ok()),
        }
    }

    /// Waits for the result, which is `None` if the work panicked.
    pub(crate) fn wait(self) -> Option<T> {
        self.0.recv().ok()
    }
}

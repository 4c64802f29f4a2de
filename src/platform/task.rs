//! Work that is too long for one frame.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::task::Poll;

use super::Cancellation;

/// Work under way in the background. Dropping the task discards its result, and stops work that can be cancelled.
pub(crate) struct Task<T> {
    result: Receiver<T>,
    cancellation: Cancellation,
}

impl<T: Send + 'static> Task<T> {
    pub(crate) fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::start_cancellable(|_| work())
    }

    pub(crate) fn start_cancellable(work: impl FnOnce(&Cancellation) -> T + Send + 'static) -> Self {
        let (sender, result) = mpsc::channel();
        let cancellation = Cancellation::default();
        let task = Self { result, cancellation: cancellation.clone() };
        // Sending fails only if the task has been dropped, and then nobody wants the result.
        std::thread::spawn(move || drop(sender.send(work(&cancellation))));
        task
    }

    /// Hands over the result once it is ready. It is `None` if the work panicked or the result was taken before.
    pub(crate) fn poll(&mut self) -> Poll<Option<T>> {
        match self.result.try_recv() {
            Err(TryRecvError::Empty) => Poll::Pending,
            result => Poll::Ready(result.ok()),
        }
    }

    /// Waits for the result, which is `None` if the work panicked.
    pub(crate) fn wait(self) -> Option<T> {
        self.result.recv().ok()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancellation.cancel();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Cancelled;

    #[test]
    fn dropping_a_task_cancels_its_work() {
        let (sender, handed_over) = mpsc::channel();
        let task = Task::start_cancellable(move |cancellation| sender.send(cancellation.clone()).unwrap());
        let cancellation = handed_over.recv().unwrap();
        assert_eq!(cancellation.check(), Ok(()));
        drop(task);
        assert_eq!(cancellation.check(), Err(Cancelled));
    }
}

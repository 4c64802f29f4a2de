//! Background work that is fed with messages.

use std::io;
use std::sync::mpsc::{self, Sender};

/// Handles messages in the background, in the order that they were sent. When this is dropped, the handler
/// finishes the messages that are waiting and is dropped too.
pub(crate) struct Worker<M>(Sender<M>);

impl<M: Send + 'static> Worker<M> {
    /// Starts the worker. Its `name` shows in a debugger and in the message of a panic.
    pub(crate) fn start(name: &str, handle: impl FnMut(M) + Send + 'static) -> io::Result<Self> {
        let (sender, inbox) = mpsc::channel();
        std::thread::Builder::new().name(name.into()).spawn(move || inbox.into_iter().for_each(handle))?;
        Ok(Self(sender))
    }

    /// Queues `message` and returns at once. The message is discarded if the handler has panicked.
    pub(crate) fn send(&self, message: M) {
        self.0.send(message).ok();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::RecvTimeoutError::Disconnected;
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_dropped_worker_finishes_its_messages_in_order_and_stops() {
        let (sender, handled) = mpsc::channel();
        let worker = Worker::start("test", move |number| sender.send(number).unwrap()).unwrap();
        worker.send(1);
        worker.send(2);
        drop(worker);
        let received = [(); 3].map(|()| handled.recv_timeout(Duration::from_secs(30)));
        assert_eq!(received, [Ok(1), Ok(2), Err(Disconnected)]);
    }
}

//! A task on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::task::Poll;

use crate::platform::{Cancellation, Job, Parcel};

pub(in crate::platform) struct Running<T> {
    result: Receiver<T>,
    cancellation: Cancellation,
    /// The bits of an `f32`.
    progress: Arc<AtomicU32>,
}

impl<T: Parcel> Running<T> {
    pub(in crate::platform) fn start<I: Parcel>(input: I, work: fn(I, &Job) -> T) -> Self {
        let (sender, result) = mpsc::channel();
        let running = Self { result, cancellation: Cancellation::default(), progress: Arc::default() };
        let (cancellation, progress) = (running.cancellation.clone(), running.progress.clone());
        let language = crate::words::spoken();
        std::thread::spawn(move || {
            crate::words::speak(language);
            let on_progress = Box::new(move |share: f32| progress.store(share.to_bits(), Ordering::Relaxed));
            let output = carry(work(carry(input), &Job { cancellation, on_progress }));
            // Sending fails only if the task has been dropped, and then nobody wants the result.
            sender.send(output).ok();
        });
        running
    }

    pub(in crate::platform) fn poll(&mut self) -> Poll<Option<T>> {
        match self.result.try_recv() {
            Err(TryRecvError::Empty) => Poll::Pending,
            result => Poll::Ready(result.ok()),
        }
    }

    pub(in crate::platform) fn progress(&self) -> f32 {
        f32::from_bits(self.progress.load(Ordering::Relaxed))
    }

    pub(in crate::platform) fn wait(self) -> Option<T> {
        self.result.recv().ok()
    }
}

/// Tests copy each parcel as a browser does, so that they fail on one which would not arrive whole.
fn carry<T: Parcel>(parcel: T) -> T {
    #[cfg(test)]
    let parcel = crate::platform::task::unpack(&crate::platform::task::pack(&parcel));
    parcel
}

impl<T> Drop for Running<T> {
    fn drop(&mut self) {
        self.cancellation.cancel();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Cancelled;

    #[test]
    fn progress_comes_back_and_dropping_a_task_cancels_its_work() {
        let mut running = Running::start(0.25, |share, job| job.report_progress(share));
        while running.poll().is_pending() {
            std::thread::yield_now();
        }
        let cancellation = running.cancellation.clone();
        assert_eq!((running.progress(), cancellation.check()), (0.25, Ok(())));
        drop(running);
        assert_eq!(cancellation.check(), Err(Cancelled));
    }
}

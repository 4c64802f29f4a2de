//! Work that is too long for one frame.

use std::task::Poll;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Cancellation;
use super::system::background::Running;

/// What goes to a task or comes back. On the desktop it is moved to a thread. In a browser it is copied to a
/// worker, which shares no memory, so a task is a plain function and never a closure over the caller's state.
pub(crate) trait Parcel: Serialize + DeserializeOwned + Send + 'static {}

impl<T: Serialize + DeserializeOwned + Send + 'static> Parcel for T {}

#[cfg(any(test, target_family = "wasm"))]
pub(super) fn pack(parcel: &impl Parcel) -> Vec<u8> {
    postcard::to_stdvec(parcel).expect("a parcel is plain data")
}

#[cfg(any(test, target_family = "wasm"))]
pub(super) fn unpack<T: Parcel>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("this same program packed it")
}

/// What the work sees of its task.
pub(crate) struct Job {
    pub cancellation: Cancellation,
    pub(super) on_progress: Box<dyn Fn(f32)>,
}

impl Job {
    /// `share` runs from 0 to 1.
    pub(crate) fn report_progress(&self, share: f32) {
        (self.on_progress)(share);
    }
}

/// Work under way in the background. Dropping the task discards its result, and stops work that can be cancelled.
pub(crate) struct Task<T>(Running<T>);

impl<T: Parcel> Task<T> {
    pub(crate) fn start<I: Parcel>(input: I, work: fn(I, &Job) -> T) -> Self {
        Self(Running::start(input, work))
    }

    /// Hands over the result once it is ready. It is `None` if the work panicked or the result was taken before.
    pub(crate) fn poll(&mut self) -> Poll<Option<T>> {
        self.0.poll()
    }

    /// The share that the work last reported.
    pub(crate) fn progress(&self) -> f32 {
        self.0.progress()
    }

    /// Waits for the result, which is `None` if the work panicked. Only commands with no window wait.
    pub(crate) fn wait(self) -> Option<T> {
        self.0.wait()
    }
}

/// Clears `task` once it has ended, and hands over its result, which is `None` if the work panicked.
pub(crate) fn take_if_ended<T: Parcel>(task: &mut Option<Task<T>>) -> Option<Option<T>> {
    let Poll::Ready(result) = task.as_mut()?.poll() else { return None };
    *task = None;
    Some(result)
}

/// The result of `task`, once: when it has finished, or with `wait` as soon as it does.
pub(crate) fn take_if_done<T: Parcel>(task: &mut Option<Task<T>>, wait: bool) -> Option<T> {
    if wait { task.take()?.wait() } else { take_if_ended(task)? }
}

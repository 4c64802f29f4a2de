//! A task in a web worker, which runs its own instance of this same program.
#![allow(unsafe_code)]

use std::marker::PhantomData;
use std::task::Poll;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::platform::task::{pack, unpack};
use crate::platform::{Cancellation, Job, Parcel};

#[wasm_bindgen(raw_module = "./tasks.js")]
extern "C" {
    type WorkerTask;
    #[wasm_bindgen(constructor)]
    fn new(runner: usize, work: usize, input: Vec<u8>) -> WorkerTask;
    #[wasm_bindgen(method, getter, js_name = hasEnded)]
    fn has_ended(this: &WorkerTask) -> bool;
    #[wasm_bindgen(method, getter)]
    fn progress(this: &WorkerTask) -> f32;
    #[wasm_bindgen(method, js_name = takeResult)]
    fn take_result(this: &WorkerTask) -> Option<Vec<u8>>;
    #[wasm_bindgen(method)]
    fn cancel(this: &WorkerTask);
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(share: f32);
}

/// An instance of [`run`], for the types of one kind of work.
type Runner = unsafe fn(work: usize, input: &[u8]) -> Vec<u8>;

pub(in crate::platform) struct Running<T> {
    task: WorkerTask,
    result: PhantomData<T>,
}

impl<T: Parcel> Running<T> {
    /// In WebAssembly a function's address is its place in the module's table, so it is the same in the worker.
    pub(in crate::platform) fn start<I: Parcel>(input: I, work: fn(I, &Job) -> T) -> Self {
        let runner: Runner = run::<I, T>;
        Self { task: WorkerTask::new(runner as usize, work as usize, pack(&input)), result: PhantomData }
    }

    pub(in crate::platform) fn poll(&mut self) -> Poll<Option<T>> {
        if self.task.has_ended() {
            Poll::Ready(self.task.take_result().map(|bytes| unpack(&bytes)))
        } else {
            Poll::Pending
        }
    }

    pub(in crate::platform) fn progress(&self) -> f32 {
        self.task.progress()
    }

    pub(in crate::platform) fn wait(self) -> Option<T> {
        unreachable!("a page cannot wait for a worker, and has no command that would")
    }
}

impl<T> Drop for Running<T> {
    fn drop(&mut self) {
        self.task.cancel();
    }
}

/// # Safety
/// `work` must be the address of a `fn(I, &Job) -> T`.
unsafe fn run<I: Parcel, T: Parcel>(work: usize, input: &[u8]) -> Vec<u8> {
    // SAFETY: the caller promises it.
    let work = unsafe { std::mem::transmute::<usize, fn(I, &Job) -> T>(work) };
    // Nothing sets this flag. A worker is cancelled by ending it.
    let job = Job { cancellation: Cancellation::default(), on_progress: Box::new(report_progress) };
    pack(&work(unpack(input), &job))
}

/// Is called in the worker, with what [`Running::start`] gave the task.
#[wasm_bindgen(js_name = runTask)]
#[allow(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]
pub fn run_task(runner: usize, work: usize, input: &[u8]) -> Vec<u8> {
    // SAFETY: `start` took both addresses together, and the page hands the worker the very module that it runs.
    unsafe { std::mem::transmute::<usize, Runner>(runner)(work, input) }
}

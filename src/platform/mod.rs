//! All that the program asks of the machine that it runs on. Another platform replaces this module and no other.

mod clock;
mod task;

pub(crate) use clock::Instant;
pub(crate) use task::Task;

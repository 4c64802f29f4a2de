//! The time of day, and time that only goes forward.

pub(crate) use std::time::Instant;

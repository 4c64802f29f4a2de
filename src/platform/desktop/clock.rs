//! The date, and time that only goes forward.

pub(crate) use std::time::Instant;

use time::{Date, OffsetDateTime};

/// Today's date in UTC, which is the same for every player.
pub(crate) fn today() -> Date {
    OffsetDateTime::now_utc().date()
}

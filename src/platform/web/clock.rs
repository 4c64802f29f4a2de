//! The date, time that only goes forward, and seeds.

use time::{Date, OffsetDateTime};
pub(crate) use web_time::Instant;

/// Today's date in UTC, which is the same for every player.
pub(crate) fn today() -> Date {
    let seconds = (js_sys::Date::now() / 1000.0) as i64;
    OffsetDateTime::from_unix_timestamp(seconds).unwrap_or(OffsetDateTime::UNIX_EPOCH).date()
}

/// A new seed at each call, of at most nine digits.
pub(crate) fn fresh_seed() -> u64 {
    (js_sys::Math::random() * 1e9) as u64
}

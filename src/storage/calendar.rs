//! Today's date. It is UTC's, so that everyone plays the same Daily.

use time::{Date, OffsetDateTime};

pub(crate) fn today() -> Date {
    OffsetDateTime::now_utc().date()
}

/// The seed of today's Daily: the date as the number YYYYMMDD.
pub(crate) fn today_seed() -> u64 {
    seed_of(today())
}

pub(crate) fn seed_of(date: Date) -> u64 {
    let (year, month, day) = date.to_calendar_date();
    u64::from(year.unsigned_abs()) * 10_000 + month as u64 * 100 + u64::from(day)
}

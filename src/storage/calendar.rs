//! The seed of the Daily mode, which is the same for everyone on one UTC date.

use time::Date;

use crate::platform;

/// The seed of today's Daily: the date as the number YYYYMMDD.
pub(crate) fn today_seed() -> u64 {
    seed_of(platform::today())
}

/// The seeds of a date and of each day before it.
pub(super) fn seeds_back_from(date: Date) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(date), |date| date.previous_day()).map(seed_of)
}

pub(crate) fn seed_of(date: Date) -> u64 {
    let (year, month, day) = date.to_calendar_date();
    u64::from(year.unsigned_abs()) * 10_000 + month as u64 * 100 + u64::from(day)
}

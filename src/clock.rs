//! Time as it is stored and passed to the domain code: whole seconds since 1970.

pub type Seconds = u64;

pub const MINUTE: Seconds = 60;
pub const HOUR: Seconds = 60 * MINUTE;
pub const DAY: Seconds = 24 * HOUR;

pub fn now() -> Seconds {
    std::time::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs())
}

/// The calendar date in the server's time zone.
pub fn date(at: Seconds) -> jiff::civil::Date {
    let moment = jiff::Timestamp::from_second(at as i64).unwrap_or_default();
    jiff::tz::TimeZone::system().to_datetime(moment).date()
}

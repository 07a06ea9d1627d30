//! Durations and timestamps, as Go has them.

use chrono::{DateTime, Datelike, FixedOffset, SecondsFormat, TimeDelta, Timelike};

use crate::cel::error::{Result, ValueError};
use crate::cel::meter;
use crate::cel::value::Value::{Duration, Int, Text, Timestamp};

/// Each unit's nanoseconds.
const UNITS: [(&str, i64); 8] = [
    ("ns", 1),
    ("us", 1_000),
    ("\u{b5}s", 1_000),
    ("\u{3bc}s", 1_000),
    ("ms", 1_000_000),
    ("s", 1_000_000_000),
    ("m", 60_000_000_000),
    ("h", 3_600_000_000_000),
];

pub const OVERLOADS: &[super::Overload] = overloads! {
    function "duration(string) -> duration" (Text(text)) => read_duration(text),
    function "duration(duration|int) -> duration" (duration @ Duration(_)) => Ok(duration.clone()),
    function "timestamp(string) -> timestamp" (Text(text)) => timestamp(parse_timestamp(text), text),
    function "timestamp(int) -> timestamp" (Int(seconds)) =>
        timestamp(DateTime::from_timestamp_secs(*seconds).map(Into::into), seconds),
    function "timestamp(timestamp) -> timestamp" (time @ Timestamp(_)) => Ok(time.clone()),
    function "-(timestamp, timestamp) -> duration" (Timestamp(a), Timestamp(b)) => duration(*a - *b),
    function "+(timestamp, duration) -> timestamp" (Timestamp(time), Duration(span)) => shifted(time, *span),
    function "+(duration, timestamp) -> timestamp" (Duration(span), Timestamp(time)) => shifted(time, *span),
    function "-(timestamp, duration) -> timestamp" (Timestamp(time), Duration(span)) => shifted(time, -*span),
    method "getHours(duration) -> int" (Duration(span)) => Ok(Int(span.num_hours())),
    method "getMinutes(duration) -> int" (Duration(span)) => Ok(Int(span.num_minutes())),
    method "getSeconds(duration) -> int" (Duration(span)) => Ok(Int(span.num_seconds())),
    method "getMilliseconds(duration) -> int" (Duration(span)) => Ok(Int(span.num_milliseconds())),
};

/// Go holds a duration in 64 bits of nanoseconds.
fn duration(span: TimeDelta) -> Result {
    if span.num_nanoseconds().is_some() { Ok(Duration(span)) } else { Err(ValueError::overflow()) }
}

fn shifted(time: &DateTime<FixedOffset>, span: TimeDelta) -> Result {
    timestamp(time.checked_add_signed(span), "").map_err(|_| ValueError::overflow())
}

fn read_duration(text: &str) -> Result {
    meter::spend(meter::NODE * text.len())?;
    parse_duration(text).map(Duration).ok_or_else(|| ValueError::about("not a duration", text))
}

/// A sign, and then numbers with units: `-1h30.5m`.
pub fn parse_duration(text: &str) -> Option<TimeDelta> {
    let is_in_number = |c: char| c.is_ascii_digit() || c == '.';
    let mut rest = text.strip_prefix(['+', '-']).unwrap_or(text);
    let mut total = 0_i64;
    if rest == "0" {
        return Some(TimeDelta::zero());
    }
    loop {
        let (number, after) = rest.split_at(rest.find(|c| !is_in_number(c))?);
        let unit;
        (unit, rest) = after.split_at(after.find(is_in_number).unwrap_or(after.len()));
        let (_, nanoseconds) = UNITS.into_iter().find(|(name, _)| *name == unit)?;
        number.parse::<f64>().ok()?;
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        let whole = format!("0{whole}").parse::<i64>().ok()?.checked_mul(nanoseconds)?;
        let fraction = (format!("0.{fraction}").parse::<f64>().ok()? * nanoseconds as f64 + 1e-6) as i64;
        total = total.checked_add(whole)?.checked_add(fraction)?;
        if rest.is_empty() {
            return Some(TimeDelta::nanoseconds(if text.starts_with('-') { -total } else { total }));
        }
    }
}

/// Go takes no other separator than `T`, no `z`, and no leap second.
fn parse_timestamp(text: &str) -> Option<DateTime<FixedOffset>> {
    let time = DateTime::parse_from_rfc3339(text).ok()?;
    (text.contains('T') && !text.ends_with('z') && time.nanosecond() < 1_000_000_000).then_some(time)
}

fn timestamp(time: Option<DateTime<FixedOffset>>, source: impl ToString) -> Result {
    match time {
        Some(time) if (1..=9999).contains(&time.to_utc().year()) => Ok(Timestamp(time)),
        _ => Err(ValueError::about("not a timestamp", source)),
    }
}

pub fn duration_to_text(duration: &TimeDelta) -> String {
    format!("{}s", duration.num_seconds() as f64 + f64::from(duration.subsec_nanos()) / 1e9)
}

/// RFC 3339, with no zero at the end of a fraction.
pub fn timestamp_to_text(time: &DateTime<FixedOffset>) -> String {
    let text = time.to_rfc3339_opts(SecondsFormat::Nanos, true);
    let (clock, zone) = text.split_at(text.rfind(['Z', '+', '-']).unwrap_or(text.len()));
    [clock.trim_end_matches('0').trim_end_matches('.'), zone].concat()
}

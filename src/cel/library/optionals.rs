//! Optional values.

use chrono::{Datelike, Timelike};

use crate::cel::error::{Result, ValueError};
use crate::cel::value::Value::{self, List, Optional};

pub const OVERLOADS: &[super::Overload] = overloads! {
    function "optional.of(T) -> T?" (value) => Value::optional(Some(value.clone())),
    function "optional.none() -> T?" () => Ok(Optional(None)),
    function "optional.ofNonZeroValue(T) -> T?" (value) => unless_zero(value),
    function "optional.unwrap([T?]) -> [T]" (List(optionals)) => unwrap(optionals),
    method "unwrapOpt([T?]) -> [T]" (List(optionals)) => unwrap(optionals),
    method "hasValue(T?) -> bool" (Optional(value)) => Ok(value.is_some().into()),
    method "value(T?) -> T" (Optional(value)) =>
        value.as_deref().cloned().ok_or_else(|| ValueError::plain("optional.none() has no value")),
    method "first([T]) -> T?" (List(items)) => Value::optional(items.first().cloned()),
    method "last([T]) -> T?" (List(items)) => Value::optional(items.last().cloned()),
};

fn unwrap(optionals: &[Value]) -> Result {
    super::meter::spend(optionals.len())?;
    let mut values = Vec::new();
    for optional in optionals {
        let Optional(value) = optional.known()? else { return Err(ValueError::expected("an optional", optional)) };
        values.extend(value.as_deref().cloned());
    }
    Value::list(values)
}

fn unless_zero(value: &Value) -> Result {
    if is_zero(value)? { Ok(Optional(None)) } else { Value::optional(Some(value.clone())) }
}

fn is_zero(value: &Value) -> Result<bool> {
    Ok(match value {
        Value::Null | Value::Bool(false) => true,
        Value::Text(_) | Value::Bytes(_) => value.byte_count() == 0,
        Value::Duration(duration) => duration.is_zero(),
        // Go's zero time is the start of the year 1.
        Value::Timestamp(time) => {
            let utc = time.to_utc();
            (utc.year(), utc.ordinal(), utc.num_seconds_from_midnight(), utc.nanosecond()) == (1, 1, 0, 0)
        }
        List(items) => items.is_empty(),
        Value::Map(map) => map.all_entries()?.is_empty(),
        _ => value.as_integer() == Some(0),
    })
}

//! Optional values.

use chrono::{Datelike, Timelike};

use super::super::fault::{Fault, Result};
use super::super::value::Value::{self, List, Optional};

functions! {
    function "optional.of" (value) => Value::optional(Some(value.clone())),
    function "optional.none" () => Ok(Optional(None)),
    function "optional.ofNonZeroValue" (value) => unless_zero(value),
    function "optional.unwrap" (List(optionals)) => unwrap(optionals),
    method "unwrapOpt" (List(optionals)) => unwrap(optionals),
    method "hasValue" (Optional(value)) => Ok(value.is_some().into()),
    method "value" (Optional(Some(value))) => Ok(Value::clone(value)),
    method "value" (Optional(None)) => Err(Fault::plain("optional.none() has no value")),
    // As on the server, what is no optional passes through these two.
    method "or" (Optional(None), alternative) => Ok(alternative.clone()),
    method "or" (value, _) => Ok(value.clone()),
    method "orValue" (Optional(None), alternative) => Ok(alternative.clone()),
    method "orValue" (Optional(Some(value)), _) => Ok(Value::clone(value)),
    method "orValue" (value, _) => Ok(value.clone()),
    method "first" (List(items)) => Value::optional(items.first().cloned()),
    method "last" (List(items)) => Value::optional(items.last().cloned()),
    function "@firstOptional" (List(optionals)) => Ok(optionals.first().cloned().unwrap_or(Optional(None))),
    function "@first" (List(items)) => Value::optional(items.first().cloned()),
    function "@isNone" (value) => Ok(matches!(value, Optional(None)).into()),
    function "@valueAsList" (Optional(value)) => Value::list(value.as_deref().cloned()),
}

fn unwrap(optionals: &[Value]) -> Result {
    super::meter::spend(optionals.len())?;
    let mut values = Vec::new();
    for optional in optionals {
        let Optional(value) = optional else {
            return Err(Fault::plain(format!("expected an optional, but got {}", optional.type_name())));
        };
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
        Value::Map(map) => map.known_entries()?.is_empty(),
        _ => value.as_integer() == Some(0),
    })
}

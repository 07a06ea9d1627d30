//! Conversions, `type` and `dyn`.

use super::Opaque;
use super::time::{duration_to_text, timestamp_to_text};
use crate::cel::error::{Result, ValueError};
use crate::cel::value::Value::{self, Bytes, Double, Int, Text, Uint};

pub const OVERLOADS: &[super::Overload] = overloads! {
    function "dyn(T) -> dyn" (value) => Ok(value.clone()),
    function "type(T) -> type" (value) => Ok(Value::Type(value.type_name().into())),
    function "string(Ordered|IP|CIDR) -> string" (value) => Ok(to_text(value)?.into()),
    function "bool(string) -> bool" (Text(text)) => parse_bool(text),
    function "bool(bool) -> bool" (boolean @ Value::Bool(_)) => Ok(boolean.clone()),
    function "int(Number|string|duration|timestamp) -> int" (value) => to_int(value),
    function "uint(Number|string) -> uint" (value) => to_uint(value),
    function "double(Number|string) -> double" (value) => to_double(value),
    function "bytes(string) -> bytes" (Text(text)) => Ok(Bytes(text.as_bytes().into())),
    function "bytes(bytes) -> bytes" (bytes @ Bytes(_)) => Ok(bytes.clone()),
};

fn to_int(value: &Value) -> Result {
    let converted = match value {
        Int(number) => Some(*number),
        Uint(number) => i64::try_from(*number).ok(),
        Double(number) => (number.abs() < i64::MAX as f64).then_some(*number as i64),
        Text(text) => text.parse().ok(),
        Value::Duration(span) => span.num_nanoseconds(),
        Value::Timestamp(time) => Some(time.timestamp()),
        _ => return Err(ValueError::NoOverload),
    };
    converted.map(Int).ok_or_else(|| cannot_convert("not an int", value))
}

fn to_uint(value: &Value) -> Result {
    let converted = match value {
        Int(number) => u64::try_from(*number).ok(),
        Uint(number) => Some(*number),
        Double(number) => (0.0..u64::MAX as f64).contains(number).then_some(*number as u64),
        Text(text) => text.parse().ok().filter(|_| !text.starts_with('+')),
        _ => return Err(ValueError::NoOverload),
    };
    converted.map(Uint).ok_or_else(|| cannot_convert("not a uint", value))
}

fn to_double(value: &Value) -> Result {
    let converted = match value {
        Int(number) => Some(*number as f64),
        Uint(number) => Some(*number as f64),
        Double(number) => Some(*number),
        // Digits that are too large for a double are an error, and `Inf` is not.
        Text(text) => text.parse().ok().filter(|number: &f64| number.is_finite() || !text.contains(char::is_numeric)),
        _ => return Err(ValueError::NoOverload),
    };
    converted.map(Double).ok_or_else(|| cannot_convert("not a double", value))
}

fn cannot_convert(what: &'static str, value: &Value) -> ValueError {
    ValueError::about(what, to_text(value).unwrap_or_default())
}

fn parse_bool(text: &str) -> Result {
    match text {
        "1" | "t" | "T" | "true" | "True" | "TRUE" => Ok(true.into()),
        "0" | "f" | "F" | "false" | "False" | "FALSE" => Ok(false.into()),
        _ => Err(ValueError::about("not a bool", text)),
    }
}

pub fn to_text(value: &Value) -> Result<String> {
    Ok(match value {
        Value::Text(text) => text.to_string(),
        Value::Bool(boolean) => boolean.to_string(),
        Value::Int(number) => number.to_string(),
        Value::Uint(number) => number.to_string(),
        Value::Double(number) => double_to_text(*number),
        Value::Bytes(bytes) => {
            str::from_utf8(bytes).map_err(|_| ValueError::plain("the bytes are not UTF-8"))?.to_owned()
        }
        Value::Duration(duration) => duration_to_text(duration),
        Value::Timestamp(time) => timestamp_to_text(time),
        Value::Opaque(opaque) => match &**opaque {
            Opaque::Ip(address) => address.to_string(),
            Opaque::Cidr(network) => network.to_string(),
            _ => return Err(ValueError::NoOverload),
        },
        _ => return Err(ValueError::NoOverload),
    })
}

/// Go's `%g`: the shortest digits, with an exponent from a million up and below a ten-thousandth.
fn double_to_text(number: f64) -> String {
    if number.is_infinite() {
        return if number > 0.0 { "+Inf" } else { "-Inf" }.to_owned();
    }
    match split_exponent(&format!("{number:e}")) {
        Some((digits, exponent)) if !(-4..6).contains(&exponent) => format!("{digits}e{exponent:+03}"),
        _ => number.to_string(),
    }
}

pub fn split_exponent(scientific: &str) -> Option<(&str, i32)> {
    let (digits, exponent) = scientific.split_once('e')?;
    Some((digits, exponent.parse().ok()?))
}

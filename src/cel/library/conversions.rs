//! Conversions, `type` and `dyn`.

use super::super::bridge;
use super::super::fault::{Fault, Result};
use super::super::value::Value;
use super::Opaque;
use super::time::{duration_to_text, timestamp_to_text};

functions! {
    function "dyn" (value) => Ok(value.clone()),
    function "type" (value) => Ok(Value::Type(value.type_name().into())),
    function "string" (value) => Ok(to_text(value)?.into()),
    function "bool" (Value::Text(text)) => parse_bool(text),
    function "bool" (boolean @ Value::Bool(_)) => Ok(boolean.clone()),
    function "int" (Value::Duration(span)) => span.num_nanoseconds().map(Value::Int).ok_or(Fault::NoOverload),
    function "int" (Value::Timestamp(time)) => Ok(Value::Int(time.timestamp())),
    function "int" (value) => convert("int", value, "not an int"),
    function "uint" (value) => convert("uint", value, "not a uint"),
    function "double" (value) => convert("double", value, "not a double"),
    function "bytes" (value) => convert("bytes", value, "not bytes"),
}

fn convert(function: &str, value: &Value, complaint: &'static str) -> Result {
    match bridge::convert(function, value)? {
        Some(converted) => Ok(converted),
        None => Err(Fault::about(complaint, to_text(value)?)),
    }
}

fn parse_bool(text: &str) -> Result {
    match text {
        "1" | "t" | "T" | "true" | "True" | "TRUE" => Ok(true.into()),
        "0" | "f" | "F" | "false" | "False" | "FALSE" => Ok(false.into()),
        _ => Err(Fault::about("not a bool", text)),
    }
}

pub fn to_text(value: &Value) -> Result<String> {
    Ok(match value {
        Value::Text(text) => text.to_string(),
        Value::Bool(boolean) => boolean.to_string(),
        Value::Int(number) => number.to_string(),
        Value::Uint(number) => number.to_string(),
        Value::Double(number) => double_to_text(*number),
        Value::Bytes(bytes) => str::from_utf8(bytes).map_err(|_| Fault::plain("the bytes are not UTF-8"))?.to_owned(),
        Value::Duration(duration) => duration_to_text(duration),
        Value::Timestamp(time) => timestamp_to_text(time),
        Value::Opaque(opaque) => match &**opaque {
            Opaque::Ip(address) => address.to_string(),
            Opaque::Cidr(network) => network.to_string(),
            _ => return Err(Fault::NoOverload),
        },
        _ => return Err(Fault::NoOverload),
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

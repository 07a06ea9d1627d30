//! The operators that may meet a list, a map or a time, and `size`.

use std::cmp::Ordering;

use super::super::bridge;
use super::super::fault::{Fault, Result};
use super::super::map::Key;
use super::super::value::Value::{self, Bool, Bytes, List, Map, Text};
use super::super::value::{self, Origin};
use super::paths::Walk;

functions! {
    function "==" (a, b) => equals(a, b),
    function "!=" (a, b) => Ok(Bool(!a.equals(b)?)),
    function "@in" (item, List(items)) => Ok(item.position_in(items.iter())?.is_some().into()),
    function "@in" (key, Map(map)) => Ok(map.get(Key::of(key))?.is_some().into()),
    function "+" (Text(a), Text(b)) => Ok([&**a, &**b].concat().into()),
    function "+" (Bytes(a), Bytes(b)) => Ok(Bytes([&**a, &**b].concat().into())),
    function "+" (List(a), List(b)) => join(a, b),
    function "+" (a, b) => bridge::add(a, b),
    function "-" (a, b) => bridge::subtract(a, b),
    function "<" (a, b) => Ok(order(a, b)?.is_lt().into()),
    function "<=" (a, b) => Ok(order(a, b)?.is_le().into()),
    function ">" (a, b) => Ok(order(a, b)?.is_gt().into()),
    function ">=" (a, b) => Ok(order(a, b)?.is_ge().into()),
    function "[]" (operand, key, Bool(is_optional)) => index(operand, key, *is_optional),
    function "size" (value) => size(value),
    method "size" (value) => size(value),
}

/// On the server, a quantity and the like cannot be asked whether it equals a value of another type.
fn equals(a: &Value, b: &Value) -> Result {
    if matches!(a, Value::Opaque(_)) && !matches!(b, Value::Null) && a.type_name() != b.type_name() {
        return Err(Fault::NoOverload);
    }
    a.equals(b).map(Bool)
}

fn order(a: &Value, b: &Value) -> Result<Ordering> {
    a.order(b).ok_or(Fault::NoOverload)
}

fn join(a: &value::List, b: &value::List) -> Result {
    if a.is_empty() || b.is_empty() {
        return Ok(List(if a.is_empty() { b } else { a }.clone()));
    }
    Value::list_from(Origin::Joined, a.iter().chain(b.iter()).cloned())
}

fn index(operand: &Value, key: &Value, is_optional: bool) -> Result {
    let mut walk = Walk::new(operand);
    if is_optional {
        walk.make_optional();
    }
    walk.index(key)?;
    walk.into_value()
}

fn size(value: &Value) -> Result {
    match value {
        Text(text) => Ok(text.chars().count().into()),
        Bytes(bytes) => Ok(bytes.len().into()),
        List(items) => Ok(items.len().into()),
        Map(map) => Ok(map.known_entries()?.len().into()),
        _ => Err(Fault::NoOverload),
    }
}

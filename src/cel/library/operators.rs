//! The operators, and `size`. Those of times are in `time`.

use std::cmp::Ordering;

use crate::cel::error::{Result, ValueError};
use crate::cel::map::Key;
use crate::cel::value::Value::{self, Bool, Bytes, Double, Duration, Int, List, Map, Text, Uint};

pub const OVERLOADS: &[super::Overload] = overloads! {
    function "==(T, T) -> bool" (a, b) => equals(a, b),
    function "!=(T, T) -> bool" (a, b) => Ok(Bool(!a.equals(b)?)),
    function "!(bool) -> bool" (Bool(value)) => Ok(Bool(!value)),
    function "in(T, [T]) -> bool" (item, List(items)) => Ok(item.position_in(items.iter())?.is_some().into()),
    function "in(K, {K: V}) -> bool" (key, Map(map)) => Ok(map.get(Key::of(key))?.is_some().into()),
    function "+(string, string) -> string" (Text(a), Text(b)) => Ok([&**a, &**b].concat().into()),
    function "+(bytes, bytes) -> bytes" (Bytes(a), Bytes(b)) => Ok(Bytes([&**a, &**b].concat().into())),
    function "+([T], [T]) -> [T]" (List(a), List(b)) => a.join(b),
    function "+(Summable, Summable) -> Summable" (a, b) => add(a, b),
    function "-(Summable, Summable) -> Summable" (a, b) => arithmetic(a, b, i128::checked_sub, |a, b| a - b),
    function "*(Number, Number) -> Number" (a @ (Int(_) | Uint(_) | Double(_)), b) => multiply(a, b),
    function "/(Number, Number) -> Number" (a @ (Int(_) | Uint(_) | Double(_)), b) => divide(a, b),
    function "%(int, int) -> int" (Int(a), Int(b)) => remainder(a.checked_rem(*b).map(Int), *b == 0),
    function "%(uint, uint) -> uint" (Uint(a), Uint(b)) => remainder(a.checked_rem(*b).map(Uint), *b == 0),
    function "-(int) -> int" (Int(number)) => number.checked_neg().map(Int).ok_or_else(ValueError::overflow),
    function "-(double) -> double" (Double(number)) => Ok(Double(-number)),
    function "<(Ordered, Ordered) -> bool" (a, b) => Ok(order(a, b)?.is_lt().into()),
    function "<=(Ordered, Ordered) -> bool" (a, b) => Ok(order(a, b)?.is_le().into()),
    function ">(Ordered, Ordered) -> bool" (a, b) => Ok(order(a, b)?.is_gt().into()),
    function ">=(Ordered, Ordered) -> bool" (a, b) => Ok(order(a, b)?.is_ge().into()),
    function "<(Number, int|uint|double) -> bool" (a, b) => Ok(order(a, b)?.is_lt().into()),
    function "<=(Number, int|uint|double) -> bool" (a, b) => Ok(order(a, b)?.is_le().into()),
    function ">(Number, int|uint|double) -> bool" (a, b) => Ok(order(a, b)?.is_gt().into()),
    function ">=(Number, int|uint|double) -> bool" (a, b) => Ok(order(a, b)?.is_ge().into()),
    function "size(string|bytes|[T]|{K: V}) -> int" (value) => size(value),
    method "size(string|bytes|[T]|{K: V}) -> int" (value) => size(value),
};

/// On the server, a quantity and the like cannot be asked whether it equals a value of another type.
fn equals(a: &Value, b: &Value) -> Result {
    if matches!(a, Value::Opaque(_)) && !matches!(b, Value::Null) && a.type_name() != b.type_name() {
        return Err(ValueError::NoOverload);
    }
    a.equals(b).map(Bool)
}

fn order(a: &Value, b: &Value) -> Result<Ordering> {
    a.order(b).ok_or(ValueError::NoOverload)
}

pub fn add(a: &Value, b: &Value) -> Result {
    arithmetic(a, b, i128::checked_add, |a, b| a + b)
}

fn multiply(a: &Value, b: &Value) -> Result {
    arithmetic(a, b, i128::checked_mul, |a, b| a * b)
}

fn divide(a: &Value, b: &Value) -> Result {
    if matches!((a, b), (Int(_), Int(0)) | (Uint(_), Uint(0))) {
        return Err(division_by_zero());
    }
    arithmetic(a, b, i128::checked_div, |a, b| a / b)
}

fn remainder(result: Option<Value>, is_by_zero: bool) -> Result {
    result.ok_or_else(if is_by_zero { division_by_zero } else { ValueError::overflow })
}

fn division_by_zero() -> ValueError {
    ValueError::plain("division by zero")
}

/// An operation on two values of one type. Go holds a duration in 64 bits of nanoseconds.
fn arithmetic(
    a: &Value,
    b: &Value,
    on_integers: fn(i128, i128) -> Option<i128>,
    on_doubles: fn(f64, f64) -> f64,
) -> Result {
    let signed = |a: i64, b: i64| i64::try_from(on_integers(a.into(), b.into())?).ok();
    let unsigned = |a: u64, b: u64| u64::try_from(on_integers(a.into(), b.into())?).ok();
    let result = match (a, b) {
        (Int(a), Int(b)) => signed(*a, *b).map(Int),
        (Uint(a), Uint(b)) => unsigned(*a, *b).map(Uint),
        (Double(a), Double(b)) => Some(Double(on_doubles(*a, *b))),
        (Duration(a), Duration(b)) => {
            let nanoseconds = a.num_nanoseconds().zip(b.num_nanoseconds()).and_then(|(a, b)| signed(a, b));
            nanoseconds.map(chrono::TimeDelta::nanoseconds).map(Duration)
        }
        _ => return Err(ValueError::NoOverload),
    };
    result.ok_or_else(ValueError::overflow)
}

fn size(value: &Value) -> Result {
    match value {
        Text(text) => Ok(text.chars().count().into()),
        Bytes(bytes) => Ok(bytes.len().into()),
        List(items) => Ok(items.len().into()),
        Map(map) => Ok(map.all_entries()?.len().into()),
        _ => Err(ValueError::NoOverload),
    }
}

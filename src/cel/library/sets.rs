//! The sets extension, which takes lists for sets.

use crate::cel::error::Result;
use crate::cel::value::Value::{self, Bool, List};

pub const OVERLOADS: &[super::Overload] = overloads! {
    function "sets.contains([T], [T]) -> bool" (List(set), List(subset)) => contains(set, subset).map(Bool),
    function "sets.equivalent([T], [T]) -> bool" (List(a), List(b)) => Ok(Bool(contains(a, b)? && contains(b, a)?)),
    function "sets.intersects([T], [T]) -> bool" (List(a), List(b)) => intersects(a, b).map(Bool),
};

fn contains(set: &[Value], subset: &[Value]) -> Result<bool> {
    for item in subset {
        if !is_in(item, set)? {
            return Ok(false);
        }
    }
    Ok(true)
}

fn intersects(a: &[Value], b: &[Value]) -> Result<bool> {
    for item in a {
        if is_in(item, b)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn is_in(item: &Value, set: &[Value]) -> Result<bool> {
    // Searching an empty set must cost something too.
    super::meter::spend(1)?;
    Ok(item.position_in(set)?.is_some())
}

//! The sets extension, which takes lists for sets.

use super::super::fault::Result;
use super::super::value::Value::{self, Bool, List};

functions! {
    function "sets.contains" (List(set), List(subset)) => contains(set, subset).map(Bool),
    function "sets.equivalent" (List(a), List(b)) => Ok(Bool(contains(a, b)? && contains(b, a)?)),
    function "sets.intersects" (List(a), List(b)) => has_item(a, b, true).map(Bool),
}

fn contains(set: &[Value], subset: &[Value]) -> Result<bool> {
    Ok(!has_item(subset, set, false)?)
}

/// Whether one of `items` is in `set` or, if not `is_member`, outside it.
fn has_item(items: &[Value], set: &[Value], is_member: bool) -> Result<bool> {
    for item in items {
        super::meter::spend(1)?;
        if item.position_in(set)?.is_some() == is_member {
            return Ok(true);
        }
    }
    Ok(false)
}

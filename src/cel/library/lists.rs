//! Kubernetes' functions on lists, and the lists extension.

use std::cmp::Ordering;

use super::{operators, position};
use crate::cel::error::{Result, ValueError};
use crate::cel::meter;
use crate::cel::value::Value::{self, Int, List};

pub const OVERLOADS: &[super::Overload] = overloads! {
    method "isSorted([Ordered]) -> bool" (List(items)) => is_sorted(items),
    method "sum([Summable]) -> Summable" (List(items)) => sum(items),
    method "min([Ordered]) -> Ordered" (List(items)) => extreme(items, Ordering::Less),
    method "max([Ordered]) -> Ordered" (List(items)) => extreme(items, Ordering::Greater),
    method "indexOf([T], T) -> int" (List(items), item) => item.position_in(items.iter()).map(position),
    method "lastIndexOf([T], T) -> int" (List(items), item) => last_index_of(items, item),
};

pub const EXTENSION: &[super::Overload] = overloads! {
    method "slice([T], int, int) -> [T]" (List(items), Int(start), Int(end)) => slice(items, *start, *end),
    method "flatten([[T]]) -> [T]" (List(items)) => flatten(items, 1),
    method "flatten([dyn], int) -> [dyn]" (List(items), Int(depth)) => flatten(items, *depth),
    method "distinct([T]) -> [T]" (List(items)) => distinct(items),
    method "reverse([T]) -> [T]" (List(items)) => Value::list(items.iter().rev().cloned()),
    method "sort([Ordered]) -> [Ordered]" (List(items)) =>
        sort_by_key(items.iter().map(|item| (item.clone(), item.clone())).collect()),
    function "lists.range(int) -> [int]" (Int(count)) => Value::list((0..*count).map(Int)),
};

pub const INCLUDES: &[super::Overload] = overloads! {
    method "includes([T], dyn) -> bool" (List(items), item) => Ok(item.position_in(items.iter())?.is_some().into()),
    method "includes(dyn, dyn) -> bool" (value, other) => value.equals(other).map(Value::Bool),
};

/// As on the server, scalars that cannot be compared with each other count as equal.
fn order(a: &Value, b: &Value) -> Result<Ordering> {
    for value in [a, b] {
        meter::spend(meter::NODE + value.byte_count() / 8)?;
        if value.known()?.order(value).is_none() {
            return Err(ValueError::plain(format!("a value of type {} has no order", value.type_name())));
        }
    }
    Ok(a.order(b).unwrap_or(Ordering::Equal))
}

fn is_sorted(items: &[Value]) -> Result {
    for (index, item) in items.iter().enumerate() {
        if order(&items[index.saturating_sub(1)], item)?.is_gt() {
            return Ok(false.into());
        }
    }
    Ok(true.into())
}

fn sum(items: &[Value]) -> Result {
    let Some((first, rest)) = items.split_first() else { return Ok(Int(0)) };
    if !matches!(first.known()?, Int(_) | Value::Uint(_) | Value::Double(_) | Value::Duration(_)) {
        return Err(ValueError::NoOverload);
    }
    meter::spend(meter::NODE * rest.len())?;
    rest.iter().try_fold(first.clone(), |total, item| operators::add(&total, item.known()?))
}

fn extreme(items: &[Value], wanted: Ordering) -> Result {
    let mut best = items.first().ok_or_else(|| ValueError::plain("an empty list has no min() or max()"))?;
    for item in items {
        if order(item, best)? == wanted {
            best = item;
        }
    }
    Ok(best.clone())
}

fn last_index_of(items: &[Value], item: &Value) -> Result {
    Ok(position(item.position_in(items.iter().rev())?.map(|from_end| items.len() - 1 - from_end)))
}

fn slice(items: &[Value], start: i64, end: i64) -> Result {
    let range = usize::try_from(start).ok().zip(usize::try_from(end).ok());
    match range.and_then(|(start, end)| items.get(start..end)) {
        Some(part) => Value::list(part.iter().cloned()),
        None => Err(ValueError::about("slice() is out of range", format!("{start}, {end}"))),
    }
}

fn flatten(items: &[Value], depth: i64) -> Result {
    if depth < 0 {
        return Err(ValueError::plain("flatten() cannot take a negative depth"));
    }
    let mut flat = Vec::new();
    flatten_into(&mut flat, items, depth)?;
    Value::list(flat)
}

fn flatten_into(flat: &mut Vec<Value>, items: &[Value], depth: i64) -> Result<()> {
    meter::spend(meter::ENTRY * items.len())?;
    for item in items {
        match item.known()? {
            List(inner) if depth > 0 => flatten_into(flat, inner, depth - 1)?,
            _ => flat.push(item.clone()),
        }
    }
    Ok(())
}

fn distinct(items: &[Value]) -> Result {
    let mut seen = Vec::new();
    for item in items {
        if item.position_in(&seen)?.is_none() {
            seen.push(item.clone());
        }
    }
    Value::list(seen)
}

/// Sorts pairs of an item and its key.
pub fn sort_by_key(mut pairs: Vec<(Value, Value)>) -> Result {
    let rounds = pairs.len().max(1).ilog2() as usize + 1;
    // Keys of one type that each have an order have a total order.
    for (_, key) in &pairs {
        meter::spend(rounds * (meter::NODE + key.byte_count() / 8))?;
        order(key, &pairs[0].1)?;
        if key.type_name() != pairs[0].1.type_name() {
            return Err(ValueError::plain("the keys of a sort must have one type"));
        }
    }
    pairs.sort_by(|(_, a), (_, b)| a.order(b).unwrap_or(Ordering::Equal));
    Value::list(pairs.into_iter().map(|(item, _)| item))
}

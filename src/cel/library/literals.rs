//! What list, map and struct literals and the macros compile to.

use super::super::fault::{Fault, Result};
use super::super::map::{Key, Map};
use super::super::meter;
use super::super::value::Value::{self, Bool, List, Optional, Text};
use super::Function;

pub const FUNCTIONS: &[Function] = &[
    internal("@list", |items| Value::list(items.iter().cloned())),
    internal("@map", map_literal),
    internal("@pairs", |arguments| pairs(&arguments[0])),
    internal("@mapOfPairs", |arguments| map_of_pairs(&arguments[0])),
    internal("@mergeMaps", |arguments| merge_maps(&arguments[0])),
];

const fn internal(name: &'static str, run: fn(&[Value]) -> Result) -> Function {
    Function { name, is_method: false, arity: None, run }
}

/// The arguments are a struct's name or null, and then for each entry its key, its value, and whether it has a `?`.
fn map_literal(arguments: &[Value]) -> Result {
    let mut pairs = Vec::new();
    for [key, value, is_optional] in arguments[1..].as_chunks().0 {
        match (is_optional, value) {
            (Bool(true), Optional(Some(value))) => pairs.push((key.clone(), Value::clone(value))),
            (Bool(true), Optional(None)) => {}
            (Bool(true), _) => return Err(Fault::plain("an entry with ? needs an optional value")),
            _ => pairs.push((key.clone(), value.clone())),
        }
    }
    let map = map_of(pairs)?;
    Value::map(if let Text(name) = &arguments[0] { map.named(name.clone()) } else { map })
}

fn map_of(pairs: Vec<(Value, Value)>) -> Result<Map> {
    for (key, _) in &pairs {
        meter::spend(key.byte_count())?;
        if Key::of(key).is_none() {
            return Err(Fault::plain(format!("a {} cannot be a key", key.type_name())));
        }
    }
    Ok(Map::new(pairs))
}

/// What a loop with one variable walks: a list's items, or a map's keys.
pub fn items(range: &Value) -> Result {
    match range {
        List(_) => Ok(range.clone()),
        Value::Map(map) => Value::list(map.known_entries()?.iter().map(|entry| entry.key.clone())),
        _ => Err(no_range(range)),
    }
}

/// What a loop with two variables walks: each index or key, with its value.
fn pairs(range: &Value) -> Result {
    let pair = |key: Value, value: &Value| Value::list([key, value.clone()]);
    let pairs: Result<Vec<Value>> = match range {
        List(items) => items.iter().enumerate().map(|(index, item)| pair(index.into(), item)).collect(),
        Value::Map(map) => map.known_entries()?.iter().map(|entry| pair(entry.key.clone(), &entry.value)).collect(),
        _ => Err(no_range(range)),
    };
    Value::list(pairs?)
}

fn no_range(range: &Value) -> Fault {
    Fault::plain(format!("a loop needs a list or a map, but got {}", range.type_name()))
}

/// The pairs that a loop collected.
pub fn read_pairs(collected: &Value) -> Vec<(Value, Value)> {
    let mut pairs = Vec::new();
    if let List(items) = collected {
        for item in items.iter() {
            if let List(pair) = item {
                pairs.push((pair[0].clone(), pair[1].clone()));
            }
        }
    }
    pairs
}

fn map_of_pairs(collected: &Value) -> Result {
    Value::map(map_of(read_pairs(collected))?)
}

fn merge_maps(collected: &Value) -> Result {
    let List(maps) = collected else { return Err(Fault::NoOverload) };
    let mut pairs = Vec::new();
    for map in maps.iter() {
        let Value::Map(map) = map else { return Err(Fault::plain("transformMapEntry() needs a map for each entry")) };
        meter::spend(2 * meter::ENTRY * map.entries().len())?;
        pairs.extend(map.known_entries()?.iter().map(|entry| (entry.key.clone(), entry.value.clone())));
    }
    let count = pairs.len();
    let merged = map_of(pairs)?;
    if merged.entries().len() < count {
        return Err(Fault::plain("transformMapEntry() gives a key twice"));
    }
    Value::map(merged)
}

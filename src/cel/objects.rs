//! What the server demands of an `Object{}`, apart from the schema.
//!
//! Some of it depends on how a list or a map came about, for the server turns only some kinds into plain data.

use super::error::{Result, ValueError, one_short_line};
use super::map::Map;
use super::meter;
use super::value::{Origin, Value};

#[derive(Clone, Copy)]
struct Place<'a> {
    /// The name that an `Object{}` has here. Indexes and a map's keys are no part of it.
    name: &'a str,
    checks_name: bool,
    /// Whether it is within a list or a map that the expression made, and not a field's whole value.
    is_nested: bool,
}

/// The names within `object` are checked against its own.
pub fn check(object: &Map) -> Result<()> {
    match object.struct_name() {
        Some(name) => check_fields(object, Place { name, checks_name: true, is_nested: false }),
        None => Ok(()),
    }
}

fn check_fields(object: &Map, place: Place) -> Result<()> {
    for entry in object.entries() {
        let Value::Text(field) = &entry.key else { continue };
        let name = format!("{}.{field}", place.name);
        meter::spend(name.len())?;
        check_value(&entry.value, Place { name: &name, is_nested: false, ..place })?;
    }
    Ok(())
}

fn check_value(value: &Value, place: Place) -> Result<()> {
    meter::spend(meter::ENTRY)?;
    let refuse = |what: &str, fix: &str| {
        Err(ValueError::plain(format!("the server cannot take {what} at {}; {fix}", one_short_line(place.name))))
    };
    let within = Place { is_nested: true, ..place };
    match value.known()? {
        Value::Map(map) => match map.struct_name() {
            Some(name) if place.checks_name && name != place.name => {
                Err(ValueError::plain(format!("unexpected type name {name}; name it for its path, {}", place.name)))
            }
            Some(_) => check_fields(map, place),
            None if map.origin == Origin::Input => Ok(()),
            None if place.is_nested => refuse("a map within a list or a map", "write an Object{} of that name"),
            None => map.entries().iter().try_for_each(|entry| check_value(&entry.value, within)),
        },
        Value::List(list) => match list.origin {
            Origin::Input => Ok(()),
            Origin::Split => refuse("what split() or findAll() gives", "add .map(s, s)"),
            Origin::Made if place.is_nested => refuse("a list within a list or a map", "use a JSONPatch"),
            Origin::Made => list.iter().try_for_each(|item| check_value(item, within)),
            Origin::Joined => {
                list.iter().try_for_each(|item| check_value(item, Place { checks_name: false, ..within }))
            }
        },
        Value::Optional(Some(value)) => check_value(value, place),
        Value::Null => refuse("null", "leave the field out, or remove it with a JSONPatch"),
        Value::Duration(_) | Value::Timestamp(_) => refuse("a duration or a timestamp", "write string(…)"),
        _ => Ok(()),
    }
}

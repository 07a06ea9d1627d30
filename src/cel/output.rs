//! An expression's value, as what its caller wants.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value as Json;

use super::error::{Result, ValueError};
use super::library::conversions;
use super::map::{Entry, Key, Map};
use super::value::Value;
use super::{meter, objects};

/// One `JSONPatch{}`. A field that was not given is empty.
#[derive(Debug, PartialEq)]
pub struct PatchOperation {
    pub op: String,
    pub path: String,
    pub from: String,
    pub value: Option<Json>,
}

pub fn boolean(value: &Value) -> Result<bool> {
    match value {
        Value::Bool(boolean) => Ok(*boolean),
        _ => Err(ValueError::expected("a bool", value)),
    }
}

pub fn text(value: &Value) -> Result<String> {
    match value.known()? {
        Value::Text(text) => meter::spend(text.len()).map(|()| text.to_string()),
        _ => Err(ValueError::expected("a string", value)),
    }
}

pub fn apply_configuration(value: &Value) -> Result<Json> {
    match value {
        Value::Map(object) if object.struct_name() == Some("Object") => {
            objects::check(object).and_then(|()| to_json(value))
        }
        _ => Err(ValueError::expected("an Object{}", value)),
    }
}

pub fn json_patch(value: &Value) -> Result<Vec<PatchOperation>> {
    let Value::List(operations) = value else { return Err(ValueError::expected("a list of JSONPatch{}", value)) };
    let mut patch = Vec::new();
    for operation in operations.iter() {
        match operation.known()? {
            Value::Map(fields) if fields.struct_name() == Some("JSONPatch") => patch.push(patch_operation(fields)?),
            _ => return Err(ValueError::expected("a JSONPatch{}", operation)),
        }
    }
    Ok(patch)
}

fn patch_operation(fields: &Map) -> Result<PatchOperation> {
    let field = |name| fields.get(Some(Key::Text(name)));
    let text_field = |name| field(name)?.map_or(Ok(String::new()), text);
    let value = match field("value")? {
        None => None,
        Some(Value::Optional(None)) => return Err(ValueError::plain("a JSONPatch's value is optional.none()")),
        Some(value @ Value::Map(map)) => Some(objects::check(map).and_then(|()| to_json(value))?),
        Some(value) => Some(to_json(value)?),
    };
    Ok(PatchOperation { op: text_field("op")?, path: text_field("path")?, from: text_field("from")?, value })
}

fn to_json(value: &Value) -> Result<Json> {
    meter::spend(4 * meter::ENTRY + value.byte_count())?;
    Ok(match value.known()? {
        Value::Null | Value::Optional(None) => Json::Null,
        Value::Optional(Some(value)) => to_json(value)?,
        Value::Bool(boolean) => (*boolean).into(),
        Value::Int(number) => (*number).into(),
        Value::Uint(number) => (*number).into(),
        Value::Double(number) if !number.is_finite() => return Err(ValueError::plain("JSON has no NaN or infinity")),
        // Go writes 3.0 as 3, which an integer field takes.
        Value::Double(number) => match value.as_integer().and_then(|whole| i64::try_from(whole).ok()) {
            Some(whole) => whole.into(),
            None => (*number).into(),
        },
        Value::Text(text) => (**text).into(),
        Value::Bytes(bytes) => BASE64_STANDARD.encode(bytes).into(),
        Value::Duration(_) | Value::Timestamp(_) => conversions::to_text(value)?.into(),
        Value::List(items) => items.iter().map(to_json).collect::<Result<_>>()?,
        Value::Map(map) => map_to_json(map)?,
        Value::Type(_) | Value::Opaque(_) | Value::Unknown { .. } => {
            return Err(ValueError::expected("a JSON value", value));
        }
    })
}

fn map_to_json(map: &Map) -> Result<Json> {
    let mut entries: Vec<&Entry> = map.all_entries()?.iter().collect();
    entries.sort_by_key(|entry| entry.position);
    let mut fields = serde_json::Map::new();
    for entry in entries {
        fields.insert(text(&entry.key)?, to_json(&entry.value)?);
    }
    Ok(fields.into())
}

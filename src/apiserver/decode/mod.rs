//! The *view* of a resource: what policies see of it, once the server has decoded it and filled it in.

pub mod defaults;
mod derived;

use serde_json::{Map, Value as Json};

use crate::kubernetes::{Quantity, Requirements, Schema, Side, Type};

pub use self::derived::{NAME_LABEL, apply_defaults_of_version, fill_in_pod_level};

/// `value` as the server holds it. What has the wrong type stays as it is, since no schema is enforced here.
pub fn decode(value: &Json, schema: Schema) -> Json {
    match (value, schema.value_type()) {
        (_, Type::Any) if schema.built_in_name().is_some() => value.clone(),
        (Json::Object(fields), Type::Struct | Type::Map | Type::Any) => decode_fields(fields, schema).into(),
        (Json::Array(entries), Type::List) => {
            let entry_schema = schema.items();
            entries.iter().map(|entry| decode(entry, entry_schema)).collect()
        }
        (_, Type::Quantity) => amount_of(value).map_or_else(|| value.clone(), |amount| amount.to_string().into()),
        (Json::Number(number), _) => whole_number(number).map_or_else(|| value.clone(), Json::from),
        _ => value.clone(),
    }
}

pub fn amount_of(value: &Json) -> Option<Quantity> {
    match value {
        Json::String(text) => Quantity::parse(text),
        Json::Number(number) => Quantity::parse(&number.to_string()),
        _ => None,
    }
}

/// CEL may give `3.0`, which reaches the server as `3`.
pub fn whole_number(number: &serde_json::Number) -> Option<i64> {
    number.as_i64().or_else(|| {
        let float = number.as_f64()?;
        (float as i64 as f64 == float).then_some(float as i64)
    })
}

fn decode_fields(written: &Map<String, Json>, schema: Schema) -> Map<String, Json> {
    let type_name = schema.built_in_name();
    if type_name.is_some() && schema.value_type() == Type::Map {
        let values = schema.field("").unwrap_or(Schema::ANY);
        return written.iter().map(|(key, value)| (key.clone(), decode_map_value(value, values))).collect();
    }
    let mut fields = Map::with_capacity(written.len());
    for (key, value) in written {
        // A newer server may know a field of a built-in kind that our table does not. A CRD has the last word.
        let field = match schema.field(key) {
            Some(field) => field,
            None if type_name.is_some() => Schema::ANY,
            None => continue,
        };
        let is_dropped = match value {
            Json::Null => !field.is_nullable(),
            _ => type_name.is_some_and(|name| is_empty_to_go(value, field) && !defaults::is_always_written(name, key)),
        };
        if !is_dropped {
            fields.insert(key.clone(), decode(value, field));
        }
    }
    for (key, field) in schema.fields() {
        if let Some(default) = field.default()
            && (type_name.is_none() || !is_empty_to_go(&default, field))
            && !fields.contains_key(key)
        {
            fields.insert(key.to_owned(), decode(&default, field));
        }
    }
    if let Some(name) = type_name {
        defaults::apply(name, &mut fields);
        derived::apply(name, &mut fields);
    }
    fields
}

/// In a Go map, null is the zero of the values' type.
fn decode_map_value(value: &Json, schema: Schema) -> Json {
    match (value, schema.value_type()) {
        (Json::Null, Type::String | Type::Bytes) => "".into(),
        (Json::Null, Type::Quantity) => "0".into(),
        (_, Type::Quantity) if let Some(amount) = amount_of(value) => amount.rounded_up().to_string().into(),
        _ => decode(value, schema),
    }
}

fn is_empty_to_go(value: &Json, field: Schema) -> bool {
    match value {
        Json::Array(entries) => entries.is_empty(),
        Json::Object(entries) => entries.is_empty() && field.value_type() == Type::Map,
        _ => field.drops_zero() && (value == "" || value == 0 || value == false),
    }
}

/// The `requests` and `limits` of a view.
pub fn amounts(requirements: &Requirements) -> Map<String, Json> {
    let mut resources = Map::new();
    for side in Side::BOTH.into_iter().filter(|&side| !requirements.side(side).is_empty()) {
        let amounts = requirements.side(side).iter().map(|(name, it)| (*name, it.amount.to_string()));
        resources.insert(side.key().to_owned(), amounts.collect());
    }
    resources
}

/// The maps in a list. Anything else has none.
fn entries_mut(list: Option<&mut Json>) -> impl Iterator<Item = &mut Map<String, Json>> {
    list.and_then(Json::as_array_mut).into_iter().flatten().filter_map(Json::as_object_mut)
}

/// The containers and init containers of a pod's spec.
pub fn containers_mut(spec: &mut Json) -> impl Iterator<Item = &mut Map<String, Json>> {
    let fields = spec.as_object_mut().into_iter().flatten();
    let lists = fields.filter(|(key, _)| matches!(key.as_str(), "containers" | "initContainers"));
    lists.flat_map(|(_, list)| entries_mut(Some(list)))
}

//! A function's config as JSON Schema, from its options' struct.

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use serde_json::{Map, Value, json};

use crate::engine::{API_VERSION, Function, SharedOptions, config_kind};

pub(super) fn of_config<F: Function>() -> Value {
    let kind = config_kind(F::NAME);
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": kind,
        "description": F::ABOUT,
        "type": "object",
        "required": ["apiVersion", "kind"],
        "additionalProperties": false,
        "properties": {
            "apiVersion": {"type": "string", "enum": [API_VERSION]},
            "kind": {"type": "string", "enum": [kind]},
            "metadata": {"type": "object"},
            "spec": {"type": "object", "additionalProperties": false, "properties": of_options::<F>()},
        },
    })
}

/// The schema of each option, the function's own first.
pub(super) fn of_options<F: Function>() -> Map<String, Value> {
    properties::<F::Options>().into_iter().chain(properties::<SharedOptions>()).collect()
}

fn properties<T: JsonSchema>() -> Map<String, Value> {
    // Unknown keys are errors at every depth, so editors should flag them too.
    let close_structs = RecursiveTransform(|schema: &mut schemars::Schema| {
        if schema.get("properties").is_some() {
            schema.insert("additionalProperties".into(), false.into());
        }
    });
    let settings =
        SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true).with_transform(close_structs);
    match settings.into_generator().into_root_schema_for::<T>().remove("properties") {
        Some(Value::Object(properties)) => properties,
        _ => Map::new(),
    }
}

//! A function's config as JSON Schema, from its options' struct.

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use serde_json::{Map, Value, json};

use super::config::{API_VERSION, SharedOptions, config_kind};

/// The config of `function`, whose `spec` holds `options`.
pub fn of_config(function: &str, about: &str, options: Map<String, Value>) -> Value {
    let kind = config_kind(function);
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": kind,
        "description": about,
        "type": "object",
        "required": ["apiVersion", "kind"],
        "additionalProperties": false,
        "properties": {
            "apiVersion": {"type": "string", "enum": [API_VERSION]},
            "kind": {"type": "string", "enum": [kind]},
            "metadata": {"type": "object"},
            "spec": closed_object(options),
        },
    })
}

/// The schema of each option, a function's own first.
pub fn of_options<Own: JsonSchema>() -> Map<String, Value> {
    properties::<Own>().into_iter().chain(properties::<SharedOptions>()).collect()
}

pub fn closed_object(properties: Map<String, Value>) -> Value {
    json!({"type": "object", "additionalProperties": false, "properties": properties})
}

pub fn properties<T: JsonSchema>() -> Map<String, Value> {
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

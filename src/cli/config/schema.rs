//! `preadmit.yaml` as JSON Schema, for editors.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Map, Value, json};

use super::{FunctionName, NAME, Spec};
use crate::engine::schema::{closed_object, of_config, properties};
use crate::functions;

pub fn schema() -> Value {
    let mut options = Map::new();
    for function in functions::ALL {
        options.insert(function.name.to_owned(), closed_object((function.options_schema)()));
    }
    let mut spec = properties::<Spec>();
    let mut functions = closed_object(options);
    functions["description"] = json!("Each function's own options.");
    spec.insert("functions".to_owned(), functions);
    of_config(NAME, "The config of the preadmit command, which runs every function.", spec)
}

impl JsonSchema for FunctionName {
    fn schema_name() -> Cow<'static, str> {
        "FunctionName".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let names: Vec<&str> = functions::ALL.iter().map(|function| function.name).collect();
        json_schema!({"type": "string", "enum": names})
    }
}

//! The defaults of built-in types that are data. `defaults.yaml` describes its own format.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde_json::{Map, Value as Json};

use crate::yaml::{Stream, Value};

static ROWS: LazyLock<FxHashMap<String, Vec<Row>>> = LazyLock::new(|| {
    let table = Stream::parse(include_str!("defaults.yaml").to_owned()).expect("the table is YAML");
    let document = table.documents().next().expect("the table is one document");
    serde_json::from_value(Value::from(document).to_json()).expect("the table holds rows")
});

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Row {
    when: Map<String, Json>,
    drop: Vec<String>,
    copy: Map<String, Json>,
    fill: Map<String, Json>,
}

/// Gives a struct the defaults of its Go type.
pub fn apply(type_name: &str, fields: &mut Map<String, Json>) {
    for row in rows_of(type_name) {
        if !matches(fields, &row.when) {
            continue;
        }
        for key in &row.drop {
            fields.shift_remove(key);
        }
        for (target, source) in &row.copy {
            copy(fields, target, source.as_str().unwrap_or_default());
        }
        fill(fields, &row.fill);
    }
}

/// Whether Go writes this list even if it is empty.
pub fn is_always_written(type_name: &str, key: &str) -> bool {
    rows_of(type_name).iter().any(|row| row.fill.get(key) == Some(&Json::Null))
}

/// Gives `fields` what they lack of `defaults`, at any depth.
pub fn fill(fields: &mut Map<String, Json>, defaults: &Map<String, Json>) {
    for (key, default) in defaults {
        match (fields.get_mut(key), default) {
            (None, _) => _ = fields.insert(key.clone(), default.clone()),
            (Some(Json::Object(inner)), Json::Object(default)) => fill(inner, default),
            _ => {}
        }
    }
}

fn rows_of(type_name: &str) -> &'static [Row] {
    ROWS.get(type_name).map_or(&[], Vec::as_slice)
}

fn matches(fields: &Map<String, Json>, pattern: &Map<String, Json>) -> bool {
    pattern.iter().all(|(key, wanted)| match (fields.get(key).unwrap_or(&Json::Null), wanted) {
        (Json::Object(inner), Json::Object(wanted)) => matches(inner, wanted),
        (Json::Array(_), Json::Array(_)) => true,
        (value, _) => value == wanted,
    })
}

fn copy(fields: &mut Map<String, Json>, target: &str, source: &str) {
    let mut keys = source.split('.');
    let first = keys.next().and_then(|key| fields.get(key));
    let Some(value) = keys.fold(first, |value, key| value?.get(key)) else { return };
    let nested = target.rsplit('.').fold(value.clone(), |inner, key| Json::from_iter([(key, inner)]));
    if let Json::Object(defaults) = nested {
        fill(fields, &defaults);
    }
}

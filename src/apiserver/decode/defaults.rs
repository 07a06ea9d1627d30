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

impl Row {
    fn apply(&self, fields: &mut Map<String, Json>) {
        if !matches(fields, &self.when) {
            return;
        }
        for key in &self.drop {
            fields.shift_remove(key);
        }
        for (target, source) in &self.copy {
            copy(fields, target, source.as_str().unwrap_or_default());
        }
        fill(fields, &self.fill);
    }
}

/// Gives a struct the defaults of its Go type.
pub fn apply(type_name: &str, fields: &mut Map<String, Json>) {
    for row in rows_of(type_name) {
        row.apply(fields);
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

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::apiserver::decode::decode;
    use crate::kubernetes::Schema;

    /// Notes each row that has work in `written`, whose view tells which structs it has.
    fn note_used_rows(written: &Json, view: &Json, schema: Schema, used: &mut BTreeSet<(String, usize)>) {
        for (index, entry) in view.as_array().into_iter().flatten().enumerate() {
            note_used_rows(&written[index], entry, schema.items(), used);
        }
        let (Some(seen), Some(type_name)) = (view.as_object(), schema.built_in_name()) else { return };
        let mut fields = written.as_object().cloned().unwrap_or_default();
        for (index, row) in rows_of(type_name).iter().enumerate() {
            let before = fields.clone();
            row.apply(&mut fields);
            if fields != before {
                used.insert((type_name.to_owned(), index));
            }
        }
        for (key, value) in seen {
            note_used_rows(&written[key], value, schema.field(key).unwrap_or(Schema::ANY), used);
        }
    }

    #[test]
    fn the_end_to_end_test_puts_every_row_to_work() {
        let probes = Stream::parse(include_str!("../../../tests/e2e/fixtures/defaults.yaml").to_owned()).unwrap();
        let mut used = BTreeSet::new();
        for probe in probes.documents().map(|root| Value::from(root).to_json()) {
            let [api_version, kind] = ["apiVersion", "kind"].map(|key| probe[key].as_str().unwrap());
            let schema = Schema::built_in(api_version, kind).unwrap();
            note_used_rows(&probe, &decode(&probe, schema), schema, &mut used);
        }
        let all: BTreeSet<_> =
            ROWS.iter().flat_map(|(name, rows)| (0..rows.len()).map(|index| (name.clone(), index))).collect();
        assert_eq!(&all - &used, BTreeSet::new());
    }
}

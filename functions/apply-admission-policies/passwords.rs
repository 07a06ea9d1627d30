//! A record keeps what an edit replaces, in an annotation that many can read. So no edit may replace a password.

use rustc_hash::FxHashSet;
use serde_json::{Map, Value as Json};

use crate::engine::Journal;
use crate::kubernetes::Schema;

const WORDS: [&str; 4] = ["PASSWORD", "SECRET", "TOKEN", "KEY"];
const MARK: &str = "preadmit.dev/may-be-a-password:";

/// Whether the record of the edit from `old` to `new` would hold an `env` value that may be a password.
///
/// A record also keeps the whole of an entry or a list that is moved or removed. So the values are marked, and
/// the journal itself is searched.
pub fn would_be_recorded(old: &Json, new: &Json, schema: Schema) -> bool {
    let (mut old, mut new) = (old.clone(), new.clone());
    let mut from_elsewhere = FxHashSet::default();
    for_each_variable(&mut new, &mut |name, variable| {
        if variable.get("valueFrom").is_some_and(|source| !source.is_null()) {
            from_elsewhere.insert(name.to_owned());
        }
    });
    let mark = |root: &mut Json| {
        let mut has_one = false;
        for_each_variable(root, &mut |name, variable| {
            let upper_case = name.to_uppercase();
            if (from_elsewhere.contains(name) || WORDS.iter().any(|word| upper_case.contains(word)))
                && let Some(value) = variable.get_mut("value").filter(|value| !value.is_null() && **value != "")
            {
                *value = format!("{MARK}{value}").into();
                has_one = true;
            }
        });
        has_one
    };
    if !mark(&mut old) {
        return false;
    }
    mark(&mut new);
    serde_json::to_string(&Journal::between(&old, &new, schema)).is_ok_and(|record| record.contains(MARK))
}

/// Visits each entry of an `env` list, at any depth, with its name.
fn for_each_variable(value: &mut Json, visit: &mut impl FnMut(&str, &mut Map<String, Json>)) {
    match value {
        Json::Array(entries) => entries.iter_mut().for_each(|entry| for_each_variable(entry, visit)),
        Json::Object(fields) => {
            let variables = fields.get_mut("env").and_then(Json::as_array_mut).into_iter().flatten();
            for variable in variables.filter_map(Json::as_object_mut) {
                let name = variable.get("name").and_then(Json::as_str).unwrap_or_default().to_owned();
                visit(&name, variable);
            }
            fields.values_mut().for_each(|field| for_each_variable(field, visit));
        }
        _ => {}
    }
}

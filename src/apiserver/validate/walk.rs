//! Holds an object to its schema: unknown fields, types, required fields, lists of values and the keys of lists.

use std::fmt::Write;

use compact_str::CompactString;
use rustc_hash::FxHashSet;
use serde_json::Value as Json;

use super::checks::alternatives;
use super::field::Field;
use super::unknown_field::{self, Level};
use super::violation::Reason;
use super::{metadata, types};
use crate::kubernetes::{Merge, Schema, Type};
use crate::yaml::Shape;

/// Each suggestion scans many names, so a limit keeps an object with many unknown fields linear.
const MOST_SUGGESTIONS: usize = 20;

pub struct Walk {
    /// Whether the server drops the object's `status` before it validates the rest.
    drops_status: bool,
    /// The `sops` key goes when the object is decrypted.
    is_encrypted: bool,
    /// Whether the server only decodes the part that is being walked.
    is_in_dropped_part: bool,
    suggestions: usize,
}

impl Walk {
    pub fn check<'a>(root: Field<'a>, schema: Schema<'a>, drops_status: bool) {
        let is_encrypted = root.view().below(&["sops", "mac"]).is_some();
        Self { drops_status, is_encrypted, is_in_dropped_part: false, suggestions: 0 }.value(root, schema, None);
    }

    fn value<'a>(&mut self, field: Field<'a>, schema: Schema<'a>, above: Option<&Level<'_, 'a>>) {
        let is_built_in = schema.built_in_name().is_some();
        if field.is_unknown() || is_built_in && schema.value_type() == Type::Any {
            return;
        }
        // Only server-side apply looks at the types in a custom resource's dropped status.
        let has_checked_type = is_built_in || !self.is_in_dropped_part;
        if has_checked_type && !types::check(field, schema, above) {
            return;
        }
        match field.shape() {
            Shape::Map => self.map(&Level { field, schema, above }),
            Shape::List => self.list(field, schema, above),
            // Go reads null in a list as an empty struct or string.
            Shape::Null if is_built_in => self.check_required(field, schema),
            _ => {}
        }
        if !schema.allowed_values().is_empty() && !self.is_in_dropped_part {
            check_allowed_values(field, schema);
        }
    }

    fn map(&mut self, level: &Level) {
        let Level { field: map, schema, above } = *level;
        let is_built_in = schema.built_in_name().is_some();
        for (key, value) in map.entries() {
            let known = schema.field(key).filter(|known| known.lifetime().includes(map.version()));
            match known {
                None if above.is_none() && key == "sops" && self.is_encrypted => {}
                None => {
                    self.suggestions += 1;
                    unknown_field::report(key, value, level, self.suggestions <= MOST_SUGGESTIONS);
                }
                Some(_) if !value.exists() => {}
                Some(known) => {
                    let was_in_dropped_part = self.is_in_dropped_part;
                    let may_be_dropped = is_built_in || above.is_none() && self.drops_status;
                    self.is_in_dropped_part |= may_be_dropped && key == "status";
                    self.value(value, known, Some(level));
                    self.is_in_dropped_part = was_in_dropped_part;
                }
            }
        }
        self.check_required(map, schema);
        if schema.is_resource() && above.is_some() && !self.is_in_dropped_part {
            metadata::check_embedded(map, schema);
        }
    }

    fn check_required<'a>(&self, map: Field<'a>, schema: Schema<'a>) {
        if self.is_in_dropped_part {
            return;
        }
        for key in schema.required() {
            let field = map.get(key);
            if !field.is_unset() {
                continue;
            }
            let known = schema.field(key).unwrap_or(Schema::ANY);
            let is_kept = field.exists() || known.is_nullable() && map.view().get(key).is_some();
            if schema.built_in_name().is_none() && (is_kept || known.stated_default().is_some()) {
                continue;
            }
            match known.allowed_values() {
                [] => _ = field.require(),
                values => field.expected(shown_values(values)),
            }
        }
    }

    fn list<'a>(&mut self, list: Field<'a>, schema: Schema<'a>, above: Option<&Level<'_, 'a>>) {
        if schema.value_type() != Type::List {
            return;
        }
        let mut count = 0;
        for entry in list.items() {
            self.value(entry, schema.items(), above);
            count += 1;
        }
        if count > 1 && !self.is_in_dropped_part {
            check_list_keys(list, schema);
        }
    }
}

fn check_allowed_values(field: Field, schema: Schema) {
    let values = schema.allowed_values();
    let is_allowed = match field.shape() {
        Shape::String("") if schema.drops_zero() => true,
        Shape::String(text) => values.iter().any(|value| value == text),
        Shape::Null => schema.built_in_name().is_none(),
        Shape::Integer(number) => values.iter().any(|value| value.as_f64() == Some(number as f64)),
        _ => field.holds_unknown() || values.contains(&field.view().to_json()),
    };
    if !is_allowed {
        let is_meant = |value: &&Json| value.as_str().zip(field.text()).is_some_and(|(a, b)| a.eq_ignore_ascii_case(b));
        field.expected(shown_values(values.iter().find(is_meant).map_or(values, std::slice::from_ref)));
    }
}

fn shown_values(values: &[Json]) -> String {
    const MOST_SHOWN: usize = 20;
    let is_word = |text: &&str| text.starts_with(|c: char| c.is_alphabetic());
    let shown = |value: &Json| value.as_str().filter(is_word).map_or_else(|| value.to_string(), str::to_owned);
    let mut words: Vec<_> = values.iter().take(MOST_SHOWN).map(shown).collect();
    if values.len() > MOST_SHOWN {
        words.push("another value that the schema lists".to_owned());
    }
    alternatives(&words)
}

fn check_list_keys<'a>(list: Field<'a>, schema: Schema<'a>) {
    let keys = match schema.merge() {
        Merge::Keyed(keys) => keys,
        Merge::Set => Vec::new(),
        Merge::Atomic | Merge::ByKey => return,
    };
    let reason = if schema.built_in_name().is_some() { Reason::DuplicateForApply } else { Reason::Duplicate };
    let mut seen = FxHashSet::default();
    for entry in list.items() {
        if identity_of(entry, &keys, schema.items()).is_some_and(|identity| !seen.insert(identity)) {
            let field = entry.entries().find(|(key, _)| keys.contains(key)).map_or(entry, |(_, field)| field);
            let fix = if keys.len() > 1 { format!(" with the same {}", keys.join(" and ")) } else { String::new() };
            field.say(reason, format_args!("is {} in a second entry{fix}; change or remove one", field.shown()));
        }
    }
}

/// What tells an entry from the others: its `keys`, or with none, all of it. `None` if that is not known.
fn identity_of<'a>(entry: Field<'a>, keys: &[&'a str], schema: Schema) -> Option<CompactString> {
    let mut identity = CompactString::default();
    if keys.is_empty() {
        return (!entry.holds_unknown()).then(|| entry.view().to_json().to_string().into());
    }
    for &key in keys {
        let (part, default) = (entry.get(key), schema.field(key).and_then(Schema::stated_default));
        let shape = match default {
            Some(Json::String(text)) if part.is_absent() => Shape::String(text),
            Some(Json::Number(number)) if part.is_absent() => Shape::Integer(number.as_i64()?),
            _ => part.shape(),
        };
        match shape {
            Shape::String(text) => identity.extend([text, "\0"]),
            Shape::Integer(number) => _ = write!(identity, "{number}\u{1}"),
            Shape::Bool(value) => _ = write!(identity, "{value}\u{1}"),
            _ => return None,
        }
    }
    Some(identity)
}

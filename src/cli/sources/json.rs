//! Reading and merging the data of deployers, where an absent field means the same as an empty one.

use std::fmt::LowerExp;

use serde_json::{Map, Value as Json};

pub use crate::json::{entries, items};
use crate::yaml::{ParseError, Stream, View};

/// The data of a text's first document. An empty text gives null.
pub fn parse(text: &str) -> Result<Json, ParseError> {
    Ok(first_document(&Stream::parse(text.to_owned())?))
}

pub fn first_document(stream: &Stream) -> Json {
    stream.filled_documents().next().map_or(Json::Null, |root| View::Input(root).to_json())
}

pub fn text(value: &Json) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn text_or<'a>(value: &'a Json, default: &'a str) -> &'a str {
    value.as_str().filter(|text| !text.is_empty()).unwrap_or(default)
}

pub fn texts(value: &Json) -> impl Iterator<Item = &str> {
    items(value).iter().filter_map(Json::as_str)
}

/// Every string and number at any depth, as text.
pub fn scalars(value: &Json) -> Vec<String> {
    let below = entries(value).map(|(_, value)| value).chain(items(value)).flat_map(scalars);
    let own = value.as_str().map(str::to_owned).or(value.as_number().map(ToString::to_string));
    own.into_iter().chain(below).collect()
}

/// Whether Go would take it for a field that is not set.
pub fn is_unset(value: &Json) -> bool {
    match value {
        Json::Null | Json::Bool(false) => true,
        Json::String(text) => text.is_empty(),
        Json::Array(items) => items.is_empty(),
        Json::Object(entries) => entries.values().all(is_unset),
        Json::Bool(true) | Json::Number(_) => false,
    }
}

/// How Go prints a float, if that has an exponent. A million is `1e+06`.
pub fn in_exponent_form(number: impl LowerExp) -> Option<String> {
    let text = format!("{number:e}");
    let (digits, exponent) = text.split_once('e')?;
    let exponent: i32 = exponent.parse().ok()?;
    (!(-4..6).contains(&exponent)).then(|| format!("{digits}e{exponent:+03}"))
}

/// Maps merge, and anything else in `strong` replaces what `weak` has, null too.
pub fn merge(weak: &mut Json, strong: &Json) {
    match (weak, strong) {
        (Json::Object(weak), Json::Object(strong)) => merge_maps(weak, strong),
        (weak, strong) => *weak = strong.clone(),
    }
}

pub fn merge_maps(weak: &mut Map<String, Json>, strong: &Map<String, Json>) {
    for (key, value) in strong {
        merge(weak.entry(key).or_insert(Json::Null), value);
    }
}

/// Applies a JSON merge patch, in which null deletes a key.
pub fn merge_patch(target: &mut Json, patch: &Json) {
    let Json::Object(patch) = patch else { return *target = patch.clone() };
    let mut entries = if let Json::Object(entries) = target.take() { entries } else { Map::new() };
    for (key, value) in patch {
        if value.is_null() {
            entries.shift_remove(key);
        } else {
            merge_patch(entries.entry(key).or_insert(Json::Null), value);
        }
    }
    *target = entries.into();
}

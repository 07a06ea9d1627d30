//! The values of Go templates, and their conversions.

use std::sync::Arc;

use gotmpl::Value::{self, Bool, Float, Int, List, Map, Nil, String as Text};
use serde_json::Value as Json;

use crate::cli::sources::json::in_exponent_form;
use crate::yaml::{Patch, Stream};

/// The most that a function may return. A loop could otherwise double a value until memory runs out.
pub const MOST_BYTES: usize = 1 << 20;

/// Gives `count` back if that many copies of `text` are within the limit.
pub fn within_limit(count: usize, text: &str) -> Option<usize> {
    (count.checked_mul(text.len())? <= MOST_BYTES).then_some(count)
}

/// Argo CD reads every number as a float. The crate prints none in exponent form, so such a number is held as that text.
pub fn from_json(data: &Json) -> Value {
    match data {
        Json::Null => Nil,
        Json::Bool(value) => Bool(*value),
        Json::Number(number) => {
            number.as_f64().map_or(Nil, |number| in_exponent_form(number).map_or(Float(number), |text| string(&text)))
        }
        Json::String(text) => string(text),
        Json::Array(items) => List(items.iter().map(from_json).collect()),
        Json::Object(entries) => map_from_json(entries),
    }
}

/// The number that a text [`in_exponent_form`] stands for, or else the value itself.
pub fn as_number(value: &Value) -> Value {
    let number = value
        .as_str()
        .and_then(|text| text.parse().ok().filter(|it: &f64| in_exponent_form(*it).as_deref() == Some(text)));
    number.map_or_else(|| value.clone(), Float)
}

pub fn map_from_json(entries: &serde_json::Map<String, Json>) -> Value {
    map(entries.iter().map(|(key, value)| (key.as_str().into(), from_json(value))))
}

pub fn to_yaml(value: &Value) -> Option<String> {
    // The writer edits a document, and lays the new value out in that one's style.
    let model = Stream::parse("key: value\n".to_owned()).ok()?;
    let mut patch = Patch::new(&model);
    patch.replace(model.documents().next()?, &to_json(value).into());
    Some(patch.into_string().trim_end_matches('\n').to_owned())
}

pub fn to_json(value: &Value) -> Json {
    match &as_number(value) {
        Bool(value) => (*value).into(),
        Int(number) => (*number).into(),
        Float(number) if number.fract() == 0.0 && number.abs() < 1e18 => (*number as i64).into(),
        Float(number) => (*number).into(),
        Text(text) => (**text).into(),
        List(items) => items.iter().map(to_json).collect(),
        Map(entries) => entries.iter().map(|(key, value)| (&**key, to_json(value))).collect(),
        _ => Json::Null,
    }
}

pub fn integer(value: &Value) -> i64 {
    match &as_number(value) {
        Int(number) => *number,
        Float(number) => *number as i64,
        Bool(value) => (*value).into(),
        other => other.as_str().and_then(|text| text.parse().ok()).unwrap_or(0),
    }
}

pub fn kind_of(value: &Value) -> &'static str {
    match as_number(value) {
        Bool(_) => "bool",
        Int(_) => "int",
        Float(_) => "float64",
        Text(_) => "string",
        List(_) => "slice",
        Map(_) => "map",
        _ => "invalid",
    }
}

pub fn string(text: &str) -> Value {
    Text(text.into())
}

pub fn list<'v>(items: impl IntoIterator<Item = &'v Value>) -> Value {
    List(items.into_iter().cloned().collect())
}

pub fn map(entries: impl Iterator<Item = (Arc<str>, Value)>) -> Value {
    Map(Arc::new(entries.collect()))
}

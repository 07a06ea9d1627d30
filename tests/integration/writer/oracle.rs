//! Reads a generated stream as kubectl would, and with none of the library's code. The parser is
//! libyaml, the ancestor of Kubernetes' own.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value as Json};

/// The documents that are not empty.
pub fn read(text: &str) -> Result<Vec<Json>, String> {
    let mut rest = text.trim_start_matches('\u{feff}');
    let mut documents = Vec::new();
    while rest.trim_start().starts_with('{') {
        let mut objects = serde_json::Deserializer::from_str(rest).into_iter();
        let Some(Ok(object)) = objects.next() else { break };
        documents.push(object);
        rest = &rest[objects.byte_offset()..];
    }
    let mut parts = vec![String::new()];
    for line in rest.split_inclusive('\n') {
        match line.starts_with("---") {
            true => parts.push(String::new()),
            false => parts.last_mut().unwrap().push_str(line),
        }
    }
    for part in parts {
        let Merged(data) = serde_yaml::from_str(&for_libyaml(&part)).map_err(|error| error.to_string())?;
        documents.push(data);
    }
    documents.retain(|document| !document.is_null());
    Ok(documents)
}

/// Respells the generator's two scalars that Kubernetes takes and libyaml does not.
fn for_libyaml(document: &str) -> String {
    let mut text = document.trim_start_matches('\u{feff}').replace("\\'", "'");
    // kubectl reads line by line, and ends each.
    if !text.ends_with('\n') {
        text.push('\n');
    }
    for indicator in [',', ']', '}'] {
        text = text.replace(&format!("colon:{indicator}"), &format!("'colon:'{indicator}"));
    }
    text
}

/// Data in which each key and each `<<` has overridden those before it.
struct Merged(Json);

impl<'de> Deserialize<'de> for Merged {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Merger).map(Self)
    }
}

struct Merger;

impl<'de> Visitor<'de> for Merger {
    type Value = Json;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("data that the generator writes")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Json, A::Error> {
        let mut map = Map::new();
        while let Some((key, Merged(value))) = entries.next_entry::<String, _>()? {
            if key != "<<" {
                map.insert(key, value);
                continue;
            }
            let sources = value.as_array().cloned().unwrap_or(vec![value]);
            for source in sources.iter().rev().filter_map(Json::as_object) {
                map.extend(source.clone());
            }
        }
        Ok(map.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Json, A::Error> {
        let mut list = Vec::new();
        while let Some(Merged(item)) = items.next_element()? {
            list.push(item);
        }
        Ok(list.into())
    }

    fn visit_str<E>(self, text: &str) -> Result<Json, E> {
        Ok(text.into())
    }

    fn visit_bool<E>(self, value: bool) -> Result<Json, E> {
        Ok(value.into())
    }

    fn visit_u64<E>(self, number: u64) -> Result<Json, E> {
        Ok(number.into())
    }

    fn visit_f64<E>(self, number: f64) -> Result<Json, E> {
        Ok(number.into())
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_none<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }
}

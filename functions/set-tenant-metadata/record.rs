//! What a render wrote on a resource, and what the user had there before.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::metadata::Field;
use crate::{Cursor, Labels, Record};

/// The annotation's content. Users store it, so every later release must read it.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Applied {
    pub tenant: String,
    #[serde(flatten)]
    own: Keys,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    templates: BTreeMap<String, Keys>,
}

impl Record for Applied {
    const ANNOTATION: &'static str = "preadmit.dev/set-tenant-metadata";
}

impl Applied {
    /// The keys written on one pod template, or with an empty `template` on the resource itself.
    pub fn on(&self, template: &str) -> &Keys {
        static NONE: Keys = Keys { labels: BTreeMap::new(), annotations: BTreeMap::new() };
        if template.is_empty() { &self.own } else { self.templates.get(template).unwrap_or(&NONE) }
    }

    pub fn add(&mut self, tenant: &str, template: &str, keys: Keys) {
        if keys == Keys::default() {
            return;
        }
        tenant.clone_into(&mut self.tenant);
        if template.is_empty() {
            self.own = keys;
        } else {
            self.templates.insert(template.to_owned(), keys);
        }
    }

    /// Its pod templates, but for those that have one of `keys`.
    pub fn templates_other_than<'k>(&self, keys: impl Iterator<Item = &'k str>) -> Vec<(&str, &Keys)> {
        let keys: BTreeSet<&str> = keys.collect();
        self.templates
            .iter()
            .map(|(key, written)| (key.as_str(), written))
            .filter(|(key, _)| !keys.contains(key))
            .collect()
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// The keys written on one `metadata`.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Keys {
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub labels: BTreeMap<String, Written>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub annotations: BTreeMap<String, Written>,
}

impl Keys {
    pub fn of(&self, field: Field) -> &BTreeMap<String, Written> {
        match field {
            Field::Labels => &self.labels,
            Field::Annotations => &self.annotations,
        }
    }

    /// What was written at `key`, if its `entry` still holds that. Anything else is the user's edit.
    pub fn still_written(&self, field: Field, key: &str, entry: &Cursor) -> Option<&Written> {
        self.of(field).get(key).filter(|written| entry.as_str() == Some(written.value()))
    }

    /// What the user has at `key`, given its `entry`. There is none if the key was ours alone.
    pub fn users_value(&self, field: Field, key: &str, entry: &Cursor) -> Option<Json> {
        match self.still_written(field, key, entry) {
            Some(written) => written.was().cloned(),
            None => Some(entry.to_json()),
        }
    }

    /// The labels or annotations of a resource or pod template as they would be had no tenant touched them.
    pub fn users_values(&self, field: Field, holder: &Cursor) -> Labels {
        field
            .of(holder)
            .entries()
            .filter_map(|(key, entry)| label(key, self.users_value(field, key, &entry)?))
            .collect()
    }
}

/// A label as a selector sees it. An unquoted value counts by its type, since a record keeps no spelling.
pub fn label(key: &str, value: Json) -> Option<(String, String)> {
    match value {
        Json::Null => None,
        Json::String(text) => Some((key.to_owned(), text)),
        other => Some((key.to_owned(), other.to_string())),
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Written {
    Added(String),
    Replaced { value: String, was: Json },
}

impl Written {
    pub fn new(value: &str, was: Option<Json>) -> Self {
        match was {
            None => Self::Added(value.to_owned()),
            Some(was) => Self::Replaced { value: value.to_owned(), was },
        }
    }

    pub fn value(&self) -> &str {
        let (Self::Added(value) | Self::Replaced { value, .. }) = self;
        value
    }

    pub fn was(&self) -> Option<&Json> {
        match self {
            Self::Added(_) => None,
            Self::Replaced { was, .. } => Some(was),
        }
    }
}

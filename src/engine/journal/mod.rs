//! The undo of a function that makes arbitrary edits: the difference of two values, kept in its record.
//!
//! This is a stored format; see `docs/records.md`.

mod assign;
mod pairing;
mod recording;
mod rewinding;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value as Json};
use uuid::Uuid;

pub use pairing::Pairing;

const DIGEST_LENGTH: usize = 12;

/// Edits, in the order in which they are taken back.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Journal(Vec<Edit>);

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Edit {
    at: Vec<Step>,
    /// A digest of what was put there. A removal has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    wrote: Option<String>,
    /// What was there. An addition has none.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "even_if_null")]
    was: Option<Json>,
    /// Where a removed entry stood in its list.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    index: Option<usize>,
    /// How many of the maps and lists above it came with an addition, or went with a removal.
    #[serde(default, skip_serializing_if = "is_zero")]
    parents: usize,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Step {
    Key(String),
    /// The entry of a list that has these fields. Null stands for an absent one.
    Keyed(Map<String, Json>),
    /// An entry with no keys. It is known by its value, and this index only chooses among equal ones.
    Unkeyed(usize),
}

/// Tools reorder keys, so their order does not count.
fn digest(value: &Json) -> String {
    let mut sorted = value.clone();
    sorted.sort_all_objects();
    let mut digits = Uuid::new_v5(&Uuid::NAMESPACE_OID, sorted.to_string().as_bytes()).simple().to_string();
    digits.truncate(DIGEST_LENGTH);
    digits
}

fn even_if_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Json>, D::Error> {
    Json::deserialize(deserializer).map(Some)
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

#[cfg(test)]
mod tests;

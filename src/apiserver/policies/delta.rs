//! What a mutation has changed, in a form that is cheap to keep and to compare.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use serde_json::Value as Json;

/// A digest of each value in an object together with its place. A list's entry is placed by its name, not its index.
#[derive(Default)]
pub struct Leaves(BTreeSet<u64>);

impl Leaves {
    pub fn of(object: &Json) -> Self {
        let mut leaves = Self::default();
        leaves.add(object, 0);
        leaves
    }

    fn add(&mut self, value: &Json, place: u64) {
        match value {
            Json::Object(fields) => {
                for (key, field) in fields {
                    self.add(field, digest(place, key));
                }
            }
            Json::Array(entries) => {
                for entry in entries {
                    match entry.get("name") {
                        Some(name) => self.add(entry, digest(place, name)),
                        None => _ = self.0.insert(digest(place, entry)),
                    }
                }
            }
            _ => _ = self.0.insert(digest(place, value)),
        }
    }
}

/// The leaves that a change has added and removed.
#[derive(Clone, PartialEq)]
pub struct Delta {
    added: Vec<u64>,
    removed: Vec<u64>,
}

impl Delta {
    pub fn between(before: &Json, after: &Json) -> Self {
        let (Leaves(before), Leaves(after)) = (Leaves::of(before), Leaves::of(after));
        Self {
            added: after.difference(&before).copied().collect(),
            removed: before.difference(&after).copied().collect(),
        }
    }

    /// Whether an object with these leaves has all of the change.
    pub(super) fn is_kept_in(&self, Leaves(leaves): &Leaves) -> bool {
        self.added.iter().all(|leaf| leaves.contains(leaf)) && !self.removed.iter().any(|leaf| leaves.contains(leaf))
    }
}

fn digest(place: u64, value: &impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one((place, value))
}

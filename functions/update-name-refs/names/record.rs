//! The name that references to a resource were last given.
//!
//! kpt's identifier keeps only the first name, so without this a second rename by hand would strand them.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::{Outcome, Package, Record, Resource};

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct LastName {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub namespace: Option<String>,
    pub name: String,
}

impl Record for LastName {
    const ANNOTATION: &'static str = "preadmit.dev/update-name-refs";
}

/// The record of each resource that has one, by its index.
pub struct Records(FxHashMap<usize, LastName>);

impl Records {
    pub fn read(package: &Package, outcome: &Outcome) -> Self {
        let mut records = FxHashMap::default();
        for resource in package.resources() {
            if let Some(record) = outcome.ok(resource.record()).flatten() {
                records.insert(resource.index(), record);
            }
        }
        Self(records)
    }

    pub fn of(&self, resource: &Resource) -> Option<&LastName> {
        self.0.get(&resource.index())
    }
}

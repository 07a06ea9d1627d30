//! The name that references to a resource were last given.
//!
//! kpt's identifier keeps only the first name, so without this a second rename by hand would strand them.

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

/// The record of each resource that has one.
pub struct Records(Vec<Option<LastName>>);

impl Records {
    pub fn read(package: &Package, outcome: &Outcome) -> Self {
        Self(package.resources().iter().map(|resource| outcome.ok(resource.record()).flatten()).collect())
    }

    pub fn of(&self, resource: &Resource) -> Option<&LastName> {
        self.0[resource.index()].as_ref()
    }
}

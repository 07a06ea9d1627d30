//! What the function remembers on workloads and bindings.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Record {
    /// On a binding: its `local-config` annotation is ours.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub marked_local: bool,
    /// For the id of each projection, the env names that it added.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub env: BTreeMap<String, BTreeSet<String>>,
    /// The keys of the containers whose `SERVICE_BINDING_ROOT` is ours.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub root: BTreeSet<String>,
}

impl crate::Record for Record {
    const ANNOTATION: &'static str = "preadmit.dev/bind-services";
}

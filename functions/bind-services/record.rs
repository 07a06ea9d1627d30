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
    /// By the id of each projection. Format 1 lacks it.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub wrote: BTreeMap<String, Written>,
}

/// What a binding asked for at the last render. Any other value in its projection was put there by hand.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Written {
    pub secret: String,
    /// The mount path, by the key of each bound container.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub mounts: BTreeMap<String, String>,
    /// The Secret's key, by env name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub keys: BTreeMap<String, String>,
    /// The binding's `type` and `provider`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub overrides: BTreeMap<String, String>,
}

impl crate::Record for Record {
    const ANNOTATION: &'static str = "preadmit.dev/bind-services";
    const FORMAT: u64 = 2;
}

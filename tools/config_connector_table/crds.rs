//! The CRDs: the kinds, and the fields that hold references.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::checkout::{self, below, items, properties, text};

/// The stored version of a CRD.
pub struct Crd {
    pub kind: String,
    pub group: String,
    pub version: String,
    /// The schema of `spec`.
    pub spec: Value,
    pub fields: Vec<CrdField>,
}

pub struct CrdField {
    /// As [`preadmit::config_connector::ReferenceField`] has it.
    pub path: String,
    /// The schema of one reference.
    pub schema: Value,
}

pub fn read(root: &Path) -> Result<BTreeMap<String, Crd>> {
    let mut crds = BTreeMap::new();
    for path in checkout::files(&root.join("config/crds/resources"), "yaml")? {
        let definition = &checkout::yaml(&path)?["spec"];
        let stored = items(&definition["versions"]).iter().find(|version| version["storage"] == true);
        let stored = stored.with_context(|| format!("{} has no stored version", path.display()))?;
        let mut crd = Crd {
            kind: text(&definition["names"]["kind"]).to_owned(),
            group: text(&definition["group"]).to_owned(),
            version: text(&stored["name"]).to_owned(),
            spec: stored["schema"]["openAPIV3Schema"]["properties"]["spec"].clone(),
            fields: Vec::new(),
        };
        find_references(&crd.spec, "", &mut crd.fields);
        ensure!(!crds.contains_key(&crd.kind), "two groups have the kind {}, and the table is by kind", crd.kind);
        crds.insert(crd.kind.clone(), crd);
    }
    Ok(crds)
}

fn find_references(schema: &Value, path: &str, found: &mut Vec<CrdField>) {
    let has = |key| schema["properties"].get(key).is_some();
    // Other maps of a name and a namespace are objects in some GKE cluster, and not in this one.
    let is_by_name_only = has("name") && has("namespace") && path.ends_with("Ref") && !has("uid");
    if has("external") || is_by_name_only {
        found.push(CrdField { path: path.to_owned(), schema: schema.clone() });
        return;
    }
    for (key, property) in properties(schema) {
        find_references(property, &below(path, key), found);
    }
    if schema["items"].is_object() {
        find_references(&schema["items"], path, found);
    }
    if schema["additionalProperties"].is_object() {
        find_references(&schema["additionalProperties"], &below(path, "*"), found);
    }
}

impl Crd {
    /// `compute`, for `compute.cnrm.cloud.google.com`.
    pub fn service(&self) -> &str {
        self.group.split('.').next().unwrap_or_default()
    }

    pub fn has_string(&self, key: &str) -> bool {
        self.spec["properties"][key]["type"] == "string"
    }
}

impl CrdField {
    pub fn key(&self) -> &str {
        self.path.rsplit('.').next().unwrap_or_default()
    }

    pub fn has(&self, key: &str) -> bool {
        self.schema["properties"].get(key).is_some()
    }

    /// What the CRD says about one of the reference's keys.
    pub fn description(&self, key: &str) -> &str {
        text(&self.schema["properties"][key]["description"])
    }
}

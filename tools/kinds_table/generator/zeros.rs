//! Finds the fields in which Kubernetes reads `""`, `0` or `false` as no value.
//!
//! OpenAPI does not say which they are. `kubectl-convert` decodes into the server's own Go types, and validates
//! nothing, so it is given each kind with every scalar set to zero.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value, json};

use super::Tools;
use super::server::{Api, referred_name};

/// `kubectl-convert` lacks the types of these groups, so their zeros count as kept.
const UNKNOWN_GROUPS: [&str; 2] = ["apiextensions.k8s.io", "apiregistration.k8s.io"];

pub struct Zeros<'a> {
    api: &'a Api,
    /// By type and key, whether the zero came back anywhere.
    is_kept: BTreeMap<(&'a str, &'a str), bool>,
}

impl<'a> Zeros<'a> {
    pub fn probe(api: &'a Api, tools: Tools) -> Result<Self> {
        let mut zeros = Self { api, is_kept: BTreeMap::new() };
        let file = tempfile::NamedTempFile::new()?;
        for served in api.kinds.iter().filter(|served| !UNKNOWN_GROUPS.contains(&served.group.as_str())) {
            let mut sent = zeros.zeroed_struct(&served.type_name).context("a kind is no struct")?;
            sent["apiVersion"] = served.api_version.as_str().into();
            sent["kind"] = served.kind.as_str().into();
            fs::write(&file, sent.to_string())?;
            let output = tools("kubectl-convert")
                .args(["--local", "--validate=false", "--output=json", "--output-version", &served.api_version, "-f"])
                .arg(file.path())
                .output()
                .context("cannot run kubectl-convert")?;
            ensure!(output.status.success(), "{}: {}", served.kind, String::from_utf8_lossy(&output.stderr));
            zeros.observe(&served.type_name, &serde_json::from_slice(&output.stdout)?);
        }
        Ok(zeros)
    }

    pub fn is_dropped(&self, type_name: &str, key: &str) -> bool {
        self.is_kept.get(&(type_name, key)) == Some(&false)
    }

    fn zeroed_struct(&self, type_name: &str) -> Option<Value> {
        let mut map = Map::new();
        for (key, field) in self.api.types[type_name]["properties"].as_object()? {
            if let Some(value) = zero_of(field).or_else(|| self.zeroed_structs_in(field)) {
                map.insert(key.clone(), value);
            }
        }
        Some(map.into())
    }

    fn zeroed_structs_in(&self, field: &Value) -> Option<Value> {
        if let Some(name) = referred_name(field) {
            self.zeroed_struct(name)
        } else if let Some(items) = field.get("items") {
            Some(json!([self.zeroed_structs_in(items)?]))
        } else {
            Some(json!({"key": self.zeroed_structs_in(field.get("additionalProperties")?)?}))
        }
    }

    fn observe(&mut self, type_name: &'a str, decoded: &Value) {
        for (key, field) in self.api.types[type_name]["properties"].as_object().into_iter().flatten() {
            match zero_of(field) {
                Some(zero) => *self.is_kept.entry((type_name, key)).or_default() |= decoded[key] == zero,
                None => self.observe_structs_in(field, &decoded[key]),
            }
        }
    }

    fn observe_structs_in(&mut self, field: &'a Value, decoded: &Value) {
        if decoded.is_null() {
            return;
        }
        if let Some(name) = referred_name(field) {
            self.observe(name, decoded);
        } else if let Some(items) = field.get("items") {
            self.observe_structs_in(items, &decoded[0]);
        } else if let Some(values) = field.get("additionalProperties") {
            self.observe_structs_in(values, &decoded["key"]);
        }
    }
}

fn zero_of(field: &Value) -> Option<Value> {
    match field["type"].as_str()? {
        "string" => Some(json!("")),
        "integer" | "number" => Some(json!(0)),
        "boolean" => Some(json!(false)),
        _ => None,
    }
}

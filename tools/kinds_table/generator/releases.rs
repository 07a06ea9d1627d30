//! Adds what other Kubernetes versions have, from the source of the k8s-openapi crate, which has a folder for each.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use regex::Regex;
use serde_json::{Map, Value, json};

use super::server::{Api, ServedKind, items};

/// The minor versions that have each kind, as `apiVersion/kind`, and each field, as `type/key`.
pub struct Releases {
    all: BTreeSet<u32>,
    having: BTreeMap<String, BTreeSet<u32>>,
}

impl Releases {
    /// Gives `api` the kinds, types and fields that it lacks.
    pub fn add_to(api: &mut Api) -> Result<Self> {
        let mut releases = Self { all: BTreeSet::new(), having: BTreeMap::new() };
        let mut folders = BTreeMap::new();
        for entry in fs::read_dir(crate_source()?)? {
            let folder = entry?.path();
            if let Some(minor) = folder.file_name().and_then(|name| name.to_str()?.strip_prefix("v1_")) {
                folders.insert(minor.parse::<u32>()?, folder);
            }
        }
        let reader = Reader::new()?;
        // The newest comes first, since the first type that a field has is kept.
        for (&minor, folder) in folders.iter().rev() {
            releases.all.insert(minor);
            let mut sources = Vec::new();
            read_sources(folder, &mut sources)?;
            for definition in sources.iter().filter_map(|source| reader.definition(source)) {
                releases.add(minor, definition, api);
            }
        }
        Ok(releases)
    }

    fn add(&mut self, minor: u32, definition: Definition, api: &mut Api) {
        if let Some(kind) = definition.kind {
            self.having.entry(format!("{}/{}", kind.api_version, kind.kind)).or_default().insert(minor);
            if !api.kinds.iter().any(|known| known.type_name == kind.type_name) {
                api.kinds.push(kind);
            }
        }
        self.having.entry(definition.name.clone()).or_default().insert(minor);
        let known = api.types.entry(&definition.name).or_insert(json!({"type": "object"}));
        for (key, field) in definition.fields {
            self.having.entry(format!("{}/{key}", definition.name)).or_default().insert(minor);
            if known["properties"].get(&key).is_none() {
                known["properties"][key] = field;
            }
        }
    }

    /// The mark of the versions that serve a kind. It is empty if all do.
    pub fn mark_of_kind(&self, kind: &ServedKind) -> String {
        self.mark(&format!("{}/{}", kind.api_version, kind.kind), &self.all)
    }

    /// The mark of the versions that have a field. It is empty if all do that have its type.
    pub fn mark_of_field(&self, type_name: &str, key: &str) -> String {
        self.mark(&format!("{type_name}/{key}"), self.having.get(type_name).unwrap_or(&self.all))
    }

    fn mark(&self, name: &str, whole: &BTreeSet<u32>) -> String {
        let Some(having) = self.having.get(name).filter(|having| *having != whole) else { return String::new() };
        let since = having.first().filter(|&first| Some(first) != whole.first()).map(u32::to_string);
        let until = having.last().filter(|&last| Some(last) != whole.last()).map(|last| (last + 1).to_string());
        format!("{}..{}~", since.unwrap_or_default(), until.unwrap_or_default())
    }
}

fn crate_source() -> Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    let output = cargo.args(["metadata", "--format-version=1"]).current_dir(env!("CARGO_MANIFEST_DIR")).output()?;
    ensure!(output.status.success(), "cargo metadata failed: {}", String::from_utf8_lossy(&output.stderr));
    let metadata: Value = serde_json::from_slice(&output.stdout)?;
    let package = items(&metadata["packages"]).iter().find(|package| package["name"] == "k8s-openapi");
    let manifest = package.and_then(|package| package["manifest_path"].as_str()).context("no k8s-openapi")?;
    Ok(Path::new(manifest).with_file_name("src"))
}

fn read_sources(folder: &Path, sources: &mut Vec<String>) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            read_sources(&path, sources)?;
        } else {
            sources.push(fs::read_to_string(path)?);
        }
    }
    Ok(())
}

/// A struct of the crate, in the terms of OpenAPI.
struct Definition {
    name: String,
    fields: Map<String, Value>,
    kind: Option<ServedKind>,
}

struct Reader {
    key: Regex,
    member: Regex,
    constant: Regex,
}

impl Reader {
    fn new() -> Result<Self> {
        Ok(Self {
            key: Regex::new(r#""([^"\n]+)" => Field::Key_([a-z0-9_]+)"#)?,
            member: Regex::new(r"\n    pub ([a-z0-9_]+): (.+),")?,
            constant: Regex::new(r#"const ([A-Z_]+): &'static str = "(.*)";"#)?,
        })
    }

    fn definition(&self, source: &str) -> Option<Definition> {
        let name = source.lines().next()?.strip_prefix("// Generated from definition ")?;
        let pairs = |pattern: &Regex| -> BTreeMap<String, String> {
            pattern.captures_iter(source).map(|found| (found[1].to_owned(), found[2].to_owned())).collect()
        };
        let (members, constants) = (pairs(&self.member), pairs(&self.constant));
        let mut fields = Map::new();
        for (key, member) in pairs(&self.key) {
            // `apiVersion` and `kind` are constants there.
            fields.insert(key, members.get(&member).map_or(json!({"type": "string"}), |rust| schema_of(rust)));
        }
        let is_stored = !source.contains("SubResourceScope") && !name.starts_with("io.k8s.apimachinery");
        let kind = constants.get("KIND").filter(|_| is_stored).map(|kind| ServedKind {
            api_version: constants["API_VERSION"].clone(),
            group: constants["GROUP"].clone(),
            kind: kind.clone(),
            plural: constants["URL_PATH_SEGMENT"].clone(),
            is_namespaced: source.contains("NamespaceResourceScope"),
            type_name: name.to_owned(),
        });
        Some(Definition { name: name.to_owned(), fields, kind })
    }
}

fn schema_of(rust_type: &str) -> Value {
    let inside = |wrapper: &str| rust_type.strip_prefix(wrapper)?.strip_suffix('>');
    if let Some(inner) = inside("Option<").or_else(|| inside("std::boxed::Box<")) {
        return schema_of(inner);
    }
    if let Some(entry) = inside("std::vec::Vec<") {
        return json!({"type": "array", "items": schema_of(entry)});
    }
    if let Some(value) = inside("std::collections::BTreeMap<std::string::String, ") {
        return json!({"type": "object", "additionalProperties": schema_of(value)});
    }
    match rust_type {
        "std::string::String" => json!({"type": "string"}),
        "bool" => json!({"type": "boolean"}),
        "i32" => json!({"type": "integer", "format": "int32"}),
        "i64" => json!({"type": "integer", "format": "int64"}),
        "f64" => json!({"type": "number"}),
        "crate::ByteString" => json!({"type": "string", "format": "byte"}),
        path => {
            let name = path.replacen("crate", "io.k8s", 1).replace("::", ".").replace('_', "-");
            json!({"$ref": format!("#/components/schemas/{name}")})
        }
    }
}

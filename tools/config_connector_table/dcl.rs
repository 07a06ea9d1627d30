//! The schemas of the Declarative Client Library, by which the DCL controller resolves references.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, ensure};
use serde_json::Value;

use crate::checkout::{self, below, items, pattern, properties, text};

const METADATA: &str = "pkg/dcl/metadata/metadata.go";
const SCHEMAS: &str = "third_party/github.com/GoogleCloudPlatform/declarative-resource-client-library/services/google";
/// A field's name loses these before it gains `Ref`, as in `pkg/dcl/extension/extension.go`.
const DROPPED_SUFFIXES: [&str; 6] = ["Name", "Id", "IdOrNum", "Email", "Link", "Reference"];

pub struct Dcl(BTreeMap<String, DclKind>);

pub struct DclKind {
    /// Its `x-dcl-id`.
    pub id: String,
    pub is_cloud_named: bool,
    pub references: Vec<DclReference>,
}

pub struct DclReference {
    /// In the CRD.
    pub path: String,
    pub kind: String,
    /// The target's field that gives the value. `name` is its `x-dcl-id`.
    pub field: String,
}

/// Where a kind's schema is.
struct Listed {
    kind: String,
    /// Such as `compute/network`.
    resource: String,
    version: String,
}

impl Dcl {
    pub fn read(root: &Path) -> Result<Self> {
        let listed = list(&checkout::read(&root.join(METADATA))?);
        let folder = root.join(SCHEMAS);
        let mut kinds = BTreeMap::new();
        for path in checkout::files(&folder, "yaml")? {
            let name = path.strip_prefix(&folder)?.with_extension("").to_string_lossy().replace('_', "");
            let (resource, version) = match name.split(['/', '\\']).collect::<Vec<_>>()[..] {
                [service, version, name] => (format!("{service}/{name}"), version),
                [service, name] => (format!("{service}/{name}"), "ga"),
                _ => continue,
            };
            if let Some(own) = listed.iter().find(|it| it.resource == resource && it.version == version) {
                let file = checkout::yaml(&path)?;
                let schema = &file["components"]["schemas"][text(&file["info"]["x-dcl-struct-name"])];
                let mut references = Vec::new();
                find_references(schema, "", &listed, &mut references);
                let is_cloud_named = schema["properties"]["name"]["x-dcl-server-generated-parameter"] == true;
                let id = text(&schema["x-dcl-id"]).to_owned();
                kinds.insert(own.kind.clone(), DclKind { id, is_cloud_named, references });
            }
        }
        ensure!(!kinds.is_empty(), "{METADATA} lists no kind in the expected form");
        Ok(Self(kinds))
    }

    pub fn of(&self, kind: &str) -> Option<&DclKind> {
        self.0.get(kind)
    }

    /// What the field at `path` of `kind` may name.
    pub fn references(&self, kind: &str, path: &str) -> Vec<&DclReference> {
        self.of(kind).map_or(&[][..], |kind| &kind.references).iter().filter(|it| it.path == path).collect()
    }
}

fn list(metadata: &str) -> Vec<Listed> {
    let setting = |text: &str, key: &str| {
        let mut settings = pattern!(r#"(\w+): +"(\w+)""#).captures_iter(text);
        settings.find(|setting| setting[1] == *key).map(|setting| setting[2].to_owned())
    };
    let mut listed = Vec::new();
    for service in metadata.split("\n\t{\n").skip(1) {
        let mut parts = service.split("\n\t\t\t{\n");
        let head = parts.next().unwrap_or_default();
        let Some(name) = setting(head, "Name") else { continue };
        let folder = setting(head, "ServiceNameUsedByDCL").unwrap_or(name.clone());
        for resource in parts {
            let Some(kind) = setting(resource, "Kind") else { continue };
            let own = setting(resource, "DCLType").unwrap_or(kind.trim_start_matches(&name).to_owned());
            let version = setting(resource, "DCLVersion").or(setting(head, "DCLVersion")).unwrap_or_default();
            listed.push(Listed { kind, resource: format!("{folder}/{own}").to_lowercase(), version });
        }
    }
    listed
}

fn find_references(schema: &Value, path: &str, listed: &[Listed], found: &mut Vec<DclReference>) {
    for (name, property) in properties(schema) {
        let is_list = property["type"] == "array";
        let element = if is_list { &property["items"] } else { property };
        for reference in items(&element["x-dcl-references"]) {
            let resource = text(&reference["resource"]).to_lowercase();
            let Some(Listed { kind, .. }) = listed.iter().find(|it| it.resource == resource) else { continue };
            let key = if path.is_empty() && name == "parent" {
                format!("{}{}Ref", kind[..1].to_lowercase(), &kind[1..])
            } else if is_list {
                name.clone()
            } else {
                format!("{}Ref", DROPPED_SUFFIXES.iter().find_map(|suffix| name.strip_suffix(suffix)).unwrap_or(name))
            };
            let field = text(&reference["field"]).to_owned();
            found.push(DclReference { path: below(path, &key), kind: kind.clone(), field });
        }
        find_references(element, &below(path, name), listed, found);
        find_references(&element["additionalProperties"], &below(&below(path, name), "*"), listed, found);
    }
}

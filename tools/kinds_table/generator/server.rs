//! Reading a server's discovery and OpenAPI.

use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value, json};

use super::Tools;

#[derive(Clone)]
pub struct Api {
    /// Such as `1.34`.
    pub release: String,
    pub kinds: Vec<ServedKind>,
    /// The OpenAPI schemas, by name.
    pub types: Map<String, Value>,
}

/// One version of one kind.
#[derive(Clone)]
pub struct ServedKind {
    pub api_version: String,
    pub group: String,
    pub kind: String,
    pub plural: String,
    pub is_namespaced: bool,
    pub type_name: String,
}

impl Api {
    pub fn read(tools: Tools) -> Result<Self> {
        let get = |path: &str| -> Result<Value> {
            let output = tools("kubectl").args(["get", "--raw", path]).output().context("cannot run kubectl")?;
            ensure!(output.status.success(), "cannot get {path}: {}", String::from_utf8_lossy(&output.stderr));
            Ok(serde_json::from_slice(&output.stdout)?)
        };
        let version = get("/version")?;
        let release = format!("{}.{}", text(&version, "major")?, text(&version, "minor")?);
        let mut api = Self { release, kinds: Vec::new(), types: Map::new() };

        let mut paths = vec!["/api/v1".to_owned()];
        for group in items(&get("/apis")?["groups"]) {
            for version in items(&group["versions"]) {
                paths.push(format!("/apis/{}", text(version, "groupVersion")?));
            }
        }
        for path in paths {
            let open_api = get(&format!("/openapi/v3{path}"))?;
            let types = open_api["components"]["schemas"].as_object().context("no schemas")?;
            api.types.extend(types.clone());
            api.add_kinds(&get(&path)?)?;
        }
        Ok(api)
    }

    fn add_kinds(&mut self, discovery: &Value) -> Result<()> {
        let api_version = text(discovery, "groupVersion")?;
        let (group, version) = api_version.split_once('/').unwrap_or(("", api_version));
        for resource in items(&discovery["resources"]) {
            let (plural, kind) = (text(resource, "name")?, text(resource, "kind")?);
            let is_subresource = plural.contains('/');
            if is_subresource {
                continue;
            }
            let identity = json!({"group": group, "version": version, "kind": kind});
            let is_its_type = |schema: &Value| items(&schema["x-kubernetes-group-version-kind"]).contains(&identity);
            let found = self.types.iter().find(|(_, schema)| is_its_type(schema));
            let (type_name, _) = found.with_context(|| format!("{identity} has no schema"))?;
            self.kinds.push(ServedKind {
                api_version: api_version.to_owned(),
                group: group.to_owned(),
                kind: kind.to_owned(),
                plural: plural.to_owned(),
                is_namespaced: resource["namespaced"] == true,
                type_name: type_name.clone(),
            });
        }
        Ok(())
    }
}

/// The name of the type that a schema stands for, if it is a reference.
pub fn referred_name(schema: &Value) -> Option<&str> {
    let reference = schema["$ref"].as_str().or(schema["allOf"][0]["$ref"].as_str())?;
    reference.strip_prefix("#/components/schemas/")
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn text<'a>(map: &'a Value, key: &str) -> Result<&'a str> {
    map[key].as_str().with_context(|| format!("no {key} in {map}"))
}

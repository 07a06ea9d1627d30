//! Writing `schemas.txt`. Its reader, `src/kubernetes/kinds/table.rs`, describes the format.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::{Result, bail, ensure};
use serde_json::Value;

use super::enforced;
use super::releases::Releases;
use super::server::{Api, items, referred_name};
use super::zeros::Zeros;

pub fn lines(api: &Api, zeros: &Zeros, releases: &Releases) -> Result<String> {
    let mut writer = Writer { api, zeros, releases, lines: BTreeMap::new() };
    for served in &api.kinds {
        let name = writer.add_struct(&served.type_name)?;
        let versions = releases.mark_of_kind(served);
        writer.lines.insert(format!("{}/{}", served.api_version, served.kind), format!(" {versions}{name}"));
    }
    let mut text = String::new();
    for (name, rest) in writer.lines {
        writeln!(text, "{name}{rest}")?;
    }
    Ok(text)
}

struct Writer<'a> {
    api: &'a Api,
    zeros: &'a Zeros<'a>,
    releases: &'a Releases,
    /// The rest of each line, by its first word.
    lines: BTreeMap<String, String>,
}

impl Writer<'_> {
    /// Gives the struct a line, and returns its name there.
    fn add_struct(&mut self, type_name: &str) -> Result<String> {
        let words: Vec<_> = type_name.split('.').collect();
        let name = words[words.len() - 3..].join(".");
        if self.lines.contains_key(&name) {
            return Ok(name);
        }
        // A struct may hold itself, so its line is claimed first.
        self.lines.insert(name.clone(), String::new());
        let mut line = String::new();
        let schema = &self.api.types[type_name];
        let fields: BTreeMap<_, _> = schema["properties"].as_object().into_iter().flatten().collect();
        for (key, field) in fields {
            write!(line, " {key}:{}", self.releases.mark_of_field(type_name, key))?;
            if items(&schema["required"]).iter().any(|it| it == key) && enforced::requires(&name, key) {
                line.push('+');
            }
            if self.zeros.is_dropped(type_name, key) {
                line.push('?');
            }
            line += &self.type_of(field, enforced::limits_values(&name, key))?;
            if let Some(default) = field.get("default") {
                ensure!(!default.to_string().contains(' '), "the default of {type_name}.{key} has a space");
                write!(line, "={default}")?;
            }
        }
        self.lines.insert(name.clone(), line);
        Ok(name)
    }

    fn type_of(&mut self, field: &Value, limits_values: bool) -> Result<String> {
        let name = referred_name(field);
        let schema = name.map_or(field, |name| &self.api.types[name]);
        let map_type = field.get("x-kubernetes-map-type").unwrap_or(&schema["x-kubernetes-map-type"]);
        let atomic = if map_type == "atomic" { "!" } else { "" };
        if let Some(name) = name {
            if name.ends_with(".Quantity") {
                return Ok("quantity".to_owned());
            }
            if schema.get("properties").is_some() {
                return Ok(format!("{atomic}{}", self.add_struct(name)?));
            }
        }
        Ok(match (schema["type"].as_str(), schema["format"].as_str()) {
            (Some("array"), _) => format!("[{}]{}", list_keys(schema)?, self.type_of(&schema["items"], limits_values)?),
            (Some("object"), _) => match schema.get("additionalProperties") {
                Some(values) => format!("{atomic}{{}}{}", self.type_of(values, false)?),
                None => "any".to_owned(),
            },
            (_, Some("int-or-string")) => "int-or-string".to_owned(),
            (_, Some("byte")) => "bytes".to_owned(),
            (_, Some("date-time")) => "time".to_owned(),
            (Some("integer"), format) => format.unwrap_or("int64").to_owned(),
            (Some("string"), _) if limits_values && schema["enum"].is_array() => {
                let values: Vec<_> = items(&schema["enum"]).iter().filter_map(Value::as_str).collect();
                format!("({})", values.join("|"))
            }
            (Some(scalar), _) => scalar.to_owned(),
            (None, _) => "any".to_owned(),
        })
    }
}

fn list_keys(list: &Value) -> Result<String> {
    Ok(match list["x-kubernetes-list-type"].as_str() {
        Some("map") => {
            let keys: Vec<_> = items(&list["x-kubernetes-list-map-keys"]).iter().filter_map(Value::as_str).collect();
            keys.join(",")
        }
        Some("set") => "*".to_owned(),
        None if list.get("x-kubernetes-patch-strategy").is_some() => bail!("only a patch strategy in {list}"),
        _ => String::new(),
    })
}

//! The volume, mount and env entries that a projection adds, and what the user may add to them.

use serde_json::{Value as Json, json};

use crate::Cursor;
use crate::functions::bind_services::binding::Variable;
use crate::functions::bind_services::names::{DEFAULT_ROOT, Override, ROOT, VOLUME};
use crate::functions::bind_services::plan::Request;

pub fn root() -> Json {
    json!({"name": ROOT, "value": DEFAULT_ROOT})
}

pub fn volume(&Request { binding, secret }: &Request) -> Json {
    let mut sources = vec![json!({"secret": {"name": secret}})];
    for (entry, _) in &binding.overrides {
        let file = json!({"path": entry.key, "fieldRef": {"fieldPath": entry.field_path(&binding.id)}});
        sources.push(json!({"downwardAPI": {"items": [file]}}));
    }
    json!({"name": format!("{VOLUME}{}", binding.id), "projected": {"defaultMode": 0o644, "sources": sources}})
}

pub fn mount(request: &Request, path: &str) -> Json {
    json!({"name": format!("{VOLUME}{}", request.binding.id), "mountPath": path, "readOnly": true})
}

pub fn variable(&Request { binding, secret }: &Request, &Variable { name, key }: &Variable) -> Json {
    match binding.overrides.iter().find(|(entry, _)| entry.key == key) {
        Some((entry, _)) => {
            json!({"name": name, "valueFrom": {"fieldRef": {"fieldPath": entry.field_path(&binding.id)}}})
        }
        None => json!({"name": name, "valueFrom": {"secretKeyRef": {"name": secret, "key": key}}}),
    }
}

/// Gives `new` what the user added to the `old` entry of its name, where a binding has no say.
pub fn keep_additions(new: &mut Json, old: &Cursor) {
    if let Some(projected) = new.get_mut("projected") {
        keep_in_volume(projected, &old.get("projected"));
    } else if let Some(source) = new.get_mut("valueFrom") {
        if let Some(secret) = source.get_mut("secretKeyRef") {
            copy_other_fields(secret, &old.at(["valueFrom", "secretKeyRef"]), &["name", "key"]);
        }
    } else {
        copy_other_fields(new, old, &["name", "mountPath"]);
    }
}

fn keep_in_volume(new: &mut Json, old: &Cursor) {
    copy_other_fields(new, old, &["sources"]);
    let Some(sources) = new["sources"].as_array_mut() else { return };
    let is_override =
        |file: Cursor| file.get("fieldRef").str_at("fieldPath").and_then(Override::in_field_path).is_some();
    let mut has_seen_secret = false;
    for source in old.get("sources").items() {
        if source.has("secret") && !has_seen_secret {
            has_seen_secret = true;
            copy_other_fields(&mut sources[0]["secret"], &source.get("secret"), &["name"]);
        } else if !source.at(["downwardAPI", "items"]).items().any(is_override) {
            sources.push(source.to_json());
        }
    }
}

fn copy_other_fields(new: &mut Json, old: &Cursor, ours: &[&str]) {
    for key in old.keys().filter(|key| !ours.contains(key)) {
        new[key] = old.get(key).to_json();
    }
}

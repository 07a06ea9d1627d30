//! The volume, mount and env entries that a projection adds, and what the user may add to them.

use serde_json::{Value as Json, json};

use crate::Cursor;
use crate::functions::bind_services::binding::{Binding, Variable};
use crate::functions::bind_services::names::{DEFAULT_ROOT, Override, ROOT, VOLUME};

pub fn root() -> Json {
    json!({"name": ROOT, "value": DEFAULT_ROOT})
}

pub fn volume(binding: &Binding, secret: &str) -> Json {
    let mut sources = vec![json!({"secret": {"name": secret}})];
    for (entry, _) in &binding.overrides {
        let file = json!({"path": entry.key, "fieldRef": {"fieldPath": entry.field_path(&binding.id)}});
        sources.push(json!({"downwardAPI": {"items": [file]}}));
    }
    json!({"name": format!("{VOLUME}{}", binding.id), "projected": {"defaultMode": 0o644, "sources": sources}})
}

pub fn mount(binding: &Binding, path: &str) -> Json {
    json!({"name": format!("{VOLUME}{}", binding.id), "mountPath": path, "readOnly": true})
}

pub fn variable(binding: &Binding, secret: &str, Variable { name, key }: Variable) -> Json {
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
    let mut has_seen_secret = false;
    for source in old.get("sources").items() {
        if source.has("secret") && !has_seen_secret {
            has_seen_secret = true;
            copy_other_fields(&mut sources[0]["secret"], &source.get("secret"), &["name"]);
        } else {
            keep_source(sources, &source);
        }
    }
}

/// The user may have a source of their own, or have added files to one that holds an override's.
fn keep_source(sources: &mut Vec<Json>, old: &Cursor) {
    let is_override = |file: &Cursor| field_path_of(file).and_then(Override::in_field_path).is_some();
    let (overrides, users): (Vec<_>, Vec<_>) = old.at(["downwardAPI", "items"]).items().partition(is_override);
    let Some(ours) = overrides.first() else { return sources.push(old.to_json()) };
    let users: Vec<Json> = users.iter().map(Cursor::to_json).collect();
    for source in sources.iter_mut() {
        if let Some(Json::Array(files)) = source.pointer_mut("/downwardAPI/items")
            && let Some(first) = files.first_mut()
            && first["fieldRef"]["fieldPath"].as_str() == field_path_of(ours)
        {
            copy_other_fields(first, ours, &["path", "fieldRef"]);
            return files.extend(users);
        }
    }
    if !users.is_empty() {
        sources.push(json!({"downwardAPI": {"items": users}}));
    }
}

fn field_path_of<'c>(file: &Cursor<'c>) -> Option<&'c str> {
    file.get("fieldRef").str_at("fieldPath")
}

fn copy_other_fields(new: &mut Json, old: &Cursor, ours: &[&str]) {
    for key in old.keys().filter(|key| !ours.contains(key)) {
        new[key] = old.get(key).to_json();
    }
}

//! The volume, mount and env entries that a projection adds.

use serde_json::{Value as Json, json};

use crate::functions::bind_services::binding::Variable;
use crate::functions::bind_services::names::{DEFAULT_ROOT, ROOT, VOLUME};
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

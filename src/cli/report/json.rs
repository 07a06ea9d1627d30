//! Findings as one JSON array, for scripts.

use serde_json::{Value, json};

use super::Entry;

pub fn of(entries: &[Entry]) -> String {
    format!("{:#}\n", entries.iter().map(finding).collect::<Value>())
}

fn finding(entry: &Entry) -> Value {
    let resource = entry.resource.as_ref().map(|resource| {
        json!({
            "apiVersion": resource.api_version,
            "kind": resource.kind,
            "namespace": resource.namespace,
            "name": resource.name,
        })
    });
    json!({
        "code": if entry.code.is_empty() { None } else { Some(entry.code) },
        "severity": entry.severity.as_str(),
        "message": entry.message,
        "function": entry.function,
        "file": entry.file,
        "line": entry.position.map(|position| position.line),
        "column": entry.position.map(|position| position.column),
        "resource": resource,
        "field": entry.field,
    })
}

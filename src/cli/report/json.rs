//! Findings as one JSON array, for scripts.

use serde_json::{Value, json};

use crate::engine::Finding;
use crate::wording::without_controls;

pub fn of(findings: &[Finding]) -> String {
    text(findings.iter().map(object).collect())
}

/// The text of a report. JSON's own escapes would not do, since whatever shows the report undoes them.
pub fn text(mut report: Value) -> String {
    escape_strings(&mut report);
    format!("{report:#}\n")
}

fn escape_strings(value: &mut Value) {
    match value {
        Value::String(text) => *text = without_controls(text),
        Value::Array(items) => items.iter_mut().for_each(escape_strings),
        Value::Object(map) => map.values_mut().for_each(escape_strings),
        Value::Null | Value::Bool(_) | Value::Number(_) => {}
    }
}

fn object(finding: &Finding) -> Value {
    let resource = finding.resource.as_ref().map(|resource| {
        json!({
            "apiVersion": resource.api_version.as_str(),
            "kind": resource.kind.as_str(),
            "namespace": resource.namespace.as_deref(),
            "name": resource.name.as_str(),
        })
    });
    json!({
        "code": if finding.code.is_empty() { None } else { Some(finding.code) },
        "severity": finding.severity.as_str(),
        "message": finding.message,
        "function": finding.reporter(),
        "file": finding.file,
        "line": finding.position.map(|position| position.line),
        "column": finding.position.map(|position| position.column),
        "resource": resource,
        "field": finding.field,
        "packages": finding.package_names(),
        "clusters": finding.cluster_names(),
    })
}

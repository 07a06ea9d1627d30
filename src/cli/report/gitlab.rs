//! Findings as GitLab's code quality report.

use rustc_hash::FxHashMap;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::engine::Finding;
use crate::resource::Severity;

pub fn of<'e>(findings: impl Iterator<Item = &'e Finding>) -> String {
    let mut repeats: FxHashMap<String, usize> = FxHashMap::default();
    let mut issues = Vec::new();
    for finding in findings {
        let (path, description) = (finding.file.as_deref().unwrap_or("."), finding.full_message());
        // It leaves out the line and the packages, so that a finding is not new to a merge request that only moves it.
        // Equal fingerprints would show once.
        let identity = [finding.code, path, &finding.message_with_resource()].join("\n");
        let repeat = repeats.entry(identity.clone()).and_modify(|count| *count += 1).or_default();
        let fingerprint = Uuid::new_v5(&Uuid::NAMESPACE_OID, format!("{identity}\n{repeat}").as_bytes());
        issues.push(json!({
            "description": description,
            "check_name": finding.code,
            "fingerprint": fingerprint.simple().to_string(),
            "severity": match finding.severity {
                Severity::Error => "major",
                Severity::Warning => "minor",
                Severity::Info => "info",
            },
            "location": {"path": path, "lines": {"begin": finding.position.map_or(1, |position| position.line)}},
        }));
    }
    super::json::text(Value::from(issues))
}

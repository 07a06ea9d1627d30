//! Findings as GitLab's code quality report.

use rustc_hash::FxHashMap;
use serde_json::{Value, json};
use uuid::Uuid;

use super::Entry;
use crate::resource::Severity;

pub fn of<'e>(entries: impl Iterator<Item = &'e Entry>) -> String {
    let mut repeats: FxHashMap<String, usize> = FxHashMap::default();
    let mut issues = Vec::new();
    for entry in entries {
        let (path, description) = (entry.file.as_deref().unwrap_or("."), entry.full_message());
        // It leaves out the line, so that a finding is not new to a merge request that only moves it.
        // Equal fingerprints would show once.
        let identity = [entry.code, path, &description].join("\n");
        let repeat = repeats.entry(identity.clone()).and_modify(|count| *count += 1).or_default();
        let fingerprint = Uuid::new_v5(&Uuid::NAMESPACE_OID, format!("{identity}\n{repeat}").as_bytes());
        issues.push(json!({
            "description": description,
            "check_name": entry.code,
            "fingerprint": fingerprint.simple().to_string(),
            "severity": match entry.severity {
                Severity::Error => "major",
                Severity::Warning => "minor",
                Severity::Info => "info",
            },
            "location": {"path": path, "lines": {"begin": entry.position.map_or(1, |position| position.line)}},
        }));
    }
    format!("{:#}\n", Value::from(issues))
}

//! Findings as SARIF 2.1.0, for code scanning.

use std::collections::BTreeMap;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::Entry;
use crate::cli::explain;
use crate::resource::Severity;
use crate::yaml::Position;

const ESCAPED_IN_A_PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

pub fn of<'e>(entries: impl Iterator<Item = &'e Entry>) -> String {
    let mut rules = BTreeMap::new();
    let mut results = Vec::new();
    for entry in entries {
        rules.entry(entry.code).or_insert_with(|| rule(entry));
        results.push(result(entry));
    }
    let driver = json!({
        "name": env!("CARGO_PKG_NAME"),
        "version": env!("CARGO_PKG_VERSION"),
        "rules": rules.into_values().collect::<Value>(),
    });
    let log = json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{"tool": {"driver": driver}, "columnKind": "unicodeCodePoints", "results": results}],
    });
    format!("{log:#}\n")
}

fn rule(entry: &Entry) -> Value {
    let declarations = explain::declared().filter(|(_, code)| code.id == entry.code);
    let own = declarations.min_by_key(|&(owner, _)| owner != entry.function);
    let (summary, fix) = own.map_or((entry.code, entry.code), |(_, code)| (code.summary, code.fix));
    json!({
        "id": entry.code,
        "shortDescription": {"text": summary},
        "fullDescription": {"text": format!("{summary} {fix}")},
        "help": {"text": fix},
    })
}

fn result(entry: &Entry) -> Value {
    let uri = utf8_percent_encode(entry.file.as_deref().unwrap_or("."), ESCAPED_IN_A_PATH).to_string();
    let Position { line, column } = entry.position.unwrap_or(Position::FIRST);
    let end_column = entry.end_column().unwrap_or(column + 1);
    json!({
        "ruleId": entry.code,
        "level": match entry.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Info => "note",
        },
        "message": {"text": entry.full_message()},
        "locations": [{"physicalLocation": {
            "artifactLocation": {"uri": uri},
            "region": {"startLine": line, "startColumn": column, "endLine": line, "endColumn": end_column},
        }}],
    })
}

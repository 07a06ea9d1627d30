//! Two forms of a resource as a unified diff, in which only their data counts.

use std::time::Duration;

use serde_json::Value as Json;
use similar::{Algorithm, TextDiff};

use crate::cli::sources::json;
use crate::wording::without_controls;

/// After this the diff is still right, but may be longer than it need be.
const PATIENCE: Duration = Duration::from_secs(5);

/// Null stands for a resource that is absent.
pub fn hunks(old: &Json, new: &Json) -> String {
    let [old, new] = [old, new].map(|data| if data.is_null() { Vec::new() } else { lines_of(data) });
    let [old, new] = [&old, &new].map(|lines| lines.iter().map(String::as_str).collect::<Vec<_>>());
    let diff = TextDiff::configure().algorithm(Algorithm::Patience).timeout(PATIENCE).diff_slices(&old, &new);
    without_controls(&diff.unified_diff().to_string())
}

/// One form for equal data: the keys are sorted, and a text has a line for each of its own, however it was quoted.
fn lines_of(value: &Json) -> Vec<String> {
    let mut lines = Vec::new();
    let mut entries: Vec<_> = json::entries(value).collect();
    // An entry of a list is easier to follow with its name first.
    entries.sort_by_key(|(key, _)| (*key != "name", *key));
    for (key, value) in entries {
        let mut below = lines_of(value).into_iter();
        let is_nested = json::entries(value).next().is_some() || !json::items(value).is_empty();
        let first = if is_nested { None } else { below.next() };
        lines.push(format!("{}:{}", scalar(key), first.map(|first| format!(" {first}")).unwrap_or_default()));
        lines.extend(below.map(|line| format!("  {line}")));
    }
    for item in json::items(value) {
        let marked = |(index, line)| format!("{} {line}", if index == 0 { '-' } else { ' ' });
        lines.extend(lines_of(item).into_iter().enumerate().map(marked));
    }
    match value {
        Json::String(text) if text.contains('\n') => {
            lines.push(if text.ends_with('\n') { "|" } else { "|-" }.to_owned());
            lines.extend(text.split_terminator('\n').map(|line| line.replace('\r', "\\r")));
        }
        Json::String(text) => lines.push(scalar(text)),
        _ if lines.is_empty() => lines.push(value.to_string()),
        _ => {}
    }
    lines
}

/// In quotes, unless YAML reads it as this text without them.
fn scalar(text: &str) -> String {
    let is_plain = !text.contains(char::is_control) && json::parse(text).is_ok_and(|value| value == text);
    if is_plain { text.to_owned() } else { Json::from(text).to_string() }
}

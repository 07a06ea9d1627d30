//! JSON and YAML files inside ConfigMaps and Secrets. The server takes any text, but the program that reads it does not.

use serde::de::IgnoredAny;

use super::codes::UNPARSABLE_TEXT;
use crate::apiserver::validate::{Placeholders, decoded_text};
use crate::yaml::Stream;
use crate::{Outcome, Resource};

/// What starts a tag in the common template languages, or a variable for a shell or envsubst.
const TEMPLATE_MARKS: [&str; 4] = ["{{", "{%", "<%", "${"];

pub fn check(resource: &Resource, placeholders: Placeholders, outcome: &Outcome) {
    let (plain, encoded) = match (resource.group(), resource.kind()) {
        ("", "ConfigMap") => ("data", "binaryData"),
        ("", "Secret") => ("stringData", "data"),
        _ => return,
    };
    for holder in [plain, encoded] {
        for (key, value) in resource.root().view().get(holder).into_iter().flat_map(|map| map.entries()) {
            let Some(format) = Format::of(key) else { continue };
            let Some(written) = value.as_str().filter(|text| !placeholders.is_in_text(text)) else { continue };
            let text = if holder == plain { Some(written.into()) } else { decoded_text(written) };
            let Some((line, reason)) = text.and_then(|text| format.mistake_in(&text)) else { continue };
            // A parser's words may quote the text.
            let reason = if resource.kind() == "Secret" { String::new() } else { format!(" ({reason})") };
            let message = format!("`{key}` is not valid {}{reason}; correct line {line} of its text", format.name());
            let problem = resource.at([holder, key]).warning(UNPARSABLE_TEXT, message);
            outcome.report(if holder == plain { problem.in_line(line) } else { problem });
        }
    }
}

/// Whether a tag starts a line, or is near the `line` that does not parse. Dashboards and alerting rules have such
/// marks inside their strings, and are no templates.
fn is_template(text: &str, line: usize) -> bool {
    let starts_with_tag = |line: &str| TEMPLATE_MARKS.iter().any(|mark| line.trim_start().starts_with(mark));
    let has_tag = |line: &str| TEMPLATE_MARKS.iter().any(|mark| line.contains(mark));
    text.lines().any(starts_with_tag) || text.lines().take(line).skip(line.saturating_sub(2)).any(has_tag)
}

#[derive(Clone, Copy)]
enum Format {
    Json,
    Yaml,
}

impl Format {
    fn of(key: &str) -> Option<Self> {
        match key.rsplit_once('.')?.1 {
            "json" => Some(Self::Json),
            "yaml" | "yml" => Some(Self::Yaml),
            _ => None,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Json => "JSON",
            Self::Yaml => "YAML",
        }
    }

    /// The line, counted from 1, and what is wrong there.
    fn mistake_in(self, text: &str) -> Option<(usize, String)> {
        if text.trim().is_empty() || text.contains(char::REPLACEMENT_CHARACTER) {
            return None;
        }
        let (line, reason) = match self {
            Self::Json => {
                let error = serde_json::from_str::<IgnoredAny>(text.trim_start_matches('\u{feff}')).err()?;
                let words = error.to_string();
                (error.line(), words.split(" at line ").next().unwrap_or_default().to_owned())
            }
            Self::Yaml => {
                let error = Stream::parse(text.to_owned()).err()?;
                (error.position().line, error.reason().split(';').next().unwrap_or_default().to_owned())
            }
        };
        // What is left open is noticed past the last line.
        let line = line.clamp(1, text.trim_end().lines().count());
        (!is_template(text, line)).then_some((line, reason))
    }
}

//! A finding as the command reports it: of a function or of the command, and free of the parsed text.

use std::path::Path;

use crate::cli::paths;
use crate::codes::UNREADABLE_INPUT;
use crate::engine::{Finding, LONGEST_MESSAGE, LONGEST_NAME};
use crate::resource::{MissingTarget, Resource, Severity};
use crate::wording::shortened;
use crate::yaml::{Excerpt, Mark, ParseError, Position};

const COMMAND: &str = "preadmit";

#[derive(Clone)]
pub struct Entry {
    pub function: &'static str,
    pub severity: Severity,
    /// Empty for the description of an edit.
    pub code: &'static str,
    pub message: String,
    /// A file or a folder, as it is shown.
    pub file: Option<String>,
    pub position: Option<Position>,
    pub excerpt: Option<Excerpt>,
    pub resource: Option<Subject>,
    pub field: Option<String>,
    pub missing: Option<MissingTarget>,
    /// The kustomization in whose build it was found, unless its file lies beside that.
    pub built_by: Option<String>,
    /// How many problems it stands for.
    pub count: usize,
    /// Info about what was not read, which is shown even without `--verbose`.
    pub is_note: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Subject {
    pub api_version: String,
    pub kind: String,
    pub namespace: Option<String>,
    pub name: String,
    /// As `Deployment shop/web`.
    pub shown: String,
}

impl Entry {
    pub fn error(code: &'static str, message: impl AsRef<str>) -> Self {
        Self {
            function: COMMAND,
            severity: Severity::Error,
            code,
            message: shortened(message.as_ref(), LONGEST_MESSAGE).into_owned(),
            file: None,
            position: None,
            excerpt: None,
            resource: None,
            field: None,
            missing: None,
            built_by: None,
            count: 1,
            is_note: false,
        }
    }

    pub fn warning(code: &'static str, message: impl AsRef<str>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(code, message) }
    }

    pub fn note(code: &'static str, message: impl AsRef<str>) -> Self {
        Self { severity: Severity::Info, is_note: true, ..Self::error(code, message) }
    }

    pub fn of(finding: &Finding) -> Self {
        let entry = Self {
            function: if finding.function().is_empty() { COMMAND } else { finding.function() },
            severity: finding.severity(),
            resource: finding.resource().as_ref().map(Subject::of),
            field: finding.field().map(|field| name(&field.to_string())),
            missing: finding.missing_target().cloned(),
            count: finding.count,
            ..Self::error(finding.code(), finding.message())
        };
        match finding.origin.zip(finding.mark) {
            Some((origin, mark)) => entry.at(origin.file().as_deref().unwrap_or(paths::STDIN), mark),
            None => entry,
        }
    }

    /// A text that cannot be read or parsed. `fix` continues the message.
    pub fn unreadable(file: &str, error: &anyhow::Error, fix: &str) -> Self {
        let (message, position) = match error.downcast_ref::<ParseError>() {
            Some(error) => (format!("{}{fix}", error.reason()), Some(error.position())),
            None => (format!("cannot read it: {error}{fix}"), None),
        };
        Self { file: Some(file.to_owned()), position, ..Self::error(UNREADABLE_INPUT, message) }
    }

    pub fn at(self, file: &str, mark: Mark) -> Self {
        Self { file: Some(name(file)), position: Some(mark.start()), excerpt: Some(mark.excerpt()), ..self }
    }

    /// About a whole file.
    pub fn at_top_of(self, file: &Path) -> Self {
        Self { position: Some(Position::FIRST), ..self.about(file) }
    }

    /// About a path that may have no lines.
    pub fn about(self, path: &Path) -> Self {
        Self { file: Some(paths::shown(path)), ..self }
    }

    /// `FILE:LINE:COLUMN`, or as much of that as it has.
    pub fn place(&self) -> Option<String> {
        let file = self.file.as_ref()?;
        Some(match self.position {
            Some(Position { line, column }) => format!("{file}:{line}:{column}"),
            None => file.clone(),
        })
    }

    /// The message after its resource and field, for formats that have no other place for those.
    pub fn full_message(&self) -> String {
        let mut text = String::new();
        if let Some(resource) = &self.resource {
            text += &resource.shown;
            if let Some(kustomization) = &self.built_by {
                text += &format!(" (built by {kustomization})");
            }
            text += ": ";
        }
        if let Some(field) = &self.field {
            text += &format!("{field}: ");
        }
        text + &self.message
    }

    pub fn located_message(&self) -> String {
        match self.place() {
            Some(place) => format!("{place}: {}", self.full_message()),
            None => self.full_message(),
        }
    }

    /// The column after what it marks, in its first line.
    pub fn end_column(&self) -> Option<usize> {
        let width = self.excerpt.as_ref().map_or(1, |excerpt| excerpt.line[excerpt.marked.clone()].chars().count());
        Some(self.position?.column + width.max(1))
    }
}

impl Subject {
    fn of(resource: &Resource) -> Self {
        Self {
            api_version: name(resource.api_version()),
            kind: name(resource.kind()),
            namespace: resource.written_namespace().map(name),
            name: name(resource.written_name()),
            shown: name(&resource.to_string()),
        }
    }
}

fn name(text: &str) -> String {
    shortened(text, LONGEST_NAME).into_owned()
}

//! What the command adds to a finding: places in files and folders, and the text of its reports.

use std::path::Path;

use crate::cli::paths;
use crate::codes::UNREADABLE_INPUT;
use crate::engine::Finding;
use crate::yaml::{ParseError, Position};

impl Finding {
    /// The function that found it, or the command.
    pub(crate) fn reporter(&self) -> &'static str {
        if self.function.is_empty() { "preadmit" } else { self.function }
    }

    /// A text that cannot be read or parsed. `fix` continues the message.
    pub(crate) fn unreadable(file: &str, error: &anyhow::Error, fix: &str) -> Self {
        let (message, position) = match error.downcast_ref::<ParseError>() {
            Some(error) => (format!("{}{fix}", error.reason()), Some(error.position())),
            None => (format!("cannot read it: {error}{fix}"), None),
        };
        Self { file: Some(file.to_owned()), position, ..Self::error(UNREADABLE_INPUT, message) }
    }

    /// About a whole file.
    pub(crate) fn at_top_of(self, file: &Path) -> Self {
        Self { position: Some(Position::FIRST), ..self.about(file) }
    }

    /// About a path that may have no lines.
    pub(crate) fn about(self, path: &Path) -> Self {
        Self { file: Some(paths::shown(path)), ..self }
    }

    /// `FILE:LINE:COLUMN`, or as much of that as it has.
    pub(crate) fn place(&self) -> Option<String> {
        let file = self.file.as_ref()?;
        Some(match self.position {
            Some(Position { line, column }) => format!("{file}:{line}:{column}"),
            None => file.clone(),
        })
    }

    /// The message after its resource and field, for formats that have no other place for those.
    pub(crate) fn full_message(&self) -> String {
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

    pub(crate) fn located_message(&self) -> String {
        match self.place() {
            Some(place) => format!("{place}: {}", self.full_message()),
            None => self.full_message(),
        }
    }

    /// The column after what it marks, in its first line.
    pub(crate) fn end_column(&self) -> Option<usize> {
        let width = self.excerpt.as_ref().map_or(1, |excerpt| excerpt.line[excerpt.marked.clone()].chars().count());
        Some(self.position?.column + width.max(1))
    }
}

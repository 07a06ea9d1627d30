//! What the command adds to a finding: places in files and folders, and the text of its reports.

use std::collections::BTreeSet;

use crate::codes::UNREADABLE_INPUT;
use crate::engine::Finding;
use crate::wording::{listed, listed_up_to};
use crate::yaml::{ParseError, Position};

/// How many of its packages a message names. JSON has them all.
const MOST_PACKAGES: usize = 3;

impl Finding {
    /// The function that found it, or the command.
    pub(crate) fn reporter(&self) -> &'static str {
        if self.function.is_empty() { "preadmit" } else { self.function }
    }

    /// A text that cannot be read or parsed.
    pub(crate) fn unreadable(file: &str, error: &anyhow::Error) -> Self {
        let (message, position) = match error.downcast_ref::<ParseError>() {
            Some(error) => (error.reason().to_owned(), Some(error.position())),
            None => (format!("cannot read it: {error}"), None),
        };
        Self { file: Some(file.to_owned()), position, ..Self::error(UNREADABLE_INPUT, message) }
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
    pub(crate) fn message_with_resource(&self) -> String {
        let parts = [self.resource(), self.field(), Some(&self.message)];
        listed(parts.into_iter().flatten(), ": ")
    }

    /// The same, with its packages.
    pub(crate) fn full_message(&self) -> String {
        let mut text = self.message_with_resource();
        if self.packages.iter().any(|package| !package.is_obvious) {
            text += &format!(" (in {}", listed_up_to(MOST_PACKAGES, self.package_names(), ", "));
            // A package that no deployer declares is a cluster of its own name.
            let clusters = self.cluster_names();
            match clusters.len() {
                _ if clusters == self.package_names() => {}
                1 => text += &format!(" of {}", listed(clusters, "")),
                count => text += &format!(" of {count} clusters"),
            }
            text += ")";
        }
        text
    }

    pub(crate) fn package_names(&self) -> BTreeSet<&str> {
        self.packages.iter().map(|package| package.name.as_str()).collect()
    }

    pub(crate) fn cluster_names(&self) -> BTreeSet<&str> {
        self.packages.iter().map(|package| package.cluster.as_str()).collect()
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

//! What the command line asks for, once it is parsed.

use std::path::{Path, PathBuf};

use super::arguments::{Flags, Format};
use super::codes::PASSED_OVER;
use super::commands::rename::Rename;
use crate::engine::{Finding, Grade};
use crate::resource::Severity;

/// Where a render goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Destination {
    /// `check`, `diff` and `list` render nothing.
    Nowhere,
    Files,
    Diff,
    StaleList,
    Stdout,
}

/// The command to run.
pub enum Task {
    Check { base: Option<String> },
    Diff { base: String },
    Render,
    Rename(Rename),
    List,
    ArgocdPlugin,
}

/// What a command works on, and how.
pub struct Job {
    pub paths: Vec<PathBuf>,
    pub destination: Destination,
    pub flags: Flags,
}

impl Job {
    pub fn reads_stdin(&self) -> bool {
        self.paths.iter().any(|path| is_stdin(path))
    }

    /// Whether it edits files, or shows how it would.
    pub fn edits_in_place(&self) -> bool {
        !matches!(self.destination, Destination::Nowhere | Destination::Stdout)
    }

    /// Whether the report has the functions' info results.
    pub fn shows_info(&self) -> bool {
        self.flags.verbose || self.flags.format == Format::Json
    }

    /// Grades a finding about something deployable that was not read. It is an error if manifests are printed, since
    /// a GitOps tool deletes what is missing from those. Otherwise it is a note, but `check` keeps a warning.
    pub fn passed_over(&self, mut finding: Finding) -> Finding {
        if self.destination == Destination::Stdout {
            finding.grade(Grade::Error, false);
            return finding;
        } else if self.destination == Destination::Nowhere && finding.severity == Severity::Warning {
            return finding;
        }
        let Finding { file, position, excerpt, message, .. } = finding;
        Finding { file, position, excerpt, ..Finding::note(PASSED_OVER, message) }
    }
}

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

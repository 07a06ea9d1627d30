//! A job's findings, and the formats that they are printed in.

mod finding;
mod github;
mod gitlab;
mod json;
mod sarif;
mod text;

use std::cmp::Reverse;
use std::io::{self, IsTerminal, Write};

use anstream::AutoStream;
use rustc_hash::{FxHashMap, FxHashSet};

use super::arguments::{Destination, Format, Job};
use super::packages::RenderedFile;
use crate::engine::Finding;
use crate::functions;
use crate::resource::Severity;
use crate::runtime;

pub struct Report<'j> {
    job: &'j Job,
    findings: Vec<Finding>,
    pub changed_files: usize,
    /// For each file in which a rename changed references, how many.
    references: Vec<usize>,
}

impl Job {
    /// Whether the report has the functions' info results.
    pub fn shows_info(&self) -> bool {
        self.flags.verbose || self.flags.format == Format::Json
    }
}

impl<'j> Report<'j> {
    pub fn new(job: &'j Job) -> Self {
        Self { job, findings: Vec::new(), changed_files: 0, references: Vec::new() }
    }

    pub fn add(&mut self, finding: Finding) {
        self.findings.push(finding);
    }

    pub fn extend(&mut self, findings: Vec<Finding>) {
        self.findings.extend(findings);
    }

    pub fn count_references<'p>(&mut self, rendered_files: impl Iterator<Item = &'p RenderedFile>) {
        self.references =
            rendered_files.map(|rendered_file| rendered_file.references).filter(|&count| count > 0).collect();
    }

    pub fn has_errors(&self) -> bool {
        self.findings.iter().any(|finding| finding.severity == Severity::Error)
    }

    /// `check` prints to stdout. The other commands need that for what they render.
    pub fn print(&mut self) -> anyhow::Result<()> {
        self.tidy();
        let is_for_stdout = self.job.destination == Destination::Nowhere;
        let (is_terminal, colours) = if is_for_stdout {
            (io::stdout().is_terminal(), AutoStream::choice(&io::stdout()))
        } else {
            (io::stderr().is_terminal(), AutoStream::choice(&io::stderr()))
        };
        let coded = || self.findings.iter().filter(|finding| !finding.code.is_empty());
        let text = match self.job.flags.format {
            Format::Text => text::of(self, text::Look { has_excerpts: is_terminal, colours }),
            Format::Json => json::of(&self.findings),
            Format::Github => coded().map(github::command).collect::<String>() + &text::summary(self),
            Format::Gitlab => gitlab::of(coded()),
            Format::Sarif => sarif::of(coded()),
        };
        if is_for_stdout {
            return runtime::print(|out| out.write_all(text.as_bytes()));
        }
        _ = io::stderr().write_all(text.as_bytes());
        Ok(())
    }

    /// Puts the findings in the order of the files, and says nothing twice.
    fn tidy(&mut self) {
        if self.has_errors() {
            self.findings.retain(|finding| !finding.code.is_empty());
        }
        // The gravest is kept, and of equals the later function's, which knows more about the target.
        let rank = |finding: &Finding| functions::ALL.iter().position(|function| function.name == finding.function);
        self.findings.sort_by_key(|finding| (finding.severity, Reverse(rank(finding))));
        let mut first_to_miss = FxHashMap::default();
        self.findings.retain(|finding| {
            let Some(target) = &finding.missing else { return true };
            let referrer_and_target =
                (finding.file.clone(), finding.resource.clone(), target.kinds.clone(), target.name.clone());
            *first_to_miss.entry(referrer_and_target).or_insert(finding.function) == finding.function
        });
        // Overlays share bases, and packages share a config.
        let mut seen = FxHashSet::default();
        self.findings.retain(|finding| {
            finding.count > 1
                || seen.insert((
                    finding.place(),
                    finding.resource.clone(),
                    finding.field.clone(),
                    finding.message.clone(),
                ))
        });
        self.findings.sort_by(|one, other| {
            (one.file.is_none(), &one.file, one.position).cmp(&(other.file.is_none(), &other.file, other.position))
        });
    }
}

//! `preadmit diff`: what each cluster will receive, against a base revision.

use std::io::{self, Write as _};
use std::process::ExitCode;

use anstream::{AutoStream, ColorChoice};

use super::{Repository, exit_code, working_tree};
use crate::cli::arguments::{Format, Job};
use crate::cli::changes;
use crate::cli::report::Report;
use crate::engine::Finding;
use crate::resource::Severity;
use crate::runtime;

pub fn run(job: &Job, base: &str) -> anyhow::Result<ExitCode> {
    let mut report = Report::new(job);
    match changes::compare(job, working_tree(job), base, |change| (change.diff(), failures(change.head))) {
        Ok((diff, failures)) => {
            let text = match job.flags.format {
                Format::Markdown => diff.to_markdown(),
                Format::Json => diff.to_json(),
                _ => diff.to_text(AutoStream::choice(&io::stdout()) != ColorChoice::Never),
            };
            runtime::print(|out| out.write_all(text.as_bytes()))?;
            report.extend(failures);
        }
        Err(error) => report.add(*error),
    }
    if report.has_errors() {
        report.print_to_stderr(&format!("{}\n", report.counts()));
    }
    Ok(exit_code(report.has_errors()))
}

/// The errors that keep a part of the working tree from being built.
fn failures(Repository { clusters, selection, tree, findings, .. }: &Repository) -> Vec<Finding> {
    let mut failures = findings.clone();
    for cluster in clusters {
        let chosen = cluster.members.iter().filter(|it| !it.may_be_unused && selection.touches(cluster, it, tree));
        failures.extend(chosen.flat_map(|member| member.build.findings.clone()));
    }
    failures.retain(|finding| finding.severity == Severity::Error);
    failures
}

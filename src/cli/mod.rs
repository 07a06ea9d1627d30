//! The `preadmit` command: every function in one process, on folders, kustomizations and streams.

mod arguments;
mod as_function;
pub mod codes;
mod config;
mod explain;
mod for_cluster;
mod interrupt;
mod kustomize;
mod output;
mod packages;
mod paths;
mod pipeline;
mod rename;
mod report;
mod sources;

use std::io;
use std::process::ExitCode;

use self::arguments::{Destination, Job};
use self::packages::Discovery;
use self::report::Report;
use crate::engine::{Finding, Input};
use crate::runtime;

/// Runs the command. It is all that its `main` needs.
pub fn main() -> ExitCode {
    arguments::parse().carry_out(|job| run(&job))
}

fn run(job: &Job) -> anyhow::Result<ExitCode> {
    let mut report = Report::new(job);
    let mut piped = None;
    if job.reads_stdin() {
        match runtime::read_input(io::stdin().lock()) {
            Ok(stream) if job.destination == Destination::Stdout && Input::resource_list_of(&stream).is_some() => {
                return as_function::run(job, &stream);
            }
            Ok(stream) => piped = Some(stream),
            Err(error) => report.add(Finding::unreadable(paths::STDIN, &error, "")),
        }
    }

    let discovery = Discovery::of(job, piped, &mut report);
    let rendered_files = discovery.render(job, &mut report);
    if !report.has_errors() {
        output::deliver(job, &rendered_files, &mut report)?;
    }
    report.print()?;

    let is_a_preview = job.rename.is_none() && matches!(job.destination, Destination::Diff | Destination::StaleList);
    let is_stale = is_a_preview && report.changed_files > 0;
    Ok(if report.has_errors() || is_stale { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

//! The `preadmit` command: every function in one process, on a repository as it is deployed.
//!
//! `sources` turns a tree into built clusters, `evaluate` runs the functions on each, and `report` and `output`
//! write the findings and the render. `changes` compares two trees, and `commands` puts those together.

mod arguments;
mod changes;
pub mod codes;
mod commands;
mod config;
mod evaluate;
mod interrupt;
mod job;
mod output;
mod report;
mod selection;
mod sources;

use std::process::ExitCode;

use self::arguments::Task;

/// Runs the command. It is all that its `main` needs.
pub fn main() -> ExitCode {
    arguments::parse().carry_out(|(task, job)| match task {
        Task::Check { base: None } => commands::check::run(&job),
        Task::Check { base: Some(base) } => commands::check::run_on_change(&job, &base),
        Task::Diff { base } => commands::diff::run(&job, &base),
        Task::Render => commands::render::run(&job),
        Task::Rename(rename) => commands::rename::run(&job, &rename),
        Task::ArgocdPlugin => commands::argocd_plugin::run(&job),
        Task::List => commands::list::run(&job),
    })
}

//! `preadmit rename`: one rename by `update-name-refs`, with no config.

use std::process::ExitCode;

use rayon::prelude::*;
use serde_json::json;

use super::{Repository, exit_code, read_stdin, take_idle_renames, working_tree};
use crate::cli::arguments::{Destination, Job};
use crate::cli::evaluate::{ClusterRun, Evaluation, is_record};
use crate::cli::output;
use crate::cli::report::{Report, counted};
use crate::engine::{Finding, Function, Grade, Input};
use crate::functions::{self, NOTHING_TO_RENAME, POSSIBLE_REFERENCE, UpdateNameRefs};
use crate::resource::MissingTarget;
use crate::yaml::{Stream, Value, View};

pub struct Rename {
    /// `Kind` or `Kind.group`, in any letter case.
    kind: String,
    namespace: Option<String>,
    old: String,
    new: String,
}

pub fn run(job: &Job, rename: &Rename) -> anyhow::Result<ExitCode> {
    let mut report = Report::new(job);
    let piped = read_stdin(job, &mut report);
    let tree = working_tree(job);
    let repository = Repository::read(job, &tree, piped);
    let mut runs = repository.runs();
    for run in &mut runs {
        run.further_names.push(rename.new.clone());
    }
    let mut evaluations: Vec<_> = runs.par_iter().map(|run| rename.make_in(run, runs.len() > 1)).collect();
    // It is enough that one package has the resource, whatever their configs.
    let is_idle = |it: &Evaluation| it.findings.iter().any(|finding| finding.code == NOTHING_TO_RENAME);
    let is_made = evaluations.iter().any(|it| it.coverage.resources > 0 && !is_idle(it));
    report.extend(take_idle_renames(&runs, &mut evaluations).into_iter().filter(|_| !is_made));
    let files = repository.gather(evaluations, &mut report);
    let changed = output::deliver(&repository, files, &mut report)?;

    let mut summary = match job.destination {
        Destination::Stdout => report.counts(),
        _ => report.counts_with_changes(changed.len()),
    };
    if !report.has_errors() {
        let counts = changed.iter().map(|file| count_references(file.before, &file.after));
        let counts: Vec<usize> = counts.filter(|&count| count > 0).collect();
        let references = counted(counts.iter().sum(), "reference");
        summary += &format!(": the name, and {references} in {}", counted(counts.len(), "file"));
    }
    report.print(&format!("{summary}\n"))?;
    Ok(exit_code(report.has_errors()))
}

impl Rename {
    pub fn new(kind: String, old: &str, new: String) -> Result<Self, String> {
        let (namespace, old) = match old.split_once('/') {
            Some((namespace, name)) => (Some(namespace.to_owned()), name.to_owned()),
            None => (None, old.to_owned()),
        };
        if new.contains('/') {
            return Err(format!("NEW is {new:?}; give only a name, since a rename keeps the namespace"));
        }
        if [&kind, &old, &new].into_iter().chain(&namespace).any(String::is_empty) {
            return Err("a kind, namespace or name is empty".to_owned());
        }
        Ok(Self { kind, namespace, old, new })
    }

    fn make_in(&self, run: &ClusterRun, is_one_of_several: bool) -> Evaluation {
        // Of references to what the package lacks, only those count that the rename may have broken from another.
        let is_unrelated = |finding: &Finding| {
            finding.missing.as_ref().is_some_and(|target| !is_one_of_several || !self.may_be(target))
        };
        let overrule = |finding: &Finding| match finding.code {
            // Whoever renames by hand must see what was left.
            POSSIBLE_REFERENCE => Some(Grade::Warning),
            NOTHING_TO_RENAME => Some(Grade::Accepted).filter(|_| is_one_of_several),
            _ => is_unrelated(finding).then_some(Grade::Accepted),
        };
        let mut evaluation = run.evaluate_with(
            |inputs| {
                self.hide_in_context(inputs);
                let function = functions::ALL.iter().filter(|function| function.name == UpdateNameRefs::NAME);
                let options = || Value::from(self.options(inputs)).entries();
                let mut steps: Vec<_> = function.map(|it| run.pipeline().step(it, options(), false)).collect();
                steps.extend(run.printing_step());
                steps
            },
            &overrule,
        );
        evaluation.findings.retain(|it| !is_unrelated(it) && (it.count == 1 || it.needs_attention()));
        for finding in &mut evaluation.findings {
            if let Some(MissingTarget { kinds, name, .. }) = &finding.missing {
                finding.message = format!(
                    "this package has no {} {name:?}, so the name is left as it is; \
                     if it means the one that another package renames, change it by hand",
                    kinds.join(" or ")
                );
            }
        }
        evaluation
    }

    /// Options that ask for this rename and for no other, whatever the config says.
    fn options(&self, inputs: &[Input]) -> serde_json::Value {
        let (kind, group) = self.kind.split_once('.').unwrap_or((&self.kind, ""));
        let resources = inputs.iter().flat_map(|input| &input.resources);
        let mut kinds = resources.filter_map(|resource| View::Input(resource.node).str_at("kind"));
        let mut kind = kinds.find(|written| written.eq_ignore_ascii_case(kind)).unwrap_or(kind).to_owned();
        if !group.is_empty() {
            kind = format!("{kind}.{}", group.to_ascii_lowercase());
        }
        json!({
            "renames": [],
            "kind": kind,
            "from": self.old,
            "to": self.new,
            "namespace": self.namespace,
            "dangling": "warning",
        })
    }

    /// Whether a reference that has no target would have had this one, had it been in the same package.
    fn may_be(&self, target: &MissingTarget) -> bool {
        let kind = self.kind.split('.').next().unwrap_or_default();
        let is_in_namespace = self.namespace.is_none() || self.namespace == target.namespace;
        target.name == self.old && is_in_namespace && target.kinds.iter().any(|it| it.eq_ignore_ascii_case(kind))
    }

    /// Context is never edited, so references must not follow a rename that is made there.
    fn hide_in_context(&self, inputs: &mut [Input]) {
        for input in inputs {
            input.resources.retain(|it| !it.is_context || own_name(View::Input(it.node)) != Some(&self.old));
        }
    }
}

/// How many values differ between two texts of one file, apart from the resources' own names and records.
fn count_references(before: &Stream, after: &str) -> usize {
    let Ok(after) = Stream::parse(after.to_owned()) else { return 0 };
    let mut count = 0;
    for (before, after) in Input::new(before).resources.iter().zip(&Input::new(&after).resources) {
        let (before, after) = (View::Input(before.node), View::Input(after.node));
        let is_renamed = own_name(before) != own_name(after);
        count += count_differences(before, after) - usize::from(is_renamed);
    }
    count
}

fn own_name(resource: View<'_>) -> Option<&str> {
    resource.below(&["metadata", "name"])?.spelling()
}

fn count_differences(before: View, after: View) -> usize {
    if before.is_map() {
        let entries = before.entries().filter(|(key, _)| !is_record(key));
        entries.map(|(key, value)| count_differences(value, after.get(key).unwrap_or(View::NULL))).sum()
    } else if before.is_list() {
        before.items().zip(after.items()).map(|(before, after)| count_differences(before, after)).sum()
    } else {
        usize::from(!before.equals(after))
    }
}

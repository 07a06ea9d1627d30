//! `preadmit list`: how the repository was understood.

use std::fmt::Write as _;
use std::io::Write as _;
use std::process::ExitCode;

use serde_json::{Value as Json, json};

use super::{Repository, exit_code, read_stdin, working_tree};
use crate::cli::arguments::{Format, Job};
use crate::cli::report::{Report, counted, json_text};
use crate::cli::sources::{Cluster, Member, Tree, Unread};
use crate::resource::Severity;
use crate::runtime;
use crate::wording::on_one_line;

pub fn run(job: &Job) -> anyhow::Result<ExitCode> {
    let mut report = Report::new(job);
    let piped = read_stdin(job, &mut report);
    let tree = working_tree(job);
    let Repository { clusters, selection, findings, .. } = Repository::read(job, &tree, piped);
    let mut chosen: Vec<(&Cluster, &Member)> = Vec::new();
    for cluster in &clusters {
        let members = cluster.members.iter().filter(|member| selection.touches(cluster, member, &tree));
        chosen.extend(members.map(|member| (cluster, member)));
    }
    chosen.sort_by_key(|(cluster, member)| (&cluster.name, &member.package.name));
    let text = if job.flags.format == Format::Json { as_json(&chosen, &tree) } else { as_text(&chosen, &tree) };
    runtime::print(|out| out.write_all(text.as_bytes()))?;

    report.extend(findings.into_iter().filter(|finding| finding.severity == Severity::Error));
    if report.has_errors() {
        report.print_to_stderr(&format!("{}\n", report.counts()));
    }
    Ok(exit_code(report.has_errors()))
}

fn as_json(chosen: &[(&Cluster, &Member)], tree: &Tree) -> String {
    let unread = |unread: &Unread| {
        let Unread { cause, name, version, repository, reason, .. } = unread;
        json!({"cause": cause.name(), "name": name, "version": version, "repository": repository, "reason": reason})
    };
    let entry = |&(cluster, member): &(&Cluster, &Member)| {
        json!({
            "cluster": cluster.name,
            "package": member.package.name,
            "source": member.package.source.name(),
            "path": member.package.path.as_ref().map(|path| tree.shown(path)),
            "namespace": member.package.shown_namespace(),
            "resources": member.resource_count(),
            "unread": member.build.unread.iter().map(unread).collect::<Json>(),
        })
    };
    json_text(chosen.iter().map(entry).collect())
}

fn as_text(chosen: &[(&Cluster, &Member)], tree: &Tree) -> String {
    let mut text = String::new();
    for members in chosen.chunk_by(|one, other| std::ptr::eq(one.0, other.0)) {
        _ = writeln!(text, "{}", on_one_line(&members[0].0.name));
        for (_, member @ Member { package, build, .. }) in members {
            let mut facts = Vec::new();
            if let Some(path) = &package.path {
                facts.push(format!("{} in {}", package.source.name(), tree.shown(path)));
            }
            if !build.manifests.is_empty() {
                facts.push(counted(member.resource_count(), "resource"));
            }
            if build.has_errors() {
                facts.push("has errors".to_owned());
            }
            facts.extend(build.unread.iter().map(|unread| format!("unread {} {unread}", unread.cause.name())));
            _ = writeln!(text, "  {}", on_one_line(&format!("{}: {}", package.name, facts.join(", "))));
        }
    }
    text
}

//! Where a render goes once no package has an error: files, a diff, a list, or stdout.

mod diff;
mod files;

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::arguments::{Destination, Job};
use super::codes::FILE_CHANGED;
use super::packages::RenderedFile;
use super::report::Report;
use super::{interrupt, paths};
use crate::engine::Finding;
use crate::runtime;
use crate::wording::on_one_line;
use crate::yaml::Stream;

pub fn deliver(job: &Job, rendered_files: &[RenderedFile], report: &mut Report) -> anyhow::Result<()> {
    if job.destination == Destination::Stdout {
        report.count_references(rendered_files.iter());
        return runtime::print(|out| match rendered_files {
            [piped] if job.reads_stdin() => out.write_all(piped.after.as_bytes()),
            _ => write_manifests(rendered_files, out),
        });
    }
    let changes = each_file_once(rendered_files, job, report);
    if job.destination == Destination::Files && !report.has_errors() {
        report.extend(interrupt::uninterrupted(|| files::replace_all(&changes)).err().unwrap_or_default());
    }
    if report.has_errors() {
        return Ok(());
    }
    report.changed_files = changes.len();
    report.count_references(changes.iter().copied());
    runtime::print(|out| {
        for change in changes {
            match job.destination {
                Destination::Diff => diff::write(change, out)?,
                Destination::StaleList => writeln!(out, "{}", on_one_line(&name(change)))?,
                _ => {}
            }
        }
        Ok(())
    })
}

/// The files that change. Packages may share one, through a link or because one path lies in another, and must then
/// agree on its text, even if one of them would leave it as it is.
fn each_file_once<'p>(rendered_files: &'p [RenderedFile], job: &Job, report: &mut Report) -> Vec<&'p RenderedFile> {
    let mut changes = BTreeMap::new();
    for rendered_file in rendered_files {
        let first: &RenderedFile = changes.entry(&rendered_file.path).or_insert(rendered_file);
        if first.after != rendered_file.after
            && job.edits_in_place()
            && let Some(path) = &rendered_file.path
        {
            let message = "two packages hold this file, and would write it differently; give each its own copy";
            report.add(Finding::error(FILE_CHANGED, message).at_top_of(path));
        }
    }
    changes.into_values().filter(|file| file.after != file.before).collect()
}

fn name(rendered_file: &RenderedFile) -> String {
    rendered_file.path.as_deref().map_or(paths::STDIN.to_owned(), paths::shown)
}

/// One stream. It opens with `---`, so that kubectl takes it for YAML even if the first file is JSON.
fn write_manifests(rendered_files: &[RenderedFile], out: &mut impl Write) -> io::Result<()> {
    for rendered_file in rendered_files {
        let text = rendered_file.after.trim_start_matches('\u{feff}');
        // That is what is left of a file of stubs.
        if text.trim_end() == "---" && rendered_files.len() > 1 {
            continue;
        }
        // JSON objects may stand in a row only where all of the stream is JSON.
        if text.trim_start().starts_with('{')
            && let Ok(json) = Stream::parse(text.to_owned())
        {
            for document in json.filled_documents() {
                writeln!(out, "---\n{}", document.source())?;
            }
            continue;
        }
        if !text.starts_with("---") {
            out.write_all(b"---\n")?;
        }
        out.write_all(text.as_bytes())?;
        if !text.ends_with('\n') {
            out.write_all(b"\n")?;
        }
    }
    Ok(())
}

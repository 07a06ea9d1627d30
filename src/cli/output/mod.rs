//! Where a render goes once no package has an error: files, a diff, a list, or stdout.

mod diff;
mod files;
mod manifests;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::io::Write;

use super::arguments::Destination;
use super::codes::FILE_CHANGED;
use super::commands::Repository;
use super::evaluate::RenderedFile;
use super::interrupt;
use super::report::Report;
use crate::runtime;
use crate::wording::on_one_line;

/// Gives the texts that changed, or would. After an error there are none.
pub fn deliver(
    repository: &Repository,
    mut rendered_files: Vec<RenderedFile>,
    report: &mut Report,
) -> anyhow::Result<Vec<RenderedFile>> {
    let job = repository.job;
    if job.destination == Destination::Stdout {
        manifests::sort(&mut rendered_files, repository);
        report.extend(manifests::drop_repeats(&mut rendered_files));
    } else if !report.has_errors() {
        rendered_files = each_file_once(rendered_files, report);
    }
    if job.destination == Destination::Files && !report.has_errors() {
        report.extend(interrupt::uninterrupted(|| files::replace_all(&rendered_files)).err().unwrap_or_default());
    }
    if report.has_errors() {
        return Ok(Vec::new());
    }
    runtime::print(|out| match (job.destination, &rendered_files[..]) {
        (Destination::Stdout, [piped]) if job.reads_stdin() => out.write_all(piped.after.as_bytes()),
        (Destination::Stdout, files) => manifests::write(files, out),
        (Destination::Diff, files) => files.iter().try_for_each(|file| diff::write(file, out)),
        (Destination::StaleList, files) => files.iter().try_for_each(|it| writeln!(out, "{}", on_one_line(&it.name()))),
        (Destination::Files | Destination::Nowhere, _) => Ok(()),
    })?;
    Ok(rendered_files)
}

/// The files that change. Packages may share one, through a link or because one path lies in another, and must then
/// agree on its text, even if one of them would leave it as it is.
fn each_file_once(rendered_files: Vec<RenderedFile>, report: &mut Report) -> Vec<RenderedFile> {
    let mut by_path = BTreeMap::new();
    for file in rendered_files {
        match by_path.entry(file.path.clone()) {
            Entry::Vacant(vacant) => _ = vacant.insert(file),
            Entry::Occupied(first) if first.get().after != file.after => {
                let message = "two packages hold this file, and would write it differently; give each its own copy";
                report.add(file.error(FILE_CHANGED, message));
            }
            Entry::Occupied(_) => {}
        }
    }
    by_path.into_values().filter(|file| file.after != file.before.source()).collect()
}

//! Replaces files: all of them or none, and each whole.

use std::fs::{self, Metadata};
use std::io::{self, Write};
use std::path::Path;

use rayon::prelude::*;
use tempfile::TempPath;

use crate::cli::codes::FILE_CHANGED;
use crate::cli::evaluate::RenderedFile;
use crate::codes::UNWRITABLE_OUTPUT;
use crate::engine::Finding;

/// A file's new text, on disk beside it. Dropping this removes that.
struct Staged<'p> {
    path: &'p Path,
    change: &'p RenderedFile,
    replacement: TempPath,
}

impl<'p> Staged<'p> {
    /// `None` if the change is of no file.
    fn of(change: &'p RenderedFile) -> Option<Result<Self, Box<Finding>>> {
        let path = change.path.as_deref()?;
        Some(match stage(path, &change.after) {
            Ok(replacement) => Ok(Self { path, change, replacement }),
            Err(error) => Err(unwritable(change, &error)),
        })
    }
}

/// Whatever can be expected to fail happens before the first file is replaced.
pub fn replace_all(changes: &[RenderedFile]) -> Result<(), Vec<Finding>> {
    let attempts: Vec<_> = changes.par_iter().filter_map(Staged::of).collect();
    let (mut staged, mut errors) = (Vec::new(), Vec::new());
    for attempt in attempts {
        match attempt {
            Ok(file) => staged.push(file),
            Err(error) => errors.push(*error),
        }
    }
    for file in &staged {
        if fs::read(file.path).ok().as_deref() != Some(file.change.before.source().as_bytes()) {
            let message = "the file has changed since it was read, so nothing was written; run again";
            errors.push(file.change.error(FILE_CHANGED, message));
        }
    }
    if errors.is_empty() { commit(staged) } else { Err(errors) }
}

fn commit(staged: Vec<Staged>) -> Result<(), Vec<Finding>> {
    let mut replaced = Vec::new();
    for Staged { path, change, replacement } in staged {
        if let Err(failure) = replacement.persist(path) {
            let mut errors = vec![*unwritable(change, &failure.error)];
            errors.extend(replaced.into_iter().filter_map(|(path, change)| restore(path, change)));
            return Err(errors);
        }
        replaced.push((path, change));
    }
    Ok(())
}

/// Gives an error if the file keeps its new text.
fn restore(path: &Path, change: &RenderedFile) -> Option<Finding> {
    let error = stage(path, change.before.source()).and_then(|replacement| Ok(replacement.persist(path)?)).err()?;
    let message = format!("the file is rendered, and cannot be put back as it was: {error}; restore it from git");
    Some(change.error(UNWRITABLE_OUTPUT, message))
}

fn stage(path: &Path, text: &str) -> io::Result<TempPath> {
    let metadata = fs::metadata(path)?;
    // rename(2) would overwrite a device or a read-only file, so check for those first.
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    } else if metadata.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    let mut file = tempfile::Builder::new().prefix(".preadmit-").tempfile_in(path.parent().unwrap_or(path))?;
    file.as_file_mut().write_all(text.as_bytes())?;
    keep_owner(file.as_file(), &metadata);
    file.as_file().set_permissions(metadata.permissions())?;
    file.as_file().sync_data()?;
    Ok(file.into_temp_path())
}

/// Root in a container must not take a user's files. Others may not give a file away, and need not.
#[cfg(unix)]
fn keep_owner(file: &fs::File, original: &Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};
    _ = fchown(file, Some(original.uid()), Some(original.gid()));
}

#[cfg(not(unix))]
fn keep_owner(_: &fs::File, _: &Metadata) {}

fn unwritable(change: &RenderedFile, error: &io::Error) -> Box<Finding> {
    let message = format!("cannot write the file, so none was changed: {error}; fix that, and run again");
    Box::new(change.error(UNWRITABLE_OUTPUT, message))
}

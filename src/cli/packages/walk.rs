//! The files below a folder that may matter.

use std::path::{Path, PathBuf};

use ignore::{DirEntry, WalkBuilder};

use crate::cli::codes::PASSED_OVER;
use crate::cli::report::Entry;
use crate::codes::UNREADABLE_INPUT;

const EXTENSIONS: [&str; 3] = ["yaml", "yml", "json"];
/// These mark a package, and have no extension.
const MARKERS: [&str; 2] = ["Kptfile", "Kustomization"];

#[derive(Default)]
pub struct Walk {
    /// In order.
    pub files: Vec<Found>,
    /// What could not be read, or was passed over.
    pub entries: Vec<Entry>,
}

pub struct Found {
    /// Where it was found.
    pub path: PathBuf,
    pub is_link: bool,
}

pub fn may_hold_manifests(path: &Path) -> bool {
    path.extension().is_some_and(|extension| EXTENSIONS.iter().any(|known| extension == *known))
}

/// Walks `root`, without what is ignored, hidden folders, and the `excluded` paths below it.
pub fn walk(root: &Path, excluded: &[PathBuf]) -> Walk {
    let excluded = excluded.to_vec();
    let mut builder = WalkBuilder::new(root);
    builder
        .standard_filters(false)
        .parents(true)
        .git_ignore(true)
        // Only so does it stop at the repository's root. Outside one, a .gitignore counts all the same.
        .require_git(root.ancestors().any(|folder| folder.join(".git").exists()))
        .add_custom_ignore_filename(".krmignore")
        .filter_entry(move |entry| !is_hidden_folder(entry) && !excluded.iter().any(|path| path == entry.path()));

    let mut walk = Walk::default();
    for entry in builder.build() {
        match entry {
            Ok(entry) => walk.add(entry),
            Err(error) => {
                walk.entries.push(Entry::error(UNREADABLE_INPUT, format!("cannot read it all: {error}")).about(root))
            }
        }
    }
    // As bytes, which is many times faster than part by part.
    walk.files.sort_unstable_by(|one, other| one.path.as_os_str().cmp(other.path.as_os_str()));
    walk
}

impl Walk {
    fn add(&mut self, entry: DirEntry) {
        let is_link = entry.path_is_symlink();
        let is_file = entry.file_type().is_some_and(|file_type| file_type.is_file());
        let is_wanted = may_hold_manifests(entry.path()) || MARKERS.iter().any(|name| entry.file_name() == *name);
        if is_link && entry.path().is_dir() {
            // It may lead back up, or to files that the user did not mean to have edited.
            let message = "a link to a folder is not followed; to read that folder, give it as a path";
            self.entries.push(Entry::note(PASSED_OVER, message).about(entry.path()));
        } else if is_wanted && (is_file || is_link) {
            self.files.push(Found { path: entry.into_path(), is_link });
        }
    }
}

fn is_hidden_folder(entry: &DirEntry) -> bool {
    entry.file_name().as_encoded_bytes().starts_with(b".") && entry.path().is_dir()
}

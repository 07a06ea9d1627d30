//! The files below a folder that may matter.

use std::path::{Path, PathBuf};

use ignore::{DirEntry, WalkBuilder};

use crate::cli::codes::PASSED_OVER;
use crate::codes::UNREADABLE_INPUT;
use crate::engine::Finding;

const EXTENSIONS: [&str; 3] = ["yaml", "yml", "json"];
/// These mark a package, and have no extension.
const MARKERS: [&str; 2] = ["Kptfile", "Kustomization"];

#[derive(Default)]
pub struct Walk {
    /// In order.
    pub files: Vec<Found>,
    /// What could not be read, or was passed over.
    pub findings: Vec<Finding>,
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
        .filter_entry(move |finding| !is_hidden_folder(finding) && !excluded.iter().any(|path| path == finding.path()));

    let mut walk = Walk::default();
    for finding in builder.build() {
        match finding {
            Ok(finding) => walk.add(finding),
            Err(error) => {
                walk.findings.push(Finding::error(UNREADABLE_INPUT, format!("cannot read it all: {error}")).about(root))
            }
        }
    }
    // As bytes, which is many times faster than part by part.
    walk.files.sort_unstable_by(|one, other| one.path.as_os_str().cmp(other.path.as_os_str()));
    walk
}

impl Walk {
    fn add(&mut self, finding: DirEntry) {
        let is_link = finding.path_is_symlink();
        let is_file = finding.file_type().is_some_and(|file_type| file_type.is_file());
        let is_wanted = may_hold_manifests(finding.path()) || MARKERS.iter().any(|name| finding.file_name() == *name);
        if is_link && finding.path().is_dir() {
            // It may lead back up, or to files that the user did not mean to have edited.
            let message = "a link to a folder is not followed; to read that folder, give it as a path";
            self.findings.push(Finding::note(PASSED_OVER, message).about(finding.path()));
        } else if is_wanted && (is_file || is_link) {
            self.files.push(Found { path: finding.into_path(), is_link });
        }
    }
}

fn is_hidden_folder(finding: &DirEntry) -> bool {
    finding.file_name().as_encoded_bytes().starts_with(b".") && finding.path().is_dir()
}

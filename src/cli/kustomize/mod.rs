//! Kustomizations: which to build, and what the real kustomize makes of them.

mod build;
mod kustomization;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub use self::build::{Build, is_note};
use self::kustomization::{Kustomization, visit};
pub use self::kustomization::{file_in, is_kustomization};

/// Those of the kustomizations in `folders` that none of the others uses. One in `root` itself always counts.
pub fn outermost(folders: &[PathBuf], root: &Path) -> Vec<PathBuf> {
    let all: Vec<(&PathBuf, Kustomization)> =
        folders.iter().map(|folder| (folder, Kustomization::read(folder))).collect();
    let used: BTreeSet<&PathBuf> = all.iter().flat_map(|(_, kustomization)| &kustomization.uses).collect();
    let mut candidates: Vec<&PathBuf> =
        all.iter().filter(|(_, it)| !it.is_component).map(|(folder, _)| *folder).collect();
    // A used one comes last, and is then taken only if it is in a circle, which kustomize will report.
    candidates.sort_by_key(|folder| (*folder != root, used.contains(folder)));

    let mut reached = BTreeSet::new();
    let mut outermost = Vec::new();
    for folder in candidates {
        if !reached.contains(folder) {
            visit(folder, &mut reached);
            outermost.push(folder.clone());
        }
    }
    outermost.sort();
    outermost
}

//! Divides what no deployer reaches into packages.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::layout::{Layout, holder_of};
use crate::cli::sources::{Tree, kpt, kustomize};

/// `test` is not among them, since it often names an environment.
const TEST_DATA_FOLDERS: [&str; 3] = ["fixtures", "testdata", "tests"];

pub type Paths = FxHashSet<PathBuf>;

#[derive(Default)]
pub struct Leftovers {
    /// The kustomizations that no other one there uses.
    pub kustomizations: Vec<PathBuf>,
    pub charts: Vec<PathBuf>,
    pub kpt_packages: Vec<kpt::Files>,
    pub plain: Vec<PathBuf>,
    /// The files in or below a kustomization's folder that none of those builds reads.
    pub unlisted: Vec<PathBuf>,
    /// The same for files that only lie beside one that a kustomization lists.
    pub beside_listed: Vec<PathBuf>,
}

/// All that some kustomizations use, near and far.
#[derive(Default)]
pub struct Closure {
    pub folders: Paths,
    pub files: Paths,
}

impl Closure {
    pub fn of<'f>(folders: impl IntoIterator<Item = &'f PathBuf>, tree: &Tree) -> Self {
        let mut closure = Self::default();
        for folder in folders {
            closure.add(folder, tree);
        }
        closure
    }

    fn add(&mut self, folder: &Path, tree: &Tree) {
        let mut waiting = vec![folder.to_owned()];
        while let Some(folder) = waiting.pop() {
            if self.folders.insert(folder.clone()) {
                let outline = kustomize::outline(&folder, tree);
                self.files.extend(outline.files.iter().cloned());
                waiting.extend(outline.folders.iter().cloned());
            }
        }
    }
}

impl Leftovers {
    /// `reached` has the files that deployers read. `listed` has what kustomizations elsewhere list.
    pub fn of(layout: &Layout, reached: &Paths, listed: &Paths, tree: &Tree) -> Self {
        layout.kustomizations.par_iter().for_each(|folder| _ = kustomize::outline(folder, tree));
        let is_reached = |folder: &Path, name: &Path| tree.resolve(folder, name).is_ok_and(|it| reached.contains(&it));
        let is_left = |folder: &&PathBuf| kustomize::file_in(folder).is_none_or(|file| !is_reached(folder, &file));
        let (kustomizations, built) = top_level(layout.kustomizations.iter().filter(is_left).collect(), layout, tree);
        let charts = layout.charts.iter().filter(|chart| !is_reached(chart, Path::new("Chart.yaml")));
        let mut leftovers = Self { kustomizations, charts: charts.cloned().collect(), ..Self::default() };

        let all_listed = Closure::of(&layout.kustomizations, tree).files;
        let folders_with_listed: FxHashSet<&Path> =
            all_listed.iter().chain(listed).filter_map(|it| it.parent()).collect();
        let mut kpt_packages: BTreeMap<&Path, kpt::Files> = BTreeMap::new();
        for manifest in layout.manifests.iter().filter(|manifest| !reached.contains(&manifest.path)) {
            let (path, is_built) = (manifest.path.clone(), built.files.contains(&manifest.path));
            if !layout.kustomizations.is_empty() && kustomize::is_kustomization(&manifest.found_at) {
                continue;
            } else if let Some(folder) = holder_of(&manifest.found_at, &layout.kpt_packages) {
                let package = kpt_packages.entry(folder).or_insert_with(|| kpt::Files::in_folder(folder));
                let files = if all_listed.contains(&path) { &mut package.of_kustomizations } else { &mut package.own };
                files.push(path);
            } else if is_built {
                continue;
            } else if holder_of(&manifest.found_at, &layout.kustomizations).is_some() {
                leftovers.unlisted.push(path);
            } else if manifest.found_at.parent().is_some_and(|folder| folders_with_listed.contains(folder)) {
                leftovers.beside_listed.push(path);
            } else {
                leftovers.plain.push(path);
            }
        }
        leftovers.kpt_packages = kpt_packages.into_values().filter(|package| !package.own.is_empty()).collect();
        leftovers
    }

    /// Takes out the plain files that lie in folders of test data below `root`, and gives those folders.
    pub fn take_test_data(&mut self, root: &Path) -> BTreeSet<PathBuf> {
        let mut folders = BTreeSet::new();
        self.plain.retain(|file| {
            let below_root = file.ancestors().take_while(|folder| folder.starts_with(root) && *folder != root);
            let outermost =
                below_root.filter(|folder| TEST_DATA_FOLDERS.iter().any(|name| folder.ends_with(name))).last();
            folders.extend(outermost.map(Path::to_owned));
            outermost.is_none()
        });
        folders
    }
}

/// Those of `folders` that none of the others uses, and what they use. One at the layout's root always counts.
fn top_level(mut folders: Vec<&PathBuf>, layout: &Layout, tree: &Tree) -> (Vec<PathBuf>, Closure) {
    let used: Paths = folders.iter().flat_map(|folder| kustomize::outline(folder, tree).folders.clone()).collect();
    folders.retain(|folder| !kustomize::outline(folder, tree).is_component);
    // A used one comes last, and is then taken only if it is in a cycle, which its build reports.
    folders.sort_by_key(|&folder| (*folder != layout.root, used.contains(folder)));
    let components = layout.kustomizations.iter().filter(|folder| kustomize::outline(folder, tree).is_component);
    let of_components = Closure::of(components, tree);

    let (mut top_level, mut closure) = (Vec::new(), Closure::default());
    for folder in folders {
        if !closure.folders.contains(folder) && (!of_components.folders.contains(folder) || *folder == layout.root) {
            closure.add(folder, tree);
            top_level.push(folder.clone());
        }
    }
    top_level.sort();
    (top_level, closure)
}

//! What kinds of things a folder holds, going by the names of its files.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::cli::config::is_config;
use crate::cli::sources::kpt::KPTFILE;
use crate::cli::sources::tree::Found;
use crate::cli::sources::{PathError, Tree, kustomize, may_hold_manifests};
use crate::codes::UNREADABLE_INPUT;
use crate::engine::Finding;
use crate::wording::listed_up_to;

const CHART: &str = "Chart.yaml";

#[derive(Default)]
pub struct Layout {
    pub root: PathBuf,
    /// The files outside charts that may hold resources.
    pub manifests: Vec<Manifest>,
    /// The files of charts that may hold resources.
    pub templates: Vec<PathBuf>,
    /// The folders of each kind. A chart or a kpt package inside another is a part of that.
    pub charts: BTreeSet<PathBuf>,
    pub kpt_packages: BTreeSet<PathBuf>,
    pub kustomizations: BTreeSet<PathBuf>,
    pub configs: Vec<PathBuf>,
    pub errors: Vec<Finding>,
    /// Errors if manifests are printed, and otherwise notes.
    pub passed_over: Vec<Finding>,
}

pub struct Manifest {
    pub found_at: PathBuf,
    /// It differs if the file is a link.
    pub path: PathBuf,
}

impl Layout {
    /// With `as_files`, nothing marks a package but a chart below `root`, whose templates are not YAML.
    pub fn of(root: &Path, as_files: bool, excluded: &[PathBuf], tree: &Tree) -> Self {
        let listing = tree.visible_files_below(root, excluded);
        let mut layout = Self { root: root.to_owned(), ..Self::default() };
        for (folder, error) in listing.unreadable {
            let error = Finding::error(UNREADABLE_INPUT, format!("cannot read it: {error}"));
            layout.errors.push(error.in_place(tree.about(&folder)));
        }
        if let Some(first) = listing.perhaps_tracked.first() {
            let paths = listed_up_to(3, listing.perhaps_tracked.iter().map(|path| tree.shown(path)), ", ");
            let message = format!(
                "git cannot be asked whether it tracks what .gitignore lists, so that is not read: {paths}; \
                 install git, or list it in .krmignore too"
            );
            layout.passed_over.push(Finding::error(UNREADABLE_INPUT, message).in_place(tree.about(first)));
        }
        let folders_with = |is_marker: &dyn Fn(&Path) -> bool| -> BTreeSet<PathBuf> {
            let markers = listing.files.iter().filter(|found| is_marker(&found.path));
            markers.filter_map(|found| Some(found.path.parent()?.to_owned())).collect()
        };
        let is_named = |file: &Path, name| file.file_name().is_some_and(|own| own == name);
        layout.charts =
            outermost(folders_with(&|file| is_named(file, CHART) && !(as_files && file.parent() == Some(root))));
        if !as_files {
            let is_outside_charts = |file: &Path| holder_of(file, &layout.charts).is_none();
            layout.kpt_packages = outermost(folders_with(&|file| is_named(file, KPTFILE) && is_outside_charts(file)));
            layout.kustomizations = folders_with(&|file| kustomize::is_kustomization(file) && is_outside_charts(file));
        }
        for found in listing.files {
            layout.add(found, tree);
        }
        layout
    }

    fn add(&mut self, Found { path, is_link }: Found, tree: &Tree) {
        if holder_of(&path, &self.charts).is_some() {
            if !is_link && may_hold_manifests(&path) {
                self.templates.push(path);
            }
        } else if is_link && path.is_dir() {
            // It may lead back up, or to files that the user did not mean to have edited.
            let message =
                "a link to a folder is not followed; give that folder as a path, and list the link in .krmignore";
            self.passed_over.push(Finding::error(UNREADABLE_INPUT, message).in_place(tree.about(&path)));
        } else if is_config(&path) {
            self.configs.push(path);
        } else if may_hold_manifests(&path) {
            match if is_link { tree.resolve(&path, "") } else { Ok(path.clone()) } {
                Ok(real) => self.manifests.push(Manifest { found_at: path, path: real }),
                Err(error) => {
                    let fault = match error {
                        PathError::Missing => "cannot read it: the link leads to no file".to_owned(),
                        PathError::Outside => format!("this link {error}"),
                    };
                    let message = format!("{fault}; if it is no manifest, list it in .krmignore");
                    self.errors.push(Finding::error(UNREADABLE_INPUT, message).in_place(tree.about(&path)));
                }
            }
        }
    }
}

/// The innermost of `folders` that `file` lies in or below.
pub fn holder_of<'f>(file: &'f Path, folders: &BTreeSet<PathBuf>) -> Option<&'f Path> {
    if folders.is_empty() { None } else { file.ancestors().skip(1).find(|&folder| folders.contains(folder)) }
}

fn outermost(folders: BTreeSet<PathBuf>) -> BTreeSet<PathBuf> {
    folders.iter().filter(|folder| holder_of(folder, &folders).is_none()).cloned().collect()
}

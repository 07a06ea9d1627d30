//! The files of a repository that Flux fetches, and the kustomization that it writes for a folder with none.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use rustc_hash::FxHashSet;

use crate::cli::sources::tree::with_slashes;
use crate::cli::sources::{Tree, kustomize, relative};

const IGNORE_FILE: &str = ".sourceignore";
/// Flux leaves these out, unless the repository or its source has any pattern of its own.
const IGNORED_BY_DEFAULT: &str = ".github/ .circleci/ .travis.yml .gitlab-ci.yml appveyor.yml .drone.yml cloudbuild.yaml \
    codeship-services.yml codeship-steps.yml .goreleaser.yml .sops.yaml .flux.yaml \
    *.jpg *.jpeg *.gif *.png *.wmv *.flv *.tar.gz *.zip";

#[derive(Clone)]
pub struct Artifact {
    root: PathBuf,
    /// The source's `ignore`, as it is written and compiled.
    patterns: &'static str,
    ignored: Arc<Gitignore>,
}

impl Artifact {
    pub fn new(root: PathBuf, patterns: &'static str) -> Self {
        Self { root, patterns, ignored: Arc::new(compiled(patterns.lines())) }
    }

    /// Whether Flux gets the file at `path`. The source's patterns come last, and so decide first.
    pub fn has(&self, path: &Path, tree: &Tree) -> bool {
        static DEFAULTS: LazyLock<Gitignore> = LazyLock::new(|| compiled(IGNORED_BY_DEFAULT.split_whitespace()));
        let Ok(below_root) = path.strip_prefix(&self.root) else { return false };
        let of_source = self.ignored.matched_path_or_any_parents(below_root, false);
        if !of_source.is_none() {
            return of_source.is_whitelist();
        }
        for folder in path.ancestors().skip(1).take_while(|folder| folder.starts_with(&self.root)) {
            let Some(file) = tree.ignore_file(folder.join(IGNORE_FILE)) else { continue };
            let found = file.matched_path_or_any_parents(path, false);
            if !found.is_none() {
                return found.is_whitelist();
            }
        }
        !DEFAULTS.matched_path_or_any_parents(below_root, false).is_ignore() || self.has_own_patterns(tree)
    }

    fn has_own_patterns(&self, tree: &Tree) -> bool {
        let has_patterns = |path: &PathBuf| tree.ignore_file(path.clone()).is_some_and(|file| !file.is_empty());
        !self.ignored.is_empty()
            || tree.files_below(&self.root).iter().filter(|it| it.ends_with(IGNORE_FILE)).any(has_patterns)
    }

    /// Every YAML file below `folder`. A subfolder with a kustomization stands for all that is in it.
    pub fn resources_in(&self, folder: &Path, tree: &Tree) -> Vec<String> {
        let files = tree.files_below(folder);
        let is_yaml = |path: &Path| path.extension().is_some_and(|extension| extension == "yaml" || extension == "yml");
        let files: Vec<&PathBuf> = files
            .iter()
            .filter(|path| (is_yaml(path) || kustomize::is_kustomization(path)) && self.has(path, tree))
            .collect();
        let kustomizations: FxHashSet<&Path> =
            files.iter().filter(|path| kustomize::is_kustomization(path)).filter_map(|path| path.parent()).collect();
        let mut entries = Vec::new();
        for path in files {
            let outermost = path.ancestors().filter(|above| kustomizations.contains(above)).last();
            entries.push(format!("./{}", with_slashes(&relative(outermost.unwrap_or(path), folder))));
        }
        entries.dedup();
        entries
    }
}

impl fmt::Debug for Artifact {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (&self.root, self.patterns).fmt(f)
    }
}

/// A line that is no pattern matches nothing, as in git.
fn compiled<'l>(lines: impl Iterator<Item = &'l str>) -> Gitignore {
    let mut builder = GitignoreBuilder::new(".");
    for line in lines {
        _ = builder.add_line(None, line);
    }
    builder.build().unwrap_or_else(|_| Gitignore::empty())
}

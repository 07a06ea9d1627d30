//! A first look at the whole repository, which builds nothing.

use std::collections::BTreeMap;
use std::path::PathBuf;

use rayon::prelude::*;

use super::layout::Layout;
use super::leftovers::Closure;
use crate::cli::sources::{Manifests, Object, Tree, deployers, flux, kustomize};

pub struct Overview {
    pub layout: Layout,
    /// The deployers in each file that has any, as they are written. Some may be only patches.
    pub deployers: BTreeMap<PathBuf, Vec<Object>>,
    pub git_sources: Vec<Object>,
    /// The files of charts that may render a deployer.
    pub templates: Vec<PathBuf>,
}

impl Overview {
    pub fn of(excluded: &[PathBuf], tree: &Tree) -> Self {
        let layout = Layout::of(tree.root(), false, excluded, tree);
        let names_a_group = |path: &&PathBuf| tree.mentions(path, &deployers::GROUPS);
        let read = |path: &PathBuf| Some((path.clone(), Manifests::of_file(tree.read(path).ok()?)));
        let paths = layout.manifests.par_iter().map(|manifest| &manifest.path);
        let files: Vec<_> = paths.filter(names_a_group).filter_map(read).collect();
        let (mut deployers, mut git_sources) = (BTreeMap::new(), Vec::new());
        for (path, manifests) in files {
            git_sources.extend(manifests.objects().filter(flux::is_git_source));
            let found: Vec<Object> = manifests.objects().filter(deployers::is_deployer).collect();
            if !found.is_empty() {
                deployers.insert(path, found);
            }
        }
        let templates = layout.templates.par_iter().filter(names_a_group).cloned().collect();
        Self { layout, deployers, git_sources, templates }
    }

    pub fn uses_flux(&self) -> bool {
        self.deployers.values().flatten().any(|object| object.is(flux::GROUP, flux::KIND))
    }

    /// What the repository's kustomizations use. A component counts only if one of them uses it.
    pub fn listed(&self, tree: &Tree) -> Closure {
        let folders = &self.layout.kustomizations;
        folders.par_iter().for_each(|folder| _ = kustomize::outline(folder, tree));
        Closure::of(folders.iter().filter(|folder| !kustomize::outline(folder, tree).is_component), tree)
    }
}

//! A first look at the whole repository, which builds nothing.

use std::collections::BTreeMap;
use std::path::PathBuf;

use rayon::prelude::*;

use super::layout::Layout;
use super::leftovers::{Closure, Paths};
use crate::cli::sources::{Manifests, Object, Tree, deployers, flux, kustomize};

pub struct Overview {
    pub layout: Layout,
    /// The deployers in each file that has any, as they are written. Some may be only patches.
    pub deployers: BTreeMap<PathBuf, Vec<Object>>,
    /// The GitRepositories and ArtifactGenerators, as they are written.
    pub flux_sources: Vec<Object>,
    pub flux_instances: Vec<flux::Instance>,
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
        let (mut deployers, mut flux_sources, mut flux_instances) = (BTreeMap::new(), Vec::new(), Vec::new());
        for (path, manifests) in files {
            flux_sources
                .extend(manifests.objects().filter(|it| flux::is_git_source(it) || flux::is_artifact_generator(it)));
            flux_instances.extend(manifests.objects().filter_map(flux::Instance::of));
            let found: Vec<Object> = manifests.objects().filter(deployers::is_deployer).collect();
            if !found.is_empty() {
                deployers.insert(path, found);
            }
        }
        let templates = layout.templates.par_iter().filter(names_a_group).cloned().collect();
        Self { layout, deployers, flux_sources, flux_instances, templates }
    }

    pub fn uses_flux(&self) -> bool {
        !self.flux_instances.is_empty()
            || self.deployers.values().flatten().any(|object| object.is(flux::GROUP, flux::KIND))
    }

    /// The paths of this repository that deployers name, as they are written.
    pub fn declared_paths(&self, tree: &Tree) -> Paths {
        let written = self.deployers.values().flatten().flat_map(deployers::declared_paths);
        written.filter_map(|path| tree.resolve(tree.root(), path.trim_start_matches('/')).ok()).collect()
    }

    /// What the repository's kustomizations use. A component counts only if one of them uses it.
    pub fn listed(&self, tree: &Tree) -> Closure {
        let folders = &self.layout.kustomizations;
        folders.par_iter().for_each(|folder| _ = kustomize::outline(folder, tree));
        Closure::of(folders.iter().filter(|folder| !kustomize::outline(folder, tree).is_component), tree)
    }
}

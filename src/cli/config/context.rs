//! Resources that every package may look up, but that belong to none.

use std::path::PathBuf;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::Setup;
use crate::cli::codes::NO_RESOURCES;
use crate::cli::sources::{Manifests, Object, Package, Source, Tree, Unread, build, kustomize, packages_in, real};
use crate::engine::{Finding, Input};
use crate::resource::{ObjectKey, Origin, Resource, Severity};
use crate::yaml::View;

#[derive(Default)]
pub struct Context {
    /// The files and folders that it was read from.
    pub paths: Vec<PathBuf>,
    manifests: Vec<Manifests>,
    pub unread: Vec<Unread>,
    pub errors: Vec<Finding>,
}

impl Context {
    /// A kustomization or a chart among the `named` paths is built.
    pub fn read(named: &[PathBuf], setup: &Setup, tree: &Tree) -> Self {
        let mut context = Self::default();
        for path in named.iter().map(|path| real(path)) {
            tree.allow(&path);
            let (packages, mut errors) = if path.is_dir() {
                packages_in(&path, setup, tree)
            } else {
                (vec![Package::at(&path, Source::Files(vec![path.clone()]), tree)], Vec::new())
            };
            let builds: Vec<_> = packages.par_iter().map(|package| build(package, tree)).collect();
            errors
                .extend(builds.iter().flat_map(|it| &it.findings).filter(|it| it.severity == Severity::Error).cloned());
            // `kubectl get` prints an empty list if it finds nothing, and that is an answer.
            if errors.is_empty() && builds.iter().all(|build| build.manifests.is_empty() && build.unread.is_empty()) {
                let error = Finding::error(NO_RESOURCES, "this context holds no resource; check the path");
                errors.push(error.in_place(tree.about(&path)));
            }
            context.errors.append(&mut errors);
            context.unread.extend(builds.iter().flat_map(|build| build.unread.clone()));
            context.manifests.extend(builds.iter().flat_map(|build| &build.manifests).map(kustomize::as_applied));
            context.paths.push(path);
        }
        for origin in context.manifests.iter_mut().flat_map(|manifests| &mut manifests.resources) {
            origin.is_context = true;
        }
        context
    }

    pub fn objects(&self) -> impl Iterator<Item = Object> {
        self.manifests.iter().flat_map(Manifests::objects)
    }

    /// Adds its resources after a cluster's `inputs`, but for those that the cluster has itself.
    pub fn add_to<'a>(&self, inputs: &mut Vec<Input<'a>>, default_namespace: Option<&str>) {
        if self.manifests.is_empty() {
            return;
        }
        // A cluster-scoped resource has no namespace on either side, so both get the same default.
        let key = |origin: &Origin, namespace: Option<&str>| {
            ObjectKey::new(&Resource::new(origin, View::Input(origin.node), 0, namespace), true)
        };
        let mut own = FxHashSet::default();
        for input in inputs.iter() {
            for origin in &input.resources {
                own.extend([
                    key(origin, input.default_namespace.or(default_namespace)),
                    key(origin, default_namespace),
                ]);
            }
        }
        for manifests in &self.manifests {
            let mut input = manifests.input();
            input.resources.retain(|origin| !own.contains(&key(origin, default_namespace)));
            inputs.push(input);
        }
    }
}

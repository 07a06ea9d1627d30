//! Resources that every package may look up, but that belong to none.

mod reach;

use std::path::PathBuf;
use std::sync::OnceLock;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use self::reach::ContextIndex;
use super::Setup;
use crate::cli::codes::NO_RESOURCES;
use crate::cli::sources::{Object, Package, Scopes, Source, Tree, Unread, build, kustomize, packages_in, real};
use crate::engine::{Finding, Input};
use crate::resource::Severity;

/// A context of up to this many objects is given whole to every cluster.
const MOST_GIVEN_WHOLE: usize = 1_000;

#[derive(Default)]
pub struct Context {
    /// The files and folders that it was read from.
    pub paths: Vec<PathBuf>,
    objects: Vec<Object>,
    index: OnceLock<ContextIndex>,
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
            for manifests in builds.iter().flat_map(|build| &build.manifests).map(kustomize::as_applied) {
                context.errors.extend(manifests.input().errors());
                context.objects.extend(manifests.objects());
            }
            context.paths.push(path);
        }
        for object in &mut context.objects {
            object.origin.is_context = true;
        }
        context
    }

    pub fn objects(&self) -> impl Iterator<Item = Object> {
        self.objects.iter().cloned()
    }

    /// The input to put after a cluster's own. It holds the objects that can affect the cluster, but for those that
    /// the cluster has itself. `options` has the texts of the functions' options, which may name some too.
    pub fn input_for<'a>(
        &self,
        own: impl Iterator<Item = Object>,
        options: &[String],
        default_namespace: Option<&str>,
    ) -> Option<Input<'a>> {
        if self.objects.is_empty() {
            return None;
        }
        let own: Vec<Object> = own.collect();
        let mut reached = None;
        if self.objects.len() > MOST_GIVEN_WHOLE {
            let index = self.index.get_or_init(|| ContextIndex::of(&self.objects));
            reached = index.reached_from(&self.objects, &own, options);
        }
        let objects: Vec<&Object> = match reached {
            Some(reached) => reached.into_iter().map(|number| &self.objects[number]).collect(),
            None => self.objects.iter().collect(),
        };
        let scopes = Scopes::among(own.iter().chain(objects.iter().copied()).cloned());
        let own_keys: FxHashSet<_> = own.iter().map(|object| scopes.key_of(object)).collect();
        let mut resources = Vec::new();
        for object in objects {
            if !own_keys.contains(&scopes.key_of(&object.clone().in_namespace(default_namespace))) {
                resources.push(object.origin);
            }
        }
        Input::of_context(resources)
    }
}

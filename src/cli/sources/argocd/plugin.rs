//! preadmit as a config management plugin: what it builds of an Application's path.

use std::env;
use std::path::Path;

use crate::cli::codes::MISSING_PATH;
use crate::cli::config::{Setup, is_config};
use crate::cli::sources::helm::{CHART_FILE, Release, Values};
use crate::cli::sources::kustomize::{self, Request};
use crate::cli::sources::{KPTFILE, Package, Source, Tree, kpt, may_hold_manifests, real};
use crate::engine::Finding;

pub const NAME: &str = "preadmit";
/// The names in an Application's `plugin.env`.
pub const VALUES: &str = "VALUES";
pub const RECURSE: &str = "RECURSE";

/// Argo CD runs a plugin in the Application's path, within a copy of the repository that has no `.git`.
pub fn tree() -> Tree {
    let folder = real(Path::new("."));
    let path = variable("ARGOCD_APP_SOURCE_PATH");
    let root = folder.ancestors().find(|root| real(&root.join(&path)) == folder).unwrap_or(&folder);
    Tree::new(root.to_owned(), folder)
}

/// The package in the working folder, as Argo CD's variables describe it.
pub fn package(setup: &Setup, tree: &Tree) -> Package {
    let folder = tree.working_folder();
    let namespace = Some(variable("ARGOCD_APP_NAMESPACE")).filter(|namespace| !namespace.is_empty());
    let source = if kustomize::file_in(folder).is_some() {
        Source::Kustomization(Request { folder: folder.to_owned(), charts: setup.charts.clone(), ..Request::default() })
    } else if folder.join(CHART_FILE).is_file() {
        release(namespace.as_deref(), setup, tree).map_or_else(Source::Refused, |release| Source::Chart(release.into()))
    } else {
        plain_files(folder, variable(&format!("ARGOCD_ENV_{RECURSE}")) == "true", setup, tree)
    };
    Package { namespace, ..Package::at(folder, source, tree) }
}

/// As in Argo CD, subfolders count only on request. A kpt package always includes its own.
pub fn plain_files(folder: &Path, recurses: bool, setup: &Setup, tree: &Tree) -> Source {
    let is_kpt_package = folder.join(KPTFILE).is_file();
    let mut own = Vec::new();
    for found in tree.visible_files_below(folder, &setup.excluded_paths()).files {
        let is_in_reach = recurses || is_kpt_package || found.path.parent() == Some(folder);
        if is_in_reach && may_hold_manifests(&found.path) && !is_config(&found.path) {
            match tree.resolve(folder, &found.path) {
                Ok(path) => own.push(path),
                Err(cause) => {
                    let error = Finding::error(MISSING_PATH, format!("this link {cause}"));
                    return Source::Refused(error.in_place(tree.about(&found.path)).into());
                }
            }
        }
    }
    Source::Kpt(kpt::Files { own, ..kpt::Files::in_folder(folder) })
}

fn release(namespace: Option<&str>, setup: &Setup, tree: &Tree) -> Result<Release, Box<Finding>> {
    let (folder, instance) = (tree.working_folder(), variable("ARGOCD_APP_NAME"));
    // An Application outside Argo CD's own namespace is called NAMESPACE_NAME.
    let name = instance.split_once('_').map_or(instance.as_str(), |(_, name)| name);
    let place = tree.top_of(&folder.join(CHART_FILE));
    let mut release =
        Release::new(folder.to_owned(), name, namespace.unwrap_or("default"), setup.charts.clone(), place);
    release.capabilities.kubernetes_version = Some(variable("KUBE_VERSION")).filter(|version| !version.is_empty());
    release.capabilities.api_versions =
        variable("KUBE_API_VERSIONS").split_terminator(',').map(str::to_owned).collect();
    for entry in variable(&format!("ARGOCD_ENV_{VALUES}")).split_terminator(',') {
        let refuse = |cause| Finding::error(MISSING_PATH, format!("the file {entry:?} in {VALUES} {cause}"));
        release.values.push(Values::of_file(&tree.resolve(folder, entry).map_err(refuse)?, tree)?);
    }
    Ok(release)
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

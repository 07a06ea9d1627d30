//! The resources that declare packages, and which source reads each.

use super::helm::flux_release;
use super::{Cluster, ClusterView, Object, Package, argocd, flux};
use crate::engine::Finding;

/// A file that has none of these texts holds no deployer, and no source of one.
pub const GROUPS: [&str; 6] = [
    flux::GROUP,
    flux::SOURCE_GROUP,
    flux::GENERATOR_GROUP,
    flux::INSTANCE_GROUP,
    flux_release::GROUP,
    argocd::API_VERSION,
];

/// Deployers label what they apply with their own names.
pub const LABELS: [&str; 4] =
    [flux::NAME_LABEL, flux::NAMESPACE_LABEL, flux_release::NAME_LABEL, flux_release::NAMESPACE_LABEL];

/// With this finalizer, Argo CD deletes an Application's resources along with it.
pub const ARGOCD_FINALIZER: &str = "resources-finalizer.argocd.argoproj.io";

/// What a deployer deploys.
#[derive(Default)]
pub struct Declared {
    /// Each with its cluster, unless that is the deployer's own.
    pub packages: Vec<(Option<String>, Package)>,
    pub findings: Vec<Finding>,
}

/// Whether a package's `deployer` is the `written` object, or an Application that this set gave.
pub fn declares(written: &Object, deployer: &Object) -> bool {
    match deployer.generator() {
        Some(set) => written.is(set.group(), set.kind()) && written.id() == set.id(),
        None => written.is(deployer.group(), deployer.kind()) && written.id() == deployer.id(),
    }
}

pub fn is_deployer(object: &Object) -> bool {
    let is_of_flux = object.is(flux::GROUP, flux::KIND) || object.is(flux_release::GROUP, flux_release::KIND);
    (is_of_flux || argocd::is_deployer(object)) && !object.is_stub()
}

/// Whether deleting the deployer, or the ApplicationSet, deletes what it has deployed.
pub fn cascades(deployer: &Object) -> bool {
    let has_finalizer =
        |keys| deployer.get(keys).items().any(|it| it.as_str().is_some_and(|name| name.starts_with(ARGOCD_FINALIZER)));
    match deployer.kind() {
        "Application" => has_finalizer(&["metadata", "finalizers"]),
        "ApplicationSet" => {
            deployer.text(&["spec", "syncPolicy", "preserveResourcesOnDeletion"]) != "true"
                || has_finalizer(&["spec", "template", "metadata", "finalizers"])
        }
        _ if deployer.text(&["spec", "suspend"]) == "true" => false,
        flux_release::KIND => true,
        _ => match deployer.text(&["spec", "deletionPolicy"]) {
            "Orphan" => false,
            "Delete" | "WaitForTermination" => true,
            _ => deployer.text(&["spec", "prune"]) == "true",
        },
    }
}

/// Whether what it deploys is likely to hold more deployers. The folders of those are tried first as roots.
pub fn may_start_a_cluster(object: &Object) -> bool {
    object.is(flux::GROUP, flux::KIND) || argocd::is_deployer(object)
}

/// It runs no tool, and may be called again once the cluster has more objects.
pub fn declare(deployer: &Object, view: &ClusterView) -> Declared {
    match deployer.group() {
        argocd::GROUP => argocd::declare(deployer, view),
        flux_release::GROUP => flux_release::declare(deployer, view),
        _ => flux::declare(deployer, view),
    }
}

/// The paths that it names, as they are written.
pub fn declared_paths(deployer: &Object) -> Vec<&'static str> {
    match deployer.group() {
        argocd::GROUP => argocd::declared_paths(deployer),
        flux_release::GROUP => Vec::new(),
        _ => vec![deployer.text(&["spec", "path"])],
    }
}

/// What the appliers refuse in a cluster that is wholly built.
pub fn check(cluster: &Cluster) -> Vec<Finding> {
    [flux::dependency_cycles(cluster), argocd::forbidden_resources(cluster)].concat()
}

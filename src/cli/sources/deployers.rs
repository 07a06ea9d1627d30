//! The resources that declare packages, and which source reads each.

use super::helm::flux_release;
use super::{Cluster, ClusterView, Object, Package, argocd, flux};
use crate::engine::Finding;

/// A file that has none of these texts holds no deployer, and no source of one.
pub const GROUPS: [&str; 4] = [flux::GROUP, flux::SOURCE_GROUP, flux_release::GROUP, "argoproj.io/v1alpha1"];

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

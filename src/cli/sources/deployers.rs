//! The resources that declare packages, and which source reads each.

use std::path::Path;

use super::{Cause, Cluster, ClusterView, Object, Package, Source, Tree, Unread, flux};
use crate::cli::config::Setup;
use crate::engine::Finding;

/// A file that has none of these texts holds no deployer.
pub const GROUPS: [&str; 1] = [flux::GROUP];

/// What a deployer deploys.
#[derive(Default)]
pub struct Declared {
    /// Each with its cluster, unless that is the deployer's own.
    pub packages: Vec<(Option<String>, Package)>,
    pub findings: Vec<Finding>,
}

pub fn is_deployer(object: &Object) -> bool {
    object.is(flux::GROUP, flux::KIND) && !object.is_stub()
}

/// Whether what it deploys is likely to hold more deployers. The folders of those are tried first as roots.
pub fn may_start_a_cluster(object: &Object) -> bool {
    object.is(flux::GROUP, flux::KIND)
}

/// It runs no tool, and may be called again once the cluster has more objects.
pub fn declare(deployer: &Object, view: &ClusterView) -> Declared {
    flux::declare(deployer, view)
}

/// The paths that it names, as they are written.
pub fn declared_paths(deployer: &Object) -> Vec<&'static str> {
    vec![deployer.text(&["spec", "path"])]
}

/// What the appliers refuse in a cluster that is wholly built.
pub fn check(cluster: &Cluster) -> Vec<Finding> {
    flux::dependency_cycles(cluster)
}

/// The clusters that an outside installer makes of a chart that no deployer reaches, each with its package.
pub fn chart_roots(_chart: &Path, _setup: &Setup, _tree: &Tree) -> Vec<(String, Package)> {
    Vec::new()
}

/// A chart with its default values.
pub fn chart_package(chart: &Path, _setup: &Setup, tree: &Tree) -> Package {
    let unread = Unread::new(Cause::Chart, &tree.name_of(chart), tree.top_of(&chart.join("Chart.yaml")));
    Package::at(chart, Source::Unread(unread), tree)
}

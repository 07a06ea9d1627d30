//! Charts that no deployer reaches.

use std::path::Path;

use super::chart::{CHART_FILE, names_in};
use super::{Release, Values};
use crate::cli::config::Setup;
use crate::cli::sources::{Package, Source, Tree, json};

/// What Helm itself calls a release that has no name.
pub const UNNAMED_RELEASE: &str = "release-name";
const LONGEST_NAME: usize = 53;

/// An installer deploys the chart once with each `values-NAME.yaml` beside it. Each NAME is a cluster.
pub fn by_cluster(chart: &Path, setup: &Setup, tree: &Tree) -> Vec<(String, Package)> {
    let Some(release) = release_of(chart, setup, tree) else { return Vec::new() };
    let mut packages = Vec::new();
    for file in names_in(chart).unwrap_or_default() {
        let Some(cluster) = file.strip_prefix("values-").and_then(|rest| rest.strip_suffix(".yaml")) else { continue };
        let Ok(path) = tree.resolve(chart, &file) else { continue };
        let source = match Values::of_file(&path, tree) {
            Ok(values) => {
                Source::Chart(Release { values: vec![values], place: tree.top_of(&path), ..release.clone() }.into())
            }
            Err(error) => Source::Refused(error),
        };
        packages.push((cluster.to_owned(), Package::at(chart, source, tree)));
    }
    packages
}

/// The chart with its default values. A library has nothing to render.
pub fn with_defaults(chart: &Path, setup: &Setup, tree: &Tree) -> Option<Package> {
    let release = Release { may_fail: true, ..release_of(chart, setup, tree)? };
    Some(Package::at(chart, Source::Chart(release.into()), tree))
}

fn release_of(chart: &Path, setup: &Setup, tree: &Tree) -> Option<Release> {
    let file = tree.resolve(chart, CHART_FILE).ok().and_then(|path| tree.read(&path).ok());
    let metadata = file.map(|file| json::first_document(&file.stream)).unwrap_or_default();
    if metadata["type"] == "library" {
        return None;
    }
    let is_allowed = |character: char| character.is_ascii_lowercase() || character.is_ascii_digit() || character == '-';
    let name = json::text(&metadata["name"]).trim_matches('-');
    let name =
        if (1..=LONGEST_NAME).contains(&name.len()) && name.chars().all(is_allowed) { name } else { UNNAMED_RELEASE };
    let namespace = setup.charts.default_namespace.as_deref().unwrap_or("default");
    let place = tree.top_of(&chart.join(CHART_FILE));
    let mut release = Release::new(chart.to_owned(), name, namespace, setup.charts.clone(), place);
    release.capabilities.asks_the_cluster = true;
    Some(release)
}

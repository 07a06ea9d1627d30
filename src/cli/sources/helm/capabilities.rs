//! What a chart is told of its cluster: the version of Kubernetes, and the APIs that it serves.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::chart::Chart;
use super::{Release, versions};
use crate::cli::sources::{ClusterView, json};
use crate::kubernetes::{KubernetesVersion, Served, has_api_version, served};

/// The oldest version that is tried for a chart that refuses the newer ones.
const OLDEST_MINOR: u32 = 16;

#[derive(Clone, Default)]
pub struct Capabilities {
    /// The version that the deployer states. It wins over the config's.
    pub kubernetes_version: Option<String>,
    /// The APIs that the deployer states.
    pub api_versions: Vec<String>,
    /// Those of the CRDs in view, as `group/version` and `group/version/Kind`.
    pub defined: BTreeSet<String>,
    /// Whether Helm installs the chart, and so asks the cluster. `helm template` also affirms some removed APIs.
    pub asks_the_cluster: bool,
}

/// The APIs that a chart asks about, by whether the cluster is known to serve them.
#[derive(Default)]
pub struct Apis {
    pub served: BTreeSet<String>,
    /// An operator or a chart that is not in view may add these.
    pub unknown: BTreeSet<String>,
}

pub fn served_by_definitions(view: &ClusterView) -> BTreeSet<String> {
    let mut apis = BTreeSet::new();
    for definition in view.list("apiextensions.k8s.io", "CustomResourceDefinition") {
        let (group, kind) = (definition.text(&["spec", "group"]), definition.text(&["spec", "names", "kind"]));
        for version in definition.get(&["spec", "versions"]).items() {
            let api_version = format!("{group}/{}", version.text_at(&["name"]));
            apis.extend([format!("{api_version}/{kind}"), api_version]);
        }
    }
    apis
}

/// Where nothing states the version, it is the newest that the chart allows, since a refusal would be a guess.
pub fn kubernetes_version(release: &Release, chart: &Chart) -> String {
    if let Some(stated) = &release.capabilities.kubernetes_version {
        return stated.clone();
    }
    let range = json::text(&chart.metadata["kubeVersion"]);
    let is_allowed = |minor: &u32| versions::is_in_range(&semver::Version::new(1, (*minor).into(), 0), range);
    let newest = KubernetesVersion::NEWEST.minor;
    let minor = match release.environment.kubernetes_version {
        Some(version) => version.minor,
        None => (OLDEST_MINOR..=newest).rev().find(is_allowed).unwrap_or(newest),
    };
    // The patch release is not known, so it is the first that the chart allows.
    let patch = (0..100).find(|patch| versions::is_in_range(&semver::Version::new(1, minor.into(), *patch), range));
    format!("1.{minor}.{}", patch.unwrap_or(0))
}

/// Only the APIs that the chart names are given to Helm, so that clusters with other CRDs share a build.
pub fn apis(release: &Release, chart: &Chart, kubernetes_version: &str) -> Apis {
    static API: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#""(([a-z0-9.-]+/)?v[0-9][a-z0-9]*)(/([A-Za-z0-9]+))?""#).expect("the pattern is sound")
    });
    let version = parsed(kubernetes_version);
    let mut apis = Apis { served: release.capabilities.api_versions.iter().cloned().collect(), ..Apis::default() };
    let lines = chart.all().into_iter().flat_map(Chart::templates).flat_map(|(_, text)| text.lines());
    for found in lines
        .filter(|line| line.contains("APIVersions") || line.contains("apiVersions"))
        .flat_map(|it| API.captures_iter(it))
    {
        let api = found[0].trim_matches('"').to_owned();
        match served(&found[1], found.get(4).map_or("", |kind| kind.as_str()), version) {
            Served::Yes | Served::Until(_) => _ = apis.served.insert(api),
            _ if has_api_version(&api, version) == Some(true) => _ = apis.served.insert(api),
            _ if release.capabilities.defined.contains(&api) => _ = apis.served.insert(api),
            Served::NotBuiltIn => _ = apis.unknown.insert(api),
            _ => {}
        }
    }
    apis
}

/// No argument takes an API out of Helm's own list, so the templates are made to ask for one that nothing serves.
pub fn hide_removed_apis(chart: &mut Chart, kubernetes_version: &str) {
    static QUESTION: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"(APIVersions\.Has +")([^"]+)""#).expect("the pattern is sound"));
    let version = parsed(kubernetes_version);
    let hide = |found: &Captures| match has_api_version(&found[2], version) {
        Some(false) => format!("{}removed/{}\"", &found[1], &found[2]),
        _ => found[0].to_owned(),
    };
    let mut edited = Vec::new();
    for (name, text) in chart.templates().filter(|(_, text)| text.contains("APIVersions")) {
        edited.push((name.to_owned(), QUESTION.replace_all(text, hide).into_owned().into_bytes()));
    }
    chart.files.extend(edited);
    for subchart in &mut chart.subcharts {
        hide_removed_apis(subchart, kubernetes_version);
    }
}

fn parsed(kubernetes_version: &str) -> KubernetesVersion {
    let minor = versions::parse(kubernetes_version).and_then(|version| u32::try_from(version.minor).ok());
    minor.map_or(KubernetesVersion::NEWEST, KubernetesVersion::new)
}

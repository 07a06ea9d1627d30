//! The release that an entry of a kustomization's `helmCharts` makes.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Value as Json, json};

use super::chart::{CHART_FILE, VALUES_FILE};
use super::standalone::UNNAMED_RELEASE;
use super::{Environment, Release, Values, find_at_hand, missing_chart};
use crate::cli::sources::{Tree, Unread, json};
use crate::engine::Place;

/// The keys of the older `helmChartInflationGenerator`, each with today's.
const OLD_KEYS: [(&str, &str); 6] = [
    ("chartName", "name"),
    ("chartVersion", "version"),
    ("chartRepoUrl", "repo"),
    ("releaseNamespace", "namespace"),
    ("values", "valuesFile"),
    ("valuesLocal", "valuesInline"),
];

/// An entry with today's keys, and with the `chartHome` of `helmGlobals` unless it has its own.
pub fn entry_of(written: &Json, globals: &Json) -> Json {
    let mut entry = json!({"chartHome": json::text_or(&globals["chartHome"], "charts")});
    for (key, value) in json::entries(written) {
        entry[OLD_KEYS.iter().find(|(old, _)| old == key).map_or(key.as_str(), |(_, new)| new)] = value.clone();
    }
    entry
}

/// Looks where kustomize would, below the kustomization's `folder`, and then in the config's folders.
pub fn find_chart(
    entry: &Json,
    folder: &Path,
    environment: &Environment,
    place: &Place,
    tree: &Tree,
) -> Result<PathBuf, Box<Unread>> {
    let [home, name, version, repository] = ["chartHome", "name", "version", "repo"].map(|key| json::text(&entry[key]));
    let is_pulled = !version.is_empty() && !repository.is_empty();
    let own = if is_pulled { format!("{home}/{name}-{version}/{name}") } else { format!("{home}/{name}") };
    let own = tree.resolve(folder, own).ok().filter(|chart| chart.join(CHART_FILE).is_file());
    own.or_else(|| find_at_hand(name, version, &environment.folders, tree))
        .ok_or_else(|| missing_chart(name, version, repository, place.clone()).into())
}

/// The values of an entry, as they are written.
pub struct EntryValues {
    pub file: Option<Values>,
    pub inline: Values,
    pub additional: Vec<Values>,
}

pub fn release_of(
    entry: &Json,
    chart: PathBuf,
    values: EntryValues,
    environment: &Arc<Environment>,
    place: Place,
    tree: &Tree,
) -> Release {
    let name = json::text_or(&entry["releaseName"], json::text_or(&entry["nameTemplate"], UNNAMED_RELEASE));
    let namespace = json::text_or(&entry["namespace"], "default");
    let mut release = Release::new(chart, name, namespace, environment.clone(), place);
    let own_values = || Values::of_file(&tree.resolve(&release.chart, VALUES_FILE).ok()?, tree).ok();
    let EntryValues { file, inline, additional } = values;
    release.values = match json::text(&entry["valuesMerge"]) {
        "merge" => [inline].into_iter().chain(file.or_else(own_values)).collect(),
        "replace" if entry["valuesInline"].is_object() => vec![inline],
        _ => file.into_iter().chain([inline]).collect(),
    };
    release.values.extend(additional);
    release.includes_crds = entry["includeCRDs"] == true;
    release.includes_hooks = entry["skipHooks"] != true;
    release.includes_tests = entry["skipTests"] != true;
    release.capabilities.kubernetes_version = entry["kubeVersion"].as_str().map(str::to_owned);
    release.capabilities.api_versions = json::texts(&entry["apiVersions"]).map(str::to_owned).collect();
    release
}

//! Charts, built by the real Helm in a scratch copy.
//!
//! A [`Release`] is a chart with its values. A HelmRelease, an Application, a kustomization's `helmCharts` and a
//! chart that nothing deploys each make one.

mod capabilities;
mod chart;
mod dependencies;
pub mod flux_release;
mod flux_values;
pub mod inflation;
mod loader;
mod locator;
mod null_defaults;
mod quantities;
mod run;
pub mod standalone;
mod target_path;
mod values;
pub mod versions;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use serde_json::Value as Json;

pub use self::capabilities::{Capabilities, served_by_definitions};
use self::chart::Chart;
pub use self::chart::{CHART_FILE, VALUES_FILE, find_at_hand};
use self::dependencies::{add_missing_dependencies, templates_lacking_values};
use self::loader::Loader;
use self::locator::ChartLocator;
pub use self::null_defaults::depends_on_null_defaults;
pub use self::quantities::malformed_quantities;
use self::run::RenderError;
pub use self::values::{Parameter, ParameterKind, Values, Written};
use super::secrets::hidden;
use super::{Build, Cause, Tree, Unread, json, without_credentials};
use crate::cli::arguments::Flags;
use crate::cli::codes::{HELM_FAILED, PASSED_OVER};
use crate::cli::config::Settings;
use crate::engine::{Finding, Place};
use crate::kubernetes::KubernetesVersion;

/// What the config and the flags say of every chart.
#[derive(Clone, Debug, Default)]
pub struct Environment {
    /// The folders that hold charts which were pulled.
    pub folders: Vec<PathBuf>,
    pub kubernetes_version: Option<KubernetesVersion>,
    pub default_namespace: Option<String>,
}

/// All that `helm template` is given.
#[derive(Clone)]
pub struct Release {
    /// A folder or an archive.
    pub chart: PathBuf,
    pub name: String,
    pub namespace: String,
    /// If there are any, they replace the chart's `values.yaml`.
    pub default_values: Vec<DefaultValues>,
    /// Weakest first.
    pub values: Vec<Values>,
    /// These beat the values.
    pub parameters: Vec<Parameter>,
    /// The values that only the cluster has. The chart is built without them.
    pub unread: Vec<Unread>,
    /// Texts that no message may show.
    pub secrets: Vec<String>,
    pub capabilities: Capabilities,
    pub environment: Arc<Environment>,
    pub includes_crds: bool,
    pub includes_hooks: bool,
    pub includes_tests: bool,
    pub checks_schema: bool,
    /// Whether the keys that are null in the chart's own values are left out.
    pub omits_null_defaults: bool,
    /// Whether the chart may fail here and still work where it is deployed.
    pub may_fail: bool,
    /// Where it is declared.
    pub place: Place,
}

#[derive(Clone)]
pub enum DefaultValues {
    Given(Values),
    /// A file of the chart, and whether that may be absent.
    InChart {
        name: String,
        is_optional: bool,
    },
}

impl Environment {
    pub fn of(settings: &Settings, flags: &Flags) -> Self {
        let (spec, start) = (&settings.spec, settings.folder.clone().unwrap_or_default());
        Self {
            folders: spec.charts.iter().map(|folder| super::real(&start.join(folder))).collect(),
            kubernetes_version: flags.kubernetes_version.or(spec.kubernetes_version),
            default_namespace: flags.namespace.clone().or(spec.default_namespace.clone()),
        }
    }
}

impl Release {
    /// The chart with its own values, its CRDs and its hooks.
    pub fn new(chart: PathBuf, name: &str, namespace: &str, environment: Arc<Environment>, place: Place) -> Self {
        Self {
            chart,
            name: name.to_owned(),
            namespace: namespace.to_owned(),
            default_values: Vec::new(),
            values: Vec::new(),
            parameters: Vec::new(),
            unread: Vec::new(),
            secrets: Vec::new(),
            capabilities: Capabilities::default(),
            environment,
            includes_crds: true,
            includes_hooks: true,
            includes_tests: false,
            checks_schema: true,
            omits_null_defaults: false,
            may_fail: false,
            place,
        }
    }
}

/// A chart that is not at hand, with what it takes to pull it.
pub fn missing_chart(name: &str, version: &str, repository: &str, place: Place) -> Unread {
    let given = |text: &str| Some(without_credentials(text)).filter(|text| !text.is_empty());
    Unread { version: given(version), repository: given(repository), ..Unread::new(Cause::Chart, name, place) }
}

/// The build's first text holds the files of `crds/`, and its second the output of the templates.
pub fn build(release: &Release, tree: &Tree) -> Build {
    let mut loader = Loader::new(tree, &release.environment.folders);
    let mut build = match loader.load(&release.chart) {
        Ok(mut chart) => {
            // With no such key, there is no second build to compare.
            if release.omits_null_defaults && !null_defaults::remove_from(&mut chart) {
                return Build::default();
            }
            if release.capabilities.asks_the_cluster {
                let version = capabilities::kubernetes_version(release, &chart);
                capabilities::hide_removed_apis(&mut chart, &version);
            }
            render(release, &chart, tree)
        }
        Err(error) => {
            let finding = Finding::error(HELM_FAILED, error.message).in_place(tree.about(&error.path));
            failed(finding, release.may_fail, release, tree)
        }
    };
    build.inputs.extend(loader.inputs);
    build.inputs.extend(files_of_values(release));
    build
}

/// The files that a build would read, unless the chart cannot be loaded. Helm is not run for them.
pub fn inputs_if_sound(release: &Release, tree: &Tree) -> Option<BTreeSet<PathBuf>> {
    let (path, folders) = (&release.chart, &release.environment.folders);
    // Many clusters share a chart.
    let chart = tree.once(format!("chart {path:?} {folders:?}"), || {
        let mut loader = Loader::new(tree, folders);
        match loader.load(path) {
            Ok(_) => Build { inputs: loader.inputs.into_iter().collect(), ..Build::default() },
            Err(error) => Build::failed(Finding::error(HELM_FAILED, error.message)),
        }
    });
    (!chart.has_errors()).then(|| chart.inputs.iter().cloned().chain(files_of_values(release)).collect())
}

/// The data of the chart's own `values.yaml`.
pub fn default_values(release: &Release, tree: &Tree) -> Json {
    let chart = Loader::new(tree, &release.environment.folders).load(&release.chart).ok();
    chart.and_then(|chart| json::parse(chart.text(VALUES_FILE)?).ok()).unwrap_or_default()
}

fn files_of_values(release: &Release) -> Vec<PathBuf> {
    let defaults = release.default_values.iter().filter_map(|defaults| match defaults {
        DefaultValues::Given(values) => Some(values),
        DefaultValues::InChart { .. } => None,
    });
    let files = defaults.chain(&release.values).filter_map(Values::path);
    files.chain(release.parameters.iter().filter_map(Parameter::path)).collect()
}

fn render(release: &Release, chart: &Chart, tree: &Tree) -> Build {
    let mut layers = match values::defaults_of(release, chart, tree) {
        Ok(defaults) => defaults,
        Err(message) => return Build::failed(Finding::error(HELM_FAILED, message).in_place(release.place.clone())),
    };
    let replaced_defaults = (!release.default_values.is_empty()).then(|| values::merged(&layers).to_string());
    layers.extend(release.values.iter().cloned());

    let mut unread = release.unread.clone();
    if chart.all().iter().any(|chart| chart.missing_dependencies().next().is_some()) {
        add_missing_dependencies(chart, &values::merged(&layers), &release.parameters, tree, &mut unread);
    }
    let mut build = match run::template(release, chart, replaced_defaults, tree) {
        Ok(output) => {
            let locator = Arc::new(ChartLocator::new(&output, chart, layers, release.parameters.clone()));
            let mut build = Build::clone(&output);
            for manifests in &mut build.manifests {
                manifests.locator = Some(locator.clone());
            }
            build
        }
        Err(RenderError::OfChart(finding)) => failed(*finding, release.may_fail || !unread.is_empty(), release, tree),
        Err(RenderError::OfTemplate(finding)) => failed(*finding, false, release, tree),
        Err(RenderError::NeedsCluster(finding)) => failed(*finding, true, release, tree),
        Err(RenderError::OfHelm(finding)) => Build::failed(*finding),
    };
    if !unread.is_empty() {
        build.lacking_values = templates_lacking_values(release, chart).iter().map(|path| tree.shown(path)).collect();
    }
    build.unread.extend(unread);
    for chart in chart.all().into_iter().filter(|chart| release.checks_schema && run::has_remote_schema(chart)) {
        let message = "this schema refers to another file or a URL, so the chart's values are not checked against it";
        build.findings.push(Finding::note(PASSED_OVER, message).in_place(tree.about(&chart.path_of(run::SCHEMA_FILE))));
    }
    build
}

/// A failure is an error only if it is certain to happen where the chart is deployed.
fn failed(mut error: Finding, is_in_doubt: bool, release: &Release, tree: &Tree) -> Build {
    error.message = hidden(&error.message, &release.secrets);
    if !is_in_doubt {
        return Build::failed(error);
    }
    let unread = Unread::new(Cause::ChartBuild, &tree.name_of(&release.chart), release.place.clone());
    Build { unread: vec![unread.because(&error.message)], ..Build::default() }
}

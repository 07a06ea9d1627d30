//! Flux HelmReleases: the package that each declares, built as helm-controller builds it.

use std::path::PathBuf;

use serde_json::json;
use sha2::{Digest, Sha256};

use super::flux_values::add_values;
use super::{DefaultValues, Environment, Release, Values, find_at_hand, missing_chart, served_by_definitions};
use crate::cli::codes::MISSING_PATH;
use crate::cli::sources::kustomize::{self, Request};
use crate::cli::sources::{
    Build, Cause, ClusterView, Declared, Deployer, Object, Package, Source, Tool, Tree, Unread, flux, json,
};
use crate::resource::Applier;
use crate::yaml::{Path, View};

pub const GROUP: &str = "helm.toolkit.fluxcd.io";
pub const KIND: &str = "HelmRelease";
pub const NAME_LABEL: &str = "helm.toolkit.fluxcd.io/name";
pub const NAMESPACE_LABEL: &str = "helm.toolkit.fluxcd.io/namespace";
const SOURCE_GROUP: &str = "source.toolkit.fluxcd.io";
const LONGEST_NAME: usize = 53;

#[derive(Clone)]
pub struct FluxRelease {
    pub release: Release,
    pub post_renderers: Vec<Request>,
    common_metadata: flux::CommonMetadata,
    /// Whether its values hold a Flux variable that has no known value.
    has_variables: bool,
}

pub fn declare(object: &Object, view: &ClusterView) -> Declared {
    // Such a document is only a patch, or else its schema refuses it.
    if object.text(&["spec", "chart", "spec", "chart"]).is_empty() && !object.get(&["spec", "chartRef"]).is_map() {
        return Declared::default();
    }
    let deployer = Deployer { object: object.clone(), tool: Tool::Helm, applier: Applier::Unknown };
    let namespace = Some(object.text(&["spec", "targetNamespace"]))
        .filter(|it| !it.is_empty())
        .unwrap_or(object.namespace())
        .to_owned();
    let mut package = match release_of(object, &namespace, view) {
        Ok(release) => {
            let path = Some(release.release.chart.clone());
            Package { path, ..Package::declared_by(deployer, Source::HelmRelease(release.into())) }
        }
        Err(source) => Package::declared_by(deployer, *source),
    };
    package.namespace = Some(namespace);
    let mut findings = Vec::new();
    if matches!(package.source, Source::Unread(_)) {
        findings = super::malformed_quantities(&Values::of_field(object, &Path::from(["spec", "values"])));
    }
    Declared { packages: vec![(flux::remote_cluster(object, view), package)], findings }
}

pub fn build(flux_release: &FluxRelease, tree: &Tree) -> Build {
    let mut build = super::build(&flux_release.release, tree);
    // The files of `crds/` pass through no post-renderer.
    for request in &flux_release.post_renderers {
        if let Some(templates) = build.manifests.pop_if(|manifests| !manifests.resources.is_empty()) {
            let rendered = kustomize::post_render(templates, request, !build.unread.is_empty(), tree);
            build.absorb(rendered);
        }
    }
    for manifests in &mut build.manifests {
        *manifests = flux_release.common_metadata.added_to(manifests);
        for origin in &mut manifests.resources {
            origin.has_variables = flux_release.has_variables;
        }
    }
    build
}

fn release_of(object: &Object, namespace: &str, view: &ClusterView) -> Result<FluxRelease, Box<Source>> {
    let environment = view.setup.charts.clone();
    let (chart, default_values) = find_chart(object, &environment, view)?;
    let place = object.place(&Path::from(["spec", "values"]));
    let mut release = Release::new(chart, &release_name(object), namespace, environment, place);
    let is_set = |section, key| object.text(&["spec", section, key]) == "true";
    let skips_crds = |section| object.text(&["spec", section, "crds"]) == "Skip";
    release.default_values = default_values;
    release.includes_crds = !(skips_crds("install") || is_set("install", "skipCRDs")) || !skips_crds("upgrade");
    release.includes_hooks = !is_set("install", "disableHooks") || !is_set("upgrade", "disableHooks");
    release.includes_tests = is_set("test", "enable");
    release.checks_schema =
        !is_set("install", "disableSchemaValidation") && !is_set("upgrade", "disableSchemaValidation");
    release.capabilities.defined = served_by_definitions(view);
    release.capabilities.asks_the_cluster = true;
    // Outside a cluster that Flux bootstraps, a Kustomization that is not in view may fill them in.
    let may_have_variables =
        add_values(&mut release, object, view)? || object.origin.has_variables || view.root().is_none();
    let has_variables = may_have_variables && release.values.iter().any(|values| values.text.contains("${"));
    release.may_fail = has_variables;
    let common_metadata = flux::CommonMetadata::of(object, [NAME_LABEL, NAMESPACE_LABEL]);
    Ok(FluxRelease { release, post_renderers: post_renderers(object, view.tree), common_metadata, has_variables })
}

pub fn release_name(object: &Object) -> String {
    let name = match [object.text(&["spec", "releaseName"]), object.text(&["spec", "targetNamespace"])] {
        ["", ""] => object.name().to_owned(),
        ["", namespace] => format!("{namespace}-{}", object.name()),
        [name, _] => name.to_owned(),
    };
    if name.len() <= LONGEST_NAME {
        return name;
    }
    let hash: String = Sha256::digest(&name)[..6].iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{}-{hash}", &name[..name.floor_char_boundary(40)])
}

/// The chart, and what replaces its `values.yaml`.
fn find_chart(
    object: &Object,
    environment: &Environment,
    view: &ClusterView,
) -> Result<(PathBuf, Vec<DefaultValues>), Box<Source>> {
    let reference = object.get(&["spec", "chartRef"]);
    if !reference.is_map() {
        return chart_of_spec(object, &Path::from(["spec", "chart", "spec"]), environment, view);
    }
    let place = object.place(&Path::from(["spec", "chartRef"]));
    let Some(source) = find_source(object, reference, view) else {
        let unread = missing_chart(reference.text_at(&["name"]), "", "", place);
        return Err(Source::Unread(unread.because("its source is not in view")).into());
    };
    if source.kind() == "HelmChart" {
        return chart_of_spec(&source, &Path::from(["spec"]), environment, view);
    }
    let (repository, name) = source.text(&["spec", "url"]).trim_end_matches('/').rsplit_once('/').unwrap_or_default();
    let [range, tag] = ["semver", "tag"].map(|key| source.text(&["spec", "ref", key]));
    // A tag cannot hold a `+`.
    let version = if range.is_empty() { tag.replace('_', "+") } else { range.to_owned() };
    let range = if version == "latest" { "" } else { &version };
    match find_at_hand(name, range, &environment.folders, view.tree) {
        Some(chart) => Ok((chart, Vec::new())),
        None => Err(Source::Unread(missing_chart(name, &version, repository, place)).into()),
    }
}

/// Reads a HelmChart's `spec`, or the same in a HelmRelease.
fn chart_of_spec(
    object: &Object,
    path: &Path,
    environment: &Environment,
    view: &ClusterView,
) -> Result<(PathBuf, Vec<DefaultValues>), Box<Source>> {
    let spec = object.view().at(path).unwrap_or(View::NULL);
    let (name, reference) = (spec.text_at(&["chart"]), spec.get("sourceRef").unwrap_or(View::NULL));
    let values_files = spec.get("valuesFiles").into_iter().flat_map(View::items).filter_map(View::as_str);
    let is_optional = spec.text_at(&["ignoreMissingValuesFiles"]) == "true";
    let place = object.place(&path.join("chart"));

    if !matches!(reference.text_at(&["kind"]), "GitRepository" | "Bucket") {
        let version = spec.text_at(&["version"]);
        let Some(chart) = find_at_hand(name, version, &environment.folders, view.tree) else {
            let repository = find_source(object, reference, view).map_or("", |source| source.text(&["spec", "url"]));
            return Err(Source::Unread(missing_chart(name, version, repository, place)).into());
        };
        return Ok((
            chart,
            values_files.map(|name| DefaultValues::InChart { name: name.into(), is_optional }).collect(),
        ));
    }

    let root = flux::source_folder(object, reference, view)
        .map_err(|it| Source::Unread(Unread { place: place.clone(), ..*it }))?;
    let resolve = |entry: &str| view.tree.resolve(&root, entry.trim_start_matches('/'));
    let refuse = |field: Path, entry: &str, cause| {
        if entry.contains("${") && object.origin.has_variables {
            let unread = Unread::new(Cause::Source, entry, place.clone());
            return Source::Unread(unread.because("a variable in its path has no known value"));
        }
        Source::Refused(object.error(MISSING_PATH, &field, format!("the path {entry:?} {cause}")).into())
    };
    let chart = resolve(name).map_err(|cause| refuse(path.join("chart"), name, cause))?;
    let mut defaults = Vec::new();
    for (index, entry) in values_files.enumerate() {
        match resolve(entry) {
            Ok(file) => {
                defaults.push(DefaultValues::Given(Values::of_file(&file, view.tree).map_err(Source::Refused)?))
            }
            Err(_) if is_optional => {}
            Err(cause) => return Err(refuse(path.join("valuesFiles").join(index), entry, cause).into()),
        }
    }
    Ok((chart, defaults))
}

fn find_source(object: &Object, reference: View, view: &ClusterView) -> Option<Object> {
    let namespace = reference.str_at("namespace").filter(|it| !it.is_empty()).unwrap_or(object.namespace());
    view.find(SOURCE_GROUP, reference.text_at(&["kind"]), namespace, reference.text_at(&["name"]))
}

fn post_renderers(object: &Object, tree: &Tree) -> Vec<Request> {
    let mut requests = Vec::new();
    for (index, renderer) in object.get(&["spec", "postRenderers"]).items().enumerate() {
        let path = Path::from(["spec", "postRenderers"]).join(index).join("kustomize");
        let options = renderer.get("kustomize").map(View::to_json).unwrap_or_default();
        let mut request =
            Request { folder: tree.root().to_owned(), place: Some(object.place(&path)), ..Request::default() };
        // The last two are of the API's older versions, which give a patch as data.
        for key in ["patches", "patchesStrategicMerge", "patchesJson6902"] {
            for (index, entry) in json::items(&options[key]).iter().enumerate() {
                let patch = match key {
                    "patches" => json!({"patch": entry["patch"], "target": entry["target"]}),
                    "patchesJson6902" => json!({"patch": entry["patch"].to_string(), "target": entry["target"]}),
                    _ => json!({"patch": entry.to_string()}),
                };
                request.patches.push((patch, object.place(&path.join(key).join(index).join("patch"))));
            }
        }
        if !json::is_unset(&options["images"]) {
            request.appended.insert("images".to_owned(), options["images"].clone());
        }
        requests.push(request);
    }
    requests
}

//! Flux Kustomizations: the package that each declares, built as kustomize-controller builds it.

mod artifact;
mod artifact_generator;
mod dependencies;
mod envsubst;
mod instance;
mod source;
mod variables;

use std::path::PathBuf;
use std::sync::Arc;

use serde_json::Value as Json;

pub use self::artifact::Artifact;
use self::artifact_generator::SourcePath;
pub use self::artifact_generator::{GENERATOR_GROUP, is_artifact_generator};
pub use self::dependencies::dependency_cycles;
pub use self::instance::{INSTANCE_GROUP, Instance, InstanceRoot};
pub use self::source::{BOOTSTRAP_NAME, SOURCE_GROUP, is_git_source, own_url, source_folder};
use self::variables::Variables;
pub use self::variables::has_lenient_controller;
use super::kustomize::{self, Request};
use super::{Build, Cause, ClusterView, Declared, Deployer, Manifests, Object, Package, Source, Tool, Tree, Unread};
use crate::cli::codes::{MISSING_PATH, NOT_DECRYPTED};
use crate::resource::Applier;
use crate::yaml::{Path, Shape, View};

pub const GROUP: &str = "kustomize.toolkit.fluxcd.io";
pub const KIND: &str = "Kustomization";
pub const NAME_LABEL: &str = "kustomize.toolkit.fluxcd.io/name";
pub const NAMESPACE_LABEL: &str = "kustomize.toolkit.fluxcd.io/namespace";
const APPLY_POLICY: &str = "kustomize.toolkit.fluxcd.io/ssa";

/// What a Kustomization does to its folder.
#[derive(Clone, Debug)]
pub struct Sync {
    pub request: Request,
    decrypts: bool,
    /// With none, nothing is substituted.
    variables: Option<Variables>,
    common_metadata: CommonMetadata,
}

/// The keys of `metadata`, and of a map there, that every resource gets, with their values.
#[derive(Clone, Debug)]
pub struct CommonMetadata(Vec<([&'static str; 2], String)>);

pub fn declare(kustomization: &Object, view: &ClusterView) -> Declared {
    let deployer = Deployer { object: kustomization.clone(), tool: Tool::Flux, applier: Applier::ServerSide };
    let package = match folder_of(kustomization, view) {
        Ok((folder, artifact)) => {
            let request = request_of(kustomization, folder.clone(), artifact, view.tree);
            let sync = Sync {
                request,
                decrypts: kustomization.get(&["spec", "decryption"]).is_map(),
                variables: Variables::of(kustomization, view),
                common_metadata: CommonMetadata::of(kustomization, [NAME_LABEL, NAMESPACE_LABEL]),
            };
            Package { path: Some(folder), ..Package::declared_by(deployer, Source::Flux(Box::new(sync))) }
        }
        Err(source) => Package::declared_by(deployer, *source),
    };
    Declared { packages: vec![(remote_cluster(kustomization, view), package)], findings: Vec::new() }
}

/// The build of a Kustomization that takes its source to be this repository, if its path is a folder there.
pub fn request_in_this_repository(kustomization: &Object, tree: &Tree) -> Option<Request> {
    if !kustomization.is(GROUP, KIND) {
        return None;
    }
    let folder = tree.resolve(tree.root(), path_of(kustomization)).ok().filter(|folder| folder.is_dir())?;
    Some(request_of(kustomization, folder, Artifact::new(tree.root().to_owned(), ""), tree))
}

/// The cluster that a deployer's `kubeConfig` leads to, if it has one.
pub fn remote_cluster(deployer: &Object, view: &ClusterView) -> Option<String> {
    let names = ["secretRef", "configMapRef"].map(|key| deployer.text(&["spec", "kubeConfig", key, "name"]));
    let name = names.into_iter().find(|name| !name.is_empty())?;
    Some(format!("{}@{}/{name}", view.cluster, deployer.namespace()))
}

/// Whether Flux is told to leave this object to whoever else defines it.
pub fn yields_to_others(object: &Object) -> bool {
    let policy = ["annotations", "labels"].map(|key| object.text(&["metadata", key, APPLY_POLICY]).to_lowercase());
    policy.iter().any(|policy| matches!(policy.as_str(), "ifnotpresent" | "ignore"))
}

fn path_of(kustomization: &Object) -> &'static str {
    kustomization.text(&["spec", "path"]).trim_start_matches('/')
}

fn folder_of(kustomization: &Object, view: &ClusterView) -> Result<(PathBuf, Artifact), Box<Source>> {
    let reference = kustomization.get(&["spec", "sourceRef"]);
    let named = SourcePath { referrer: kustomization.clone(), reference, path: path_of(kustomization).into() };
    let SourcePath { referrer, reference, path: in_source } = named.before_copying(view).unwrap_or(named);
    let root = source_folder(&referrer, reference, view).map_err(|unread| Source::Unread(*unread))?;
    let (path, field) = (kustomization.text(&["spec", "path"]), Path::from(["spec", "path"]));
    let fault = match view.tree.resolve(&root, in_source) {
        Ok(folder) if folder.is_dir() && folder.starts_with(&root) => {
            let source = source::find(&referrer, reference, view);
            return Ok((folder, Artifact::new(root, source.map_or("", |source| source.text(&["spec", "ignore"])))));
        }
        Ok(_) => "is not a folder of its source; name one".to_owned(),
        Err(_) if path.contains("${") && kustomization.origin.has_variables => {
            let unread = Unread::new(Cause::Source, path, kustomization.place(&field));
            return Err(Source::Unread(unread.because("a variable in its path has no known value")).into());
        }
        Err(error) => error.to_string(),
    };
    Err(Source::Refused(kustomization.error(MISSING_PATH, &field, format!("the path {path:?} {fault}")).into()).into())
}

fn request_of(kustomization: &Object, folder: PathBuf, artifact: Artifact, tree: &Tree) -> Request {
    let spec = Path::from(["spec"]);
    let get = |key| kustomization.get(&["spec", key]);
    let place = Some(kustomization.place(&spec.join("path")));
    let mut request = Request { folder, loads_outside: true, artifact: Some(artifact), place, ..Request::default() };
    request.refuses_charts = Some("Flux builds no chart in a kustomization; declare a HelmRelease");
    for (own, field) in [("targetNamespace", "namespace"), ("namePrefix", "namePrefix"), ("nameSuffix", "nameSuffix")] {
        if let Some(text) = get(own).spelling().filter(|text| !text.is_empty()) {
            request.fields.insert(field.to_owned(), text.into());
        }
    }
    let skips_missing = get("ignoreMissingComponents").shape() == Shape::Bool(true);
    let is_wanted = |entry: &&str| !skips_missing || tree.resolve(&request.folder, entry).is_ok();
    let components: Vec<Json> =
        get("components").items().filter_map(View::as_str).filter(is_wanted).map(Json::from).collect();
    let images: Vec<Json> = get("images").items().map(image_entry).collect();
    for (key, items) in [("components", components), ("images", images)] {
        if !items.is_empty() {
            request.appended.insert(key.to_owned(), items.into());
        }
    }
    for (index, patch) in get("patches").items().enumerate() {
        let mut entry = patch.to_json();
        // The server drops any other key, such as a `path`.
        if let Json::Object(fields) = &mut entry {
            fields.retain(|key, _| key == "patch" || key == "target");
        }
        request.patches.push((entry, kustomization.place(&spec.join("patches").join(index).join("patch"))));
    }
    request
}

/// A tag and a digest both choose the version, so Flux replaces them together.
fn image_entry(image: View) -> Json {
    let mut entry = image.to_json();
    let versions = ["newTag", "digest"];
    if let Json::Object(fields) = &mut entry
        && versions.iter().any(|key| fields.contains_key(*key))
    {
        for key in versions {
            fields.entry(key).or_insert("".into());
        }
    }
    entry
}

impl CommonMetadata {
    /// A deployer's `commonMetadata`, and the labels with which Flux notes its name and namespace.
    pub fn of(deployer: &Object, [name_label, namespace_label]: [&'static str; 2]) -> Self {
        let mut entries = Vec::new();
        for map in ["labels", "annotations"] {
            for (key, value) in deployer.get(&["spec", "commonMetadata", map]).entries() {
                entries.push(([map, key], value.spelling().unwrap_or_default().to_owned()));
            }
        }
        entries.push((["labels", name_label], deployer.name().to_owned()));
        entries.push((["labels", namespace_label], deployer.namespace().to_owned()));
        Self(entries)
    }

    pub fn added_to(&self, manifests: &Manifests) -> Manifests {
        let metadata = Path::from(["metadata"]);
        manifests.edited(|_, resource| {
            for (keys, value) in &self.0 {
                // Labels that are no map are reported later.
                _ = resource.set(&metadata.join_all(keys), value.clone().into());
            }
        })
    }
}

pub fn build(sync: &Sync, tree: &Tree) -> Arc<Build> {
    tree.once(format!("{sync:?}"), || {
        let mut build = Build::clone(&kustomize::build(&sync.request, tree));
        if !sync.decrypts {
            refuse_encrypted(&mut build);
        }
        for manifests in &mut build.manifests {
            if let Some(variables) = &sync.variables {
                *manifests = variables.substitute(manifests, &mut build.findings);
            }
            *manifests = sync.common_metadata.added_to(manifests);
        }
        build
    })
}

fn refuse_encrypted(build: &mut Build) {
    let message = "SOPS encrypted this Secret, but the Flux Kustomization that applies it does not decrypt; \
                   give that `decryption: {provider: sops}`";
    let encrypted = build.objects().filter(|it| it.is("", "Secret") && it.origin.is_encrypted() && !it.is_stub());
    let errors: Vec<_> = encrypted.map(|secret| secret.error(NOT_DECRYPTED, &Path::from(["sops"]), message)).collect();
    build.findings.extend(errors);
}

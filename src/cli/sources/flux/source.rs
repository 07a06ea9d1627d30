//! Which folder a Flux source stands for, if it is at hand.

use std::path::PathBuf;

use super::{GROUP, KIND};
use crate::cli::sources::cluster::is_same_url;
use crate::cli::sources::{Cause, ClusterView, Object, Unread, without_credentials};
use crate::yaml::{Path, View};

/// The name of what `flux bootstrap` creates: its namespace, its source and that source's Secret.
pub const BOOTSTRAP_NAME: &str = "flux-system";
pub const SOURCE_GROUP: &str = "source.toolkit.fluxcd.io";
const GIT: &str = "GitRepository";
/// Where the root's source is not in view, it is taken to follow one of these.
const USUAL_BRANCHES: [&str; 2] = ["main", "master"];

/// The root of the source that a `deployer`'s `reference` names.
pub fn source_folder(deployer: &Object, reference: View, view: &ClusterView) -> Result<PathBuf, Box<Unread>> {
    let [kind, namespace, name] = identity(deployer, reference);
    // A leftover's cluster lacks the sources that the repository defines for the others.
    let is_written = |it: &&Object| it.name() == name && ["", namespace].contains(&it.text(&["metadata", "namespace"]));
    let is_roots =
        view.root().is_some_and(|root| identity(root, root.get(&["spec", "sourceRef"])) == [kind, namespace, name]);
    let written = || {
        view.written_sources
            .iter()
            .filter(|it| is_git_source(it))
            .find(is_written)
            .filter(|_| kind == GIT && !is_roots)
            .cloned()
    };
    let source = find(deployer, reference, view).or_else(written);
    let url = source.as_ref().map_or("", |source| source.text(&["spec", "url"]));
    let unread = |reason: &str| {
        let place = deployer.place(&Path::from(["spec", "sourceRef"]));
        let unread = Unread::new(Cause::Source, &format!("{kind}/{namespace}/{name}"), place).because(reason);
        Box::new(Unread { repository: Some(without_credentials(url)).filter(|url| !url.is_empty()), ..unread })
    };
    if let Some(folder) = view.configured_repository(url) {
        return Ok(folder);
    } else if is_roots {
        return Ok(view.tree.root().to_owned());
    } else if kind != GIT {
        return Err(unread("it is not a git repository"));
    }
    let own = own_source(view);
    let is_own = |source: &&Object| own.as_ref().is_some_and(|own| own.id() == source.id());
    let Some(source) = source.as_ref().filter(|source| name != BOOTSTRAP_NAME && !is_own(source)) else {
        return Ok(view.tree.root().to_owned());
    };
    let folder = view.repository(url, || paths_from(source, view)).ok_or_else(|| unread("it is another repository"))?;
    let is_at_hand = match own {
        Some(own) => revision(&own) == revision(source),
        None => USUAL_BRANCHES.contains(&revision(source)) || is_only_revision(source, view),
    };
    if is_at_hand { Ok(folder) } else { Err(unread("it follows another branch or tag")) }
}

/// Whether no other source of the cluster, not even one that is out of view, could be this checkout.
fn is_only_revision(source: &Object, view: &ClusterView) -> bool {
    let is_rival = |other: &Object| {
        is_same_url(other.text(&["spec", "url"]), source.text(&["spec", "url"])) && revision(other) != revision(source)
    };
    let uses_bootstrap = |deployer: &Object| deployer.text(&["spec", "sourceRef", "name"]) == BOOTSTRAP_NAME;
    !view.list(SOURCE_GROUP, GIT).iter().any(is_rival) && !view.list(GROUP, KIND).iter().any(uses_bootstrap)
}

pub fn is_git_source(object: &Object) -> bool {
    object.is(SOURCE_GROUP, GIT)
}

pub fn find(deployer: &Object, reference: View, view: &ClusterView) -> Option<Object> {
    let [kind, namespace, name] = identity(deployer, reference);
    view.find(SOURCE_GROUP, kind, namespace, name)
}

/// The URL that the cluster's root is fetched from.
pub fn own_url(view: &ClusterView) -> Option<&'static str> {
    Some(own_source(view)?.text(&["spec", "url"]))
}

fn own_source(view: &ClusterView) -> Option<Object> {
    match view.root() {
        Some(root) => find(root, root.get(&["spec", "sourceRef"]), view).filter(is_git_source),
        None => view.find(SOURCE_GROUP, GIT, BOOTSTRAP_NAME, BOOTSTRAP_NAME),
    }
}

/// The kind, namespace and name of the source that a `deployer`'s `reference` names.
pub fn identity<'a>(deployer: &'a Object, reference: View<'a>) -> [&'a str; 3] {
    let namespace = reference.str_at("namespace").filter(|it| !it.is_empty()).unwrap_or(deployer.namespace());
    [reference.text_at(&["kind"]), namespace, reference.text_at(&["name"])]
}

/// The one field of its `ref` that counts.
fn revision(source: &Object) -> &'static str {
    let texts = ["commit", "name", "semver", "tag", "branch"].map(|key| source.text(&["spec", "ref", key]));
    let revision = texts.into_iter().find(|text| !text.is_empty()).unwrap_or("master");
    revision.trim_start_matches("refs/heads/").trim_start_matches("refs/tags/")
}

/// The paths that the cluster's Kustomizations and HelmReleases name in `source`.
fn paths_from(source: &Object, view: &ClusterView) -> Vec<String> {
    let mut paths = Vec::new();
    let deployers = [
        (view.list(GROUP, KIND), &["spec"][..], "path"),
        (view.list("helm.toolkit.fluxcd.io", "HelmRelease"), &["spec", "chart", "spec"], "chart"),
    ];
    for (deployers, keys, path_key) in deployers {
        for deployer in deployers {
            let spec = deployer.get(keys);
            if identity(&deployer, spec.get("sourceRef").unwrap_or(View::NULL))[2] == source.name() {
                paths.push(spec.text_at(&[path_key]).to_owned());
            }
        }
    }
    paths
}

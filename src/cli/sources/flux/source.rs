//! Which folder a Flux source stands for, if it is at hand.

use std::path::PathBuf;

use super::{GROUP, KIND};
use crate::cli::sources::{Cause, ClusterView, Object, Unread, without_credentials};
use crate::yaml::{Path, View};

/// The name of what `flux bootstrap` creates: its namespace, its source and that source's Secret.
pub const BOOTSTRAP_NAME: &str = "flux-system";
const SOURCE_GROUP: &str = "source.toolkit.fluxcd.io";
const GIT: &str = "GitRepository";

/// The root of the source that a `deployer`'s `reference` names.
pub fn source_folder(deployer: &Object, reference: View, view: &ClusterView) -> Result<PathBuf, Box<Unread>> {
    let [kind, namespace, name] = identity(deployer, reference);
    let source = find(deployer, reference, view);
    let url = source.as_ref().map_or("", |source| source.text(&["spec", "url"]));
    let unread = |reason: &str| {
        let place = deployer.place(&Path::from(["spec", "sourceRef"]));
        let unread = Unread::new(Cause::Source, &format!("{kind}/{namespace}/{name}"), place).because(reason);
        Box::new(Unread { repository: Some(without_credentials(url)).filter(|url| !url.is_empty()), ..unread })
    };
    if let Some(folder) = view.configured_repository(url) {
        return Ok(folder);
    } else if kind != GIT {
        return Err(unread("it is not a git repository"));
    }
    let own = own_source(view);
    let is_own = |source: &&Object| own.as_ref().is_some_and(|own| own.id() == source.id());
    let Some(source) = source.as_ref().filter(|source| name != BOOTSTRAP_NAME && !is_own(source)) else {
        return Ok(view.tree.root().to_owned());
    };
    let folder = view.repository(url, || paths_from(source, view)).ok_or_else(|| unread("it is another repository"))?;
    match own {
        Some(own) if revision(&own) != revision(source) => Err(unread("it follows another branch or tag")),
        _ => Ok(folder),
    }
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
        Some(root) => find(root, root.get(&["spec", "sourceRef"]), view),
        None => view.find(SOURCE_GROUP, GIT, BOOTSTRAP_NAME, BOOTSTRAP_NAME),
    }
}

fn identity<'a>(deployer: &'a Object, reference: View<'a>) -> [&'a str; 3] {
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
            if identity(&deployer, spec.get("sourceRef").unwrap_or(View::NULL)).join("/") == source.id() {
                paths.push(spec.text_at(&[path_key]).to_owned());
            }
        }
    }
    paths
}

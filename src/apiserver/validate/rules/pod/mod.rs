//! Pods and pod templates. A template is held to the rules of the Pod that it will become.

mod annotations;
mod containers;
mod dns;
mod env;
mod mounts;
mod probes;
mod resources;
mod scheduling;
mod security;
mod volume_plugins;
mod volumes;

use rustc_hash::FxHashSet;

pub use self::resources::{
    check_container_resource_name, check_resource_list, check_whole, is_container_resource, is_extended_resource,
    warn_of_fractional_bytes,
};
pub use self::scheduling::check_tolerations;
pub use self::volume_plugins::check_volume_plugins;
use crate::apiserver::validate::{Field, metadata};
use crate::kubernetes::NameRule;

pub fn check_pod(root: Field) {
    check_spec(root, None);
    check_as_created(root);
}

/// `claims` are a StatefulSet's `volumeClaimTemplates`, which its pods get as volumes.
pub fn check_template<'a>(template: Field<'a>, claims: Option<Field<'a>>) {
    metadata::check_labels_and_annotations(template.get("metadata"));
    check_spec(template, claims);
    check_as_created(template);
}

/// For a PodTemplate, of which no controller of Kubernetes makes pods.
pub fn check_unused_template(template: Field) {
    metadata::check_labels_and_annotations(template.get("metadata"));
    check_spec(template, None);
}

/// The names of the containers and init containers in a pod's `spec`, if all are known.
pub fn container_names(spec: Field<'_>) -> Option<FxHashSet<&str>> {
    let mut names = spec.get("containers").texts_at("name")?;
    names.extend(spec.get("initContainers").texts_at("name")?);
    Some(names)
}

/// The init containers, and then the others.
fn all_containers(spec: Field<'_>) -> impl Iterator<Item = Field<'_>> {
    spec.get("initContainers").items().chain(spec.get("containers").items())
}

fn check_spec<'a>(pod: Field<'a>, claims: Option<Field<'a>>) {
    let spec = pod.get("spec");
    if spec.is_absent() {
        return spec.missing("add it, with the pod's `containers`");
    }
    let volumes = volumes::check(spec.get("volumes"), claims);
    containers::check(spec, &volumes);
    resources::check_pod(spec);
    security::check_pod(spec);
    scheduling::check(spec, pod.at(&["metadata", "labels"]));
    dns::check(spec);
    annotations::check(pod.at(&["metadata", "annotations"]), spec);

    let account = spec.get("serviceAccountName");
    let account = if account.is_unset() { spec.get("serviceAccount") } else { account };
    account.check_name(NameRule::Subdomain);
    spec.get("runtimeClassName").check_written_name(NameRule::Subdomain);
    spec.get("activeDeadlineSeconds").check_between(1, i32::MAX.into());
    spec.get("ephemeralContainers").forbid("in a manifest, since only `kubectl debug` adds them");
    for gate in spec.get("readinessGates").items() {
        gate.get("conditionType").check_name(NameRule::LabelKey);
    }
    for secret in spec.get("imagePullSecrets").items() {
        if secret.get("name").is_unset() {
            secret.warn("names no Secret; give it a `name`, or remove it");
        }
    }
}

/// What the server refuses in a Pod, and lets pass in a template.
fn check_as_created(pod: Field) {
    let spec = pod.get("spec");
    for container in all_containers(spec) {
        container.get("image").check_text(|image| image.trim() == image, "it without white space at its ends");
    }
    if spec.get("nodeName").is_set() {
        spec.get("schedulingGates").forbid("in a pod that has a `nodeName`");
    }
}

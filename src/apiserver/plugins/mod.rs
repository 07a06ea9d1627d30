//! The server's own mutating plugins. They work on a decoded view, and nothing that they add is written.

mod classes;
mod service_account;
mod tolerations;

use serde_json::Value as Json;

use self::classes::with_class_fields;
use super::decode::defaults::fill;
use super::decode::{self, containers_mut};
use super::{ClassKind, ClassName, Cluster, Operation, Placement, Request};

/// Whether they can change an object of the request's kind.
pub fn apply_to(request: &Request) -> bool {
    !ClassKind::named_by(request).is_empty()
}

/// Runs the plugins in the server's order. A second run adds only what a mutation since then calls for.
///
/// The error is the refusal of a pod that contradicts its class. The view has all the other changes even then.
pub fn mutate<'a>(cluster: &Cluster<'a>, request: &Request<'a>, view: &mut Json) -> Result<(), String> {
    let Some(placement) = placement_of(request, view) else { return Ok(()) };
    if request.is("", "Pod") {
        let defaults = decode::amounts(&cluster.namespace(placement).container_defaults.first);
        for container in containers_mut(&mut view["spec"]) {
            if let Some(Json::Object(resources)) = container.get_mut("resources") {
                fill(resources, &defaults);
            }
        }
        service_account::apply(cluster, placement, &mut view["spec"]);
        tolerations::add_defaults(&mut view["spec"]);
    }
    let mut verdict = Ok(());
    for &kind in ClassKind::named_by(request) {
        verdict = verdict.and(classes::apply(cluster, kind, view));
    }
    verdict
}

/// Adds what comes after the mutating policies and before validation: a Capsule Tenant's default classes, which
/// its webhook gives, and since Kubernetes 1.37 a pod's own requests and limits.
pub fn finish<'a>(cluster: &Cluster<'a>, request: &Request<'a>, view: &mut Json) {
    let Some(placement) = placement_of(request, view) else { return };
    for &kind in ClassKind::named_by(request) {
        classes::apply_default_of_tenant(cluster, kind, &cluster.namespace(placement), view);
    }
    let version = cluster.package.kubernetes_version();
    if request.is("", "Pod") && version.is_at_least(37) {
        decode::fill_in_pod_level(view, version);
    }
}

/// The keys of `view`'s `spec` whose values only the cluster knows, each with how a message names the reason.
pub fn unknown_fields(cluster: &Cluster, request: &Request, view: &Json) -> Vec<(&'static str, String)> {
    let mut unknown = Vec::new();
    for &kind in ClassKind::named_by(request) {
        let absent = |name| format!("the {} {name:?} ({})", kind.kind(), cluster.package.how_to_add());
        let (keys, reason): (&[_], _) =
            with_class_fields(view, |object| match (kind, cluster.class_name(kind, object)) {
                (ClassKind::Priority, Ok(class @ ClassName::Named(name))) if cluster.priority(class) == Ok(None) => {
                    (&["priority", "preemptionPolicy"][..], absent(name.to_owned()))
                }
                (ClassKind::Runtime, Ok(ClassName::Named(name))) if matches!(cluster.class(kind, name), Ok(None)) => {
                    (&["overhead"][..], absent(name.to_owned()))
                }
                (ClassKind::Storage, Ok(ClassName::Unknown)) => {
                    (&["storageClassName"][..], "which default StorageClass is the newest (keep one)".to_owned())
                }
                (ClassKind::Ingress, Ok(ClassName::Unknown)) => {
                    (&["ingressClassName"][..], "which default IngressClass is the newest (keep one)".to_owned())
                }
                _ => (&[][..], String::new()),
            });
        unknown.extend(keys.iter().filter(|key| view["spec"][key].is_null()).map(|key| (*key, reason.clone())));
    }
    unknown
}

/// Takes out the list entries that [`mutate`] adds. `written` is the Pod as the user wrote it, whose own entries stay.
pub fn remove_entries(cluster: &Cluster, pod: &mut Json, written: &Json) {
    let Some(spec) = pod.get_mut("spec") else { return };
    service_account::remove_token(spec, &written["spec"]);
    let of_class = classes::runtime_class(cluster, spec)["scheduling"]["tolerations"].clone();
    tolerations::remove_added(spec, &written["spec"], &of_class);
}

/// `None` if the plugins have no work in `request`.
fn placement_of<'a>(request: &Request<'a>, view: &Json) -> Option<Placement<'a>> {
    Placement::of(request).filter(|_| request.operation == Operation::Create && view["spec"].is_object())
}

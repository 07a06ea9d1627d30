//! Whether the cluster serves a resource's `apiVersion` and kind, and with which schema.

use super::checks::alternatives;
use super::field::Field;
use super::violation::Reason;
use crate::kubernetes::{Kind, KubernetesVersion, Schema, Served, preferred_version, served};
use crate::resource::{Resource, api_group};
use crate::suggest::nearest;
use crate::yaml::{Shape, View};

/// Reports a built-in kind that is not served, or not for long. Gives its schema if it is served, which is
/// [`Schema::UNDEFINED`] for a kind that is not built in.
pub fn check_built_in(root: Field, resource: &Resource) -> Option<Schema<'static>> {
    let (api_version, kind, version) = (resource.api_version(), resource.kind(), root.version());
    let field = root.get("apiVersion");
    let replacement = || match preferred_version(kind, version) {
        Some(other) => format!("write {other}, and check the fields against that version"),
        None if kind == "PodSecurityPolicy" => "remove it, and label the Namespaces for Pod Security".to_owned(),
        None => "remove the resource".to_owned(),
    };
    let (reason, message) = match served(api_version, kind, version) {
        Served::NotBuiltIn => return Some(Schema::UNDEFINED),
        Served::Yes if kind == "Endpoints" && version.is_at_least(33) => {
            (Reason::Deprecated, "Endpoints is deprecated; write an EndpointSlice of discovery.k8s.io/v1".to_owned())
        }
        // There is nothing to move to yet.
        Served::Until(_) if preferred_version(kind, version) == Some(api_version) => {
            return Schema::built_in(api_version, kind);
        }
        Served::Yes => return Schema::built_in(api_version, kind),
        Served::Until(end) => {
            (Reason::Deprecated, format!("Kubernetes {end} removes {kind} from {api_version}; {}", replacement()))
        }
        Served::RemovedIn(end) => {
            (Reason::RemovedApi, format!("Kubernetes {end} removed {kind} from {api_version}; {}", replacement()))
        }
        Served::NotBefore(start) => {
            let message =
                format!("{api_version} has {kind} from Kubernetes {start}, not in {version}; {}", replacement());
            (Reason::UnknownKind, message)
        }
        // A later Kubernetes than we know may have it.
        Served::Never if version > KubernetesVersion::NEWEST && Kind::all().any(|it| it.group == resource.group()) => {
            return Some(Schema::UNDEFINED);
        }
        Served::Never => {
            report_unknown_kind(root, resource);
            return None;
        }
    };
    field.report(reason, message);
    (reason == Reason::Deprecated).then(|| Schema::built_in(api_version, kind).unwrap_or(Schema::UNDEFINED))
}

fn report_unknown_kind(root: Field, resource: &Resource) {
    let (api_version, kind) = (resource.api_version(), resource.kind());
    let preferred = preferred_version(kind, root.version());
    if api_version.is_empty() {
        return root.get("apiVersion").expected(preferred.unwrap_or("the kind's group and version"));
    }
    if let Some(right) = preferred {
        let message = format!("{kind} is not served in {api_version}; write {right}");
        return root.get("apiVersion").report(Reason::UnknownKind, message);
    }
    let in_group = Kind::all().filter(|known| known.group == api_group(api_version)).map(|known| known.name);
    let cased = Kind::all().map(|known| known.name).find(|name| name.eq_ignore_ascii_case(kind));
    let fix = match cased.or_else(|| nearest(kind, in_group, 2)) {
        Some(name) => format!("write {name}"),
        None => "correct the kind, or the group and version".to_owned(),
    };
    root.get("kind").report(Reason::UnknownKind, format!("Kubernetes has no kind {kind:?} in {api_version}; {fix}"));
}

/// Whether a CRD says which versions it serves, as a stub need not.
pub fn lists_versions(definition: &Resource) -> bool {
    definition.version() == "v1"
        && definition.root().view().below(&["spec", "versions"]).is_some_and(|it| it.item(0).is_some())
}

/// Reports a version that a kind's `definitions` do not serve, or deprecate. Gives its entry in the first that does.
pub fn check_defined<'a>(root: Field, resource: &Resource, definitions: &[&Resource<'a>]) -> Option<View<'a>> {
    let (kind, version) = (resource.kind(), resource.version());
    let entries = || definitions.iter().flat_map(|definition| definition.at(["spec", "versions"]).view().items());
    let has = |entry: View, key, value| entry.get(key).is_some_and(|it| it.shape() == Shape::Bool(value));
    // A stub need not say that it serves a version.
    let is_served = |entry: &View| !has(*entry, "served", false);
    let is_named = |entry: &View| entry.str_at("name") == Some(version);
    let replacement = || {
        let current = entries().filter(is_served).filter(|&entry| !has(entry, "deprecated", true));
        let mut names: Vec<_> = current.map(|it| format!("{}/{}", resource.group(), it.text_at(&["name"]))).collect();
        names.sort();
        names.dedup();
        if names.is_empty() {
            "see its operator's manual".to_owned()
        } else {
            format!("write {}", alternatives(&names))
        }
    };
    let field = root.get("apiVersion");
    let Some(entry) = entries().filter(is_named).find(is_served) else {
        let reason = if entries().any(|entry| is_named(&entry)) { Reason::RemovedApi } else { Reason::UnknownKind };
        field.report(reason, format!("the CRD of {kind} does not serve {version}; {}", replacement()));
        return None;
    };
    if has(entry, "deprecated", true) {
        field.report(Reason::Deprecated, format!("the CRD of {kind} deprecates {version}; {}", replacement()));
    }
    Some(entry)
}

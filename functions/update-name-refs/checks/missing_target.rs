//! Reporting references to what the package lacks.

use rustc_hash::FxHashSet;

use crate::functions::update_name_refs::codes::MISSING_TARGET;
use crate::functions::update_name_refs::names::{Named, Names};
use crate::functions::update_name_refs::references::NameRef;
use crate::kubernetes::Kinds;
use crate::{Problem, Severity};

pub struct MissingTargets<'a> {
    severity: Severity,
    kinds: &'a Kinds<'a>,
    /// The Secrets that controllers will make, by name and namespace. No namespace is any.
    promised: FxHashSet<(&'a str, Option<&'a str>)>,
    promised_names: FxHashSet<&'a str>,
}

impl<'a> MissingTargets<'a> {
    pub fn new(severity: Severity, names: &Names<'a>, kinds: &'a Kinds<'a>) -> Self {
        let mut promised = FxHashSet::default();
        for named in names.resources() {
            if let Some(name) = named.resource.at(["status", "binding"]).str_at("name") {
                promised.insert((name, None));
            }
            if let Some(name) = requested_secret(named) {
                promised.insert((name, named.namespace));
            }
        }
        Self { severity, kinds, promised_names: promised.iter().map(|&(name, _)| name).collect(), promised }
    }

    /// The problem with a reference that has no target, unless it needs none in the package.
    pub fn problem(
        &self,
        reference: &NameRef<'a>,
        referrer: &Named<'a>,
        suggest: impl FnOnce() -> Option<&'a str>,
    ) -> Option<Problem> {
        let wanted = &reference.wanted;
        let reach = wanted.reach(referrer);
        let mut targets = wanted.kinds.iter().filter_map(|target| target.kind);
        if reference.is_optional || targets.any(|kind| self.needs_no_manifest(kind, wanted.name, reach)) {
            return None;
        }
        let is_cluster = |kind| self.kinds.is_cluster(None, kind);
        let is_namespaced = !wanted.kinds.iter().all(|target| target.kind.is_some_and(is_cluster));
        let namespace = if is_namespaced && !wanted.is_for_cluster_scope() { reach } else { None };
        let place = namespace.map(|namespace| format!(" in the namespace {namespace:?}")).unwrap_or_default();
        let fix = match suggest() {
            Some(nearest) => format!("did you mean {nearest:?}?"),
            None => "add it, or a local-config stub if it lives elsewhere".to_owned(),
        };
        let message = format!("the package has no {}{place}; {fix}", wanted.label());
        let problem = reference.field.error(MISSING_TARGET, message).with_severity(self.severity);
        Some(problem.about_missing_one_of(&wanted.kind_names(), namespace, wanted.name))
    }

    fn needs_no_manifest(&self, kind: &str, name: &'a str, reach: Option<&'a str>) -> bool {
        match kind {
            "ServiceAccount" | "AppProject" => name == "default",
            "ConfigMap" => name == "kube-root-ca.crt",
            "Role" => name == "extension-apiserver-authentication-reader",
            "ClusterRole" => matches!(name, "cluster-admin" | "admin" | "edit" | "view") || name.starts_with("system:"),
            "PriorityClass" => matches!(name, "system-cluster-critical" | "system-node-critical"),
            "Secret" if reach.is_none() => self.promised_names.contains(name),
            "Secret" => self.promised.contains(&(name, reach)) || self.promised.contains(&(name, None)),
            _ => false,
        }
    }
}

/// A Secret that this resource makes or fills, though the function does not follow it as a made Secret.
fn requested_secret<'a>(named: &Named<'a>) -> Option<&'a str> {
    let text = |keys: &[&str]| named.resource.at(keys).as_str().filter(|name| !name.is_empty());
    match (named.resource.group(), named.resource.kind()) {
        ("cert-manager.io", "Issuer" | "ClusterIssuer") => text(&["spec", "acme", "privateKeySecretRef", "name"]),
        ("external-secrets.io", "ExternalSecret") => text(&["spec", "target", "name"]).or(Some(named.name)),
        _ => None,
    }
}

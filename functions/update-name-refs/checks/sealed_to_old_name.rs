//! A SealedSecret is encrypted for its name and namespace, and its controller opens it under no other.

use crate::Problem;
use crate::functions::update_name_refs::codes::SEALED_TO_OLD_NAME;
use crate::functions::update_name_refs::names::{Named, is_sealed_secret};
use crate::functions::update_name_refs::references::Address;

pub fn problem(named: &Named) -> Option<Problem> {
    let resource = named.resource;
    if !is_sealed_secret(resource) || resource.is_stub() {
        return None;
    }
    let is_set = |scope| resource.annotation(&format!("sealedsecrets.bitnami.com/{scope}")) == Some("true");
    if is_set("cluster-wide") {
        return None;
    }
    let first = resource.kustomize_history().ok()?.first().copied();
    let old_name = first.map_or(resource.name(), |first| first.name);
    // kustomize notes `default` for no namespace too, and a resource that has none yet has not been moved.
    let old_namespace = named.own_namespace().and(named.first_namespace.or(resource.known_namespace()));
    // kubeseal copies what it has sealed for into the template. A base may be sealed for what its overlay makes of it.
    let template = resource.at(["spec", "template", "metadata"]);
    let has_other_name =
        old_name != named.name && template.str_at("name") != Some(named.name) && !is_set("namespace-wide");
    let has_other_namespace =
        old_namespace.is_some() && old_namespace != named.namespace && template.str_at("namespace") != named.namespace;
    if !has_other_name && !has_other_namespace {
        return None;
    }
    let old = Address { namespace: old_namespace.or(named.own_namespace()), name: old_name }.to_string();
    let new = Address { namespace: named.own_namespace(), name: named.name }.to_string();
    let message = format!("this was sealed for {old:?}, and cannot be opened as {new:?}; seal it again with kubeseal");
    let key = if has_other_name { "name" } else { "namespace" };
    Some(resource.at(["metadata", key]).warning(SEALED_TO_OLD_NAME, message))
}

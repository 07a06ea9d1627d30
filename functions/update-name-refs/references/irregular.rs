//! Kubernetes' own references that no row can describe, because other fields decide what they name.

use std::iter::successors;

use rustc_hash::FxHashSet;

use super::reference::{Certainty, NameRef, Spelling, group_in, stated_at};
use super::target_kind::TargetKind;
use crate::functions::update_name_refs::names::{MOST_SCANNED, Named, Names};
use crate::kubernetes::Kinds;
use crate::{Cursor, Resource};

const ADMISSION: &str = "admissionregistration.k8s.io";

/// What follows a class's name in a quota's key.
const QUOTA_KEYS: [(&str, &str); 2] =
    [(".storageclass.storage.k8s.io/", "StorageClass"), (".deviceclass.resource.k8s.io/", "DeviceClass")];

pub fn add<'a>(referrer: &Named<'a>, names: &Names<'a>, kinds: &Kinds, found: &mut Vec<NameRef<'a>>) {
    let resource = referrer.resource;
    add_owners(resource, found);
    match (resource.group(), resource.kind()) {
        ("", "ResourceQuota") => add_quota(resource, found),
        ("apps", "StatefulSet") => excuse_replaced_volumes(resource, found),
        // Its own name names its Service, unless it has been given another name on purpose.
        ("", "Endpoints") if !referrer.is_renamed() && !resource.is_stub() => {
            found.extend(name_in(&resource.at(["metadata"]), TargetKind::implied("Service")));
        }
        (ADMISSION, "ValidatingAdmissionPolicyBinding" | "MutatingAdmissionPolicyBinding") => {
            found.extend(parameters(resource, names, kinds));
        }
        _ => {}
    }
}

fn name_in<'a>(map: &Cursor<'a>, target: TargetKind<'a>) -> Option<NameRef<'a>> {
    Some(NameRef::new(map.get("name"), map.view(), target, stated_at(map.view(), "name")?))
}

/// The kind that a map's `kind` and `apiVersion` give.
fn kind_in<'a>(map: &Cursor<'a>) -> Option<TargetKind<'a>> {
    Some(TargetKind::stated(group_in(map.view()), stated_at(map.view(), "kind")?))
}

fn add_owners<'a>(resource: &Resource<'a>, found: &mut Vec<NameRef<'a>>) {
    if resource.root().view().below(&["metadata", "ownerReferences"]).is_none() {
        return;
    }
    for owner in resource.at(["metadata", "ownerReferences"]).items() {
        if let Some(reference) = kind_in(&owner).and_then(|kind| name_in(&owner, kind)) {
            // A uid means one live object, which a rename does not carry along.
            let has_uid = stated_at(owner.view(), "uid").is_some();
            found.push(if has_uid { reference.with_certainty(Certainty::Possible) } else { reference });
        }
    }
}

/// The controller replaces a volume that has the name of a claim template, so what it names need not exist.
fn excuse_replaced_volumes(set: &Resource, found: &mut [NameRef]) {
    let templates = set.at(["spec", "volumeClaimTemplates"]).items();
    let claims: FxHashSet<_> = templates.filter_map(|template| template.get("metadata").str_at("name")).collect();
    let volumes = set.at(["spec", "template", "spec", "volumes"]).items();
    let is_replaced = |volume: &Cursor| volume.str_at("name").is_some_and(|name| claims.contains(name));
    let replaced: FxHashSet<_> = volumes.filter(is_replaced).map(|volume| volume.path().clone()).collect();
    if replaced.is_empty() {
        return;
    }
    for reference in found {
        let mut paths = successors(Some(reference.field.path()), |path| path.parent());
        reference.is_optional |= paths.any(|path| replaced.contains(path));
    }
}

fn add_quota<'a>(quota: &Resource<'a>, found: &mut Vec<NameRef<'a>>) {
    let hard = quota.at(["spec", "hard"]);
    for (key, field) in hard.entries() {
        for (ending, kind) in QUOTA_KEYS {
            if let Some((class, _)) = key.split_once(ending) {
                let reference = NameRef::new(field.clone(), hard.view(), TargetKind::implied(kind), class);
                found.push(NameRef { spelling: Spelling::InKey, ..reference });
            }
        }
    }
    for expression in quota.at(["spec", "scopeSelector", "matchExpressions"]).items() {
        let Some(kind @ ("PriorityClass" | "VolumeAttributesClass")) = expression.str_at("scopeName") else { continue };
        for value in expression.get("values").items() {
            if let Some(name) = value.as_str() {
                found.push(NameRef::new(value, expression.view(), TargetKind::implied(kind), name));
            }
        }
    }
}

/// A binding's `paramRef`, whose kind is its policy's `paramKind`.
fn parameters<'a>(binding: &Resource<'a>, names: &Names<'a>, kinds: &Kinds) -> Option<NameRef<'a>> {
    let policy_name = binding.at(["spec"]).str_at("policyName")?;
    // Many bearers are copies of one base, and agree in their `paramKind`.
    let policies = names.bearers(binding.kind().strip_suffix("Binding"), policy_name, None).take(MOST_SCANNED);
    let policy = policies.filter(|it| it.group() == ADMISSION).min_by_key(|it| it.name != policy_name)?;
    let kind = kind_in(&policy.resource.at(["spec", "paramKind"]))?;
    let reference = name_in(&binding.at(["spec", "paramRef"]), kind)?.with_namespace_at("namespace");
    // With no namespace, it means one in the namespace of each request.
    let is_one = reference.wanted.namespace.is_some() || kind.is_cluster(kinds);
    Some(if is_one { reference } else { reference.with_certainty(Certainty::Possible) })
}

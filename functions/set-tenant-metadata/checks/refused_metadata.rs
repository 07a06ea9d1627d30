//! Rendered labels and annotations that a Tenant's rules make Capsule refuse.

use std::collections::BTreeMap;

use crate::functions::set_tenant_metadata::codes::REFUSED_METADATA;
use crate::functions::set_tenant_metadata::metadata::{Field, is_tool_key};
use crate::functions::set_tenant_metadata::tenant::Tenant;
use crate::functions::set_tenant_metadata::wanted::{Check, Place, Policy};
use crate::{Cursor, Draft, Outcome};

/// Capsule does not check its own keys. These are under `capsule.clastix.io/`.
const OLDER_LABELS: [&str; 7] =
    ["tenant", "managed-by", "resources", "limit-range", "network-policy", "resource-quota", "role-binding"];
const OLDER_ANNOTATIONS: [&str; 5] = [
    "ingress-classes",
    "storage-classes",
    "allowed-registries",
    "forbidden-namespace-labels",
    "forbidden-namespace-annotations",
];
/// And these are under `projectcapsule.dev/`.
const NEWER_LABELS: [&str; 11] = [
    "tenant",
    "managed-by",
    "created-by",
    "name",
    "pool",
    "freeze",
    "promote",
    "cordoned",
    "custom-resources",
    "global-resource-quota",
    "rule-quota",
];

/// One key that Capsule would refuse.
struct Refusal<'d> {
    at: Cursor<'d>,
    /// What the tenant does with the key, in which rule, and the fix.
    verb: String,
    rule: String,
    fix: &'static str,
    /// Each map of the resource in which it is so.
    maps: Vec<String>,
}

/// Gives one warning for each key, whether it is refused on the resource, on its pods or on both.
pub fn check(draft: &Draft, places: &[Place], tenant: &Tenant, outcome: &Outcome) {
    let mut refusals: BTreeMap<(Field, &str), Refusal> = BTreeMap::new();
    for place in places {
        let Some(policy) = &place.wanted.policy else { continue };
        let holder = draft.at(place.holder.path());
        let manager = Field::Labels.of(&holder).str_at("projectcapsule.dev/managed-by");
        if policy.checks.is_empty() || matches!(manager, Some("controller" | "resources")) {
            continue;
        }
        for field in Field::BOTH {
            let map = field.of(&holder);
            for (key, refusal) in
                missing_keys(policy, field, &map).into_iter().chain(refused_values(policy, field, &map))
            {
                let (maps, path) = (&mut refusals.entry((field, key)).or_insert(refusal).maps, map.path().to_string());
                if maps.last() != Some(&path) {
                    maps.push(path);
                }
            }
        }
    }
    for ((field, key), Refusal { at, verb, rule, fix, maps }) in refusals {
        let message = format!(
            "tenant {:?} {verb} the {} {key:?} in {}, so Capsule would refuse it; {fix}, or change the Tenant's {rule}",
            tenant.name,
            field.noun(),
            maps.join(" and "),
        );
        outcome.report(at.warning(REFUSED_METADATA, message));
    }
}

impl<'d> Refusal<'d> {
    fn new(at: Cursor<'d>, check: &Check, verb: String, fix: &'static str) -> Self {
        Self { at, verb, rule: check.rule.source.path().to_string(), fix, maps: Vec::new() }
    }
}

fn missing_keys<'d>(policy: &Policy<'d>, field: Field, map: &Cursor<'d>) -> Vec<(&'d str, Refusal<'d>)> {
    let mut missing = Vec::new();
    for check in &policy.checks {
        let rule = check.rule;
        if rule.field != field || !rule.is_required || !check.is_allowing || is_unchecked(policy, field, rule.key) {
            continue;
        }
        let present = map.keys().filter(|key| !is_capsules(field, key) && !is_tool_key(key));
        if !present.chain(policy.declined[field].keys().copied()).any(|key| rule.covers(key)) {
            missing.push((rule.key, Refusal::new(map.clone(), check, "requires".to_owned(), "add it")));
        }
    }
    missing
}

fn refused_values<'d>(policy: &Policy, field: Field, map: &Cursor<'d>) -> Vec<(&'d str, Refusal<'d>)> {
    let mut refused = Vec::new();
    for (key, entry) in map.entries().filter(|(key, _)| !is_unchecked(policy, field, key)) {
        let value = entry.spelling().unwrap_or_default();
        if value.is_empty() {
            continue;
        }
        let is_for_key = |check: &&Check| check.rule.field == field && check.rule.covers(key);
        let last_first: Vec<&Check> = policy.checks.iter().rev().filter(is_for_key).collect();
        let lists_allowed = |check: &&&Check| check.is_allowing && !check.rule.values.is_empty();
        let (check, verb) = match last_first.iter().find(|check| check.matches(value)) {
            Some(check) if check.is_allowing => continue,
            Some(check) => (check, "denies"),
            None if let Some(check) = last_first.iter().find(lists_allowed) => (check, "does not allow"),
            None => continue,
        };
        refused.push((key, Refusal::new(entry, check, format!("{verb} {value:?} for"), "write another value")));
    }
    refused
}

/// Whether Capsule skips the key, or the package cannot tell what becomes of it.
fn is_unchecked(policy: &Policy, field: Field, key: &str) -> bool {
    is_tool_key(key)
        || is_capsules(field, key)
        || policy.declined[field].contains_key(key)
        || policy.doubtful_checks.iter().any(|rule| rule.field == field && (rule.key == key || rule.covers(key)))
}

fn is_capsules(field: Field, key: &str) -> bool {
    let (prefix, name) = key.split_once('/').unwrap_or((key, ""));
    match (field, prefix) {
        (Field::Labels, "capsule.clastix.io") => OLDER_LABELS.contains(&name),
        (Field::Labels, "projectcapsule.dev") => NEWER_LABELS.contains(&name),
        (Field::Labels, _) => matches!(key, "kubernetes.io/metadata.name" | "owner.projectcapsule.dev/promote"),
        (Field::Annotations, "capsule.clastix.io") => {
            name == "protected" || OLDER_ANNOTATIONS.contains(&name.strip_suffix("-regexp").unwrap_or(name))
        }
        (Field::Annotations, "quota.resources.capsule.clastix.io" | "used.resources.capsule.clastix.io") => true,
        (Field::Annotations, _) => {
            matches!(key, "projectcapsule.dev/release" | "reconcile.projectcapsule.dev/requestedAt")
        }
    }
}

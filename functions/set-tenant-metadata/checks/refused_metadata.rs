//! Rendered labels and annotations that a Tenant's rules make Capsule refuse.

use std::collections::BTreeMap;

use super::capsule_keys::is_capsules;
use crate::functions::set_tenant_metadata::codes::REFUSED_METADATA;
use crate::functions::set_tenant_metadata::metadata::Field;
use crate::functions::set_tenant_metadata::tenant::Tenant;
use crate::functions::set_tenant_metadata::wanted::{Check, Place, Policy};
use crate::resource::is_tool_annotation;
use crate::{Cursor, Draft, Outcome};

/// One key that Capsule would refuse.
struct RefusedKey<'d> {
    key: &'d str,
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
    let mut refusals: BTreeMap<(Field, &str), RefusedKey> = BTreeMap::new();
    for place in places {
        let Some(policy) = &place.wanted.policy else { continue };
        let holder = draft.at(place.holder.path());
        let manager = Field::Labels.of(&holder).str_at("projectcapsule.dev/managed-by");
        if policy.checks.is_empty() || matches!(manager, Some("controller" | "resources")) {
            continue;
        }
        for field in Field::BOTH {
            let map = field.of(&holder);
            for refused in missing_keys(policy, field, &map).into_iter().chain(refused_values(policy, field, &map)) {
                let maps = &mut refusals.entry((field, refused.key)).or_insert(refused).maps;
                let path = map.path().to_string();
                if maps.last() != Some(&path) {
                    maps.push(path);
                }
            }
        }
    }
    for ((field, _), RefusedKey { key, at, verb, rule, fix, maps }) in refusals {
        let message = format!(
            "tenant {:?} {verb} the {} {key:?} in {}, so Capsule would refuse it; {fix}, or change the Tenant's {rule}",
            tenant.name,
            field.noun(),
            maps.join(" and "),
        );
        outcome.report(at.warning(REFUSED_METADATA, message));
    }
}

impl<'d> RefusedKey<'d> {
    fn new(key: &'d str, at: Cursor<'d>, check: &Check, verb: String, fix: &'static str) -> Self {
        Self { key, at, verb, rule: check.rule.source.path().to_string(), fix, maps: Vec::new() }
    }
}

fn missing_keys<'d>(policy: &Policy<'d>, field: Field, map: &Cursor<'d>) -> Vec<RefusedKey<'d>> {
    let mut missing = Vec::new();
    for check in &policy.checks {
        let rule = check.rule;
        if rule.field != field || !rule.is_required || !check.is_allowing || is_unchecked(policy, field, rule.key) {
            continue;
        }
        let present = map.keys().filter(|key| !is_capsules(field, key) && !is_tool_annotation(key));
        if !present.chain(policy.declined[field].keys().copied()).any(|key| rule.covers(key)) {
            missing.push(RefusedKey::new(rule.key, map.clone(), check, "requires".to_owned(), "add it"));
        }
    }
    missing
}

fn refused_values<'d>(policy: &Policy, field: Field, map: &Cursor<'d>) -> Vec<RefusedKey<'d>> {
    let mut refused = Vec::new();
    for (key, entry) in map.entries() {
        let value = entry.spelling().unwrap_or_default();
        if value.is_empty() || is_unchecked(policy, field, key) {
            continue;
        }
        if let Some(check) = refusing_check(policy, field, key, value) {
            let verb = if check.is_allowing { "does not allow" } else { "denies" };
            refused.push(RefusedKey::new(key, entry, check, format!("{verb} {value:?} for"), "write another value"));
        }
    }
    refused
}

/// The last check that matches `value` decides. If none does, a list of allowed values refuses it.
fn refusing_check<'p>(policy: &'p Policy, field: Field, key: &str, value: &str) -> Option<&'p Check<'p>> {
    let mut last_allow_list = None;
    for check in policy.checks.iter().rev() {
        if check.rule.field != field || !check.rule.covers(key) {
            continue;
        }
        if check.matches(value) {
            return if check.is_allowing { None } else { Some(check) };
        }
        if last_allow_list.is_none() && check.is_allowing && !check.rule.values.is_empty() {
            last_allow_list = Some(check);
        }
    }
    last_allow_list
}

/// Whether Capsule skips the key, or the package cannot tell what becomes of it.
fn is_unchecked(policy: &Policy, field: Field, key: &str) -> bool {
    is_tool_annotation(key)
        || is_capsules(field, key)
        || policy.declined[field].contains_key(key)
        || policy.doubtful_checks.iter().any(|rule| rule.field == field && (rule.key == key || rule.covers(key)))
}

//! The keys that Capsule would refuse or delete.

use crate::functions::set_tenant_metadata::codes::{FORBIDDEN_KEY, UNMANAGED_KEYS};
use crate::functions::set_tenant_metadata::metadata::{Block, Field, is_reserved, name_keys};
use crate::functions::set_tenant_metadata::tenant::{Forbidden, Tenant};
use crate::resource::is_tool_annotation;
use crate::{Cursor, Outcome};

/// Capsule refuses a Service with a forbidden key whoever applies it, even for a key of the Tenant's own.
pub fn check_service(rendered: &Cursor, wanted: &Block, tenant: &Tenant, outcome: &Outcome) {
    for field in Field::BOTH.into_iter().filter(|&field| !tenant.forbidden_on_services[field].is_empty()) {
        let map = field.of(rendered);
        for key in map.keys().filter(|key| tenant.forbidden_on_services[field].forbids(key)) {
            let is_tenants = wanted[field].contains_key(key);
            let message = format!(
                "tenant {:?} forbids the {} {key:?}, so Capsule would refuse this Service; \
                 remove it{}, or allow it in serviceOptions.{}",
                tenant.name,
                field.noun(),
                if is_tenants { " from the Tenant's additionalMetadata or rules" } else { "" },
                Forbidden::key(field),
            );
            outcome.report(map.get(key).error(FORBIDDEN_KEY, message));
        }
    }
}

/// Warns of the user's keys that Capsule would not let stand on a Namespace.
pub fn check_namespace(rendered: &Cursor, wanted: &Block, tenant: &Tenant, outcome: &Outcome) {
    let mut unmanaged = Vec::new();
    for field in Field::BOTH {
        let map = field.of(rendered);
        let is_users =
            |key: &&str| !wanted[field].contains_key(*key) && !is_reserved(field, key) && !is_tool_annotation(key);
        let users: Vec<&str> = map.keys().filter(is_users).collect();
        for key in users.iter().filter(|key| tenant.forbidden_on_namespaces[field].forbids(key)) {
            let message = format!(
                "tenant {:?} forbids the {} {key:?}, so Capsule would refuse this Namespace from the tenant's users; \
                 remove it, or allow it in namespaceOptions.{}",
                tenant.name,
                field.noun(),
                Forbidden::key(field),
            );
            outcome.report(map.get(key).warning(FORBIDDEN_KEY, message));
        }
        if tenant.is_managed_only && !users.is_empty() {
            unmanaged.push(name_keys(field, users));
        }
    }
    if !unmanaged.is_empty() {
        let message = format!(
            "tenant {:?} has managedMetadataOnly, so Capsule would delete the {}; \
             move each to the Tenant's namespaceOptions, or remove it",
            tenant.name,
            unmanaged.join(" and the "),
        );
        outcome.report(rendered.get("metadata").warning(UNMANAGED_KEYS, message));
    }
}

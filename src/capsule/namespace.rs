//! The Tenant that a Namespace names.

use super::tenants::TENANT;
use crate::resource::{Cursor, Problem, Resource, api_group};

pub(crate) const TENANT_LABEL: &str = "capsule.clastix.io/tenant";

/// A Namespace's word for its Tenant.
pub(crate) struct TenantReference<'a> {
    pub name: &'a str,
    /// Where the Namespace says so.
    pub field: Cursor<'a>,
    /// Whether that is the label, and not an owner reference.
    pub is_label: bool,
}

/// The Tenant that `namespace` names in its label, or else in the first of its `ownerReferences` that is a Tenant.
pub(crate) fn tenant_of<'a>(namespace: &Resource<'a>) -> Result<Option<TenantReference<'a>>, Problem> {
    let labels = namespace.at(["metadata", "labels"]);
    let field = labels.get(TENANT_LABEL);
    // Kubernetes reads a label with no value as an empty one.
    let name = field.string()?.unwrap_or_default();
    if labels.has(TENANT_LABEL) {
        return Ok(Some(TenantReference { name, field, is_label: true }));
    }
    for owner in namespace.at(["metadata", "ownerReferences"]).list()?.items() {
        let group = api_group(owner.get("apiVersion").string()?.unwrap_or_default());
        if (group, owner.get("kind").string()?.unwrap_or_default()) == TENANT {
            let field = owner.get("name");
            return Ok(Some(TenantReference { name: field.string()?.unwrap_or_default(), field, is_label: false }));
        }
    }
    Ok(None)
}

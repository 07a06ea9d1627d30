//! The Tenant that a Namespace names.

use crate::resource::{Cursor, Problem, Resource};

pub(crate) const TENANT_LABEL: &str = "capsule.clastix.io/tenant";

/// A Namespace's word for its Tenant.
pub(crate) struct TenantReference<'a> {
    pub name: &'a str,
    /// Where the Namespace says so.
    pub field: Cursor<'a>,
}

/// The Tenant that `namespace` names, if any.
pub(crate) fn tenant_of<'a>(namespace: &Resource<'a>) -> Result<Option<TenantReference<'a>>, Problem> {
    let labels = namespace.at(["metadata", "labels"]);
    let field = labels.get(TENANT_LABEL);
    // Kubernetes reads a label with no value as an empty one.
    let name = field.string()?.unwrap_or_default();
    Ok(labels.has(TENANT_LABEL).then_some(TenantReference { name, field }))
}

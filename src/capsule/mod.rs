//! What Capsule knows: which Tenant a Namespace names, and which resource that name means.

mod namespace;
mod tenants;

pub(crate) use namespace::{TENANT_LABEL, TenantReference, tenant_of};
pub(crate) use tenants::{TENANT, TenantIndex};

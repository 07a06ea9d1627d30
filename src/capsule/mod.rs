//! What Capsule knows: which Tenant a Namespace names, which resource that name means, and what a Tenant allows.

mod allowed;
mod namespace;
mod tenants;

pub(crate) use allowed::AllowedList;
pub(crate) use namespace::{TENANT_LABEL, TenantReference, tenant_of};
pub(crate) use tenants::{TENANT, TenantIndex};

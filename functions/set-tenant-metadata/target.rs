//! Which of a Tenant's blocks is for a resource.

use crate::{Package, Resource};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Service,
    /// Endpoints or an EndpointSlice.
    Endpoints,
    Namespace,
    Pod,
    /// Anything else may have pod templates.
    Other,
}

impl Target {
    pub fn namespaces<'a>(package: &'a Package<'a>) -> impl Iterator<Item = &'a Resource<'a>> {
        package.of_kind("", "Namespace").filter(|resource| Self::of(resource) == Self::Namespace)
    }

    pub fn of(resource: &Resource) -> Self {
        match (resource.kind(), resource.api_version()) {
            ("Service", "v1") => Self::Service,
            ("Endpoints", "v1") => Self::Endpoints,
            ("Namespace", "v1") => Self::Namespace,
            _ if resource.is("discovery.k8s.io", "EndpointSlice") => Self::Endpoints,
            _ if resource.is("", "Pod") => Self::Pod,
            _ => Self::Other,
        }
    }
}

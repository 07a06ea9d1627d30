//! Which resources bear on each other's verdicts: those of one namespace, or of one Tenant, which may share quotas.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::apiserver::Cluster;
use crate::capsule::TENANT;
use crate::kubernetes::Scope;
use crate::resource::{Resource, is_local};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Zone<'a> {
    Namespace(&'a str),
    Tenant(&'a str),
}

pub struct Zones<'a, 'c> {
    cluster: &'c Cluster<'a>,
    /// By the name of the namespace.
    tenants: FxHashMap<&'a str, &'a str>,
}

impl<'a, 'c> Zones<'a, 'c> {
    pub fn of(cluster: &'c Cluster<'a>) -> Self {
        let mut tenants = FxHashMap::default();
        if cluster.package.of_kind(TENANT.0, TENANT.1).next().is_some() {
            for namespace in cluster.package.of_kind("", "Namespace") {
                if let Ok(Some(tenant)) = cluster.tenant_name(namespace) {
                    tenants.insert(namespace.name(), tenant);
                }
            }
        }
        Self { cluster, tenants }
    }

    pub fn zone_of(&self, namespace: &'a str) -> Zone<'a> {
        self.tenants.get(namespace).map_or(Zone::Namespace(namespace), |tenant| Zone::Tenant(tenant))
    }

    /// The package's namespaced resources, and the context that may count towards the same quotas, in order.
    pub fn bearing_on_package(&self) -> Vec<&'a Resource<'a>> {
        let all = self.cluster.package.resources();
        let mut zones = FxHashSet::default();
        if all.iter().any(|resource| resource.origin.is_context) {
            for resource in all.iter().filter(|resource| !resource.origin.is_context) {
                let is_tenant = resource.is(TENANT.0, TENANT.1);
                zones.insert(if is_tenant {
                    Zone::Tenant(resource.name())
                } else {
                    self.zone_of(resource.namespace())
                });
            }
        }
        let bears = |it: &&Resource<'a>| !it.origin.is_context || zones.contains(&self.zone_of(it.namespace()));
        all.iter().filter(bears).filter(|resource| self.is_created_in_a_namespace(resource)).collect()
    }

    pub fn is_created_in_a_namespace(&self, resource: &Resource) -> bool {
        let is_stub = resource.is_stub() && (!resource.origin.is_context || is_local(resource.root().view()));
        if is_stub || resource.is_for_a_tool() {
            return false;
        }
        match self.cluster.kinds.scope(resource.group(), resource.kind()) {
            Some(scope) => scope == Scope::Namespaced,
            None => resource.known_namespace().is_some() || !resource.pod_templates().is_empty(),
        }
    }
}

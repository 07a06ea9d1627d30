//! Finding a Tenant by name.

use std::collections::{BTreeMap, BTreeSet};

use crate::resource::{Data, Package, Repeats, Resource};

pub(crate) const TENANT: (&str, &str) = ("capsule.clastix.io", "Tenant");

/// What two Tenants of one name must agree in.
#[derive(PartialEq)]
pub(crate) struct Definition<'a> {
    api_version: &'a str,
    spec: Data<'a>,
}

/// The package's Tenants. One that is the config hides any other of its name.
pub(crate) struct TenantIndex<'a> {
    /// By the name that they are written with.
    by_name: BTreeMap<&'a str, Repeats<'a, Definition<'a>>>,
    /// For each name that a stub had before kustomize renamed it, the names of those stubs now.
    renamed: BTreeMap<&'a str, BTreeSet<&'a str>>,
}

impl<'a> TenantIndex<'a> {
    pub fn new(package: &'a Package<'a>) -> Self {
        let config = package.config().filter(|config| config.is(TENANT.0, TENANT.1));
        let hidden = config.map(Resource::written_name);
        let is_visible =
            |tenant: &&Resource| !tenant.written_name().is_empty() && hidden != Some(tenant.written_name());
        let items: Vec<_> = package.of_kind(TENANT.0, TENANT.1).filter(is_visible).collect();

        let mut renamed: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
        for stub in items.iter().filter(|tenant| tenant.is_stub()) {
            for earlier in stub.kustomize_names().filter(|earlier| !earlier.is_empty()) {
                renamed.entry(earlier).or_default().insert(stub.written_name());
            }
        }
        let definition =
            |tenant: &Resource<'a>| Definition { api_version: tenant.api_version(), spec: Data(tenant.at(["spec"])) };
        Self { by_name: Repeats::by_name(items.into_iter().chain(config), Resource::written_name, definition), renamed }
    }

    /// The Tenant called `name`, or else the only stub that was. kustomize gives a Tenant a prefix
    /// and a namespace, but leaves the labels that name it alone.
    pub fn find(&self, name: &str) -> Option<&Repeats<'a, Definition<'a>>> {
        if let Some(tenant) = self.by_name.get(name) {
            return Some(tenant);
        }
        let stubs = self.renamed.get(name)?;
        if stubs.len() == 1 { self.by_name.get(stubs.first()?) } else { None }
    }

    /// How many stubs were called `name` before kustomize renamed them.
    pub fn stubs_once_called(&self, name: &str) -> usize {
        self.renamed.get(name).map_or(0, BTreeSet::len)
    }

    /// Every name, current or earlier.
    pub fn names(&self) -> impl Iterator<Item = &'a str> {
        self.by_name.keys().chain(self.renamed.keys()).copied()
    }

    /// The Tenants that differ from the first of their name, in the package's order.
    pub fn conflicting(&self) -> Vec<&'a Resource<'a>> {
        let mut tenants: Vec<_> = self.by_name.values().flat_map(|repeats| &repeats.differing).copied().collect();
        tenants.sort_by_key(|tenant| tenant.index());
        tenants
    }
}

//! What a Tenant wants on its Namespaces, and what they then look like to its rules.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::list_keys;
use super::namespace_rules::{NamespaceRules, RuleTarget};
use super::place::Wanted;
use crate::capsule::TENANT_LABEL;
use crate::functions::set_tenant_metadata::metadata::{
    Block, Field, KnownMetadata, NAME_LABEL, PerField, WantedValue, is_reserved,
};
use crate::functions::set_tenant_metadata::record::Applied;
use crate::functions::set_tenant_metadata::tenant::Tenant;
use crate::{Labels, Problem, Resource};

pub struct Namespace<'a> {
    pub resource: &'a Resource<'a>,
    pub wanted: Wanted<'a>,
    earlier: Applied,
}

/// Works out the keys of all of one tenant's Namespaces, stubs included.
pub fn work_out<'a>(tenant: &'a Tenant<'a>, resources: &[&'a Resource<'a>]) -> Result<Vec<Namespace<'a>>, Problem> {
    let mut block = tenant.namespaces.clone();
    drop_reserved(&mut block);
    let mut namespaces = Vec::new();
    for &resource in resources {
        // Rendering it reports a record that cannot be read.
        let earlier = resource.record().ok().flatten().unwrap_or_default();
        namespaces.push(Namespace { resource, wanted: Wanted::only(Cow::Owned(block.clone())), earlier });
    }
    if !tenant.metadata_list.is_empty() {
        add_metadata_list(tenant, &mut namespaces);
    }
    if !tenant.rules.is_empty() {
        let known = namespaces.iter().map(|namespace| namespace.known(tenant)).collect();
        for (namespace, mut rules) in namespaces.iter_mut().zip(NamespaceRules::select(tenant, known)?) {
            let (policy, root) = (rules.policy(RuleTarget::NAMESPACE), namespace.resource.root());
            namespace.wanted.add_policy(policy, &root, namespace.earlier.on(""));
            drop_reserved(namespace.wanted.block.to_mut());
        }
    }
    Ok(namespaces)
}

/// By name, the rules for the resources in `namespaces`.
pub fn rules_within<'a>(
    tenant: &'a Tenant<'a>,
    namespaces: &[Namespace<'a>],
) -> Result<BTreeMap<&'a str, NamespaceRules<'a>>, Problem> {
    let mut copies: BTreeMap<&str, Vec<&Namespace>> = BTreeMap::new();
    for namespace in namespaces {
        copies.entry(namespace.resource.name()).or_default().push(namespace);
    }
    let mut known = Vec::new();
    for copies in copies.values_mut() {
        // The Namespace that is applied outranks stubs of it.
        if copies.iter().any(|copy| !copy.resource.is_stub()) {
            copies.retain(|copy| !copy.resource.is_stub());
        }
        known.extend(copies.iter().map(|copy| copy.known(tenant)).reduce(KnownMetadata::in_common));
    }
    Ok(copies.into_keys().zip(NamespaceRules::select(tenant, known)?).collect())
}

impl<'a> Namespace<'a> {
    /// Its labels or annotations in the cluster, with the keys that are wanted so far.
    fn values(&self, field: Field, tenant: &Tenant) -> Labels {
        let mut values = self.earlier.on("").users_values(field, &self.resource.root());
        values.extend(self.wanted.block[field].iter().map(|(key, wanted)| (key.to_string(), wanted.value.to_string())));
        if field == Field::Labels {
            values.insert(NAME_LABEL.to_owned(), self.resource.name().to_owned());
            values.insert(TENANT_LABEL.to_owned(), tenant.name.to_owned());
        }
        values
    }

    fn known(&self, tenant: &Tenant) -> KnownMetadata<'a> {
        let mut known = KnownMetadata::new(self.resource.name(), PerField::new(|field| self.values(field, tenant)));
        for field in Field::BOTH {
            for key in self.wanted.declined(field).filter(|key| !is_reserved(field, key)) {
                known.forget(field, key);
            }
        }
        known
    }
}

fn add_metadata_list<'a>(tenant: &'a Tenant<'a>, namespaces: &mut [Namespace<'a>]) {
    // Selectors do not see each other's labels, or the answer would change from one render to the next.
    let labels: Vec<Labels> = namespaces.iter().map(|namespace| namespace.values(Field::Labels, tenant)).collect();
    for (namespace, keys) in namespaces.iter_mut().zip(list_keys::select(&tenant.metadata_list, &labels)) {
        let (name, block) = (namespace.resource.name(), namespace.wanted.block.to_mut());
        for templated in keys {
            let key = templated.key.fill(name, tenant.name);
            if !is_reserved(templated.field, &key) {
                block[templated.field].entry(key).or_insert_with(|| WantedValue {
                    value: templated.value.fill(name, tenant.name),
                    source: templated.source.path().clone(),
                });
            }
        }
    }
}

fn drop_reserved(block: &mut Block) {
    block[Field::Labels].retain(|key, _| !is_reserved(Field::Labels, key));
}

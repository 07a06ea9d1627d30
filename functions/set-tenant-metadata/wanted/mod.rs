//! What a Tenant wants on each `metadata`: its blocks first, and then its rules.

mod go_template;
mod list_keys;
mod namespace_keys;
mod namespace_rules;
mod place;
mod policy;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::FxHashMap;

pub use self::place::{Place, Wanted};
pub use self::policy::{Check, Doubt, Policy};

use self::namespace_rules::{NamespaceRules, RuleTarget};
use super::metadata::Block;
use super::namespace_owners::{Owner, Owners};
use super::record::Applied;
use super::target::Target;
use super::tenant::Tenant;
use crate::{Package, Problem, Resource};

/// Tells what each resource's tenant wants on it.
pub struct Wishes<'a> {
    owners: &'a Owners<'a>,
    /// By index, what is wanted on each Namespace that has not been asked about.
    on_namespaces: FxHashMap<usize, Wanted<'a>>,
    /// By the namespace's name. Only tenants that have rules are here.
    rules: FxHashMap<&'a str, NamespaceRules<'a>>,
    /// The default tenant's, for the namespaces that are not in the package.
    rules_elsewhere: Option<NamespaceRules<'a>>,
}

/// The Namespaces of one tenant.
struct Holdings<'a> {
    tenant: &'a Tenant<'a>,
    namespaces: Vec<&'a Resource<'a>>,
}

impl<'a> Wishes<'a> {
    /// Works out the Namespaces, since their labels decide which rules hold for everything else.
    pub fn new(owners: &'a Owners<'a>, package: &'a Package<'a>) -> Result<Self, Problem> {
        let mut by_tenant = BTreeMap::new();
        for namespace in Target::namespaces(package) {
            if let Owner::Tenant(tenant) = owners.of(namespace) {
                let holdings = by_tenant.entry(tenant.name).or_insert(Holdings { tenant, namespaces: Vec::new() });
                holdings.namespaces.push(namespace);
            }
        }
        let mut wishes =
            Self { owners, on_namespaces: FxHashMap::default(), rules: FxHashMap::default(), rules_elsewhere: None };
        for Holdings { tenant, namespaces } in by_tenant.into_values() {
            let namespaces = namespace_keys::work_out(tenant, &namespaces)?;
            if !tenant.rules.is_empty() {
                wishes.rules.extend(namespace_keys::rules_within(tenant, &namespaces)?);
            }
            for namespace in namespaces {
                wishes.on_namespaces.insert(namespace.resource.index(), namespace.wanted);
            }
        }
        Ok(wishes)
    }

    /// The resource's own `metadata`, and then those of its pod templates if anything concerns them.
    pub fn places(
        &mut self,
        resource: &'a Resource<'a>,
        tenant: Option<&'a Tenant<'a>>,
        earlier: &Applied,
    ) -> Vec<Place<'a>> {
        let target = Target::of(resource);
        let mut own = Place::own(resource);
        match (tenant, target) {
            (None, _) => {}
            (_, Target::Namespace) => own.wanted = self.on_namespaces.remove(&resource.index()).unwrap_or_default(),
            (Some(tenant), _) => {
                let block = match target {
                    Target::Service | Target::Endpoints => Cow::Borrowed(&tenant.services),
                    Target::Pod => Cow::Borrowed(&tenant.pods),
                    _ => Cow::default(),
                };
                own.want(block, self.own_policy(resource, tenant), earlier);
            }
        }
        let mut places = vec![own];
        if target != Target::Other {
            return places;
        }

        let block: Cow<Block> = tenant.map(|tenant| Cow::Borrowed(&tenant.pods)).unwrap_or_default();
        let policy = tenant.and_then(|tenant| self.policy(resource, tenant, RuleTarget::POD));
        if !block.is_empty() || policy.is_some() || !earlier.is_empty() {
            for template in resource.pod_templates() {
                let mut place = Place::template(template);
                place.want(block.clone(), policy.clone(), earlier);
                places.push(place);
            }
        }
        places
    }

    fn own_policy(&mut self, resource: &Resource<'a>, tenant: &'a Tenant<'a>) -> Option<Rc<Policy<'a>>> {
        // Capsule's webhook is not called for Events.
        if tenant.rules.is_empty() || resource.is("", "Event") || resource.is("events.k8s.io", "Event") {
            return None;
        }
        let may_be_cluster_scoped = resource.written_namespace().is_none() && !self.owners.knows_scope_of(resource);
        let target = RuleTarget { api_version: resource.api_version(), kind: resource.kind(), may_be_cluster_scoped };
        self.policy(resource, tenant, target)
    }

    /// What the rules of the namespace of `resource` say of `target`, if anything.
    fn policy(
        &mut self,
        resource: &Resource,
        tenant: &'a Tenant<'a>,
        target: RuleTarget<'a>,
    ) -> Option<Rc<Policy<'a>>> {
        if tenant.rules.is_empty() {
            return None;
        }
        let rules = match resource.known_namespace().and_then(|name| self.rules.get_mut(name)) {
            Some(rules) => rules,
            None => self.rules_elsewhere.get_or_insert_with(|| NamespaceRules::of_absent(tenant)),
        };
        let policy = rules.policy(target);
        if policy.is_empty() { None } else { Some(policy) }
    }
}

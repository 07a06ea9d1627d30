//! What a namespace holds: its own limit ranges and quotas, and those that Capsule copies into it from its Tenant.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Cluster;
use super::copies::{conflict, one_of};
use crate::apiserver::Request;
use crate::capsule::{TenantIndex, tenant_of};
use crate::kubernetes::{ContainerDefaults, LimitRange};
use crate::resource::{Cursor, Data, Problem, Repeats, Resource};

/// A namespace, under one choice of where the resources go that state none.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Placement<'a> {
    pub name: &'a str,
    /// Whether those resources go here.
    pub has_unstated: bool,
}

impl<'a> Placement<'a> {
    /// `None` at cluster scope.
    pub fn of(request: &Request<'a>) -> Option<Self> {
        let name = request.namespace?;
        Some(Self { name, has_unstated: name == "default" || request.resource.known_namespace().is_none() })
    }
}

#[derive(Default)]
pub struct Namespace<'a> {
    /// The Namespace, if it is in view.
    pub resource: Option<&'a Resource<'a>>,
    pub tenant: Option<&'a Resource<'a>>,
    pub limit_ranges: Vec<LimitRange<'a>>,
    pub container_defaults: ContainerDefaults<'a>,
    /// The quotas whose totals run over this namespace alone.
    pub quotas: Vec<QuotaSpec<'a>>,
    /// The quotas whose totals run over all the namespaces of its Tenant.
    pub tenant_quotas: Vec<QuotaSpec<'a>>,
    /// What could not be read of these.
    pub problems: Vec<Problem>,
}

pub struct QuotaSpec<'a> {
    /// How a message names it.
    pub label: String,
    /// The ResourceQuota or the Tenant.
    pub resource: &'a Resource<'a>,
    pub spec: Cursor<'a>,
}

/// By the namespace that they state.
type ByNamespace<'a> = FxHashMap<Option<&'a str>, Vec<&'a Resource<'a>>>;

#[derive(Default)]
pub(super) struct Namespaces<'a> {
    read: RefCell<FxHashMap<Placement<'a>, Rc<Namespace<'a>>>>,
    tenants: OnceCell<TenantIndex<'a>>,
    limit_ranges: OnceCell<ByNamespace<'a>>,
    quotas: OnceCell<ByNamespace<'a>>,
}

impl<'a> Cluster<'a> {
    pub fn namespace(&self, placement: Placement<'a>) -> Rc<Namespace<'a>> {
        let mut read = self.namespaces.read.borrow_mut();
        read.entry(placement).or_insert_with(|| self.read_namespace(placement).into()).clone()
    }

    /// The ServiceAccount, if it is in view. Of copies, one that is applied counts before a stub.
    pub fn service_account(&self, placement: Placement, name: &str) -> Option<Cursor<'a>> {
        let in_namespace = |namespace| self.package.find("", "ServiceAccount", Some(namespace), name).into_iter();
        let stated = in_namespace(placement.name).filter(|account| account.known_namespace().is_some());
        let unstated =
            in_namespace("default").filter(|account| placement.has_unstated && account.known_namespace().is_none());
        stated.chain(unstated).min_by_key(|account| account.is_stub()).map(|account| self.stored(account))
    }

    fn read_namespace(&self, placement: Placement<'a>) -> Namespace<'a> {
        let mut namespace = Namespace::default();
        match one_of(&self.package.find("", "Namespace", None, placement.name), |copy| self.labels_read(copy)) {
            Ok(resource) => namespace.resource = resource,
            Err(problem) => namespace.problems.push(problem),
        }
        let problems = &mut namespace.problems;
        for range in self.placed("LimitRange", &self.namespaces.limit_ranges, placement, problems) {
            namespace.limit_ranges.push(LimitRange::read(range.name(), &self.stored(range).get("spec"), problems));
        }
        for resource in self.placed("ResourceQuota", &self.namespaces.quotas, placement, problems) {
            let label = format!("the ResourceQuota {:?}", resource.name());
            namespace.quotas.push(QuotaSpec { label, resource, spec: self.stored(resource).get("spec") });
        }
        if let Err(problem) = self.add_tenant(&mut namespace, placement.name) {
            namespace.problems.push(problem);
        }
        namespace.container_defaults = ContainerDefaults::of(&namespace.limit_ranges);
        namespace
    }

    /// What copies of a Namespace must agree in.
    fn labels_read(&self, namespace: &Resource<'a>) -> (Option<&'a str>, [Option<&'a str>; 4]) {
        let labels = self.stored(namespace).at(["metadata", "labels"]);
        let pod_security = ["enforce", "enforce-version", "warn", "warn-version"]
            .map(|key| labels.str_at(&format!("pod-security.kubernetes.io/{key}")).filter(|value| *value != "latest"));
        (self.tenant_name(namespace).ok().flatten(), pod_security)
    }

    /// The name of the Tenant that a Namespace belongs to.
    pub fn tenant_name(&self, namespace: &Resource<'a>) -> Result<Option<&'a str>, Problem> {
        let stored = Resource::new(namespace.origin, self.stored(namespace).view(), namespace.index(), None);
        Ok(tenant_of(&stored)?.map(|tenant| tenant.name))
    }

    fn add_tenant(&self, namespace: &mut Namespace<'a>, name: &str) -> Result<(), Problem> {
        let Some(resource) = namespace.resource else { return Ok(()) };
        let Some(tenant_name) = self.tenant_name(resource)? else { return Ok(()) };
        let tenants = self.namespaces.tenants.get_or_init(|| TenantIndex::new(self.package));
        let Some(repeats) = tenants.find(tenant_name) else { return Ok(()) };
        let (tenant, problems) = (repeats.first, &mut namespace.problems);
        problems.extend(repeats.differing.iter().map(|later| conflict(tenant, later, "their spec")));
        namespace.tenant = Some(tenant);

        for (name, spec) in self.specs_in(tenant, "limitRanges", problems) {
            namespace.limit_ranges.push(LimitRange::read(&name, &spec, problems));
        }
        let (quotas, reach) = match self.stored(tenant).at(["spec", "resourceQuotas"]).str_at("scope") {
            Some("Namespace") => (&mut namespace.quotas, format!(" in the namespace {name:?}")),
            _ => (&mut namespace.tenant_quotas, String::new()),
        };
        for (name, spec) in self.specs_in(tenant, "resourceQuotas", problems) {
            quotas.push(QuotaSpec { label: format!("the Tenant's quota {name:?}{reach}"), resource: tenant, spec });
        }
        Ok(())
    }

    /// A Tenant's limit ranges or quotas, each with the name that Capsule gives to its copies.
    fn specs_in(&self, tenant: &Resource<'a>, key: &str, problems: &mut Vec<Problem>) -> Vec<(String, Cursor<'a>)> {
        let block = self.stored(tenant).at(["spec", key]);
        let list = if tenant.version() == "v1alpha1" { block } else { block.get("items") };
        problems.extend(list.list().err());
        list.items().enumerate().map(|(index, spec)| (format!("capsule-{}-{index}", tenant.name()), spec)).collect()
    }

    /// The resources of `kind` at `placement`: the first of each name, in the package's order.
    fn placed(
        &self,
        kind: &str,
        index: &OnceCell<ByNamespace<'a>>,
        placement: Placement<'a>,
        problems: &mut Vec<Problem>,
    ) -> Vec<&'a Resource<'a>> {
        let index = index.get_or_init(|| {
            let mut index = ByNamespace::default();
            for resource in self.package.of_kind("", kind) {
                index.entry(resource.known_namespace()).or_default().push(resource);
            }
            index
        });
        let unstated = index.get(&None).filter(|_| placement.has_unstated);
        let all = index.get(&Some(placement.name)).into_iter().chain(unstated).flatten().copied();
        let (mut firsts, named): (Vec<_>, Vec<_>) = all.partition(|resource| resource.name().is_empty());
        for repeats in Repeats::by_name(named, Resource::name, |copy| Data(copy.at(["spec"]))).into_values() {
            problems.extend(repeats.differing.iter().map(|later| conflict(repeats.first, later, "their spec")));
            firsts.push(repeats.first);
        }
        firsts.sort_by_key(|resource| resource.index());
        firsts
    }
}

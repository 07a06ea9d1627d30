//! The rules of each namespace, read when its first resource needs them.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::pod_security::{Configuration, Policies};
use super::quotas::Quotas;
use super::tenant::TenantRules;
use crate::apiserver::{ClassKind, Cluster, Namespace, Placement};
use crate::kubernetes::{LimitRange, PodTemplate};
use crate::resource::{Problem, Resource};

pub struct Rules<'a> {
    pub namespace: Rc<Namespace<'a>>,
    pub pod_security: Policies<'a>,
    pub tenant: Option<Rc<TenantRules<'a>>>,
    /// The namespace's own, and those that it shares with the rest of its Tenant.
    pub quotas: Vec<Rc<Quotas<'a>>>,
    /// What could not be read.
    pub problems: Vec<Problem>,
    /// With one limit range or quota missing, the others would give refusals that the server does not.
    are_sizes_whole: bool,
    /// Whether the cluster has classes that a pod may contradict.
    has_classes: bool,
}

impl<'a> Rules<'a> {
    pub fn limit_ranges(&self) -> &[LimitRange<'a>] {
        if self.are_sizes_whole { &self.namespace.limit_ranges } else { &[] }
    }

    pub fn has_only_pod_security(&self) -> bool {
        self.tenant.is_none()
            && self.quotas.is_empty()
            && self.namespace.limit_ranges.is_empty()
            && self.problems.is_empty()
    }

    pub fn may_refuse(&self, resource: &Resource) -> bool {
        // A pod with no class has a priority to contradict too.
        let states_priority = |template: &PodTemplate| {
            template.cursor.get("spec").keys().any(|key| matches!(key, "priority" | "preemptionPolicy"))
        };
        let has_rules = !self.pod_security.is_empty() || !self.has_only_pod_security();
        has_rules
            || self.has_classes
            || (resource.is_built_in_workload() && resource.pod_templates().iter().any(states_priority))
    }

    /// Whether the verdict on `resource` lacks something if these rules cannot be read.
    pub fn are_needed_by(&self, resource: &Resource) -> bool {
        let has_quotas = !self.namespace.quotas.is_empty() || !self.namespace.tenant_quotas.is_empty();
        let is_rule = resource.is("", "ResourceQuota") || resource.is("", "LimitRange");
        let is_judged = resource.is("", "PersistentVolumeClaim") || !resource.pod_templates().is_empty();
        !resource.origin.is_context && (is_judged || (has_quotas && !is_rule))
    }
}

/// What all the namespaces of a Tenant share.
#[derive(Clone)]
struct OfTenant<'a> {
    rules: Result<Rc<TenantRules<'a>>, Problem>,
    quotas: Option<Rc<Quotas<'a>>>,
    quota_problems: Vec<Problem>,
}

pub struct RuleBook<'a, 'c> {
    cluster: &'c Cluster<'a>,
    pod_security: Rc<Configuration<'a>>,
    has_classes: bool,
    rules: RefCell<FxHashMap<Placement<'a>, Rc<Rules<'a>>>>,
    /// By the Tenant's index.
    tenants: RefCell<FxHashMap<usize, OfTenant<'a>>>,
}

impl<'a, 'c> RuleBook<'a, 'c> {
    /// Reports what the server refuses in the package's Namespaces, whether or not anything is in them.
    pub fn read(cluster: &'c Cluster<'a>, report: &mut dyn FnMut(Problem)) -> Self {
        let mut problems = Vec::new();
        let pod_security = Rc::new(Configuration::read(cluster.package, &mut problems));
        for namespace in cluster.package.of_kind("", "Namespace").filter(|namespace| !namespace.origin.is_context) {
            Policies::read(&pod_security, namespace.name(), Some(cluster.stored(namespace)), &mut problems);
            problems.extend(cluster.tenant_name(namespace).err());
        }
        problems.into_iter().for_each(report);
        let has_classes = cluster.has_any_class(ClassKind::Priority) || cluster.has_any_class(ClassKind::Runtime);
        Self { cluster, pod_security, has_classes, rules: RefCell::default(), tenants: RefCell::default() }
    }

    pub fn rules_at(&self, placement: Placement<'a>) -> Rc<Rules<'a>> {
        self.rules.borrow_mut().entry(placement).or_insert_with(|| self.read_rules(placement).into()).clone()
    }

    fn read_rules(&self, placement: Placement<'a>) -> Rules<'a> {
        let namespace = self.cluster.namespace(placement);
        let mut problems = namespace.problems.clone();
        let mut quotas = Vec::from_iter(Quotas::read(&namespace.quotas, &mut problems));
        let of_tenant = namespace.tenant.map(|tenant| self.of_tenant(tenant, &namespace));
        if let Some(shared) = &of_tenant {
            quotas.extend(shared.quotas.clone());
            problems.extend_from_slice(&shared.quota_problems);
        }
        let are_sizes_whole = problems.is_empty();
        if !are_sizes_whole {
            quotas.clear();
        }
        let tenant = of_tenant.and_then(|shared| shared.rules.map_err(|problem| problems.push(problem)).ok());
        let stored = namespace.resource.map(|resource| self.cluster.stored(resource));
        let pod_security = Policies::read(&self.pod_security, placement.name, stored, &mut problems);
        Rules { namespace, pod_security, tenant, quotas, problems, are_sizes_whole, has_classes: self.has_classes }
    }

    fn of_tenant(&self, tenant: &Resource<'a>, namespace: &Namespace<'a>) -> OfTenant<'a> {
        let read = || {
            let mut quota_problems = Vec::new();
            let quotas = Quotas::read(&namespace.tenant_quotas, &mut quota_problems);
            let rules = TenantRules::read(tenant.name(), &self.cluster.stored(tenant)).map(Rc::new);
            OfTenant { rules, quotas, quota_problems }
        };
        self.tenants.borrow_mut().entry(tenant.index()).or_insert_with(read).clone()
    }
}

//! The rules of each namespace: its own, and those that Capsule copies into it from its Tenant.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::capsule::{TenantIndex, tenant_of};
use crate::kubernetes::{LimitRange, Pod};
use crate::resource::{Data, Repeats};
use crate::{Cursor, Lookup, Outcome, Package, Problem, Resource};

use super::consumer::Claim;
use super::copies::{conflict, conflict_among};
use super::limits::Limits;
use super::pod_security::Policies;
use super::quotas::Quota;
use super::workload::{Demand, Workload};
use crate::kubernetes::KubernetesVersion;

#[derive(Default)]
pub struct Rules<'a> {
    pub pod_security: Policies,
    pub limits: Limits<'a>,
    pub quotas: Vec<Rc<Quota<'a>>>,
}

impl<'a> Rules<'a> {
    /// Reads only what some rule looks at, so that a value which none needs is no error.
    pub fn demand_of(&self, workload: &Workload<'a, '_>) -> Demand<'a> {
        Demand { pod: self.pod_of(workload), claims: self.claims_of(workload) }
    }

    fn pod_of(&self, workload: &Workload<'a, '_>) -> Option<Pod<'a>> {
        let spec = workload.pod_spec()?;
        if self.limits.ranges.is_empty() && !self.quotas.iter().any(|quota| quota.reads_requests()) {
            // A quota may still count the pod.
            return if self.quotas.is_empty() { None } else { Some(Pod::default()) };
        }
        let pod = read_whole(workload.outcome, |problems| Pod::of(&spec, &self.limits.defaults, problems))?;
        if self.limits.are_certain_for(&pod, &spec, workload.outcome) { Some(pod) } else { None }
    }

    fn claims_of(&self, workload: &Workload<'a, '_>) -> Vec<Claim<'a>> {
        if !self.limits.apply_to_claims() && !self.quotas.iter().any(|quota| quota.counts_claims()) {
            return Vec::new();
        }
        let mut claims = Vec::new();
        for cursor in workload.outcome.ok(workload.claims()).unwrap_or_default() {
            claims.extend(read_whole(workload.outcome, |problems| Claim::read(cursor, problems)));
        }
        claims
    }
}

/// What `read` gives, unless it meets problems. Those are reported.
fn read_whole<T>(outcome: &Outcome, read: impl FnOnce(&mut Vec<Problem>) -> T) -> Option<T> {
    let mut problems = Vec::new();
    let value = read(&mut problems);
    if outcome.report_any(problems) { None } else { Some(value) }
}

/// What copies of a Namespace must agree in.
#[derive(Clone, Default, PartialEq)]
struct Labelled<'a> {
    pod_security: Policies,
    tenant: Option<&'a str>,
}

type ByNamespace<'a> = FxHashMap<&'a str, Vec<&'a Resource<'a>>>;

/// Reads a namespace's rules when its first workload needs them.
pub struct Namespaces<'a, 'o> {
    outcome: &'a Outcome<'o>,
    lookup: Lookup<'a, Labelled<'a>>,
    /// By the Namespace's index.
    labelled: FxHashMap<usize, Labelled<'a>>,
    tenants: TenantIndex<'a>,
    limit_ranges: ByNamespace<'a>,
    quotas: ByNamespace<'a>,
    /// The quotas whose total runs over all the namespaces of a Tenant, by that Tenant's index.
    shared_quotas: FxHashMap<usize, Vec<Rc<Quota<'a>>>>,
    rules: FxHashMap<&'a str, Rc<Rules<'a>>>,
}

impl<'a, 'o> Namespaces<'a, 'o> {
    pub fn read(package: &'a Package<'a>, cluster: KubernetesVersion, outcome: &'a Outcome<'o>) -> Self {
        let mut labelled = FxHashMap::default();
        for namespace in package.of_kind("", "Namespace") {
            let pod_security = Policies::read(namespace, cluster, outcome);
            let tenant = outcome.ok(tenant_of(namespace)).flatten().map(|tenant| tenant.name);
            labelled.insert(namespace.index(), Labelled { pod_security, tenant });
        }
        let by_namespace = |kind| {
            let mut found = ByNamespace::default();
            for resource in package.of_kind("", kind) {
                found.entry(resource.namespace()).or_default().push(resource);
            }
            found
        };
        Self {
            outcome,
            lookup: Lookup::new(package),
            labelled,
            tenants: TenantIndex::new(package),
            limit_ranges: by_namespace("LimitRange"),
            quotas: by_namespace("ResourceQuota"),
            shared_quotas: FxHashMap::default(),
            rules: FxHashMap::default(),
        }
    }

    pub fn rules_of(&mut self, namespace: &'a str) -> Rc<Rules<'a>> {
        if let Some(rules) = self.rules.get(namespace) {
            return rules.clone();
        }
        let rules = Rc::new(self.read_rules(namespace));
        self.rules.insert(namespace, rules.clone());
        rules
    }

    fn read_rules(&mut self, namespace: &'a str) -> Rules<'a> {
        let found = self.lookup.get("", "Namespace", None, namespace, |it| self.labelled[&it.index()].clone());
        let found = self.outcome.ok(found.map_err(|candidates| conflict_among(&candidates))).flatten();
        let Labelled { pod_security, tenant } = found.map(|(_, labelled)| labelled).unwrap_or_default();

        // With a rule missing, the others would give refusals that the server does not.
        let rules = read_whole(self.outcome, |problems| self.read_limits_and_quotas(namespace, tenant, problems));
        Rules { pod_security, ..rules.unwrap_or_default() }
    }

    fn read_limits_and_quotas(
        &mut self,
        namespace: &'a str,
        tenant: Option<&'a str>,
        problems: &mut Vec<Problem>,
    ) -> Rules<'a> {
        let mut ranges = Vec::new();
        let mut quotas = Vec::new();
        for range in distinct(self.limit_ranges.remove(namespace).unwrap_or_default(), problems) {
            ranges.push(LimitRange::read(range.name(), &range.at(["spec"]), problems));
        }
        for quota in distinct(self.quotas.remove(namespace).unwrap_or_default(), problems) {
            let label = format!("the ResourceQuota {:?}", quota.name());
            quotas.extend(Quota::read(label, &quota.at(["spec"]), problems));
        }
        if let Some(repeats) = tenant.and_then(|name| self.tenants.find(name)) {
            problems.extend(repeats.differing.iter().map(|later| conflict(repeats.first, later)));
            let tenant = repeats.first;
            for TenantSpec { name, spec } in tenant_specs(tenant, "limitRanges", problems) {
                ranges.push(LimitRange::read(&name, &spec, problems));
            }
            quotas.extend(self.tenant_quotas(tenant, namespace, problems));
        }
        Rules { limits: Limits::of(ranges), quotas, ..Rules::default() }
    }

    fn tenant_quotas(
        &mut self,
        tenant: &Resource<'a>,
        namespace: &str,
        problems: &mut Vec<Problem>,
    ) -> Vec<Rc<Quota<'a>>> {
        let mut read = |reach: &str| {
            let mut quotas = Vec::new();
            for TenantSpec { name, spec } in tenant_specs(tenant, "resourceQuotas", problems) {
                quotas.extend(Quota::read(format!("the Tenant's quota {name:?}{reach}"), &spec, problems));
            }
            quotas
        };
        if tenant.at(["spec", "resourceQuotas"]).str_at("scope") == Some("Namespace") {
            return read(&format!(" in the namespace {namespace:?}"));
        }
        self.shared_quotas.entry(tenant.index()).or_insert_with(|| read("")).clone()
    }
}

/// The first of each name, in the package's order.
fn distinct<'a>(resources: Vec<&'a Resource<'a>>, problems: &mut Vec<Problem>) -> Vec<&'a Resource<'a>> {
    let (mut firsts, named): (Vec<_>, Vec<_>) = resources.into_iter().partition(|it| it.name().is_empty());
    for repeats in Repeats::by_name(named, Resource::name, |it| Data(it.at(["spec"]))).into_values() {
        problems.extend(repeats.differing.iter().map(|later| conflict(repeats.first, later)));
        firsts.push(repeats.first);
    }
    firsts.sort_by_key(|resource| resource.index());
    firsts
}

/// A LimitRange's or a quota's spec in a Tenant.
struct TenantSpec<'a> {
    /// The name that Capsule gives to its copies.
    name: String,
    spec: Cursor<'a>,
}

fn tenant_specs<'a>(tenant: &Resource<'a>, key: &str, problems: &mut Vec<Problem>) -> Vec<TenantSpec<'a>> {
    let block = tenant.at(["spec", key]);
    let list = if tenant.version() == "v1alpha1" { block } else { block.get("items") };
    problems.extend(list.list().err());
    let named = |(index, spec)| TenantSpec { name: format!("capsule-{}-{index}", tenant.name()), spec };
    list.items().enumerate().map(named).collect()
}

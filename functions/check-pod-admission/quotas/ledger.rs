//! Charging each workload to its quotas, and what the totals then show.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::kubernetes::Pod;
use crate::wording::listed;
use crate::{Cursor, Outcome, Package, Problem};

use super::super::classes::Classes;
use super::super::codes::{EXCEEDS_QUOTA, OVER_QUOTA, QUOTA_NEEDS_VALUE};
use super::super::consumer::Consumer;
use super::super::workload::{Demand, Workload};
use super::replicas::{Autoscalers, Growth};
use super::usage::Measure;
use super::{Quota, Usage, plus};

struct Account<'a> {
    quota: Rc<Quota<'a>>,
    total: Usage,
    needs: Vec<Need<'a>>,
    /// If the quota refuses a pod or claim outright, its total tells nothing more.
    has_refused: bool,
}

/// Room that a workload needs at times.
struct Need<'a> {
    growth: Growth<'a>,
    /// What one of its pods uses, claims included.
    per_pod: Usage,
}

pub struct Ledger<'a, 'c> {
    classes: &'c Classes<'a>,
    autoscalers: Autoscalers<'a>,
    accounts: Vec<Account<'a>>,
    /// Each quota's place in `accounts`, by its address, since a Tenant's namespaces share one quota.
    places: FxHashMap<*const Quota<'a>, usize>,
    /// The kind, namespace and name of each workload so far. Copies of one are one in the cluster.
    counted: FxHashSet<[&'a str; 3]>,
}

impl<'a, 'c> Ledger<'a, 'c> {
    pub fn new(package: &'a Package<'a>, classes: &'c Classes<'a>) -> Self {
        let autoscalers = Autoscalers::of(package);
        Self { classes, autoscalers, accounts: Vec::new(), places: FxHashMap::default(), counted: FxHashSet::default() }
    }

    /// Refuses what does not fit even alone, and adds the workload to the totals.
    pub fn charge(&mut self, workload: &Workload<'a, '_>, demand: &Demand<'a>, quotas: &[Rc<Quota<'a>>]) {
        if quotas.is_empty() {
            return;
        }
        let resource = workload.resource;
        let is_counted = workload.is_final
            && (resource.name().is_empty()
                || self.counted.insert([resource.kind(), resource.namespace(), resource.name()]));
        for quota in quotas {
            let place = *self.places.entry(Rc::as_ptr(quota)).or_insert(self.accounts.len());
            if place == self.accounts.len() {
                let total = quota.unused();
                self.accounts.push(Account { quota: quota.clone(), total, needs: Vec::new(), has_refused: false });
            }
            let account = &mut self.accounts[place];
            let Some(usage) = workload.outcome.ok(account.admit(workload, demand, self.classes)) else { continue };
            if is_counted
                && usage != quota.unused()
                && let Some(replicas) = workload.outcome.ok(self.autoscalers.replicas_of(resource))
            {
                account.total = plus(&account.total, &usage, replicas.steady);
                for growth in replicas.growths {
                    account.needs.push(Need { growth, per_pod: usage.clone() });
                }
            }
        }
    }

    pub fn report_totals_and_room(self, outcome: &Outcome) {
        for Account { quota, total, needs, .. } in self.accounts.into_iter().filter(|account| !account.has_refused) {
            let label = &quota.label;
            if let Some(excess) = quota.excess(&total) {
                let message = format!(
                    "the package's pods and claims together bring {label} to {excess}; \
                     run fewer or smaller ones, or raise the quota"
                );
                outcome.report(quota.hard.warning(OVER_QUOTA, message));
                continue;
            }
            for Need { growth: Growth { pods, field, code, cause, fix }, per_pod } in needs {
                if let Some(excess) = quota.excess(&plus(&total, &per_pod, pods)) {
                    let message = format!("{cause} would bring {label} to {excess}; {fix}, or raise the quota");
                    outcome.report(field.warning(code, message));
                }
            }
        }
    }
}

impl<'a> Account<'a> {
    /// Checks the pod and each claim alone, and gives what they use together.
    fn admit(
        &mut self,
        workload: &Workload<'a, '_>,
        demand: &Demand<'a>,
        classes: &Classes<'a>,
    ) -> Result<Usage, Problem> {
        let mut usage = self.quota.unused();
        if let (Some(pod), Some(spec)) = (&demand.pod, workload.pod_spec())
            && self.holds_for(pod, &spec, classes)?
            && self.has_needed_values(workload, pod)
        {
            let total = pod.total();
            usage = self.quota.usage_of_pod(&total, &classes.overhead(&spec)?);
            self.check_alone(workload, &Consumer::pod(spec, &total), &usage);
        }
        if self.quota.counts_claims() {
            for claim in &demand.claims {
                let consumer = Consumer::claim(claim);
                let own = self.quota.usage_of_claim(&consumer.resources.requests, classes.storage_name(&claim.cursor)?);
                self.check_alone(workload, &consumer, &own);
                usage = plus(&usage, &own, 1);
            }
        }
        Ok(usage)
    }

    fn holds_for(&self, pod: &Pod, spec: &Cursor<'a>, classes: &Classes<'a>) -> Result<bool, Problem> {
        for scope in &self.quota.scopes {
            if !scope.holds_for(pod, spec, classes)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Refuses each container that does not state the CPU or memory that the quota counts.
    fn has_needed_values(&mut self, workload: &Workload, pod: &Pod) -> bool {
        if !pod.pod_level.is_empty() {
            return true;
        }
        let mut has_all = true;
        for container in pod.containers.iter().map(Consumer::container) {
            let (mut keys, mut settings) = (Vec::new(), Vec::new());
            for cap in &self.quota.caps {
                if let Measure::Compute { side, resource: resource @ ("cpu" | "memory") } = cap.measure
                    && !container.resources.side(side).contains_key(resource)
                {
                    keys.push(cap.key);
                    settings.push(container.setting(side, resource));
                }
            }
            if !keys.is_empty() {
                settings.sort();
                settings.dedup();
                let message = format!(
                    "{} counts {}, which {container} does not state; set {}, or add a default in a LimitRange",
                    self.quota.label,
                    listed(keys, ", "),
                    listed(settings, " and ")
                );
                workload.refuse(&container.field, QUOTA_NEEDS_VALUE, message);
                has_all = false;
            }
        }
        self.has_refused |= !has_all;
        has_all
    }

    fn check_alone(&mut self, workload: &Workload, consumer: &Consumer, usage: &Usage) {
        if let Some(excess) = self.quota.excess(usage) {
            let label = &self.quota.label;
            let message = format!("{consumer} alone would bring {label} to {excess}; ask for less, or raise the quota");
            workload.refuse(&consumer.field, EXCEEDS_QUOTA, message);
            self.has_refused = true;
        }
    }
}

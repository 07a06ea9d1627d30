//! Services, PodDisruptionBudgets and NetworkPolicies that would lose their pods to a render.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::pod_labels::{PodLabels, plain_selector};
use crate::functions::set_tenant_metadata::codes::{SELECTOR_LOSES_PODS, SERVICE_LOSES_PODS};
use crate::functions::set_tenant_metadata::metadata::{Field, name_keys};
use crate::{Cursor, LabelIndex, Labels, Outcome, Package, Resource, Selector};

/// The pods whose labels change, by namespace.
#[derive(Default)]
pub struct LosesPods<'a> {
    /// Those in which a tenant overwrites a label of the user's.
    overwritten: FxHashMap<Option<&'a str>, Pods<'a>>,
    /// Those that differ from what the last render left.
    changed_since: FxHashMap<Option<&'a str>, Pods<'a>>,
}

#[derive(Default)]
struct Pods<'a> {
    /// One for each of `pods`, until the first selector needs the index.
    before: Vec<Labels>,
    index: Option<LabelIndex>,
    pods: Vec<Pod<'a>>,
    /// By the text of a selector, the position of the first pod that it loses.
    first_lost: FxHashMap<String, Option<usize>>,
}

struct Pod<'a> {
    workload: &'a Resource<'a>,
    tenant: String,
    rendered: Labels,
}

/// A selector's loss, in the words of a message.
struct Loss {
    tenant: String,
    labels: String,
    workload: String,
}

impl<'a> LosesPods<'a> {
    pub fn add(&mut self, workload: &'a Resource<'a>, labels: PodLabels, tenant: &str) {
        let PodLabels { users, last_render, rendered } = labels;
        let add_to = |by_namespace: &mut FxHashMap<_, Pods<'a>>, before| {
            let pods = by_namespace.entry(workload.known_namespace()).or_default();
            pods.before.push(before);
            pods.pods.push(Pod { workload, tenant: tenant.to_owned(), rendered: rendered.clone() });
        };
        if users.iter().any(|(key, value)| rendered.get(key) != Some(value)) {
            add_to(&mut self.overwritten, users);
        }
        if let Some(last_render) = last_render.filter(|last_render| *last_render != rendered) {
            add_to(&mut self.changed_since, last_render);
        }
    }

    pub fn report(mut self, package: &Package<'a>, outcome: &Outcome) {
        for service in package.of_kind("", "Service").filter(|service| service.version() == "v1") {
            self.check_service(service, outcome);
        }
        for (group, kind, key) in
            [("policy", "PodDisruptionBudget", "selector"), ("networking.k8s.io", "NetworkPolicy", "podSelector")]
        {
            for resource in package.of_kind(group, kind) {
                let field = resource.at(["spec", key]);
                if let Some(pods) = self.changed_since.get_mut(&resource.known_namespace())
                    && let Ok(selector) = Selector::parse(&field)
                    && let Some(loss) = pods.lost_by(&selector, &field)
                {
                    outcome.report(field.warning(SELECTOR_LOSES_PODS, loss.since_last_render(kind)));
                }
            }
        }
    }

    fn check_service(&mut self, service: &Resource<'a>, outcome: &Outcome) {
        let namespace = service.known_namespace();
        let (overwritten, changed_since) =
            (self.overwritten.get_mut(&namespace), self.changed_since.get_mut(&namespace));
        if overwritten.is_none() && changed_since.is_none() {
            return;
        }
        let field = service.at(["spec", "selector"]);
        let Some(selector) = outcome.ok(plain_selector(&field)).map(Selector::from) else { return };
        if let Some(loss) = overwritten.and_then(|pods| pods.lost_by(&selector, &field)) {
            outcome.report(field.warning(SERVICE_LOSES_PODS, loss.by_overwriting()));
        } else if let Some(loss) = changed_since.and_then(|pods| pods.lost_by(&selector, &field)) {
            outcome.report(field.warning(SERVICE_LOSES_PODS, loss.since_last_render("Service")));
        }
    }
}

impl Pods<'_> {
    fn lost_by(&mut self, selector: &Selector, field: &Cursor) -> Option<Loss> {
        let index = self.index.get_or_insert_with(|| LabelIndex::new(std::mem::take(&mut self.before)));
        let is_lost = |position: &usize| !selector.matches(&self.pods[*position].rendered);
        let find = || index.select(selector).into_iter().find(is_lost);
        let pod = &self.pods[(*self.first_lost.entry(field.to_json().to_string()).or_insert_with(find))?];
        let keys: BTreeSet<&str> = selector.unmet_keys(&pod.rendered).collect();
        Some(Loss {
            tenant: pod.tenant.clone(),
            labels: name_keys(Field::Labels, keys),
            workload: pod.workload.to_string(),
        })
    }
}

impl Loss {
    fn by_overwriting(&self) -> String {
        let Self { tenant, labels, workload } = self;
        format!(
            "tenant {tenant:?} overwrites the pod {labels}, so this Service would stop selecting the pods of \
             {workload}; select by other labels, or by the tenant's values"
        )
    }

    fn since_last_render(&self, kind: &str) -> String {
        let Self { tenant, labels, workload } = self;
        format!(
            "this render changes or takes back the pod {labels} for tenant {tenant:?}, so this {kind} would stop \
             selecting the pods of {workload}; select by labels of your own"
        )
    }
}

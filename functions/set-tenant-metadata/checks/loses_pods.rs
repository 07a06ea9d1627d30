//! Services, PodDisruptionBudgets and NetworkPolicies that would lose their pods to a render.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::pod_labels::{PodLabels, plain_selector};
use crate::functions::set_tenant_metadata::codes::{SELECTOR_LOSES_PODS, SERVICE_LOSES_PODS};
use crate::functions::set_tenant_metadata::metadata::{Field, name_keys};
use crate::{Cursor, LabelIndex, Labels, Outcome, Package, Problem, Resource, Selector};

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
struct Loss<'a> {
    tenant: String,
    labels: String,
    workload: &'a Resource<'a>,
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
        if let Some(last_render) = last_render
            && last_render != rendered
        {
            add_to(&mut self.changed_since, last_render);
        }
    }

    pub fn report(mut self, package: &Package<'a>, outcome: &Outcome) {
        for service in package.of_kind("", "Service") {
            if service.version() != "v1" || !self.has_pods_beside(service) {
                continue;
            }
            let field = service.at(["spec", "selector"]);
            if let Some(labels) = outcome.ok(plain_selector(&field))
                && let Some(warning) = self.loss_of(service, &labels.into(), &field, SERVICE_LOSES_PODS)
            {
                outcome.report(warning);
            }
        }
        for (group, kind, key) in
            [("policy", "PodDisruptionBudget", "selector"), ("networking.k8s.io", "NetworkPolicy", "podSelector")]
        {
            for resource in package.of_kind(group, kind) {
                let field = resource.at(["spec", key]);
                if self.has_pods_beside(resource)
                    && let Ok(selector) = Selector::parse(&field)
                    && let Some(warning) = self.loss_of(resource, &selector, &field, SELECTOR_LOSES_PODS)
                {
                    outcome.report(warning);
                }
            }
        }
    }

    fn has_pods_beside(&self, resource: &Resource<'a>) -> bool {
        let namespace = resource.known_namespace();
        self.overwritten.contains_key(&namespace) || self.changed_since.contains_key(&namespace)
    }

    /// The warning, if `selector`, which is at `field` of `resource`, loses any pod. Context is not reported on, so the
    /// warning about a selector there is on the workload.
    fn loss_of(
        &mut self,
        resource: &Resource<'a>,
        selector: &Selector,
        field: &Cursor,
        code: &'static str,
    ) -> Option<Problem> {
        let namespace = resource.known_namespace();
        let warn = |workload: &Resource, cause: String, fix: &str| {
            if resource.origin.is_context {
                workload.root().warning(code, format!("{cause}, so {resource} would stop selecting its pods; {fix}"))
            } else {
                let kind = resource.kind();
                field.warning(
                    code,
                    format!("{cause}, so this {kind} would stop selecting the pods of {workload}; {fix}"),
                )
            }
        };
        if let Some(pods) = self.overwritten.get_mut(&namespace)
            && let Some(Loss { tenant, labels, workload }) = pods.lost_by(selector, field)
        {
            let cause = format!("tenant {tenant:?} overwrites the pod {labels}");
            return Some(warn(workload, cause, "select by other labels, or by the tenant's values"));
        }
        let Loss { tenant, labels, workload } = self.changed_since.get_mut(&namespace)?.lost_by(selector, field)?;
        let cause = format!("this render changes or takes back the pod {labels} for tenant {tenant:?}");
        Some(warn(workload, cause, "select by labels of your own"))
    }
}

impl<'a> Pods<'a> {
    fn lost_by(&mut self, selector: &Selector, field: &Cursor) -> Option<Loss<'a>> {
        let index = self.index.get_or_insert_with(|| LabelIndex::new(std::mem::take(&mut self.before)));
        let first_lost = *self.first_lost.entry(field.to_json().to_string()).or_insert_with(|| {
            index.select(selector).into_iter().find(|&position| !selector.matches(&self.pods[position].rendered))
        });
        let pod = &self.pods[first_lost?];
        let keys: BTreeSet<&str> = selector.unmet_keys(&pod.rendered).collect();
        Some(Loss { tenant: pod.tenant.clone(), labels: name_keys(Field::Labels, keys), workload: pod.workload })
    }
}

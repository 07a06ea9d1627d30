//! Selectors that would lose their pods to a tenant's labels.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use crate::functions::set_tenant_metadata::codes::{BROKEN_SELECTOR, SERVICE_LOSES_PODS};
use crate::functions::set_tenant_metadata::metadata::{Field, name_keys};
use crate::functions::set_tenant_metadata::record::{Keys, label};
use crate::functions::set_tenant_metadata::tenant::Tenant;
use crate::{Cursor, LabelIndex, Labels, Outcome, Package, Problem, Resource, Selector};

/// By namespace, the pods in which a tenant has overwritten a label. A Service can lose no others.
#[derive(Default)]
pub struct Relabelled<'a>(FxHashMap<Option<&'a str>, Pods<'a>>);

struct Pods<'a> {
    tenant: &'a Tenant<'a>,
    workloads: Vec<&'a Resource<'a>>,
    users_labels: Vec<Labels>,
}

/// [`Pods`], ready to be selected from.
struct IndexedPods<'a> {
    tenant: &'a Tenant<'a>,
    workloads: Vec<&'a Resource<'a>>,
    index: LabelIndex,
    /// By selector, the position of the first workload that it selects.
    first_selected: FxHashMap<Labels, Option<usize>>,
}

impl<'a> Relabelled<'a> {
    /// Checks the workload's own selector, and keeps the template for [`check_services`](Self::check_services).
    pub fn add(
        &mut self,
        workload: &'a Resource<'a>,
        template: &Cursor,
        earlier: &Keys,
        written: &Keys,
        tenant: &'a Tenant<'a>,
        outcome: &Outcome,
    ) {
        if written.labels.is_empty() {
            return;
        }
        let before = earlier.users_labels(template);
        if workload.is_built_in_workload()
            && let Some(beside) = template.path().parent()
        {
            let field = workload.root().follow(beside).get("selector");
            outcome.ok(check_own(workload, &field, &before, written, tenant));
        }
        if written.labels.values().any(|written| written.was().is_some()) {
            let none = || Pods { tenant, workloads: Vec::new(), users_labels: Vec::new() };
            let pods = self.0.entry(workload.known_namespace()).or_insert_with(none);
            pods.workloads.push(workload);
            pods.users_labels.push(before);
        }
    }

    pub fn check_services(self, package: &Package, outcome: &Outcome) {
        if self.0.is_empty() {
            return;
        }
        let mut namespaces = FxHashMap::default();
        for (namespace, Pods { tenant, workloads, users_labels }) in self.0 {
            let index = LabelIndex::new(users_labels);
            namespaces
                .insert(namespace, IndexedPods { tenant, workloads, index, first_selected: FxHashMap::default() });
        }
        for service in package.of_kind("", "Service").filter(|service| service.version() == "v1") {
            let Some(IndexedPods { tenant, workloads, index, first_selected }) =
                namespaces.get_mut(&service.known_namespace())
            else {
                continue;
            };
            let field = service.at(["spec", "selector"]);
            let Some(selector) = outcome.ok(plain_selector(&field)) else { continue };
            // Every pod here ends up with the tenant's values, so a selector that asks for others loses them all.
            let imposed = &tenant.pods[Field::Labels];
            let clashes = |key: &&String| imposed.get(key.as_str()).is_some_and(|own| own.value != selector[*key]);
            let keys: Vec<&str> = selector.keys().filter(clashes).map(String::as_str).collect();
            if keys.is_empty() {
                continue;
            }
            let first = || index.select(&selector.clone().into()).first().copied();
            if let Some(position) = *first_selected.entry(selector.clone()).or_insert_with(first) {
                let message = format!(
                    "tenant {:?} overwrites the pod {}, so this Service would stop selecting the pods of {}; \
                     select by other labels, or by the tenant's values",
                    tenant.name,
                    name_keys(Field::Labels, keys),
                    workloads[position],
                );
                outcome.report(field.warning(SERVICE_LOSES_PODS, message));
            }
        }
    }
}

fn check_own(
    workload: &Resource,
    field: &Cursor,
    before: &Labels,
    written: &Keys,
    tenant: &Tenant,
) -> Result<(), Problem> {
    let is_plain = workload.kind() == "ReplicationController";
    let selector = if is_plain { plain_selector(field)?.into() } else { Selector::parse(field)? };
    let mut after = before.clone();
    after.extend(written.labels.iter().map(|(key, written)| (key.clone(), written.value().to_owned())));
    let keys: BTreeSet<&str> = selector.unmet_keys(&after).collect();
    if keys.is_empty() || !selector.matches(before) {
        return Ok(());
    }
    let message = format!(
        "tenant {:?} sets the pod {}, so this selector would not match its own template; \
         select by other labels, or change the Tenant's podOptions",
        tenant.name,
        name_keys(Field::Labels, keys),
    );
    Err(field.error(BROKEN_SELECTOR, message))
}

fn plain_selector(field: &Cursor) -> Result<Labels, Problem> {
    Ok(field.map()?.entries().filter_map(|(key, value)| label(key, value.to_json())).collect())
}

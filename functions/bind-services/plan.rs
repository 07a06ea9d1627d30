//! What the bindings ask of each resource.

use std::collections::BTreeSet;

use crate::{Outcome, Package, Resource};
use rustc_hash::FxHashMap;

use super::binding::{Binding, Bindings, Reference};
use super::catalog::{Catalog, Unusable};
use super::secret::{self, Secrets};
use super::select::Workloads;
use super::wording::ambiguous;

/// A projection to make.
pub struct Request<'a> {
    pub binding: &'a Binding<'a>,
    pub secret: &'a str,
}

#[derive(Default)]
pub struct Task<'a> {
    /// The bindings that select the resource, whether or not they can be projected.
    pub selected_by: Vec<&'a Binding<'a>>,
    /// In the order of their ids, so that the order of the bindings does not matter.
    pub requests: Vec<Request<'a>>,
    /// If the resource is a binding: that, and whether it is projected anywhere.
    pub binding: Option<(&'a Binding<'a>, bool)>,
}

pub struct Plan<'a> {
    tasks: FxHashMap<usize, Task<'a>>,
    nothing: Task<'a>,
}

impl<'a> Plan<'a> {
    pub fn new(bindings: &'a Bindings<'a>, catalog: &Catalog<'a>, package: &'a Package<'a>, outcome: &Outcome) -> Self {
        let mut plan = Self { tasks: FxHashMap::default(), nothing: Task::default() };
        let mut workloads = Workloads::new(package);
        let secrets = Secrets::new(package);
        for binding in bindings.iter() {
            let mut selected = match workloads.select(binding) {
                selected if binding.is_deleted => selected.unwrap_or_default(),
                Ok(selected) if selected.is_empty() => {
                    outcome.report(workloads.nothing_selected(binding, outcome));
                    selected
                }
                selected => outcome.ok(selected).unwrap_or_default(),
            };
            selected.retain(|workload| !workload.is_stub());
            selected.iter().for_each(|workload| plan.task_mut(workload).selected_by.push(binding));
            let is_projected = !binding.is_deleted && !selected.is_empty();
            if is_projected {
                plan.request(binding, &selected, catalog, &secrets, outcome);
            }
            plan.task_mut(binding.resource).binding = Some((binding, is_projected));
        }
        for task in plan.tasks.values_mut() {
            task.requests.sort_unstable_by_key(|request| &request.binding.id);
        }
        plan
    }

    pub fn task(&self, resource: &Resource) -> &Task<'a> {
        self.tasks.get(&resource.index()).unwrap_or(&self.nothing)
    }

    fn task_mut(&mut self, resource: &Resource) -> &mut Task<'a> {
        self.tasks.entry(resource.index()).or_default()
    }

    fn request(
        &mut self,
        binding: &'a Binding<'a>,
        workloads: &[&'a Resource<'a>],
        catalog: &Catalog<'a>,
        secrets: &Secrets<'a>,
        outcome: &Outcome,
    ) {
        let Reference { group, kind, .. } = binding.workload;
        if let Err(Unusable::Ambiguous(all)) = catalog.of_kind(group, kind) {
            outcome.report(ambiguous(&binding.resource.at(["spec", "workload"]), &catalog.name_for(group, kind), &all));
        }
        let mut without_secret = BTreeSet::new();
        for workload in workloads {
            match outcome.ok(secrets.name(binding, workload.namespace())) {
                Some(Some(secret)) => self.task_mut(workload).requests.push(Request { binding, secret }),
                Some(None) => _ = without_secret.insert(workload.namespace()),
                None => {}
            }
        }
        if !without_secret.is_empty() {
            outcome.report(secret::missing(binding, without_secret));
        }
    }
}

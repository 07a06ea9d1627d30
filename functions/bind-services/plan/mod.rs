//! What the bindings ask of each resource.

mod ambiguous;
mod crowding;
mod secret;
mod select;

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use self::ambiguous::ambiguous;
use self::secret::Secrets;
use self::select::Workloads;
use super::binding::{Binding, Bindings, ObjectRef};
use super::mapping::{MappedContainer, Mappings, Unusable};
use crate::{Cursor, Outcome, Package, Problem, Resource};

/// A projection to make.
pub struct Request<'a> {
    pub binding: &'a Binding<'a>,
    pub secret: &'a str,
}

impl Request<'_> {
    pub fn binds(&self, container: &MappedContainer) -> bool {
        let listed = &self.binding.containers;
        let is_listed = |name: &Cursor| listed.contains(name.as_str().unwrap_or_default());
        container.is_bindable && (listed.is_empty() || container.name.as_ref().is_none_or(is_listed))
    }
}

#[derive(Default)]
pub struct Task<'a> {
    /// The bindings that select the resource, but are being deleted.
    pub leaving: Vec<&'a Binding<'a>>,
    /// In the order of their ids, so that the order of the bindings does not matter.
    pub requests: Vec<Request<'a>>,
    /// A binding may select it, depending on a namespace that is not stated. It then loses no projection.
    pub is_undecided: bool,
    pub own_binding: Option<OwnBinding<'a>>,
}

/// The binding that a resource is.
pub struct OwnBinding<'a> {
    pub binding: &'a Binding<'a>,
    /// Whether it is projected anywhere.
    pub is_projected: bool,
}

pub struct Tasks<'a> {
    by_resource: FxHashMap<usize, Task<'a>>,
    nothing: Task<'a>,
}

impl<'a> Tasks<'a> {
    pub fn assign(
        bindings: &'a Bindings<'a>,
        mappings: &Mappings<'a>,
        package: &'a Package<'a>,
        outcome: &Outcome,
    ) -> Result<Self, Problem> {
        let mut tasks = Self { by_resource: FxHashMap::default(), nothing: Task::default() };
        let mut workloads = Workloads::new(package);
        crowding::check(bindings, &mut workloads, mappings)?;
        let secrets = Secrets::new(package);
        for binding in bindings.iter() {
            let mut selected;
            if let Some(undecided) = workloads.undecided(binding) {
                tasks.leave_undecided(&undecided.workloads, undecided.warning, outcome);
                selected = workloads.select(binding).unwrap_or_default();
                selected.retain(|it| it.known_namespace().is_some() == binding.resource.known_namespace().is_some());
                if selected.is_empty() {
                    continue;
                }
            } else {
                selected = workloads.select_and_report(binding, outcome);
            }
            selected.retain(|workload| !workload.is_stub());
            let is_projected = !binding.is_deleted && !selected.is_empty();
            if is_projected {
                tasks.request(binding, &selected, mappings, &secrets, &workloads, outcome);
            } else {
                for workload in selected {
                    tasks.task_mut(workload).leaving.push(binding);
                }
            }
            tasks.task_mut(binding.resource).own_binding = Some(OwnBinding { binding, is_projected });
        }
        for task in tasks.by_resource.values_mut() {
            task.requests.sort_unstable_by_key(|request| &request.binding.id);
        }
        Ok(tasks)
    }

    pub fn of(&self, resource: &Resource) -> &Task<'a> {
        self.by_resource.get(&resource.index()).unwrap_or(&self.nothing)
    }

    fn task_mut(&mut self, resource: &Resource) -> &mut Task<'a> {
        self.by_resource.entry(resource.index()).or_default()
    }

    fn leave_undecided(&mut self, workloads: &[&Resource], warning: Problem, outcome: &Outcome) {
        outcome.report(warning);
        for workload in workloads {
            self.task_mut(workload).is_undecided = true;
        }
    }

    fn request(
        &mut self,
        binding: &'a Binding<'a>,
        selected: &[&'a Resource<'a>],
        mappings: &Mappings<'a>,
        secrets: &Secrets<'a>,
        workloads: &Workloads<'a>,
        outcome: &Outcome,
    ) {
        let ObjectRef { group, kind, .. } = binding.workload;
        if let Err(Unusable::Ambiguous(all)) = mappings.of_kind(group, kind) {
            let field = binding.resource.at(["spec", "workload"]);
            outcome.report(ambiguous(&field, &mappings.name_for(group, kind), &all));
        }
        let mut without_secret = BTreeSet::new();
        // A selector's workloads come namespace by namespace.
        for neighbours in selected.chunk_by(|one, other| one.namespace() == other.namespace()) {
            let namespace = neighbours[0].namespace();
            match secrets.name(binding, namespace) {
                Ok(Some(secret)) => {
                    for workload in neighbours {
                        self.task_mut(workload).requests.push(Request { binding, secret });
                    }
                }
                Ok(None) => {
                    let mut services = secrets.services_in_any_namespace(binding);
                    match services.find_map(|service| workloads.warning_unless_together(neighbours[0], service)) {
                        Some(warning) => self.leave_undecided(neighbours, warning, outcome),
                        None => _ = without_secret.insert(namespace),
                    }
                }
                Err(problem) => outcome.report(problem),
            }
        }
        if !without_secret.is_empty() {
            outcome.report(secrets.missing(binding, &without_secret));
        }
    }
}

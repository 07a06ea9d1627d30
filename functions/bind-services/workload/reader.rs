//! Finding out what a workload has, what must be undone, and whether it can be edited.

use std::collections::BTreeMap;

use super::Workload;
use super::existing::{Existing, Projection};
use crate::codes::STALE_RECORD;
use crate::functions::bind_services::binding::Bindings;
use crate::functions::bind_services::codes;
use crate::functions::bind_services::mapping::{self, Layout, MappedPod, Mappings};
use crate::functions::bind_services::names::{STASH, VOLUME, is_derived};
use crate::functions::bind_services::plan::Task;
use crate::functions::bind_services::record::Record;
use crate::{Outcome, Package, Problem, Record as _, Resource};

pub struct WorkloadReader<'a> {
    bindings: &'a Bindings<'a>,
    mappings: &'a Mappings<'a>,
    package: &'a Package<'a>,
}

impl<'a> WorkloadReader<'a> {
    pub fn new(bindings: &'a Bindings<'a>, mappings: &'a Mappings<'a>, package: &'a Package<'a>) -> Self {
        Self { bindings, mappings, package }
    }

    /// `resource` as a workload, unless it has nothing to do with bindings or has an error.
    pub fn read<'w>(
        &self,
        resource: &'a Resource<'a>,
        task: &'w Task<'w>,
        record: &'w Record,
        outcome: &Outcome,
    ) -> Option<Workload<'w>>
    where
        'a: 'w,
    {
        let mapping = self.mappings.of_kind(resource.group(), resource.kind()).ok();
        let layout = mapping.as_deref().map(|mapping| mapping.layout(resource.version()));
        let mut existing = Existing::find(resource, layout, record);
        self.choose_what_to_undo(&mut existing, task);
        self.warn_of_unseen_bindings(resource, &existing, outcome);
        if existing.undone().next().is_none() && record.env.is_empty() && record.root.is_empty() {
            return None;
        }

        let todays_stash = mapping.as_ref().map(|mapping| mapping.stash.as_str());
        let is_undone_as_today =
            |projection: &Projection| projection.stash.is_none() || projection.stash == todays_stash;
        let mut pods = Vec::from_iter(layout.map(|layout| MappedPod::new(&resource.root(), layout)));
        let mut problems = match layout.zip(pods.first()) {
            Some((layout, pod)) if !task.requests.is_empty() => self.obstacles(resource, layout, pod),
            Some((_, pod)) if existing.undone().any(is_undone_as_today) => pod.wrong_types(),
            _ => Vec::new(),
        };
        pods.extend(self.stashed_pods(resource, &existing, todays_stash, &mut problems));
        if problems.is_empty() && pods.iter().all(|pod| pod.containers.is_empty()) {
            problems.extend(out_of_reach(resource, &existing, &pods));
        }
        if outcome.report_any(problems) {
            return None;
        }
        for pod in &pods {
            existing.observe(pod);
        }
        Some(Workload { resource, mapping, requests: &task.requests, existing, pods })
    }

    /// Gives each projection its binding and its request. One that is made again is undone first.
    fn choose_what_to_undo<'w>(&self, existing: &mut Existing<'w>, task: &'w Task<'w>)
    where
        'a: 'w,
    {
        // Other steps of the pipeline may have other bindings as their config.
        let sees_all_bindings = self.package.config().is_none() && self.package.is_whole();
        for projection in existing.all_mut() {
            projection.binding = self.bindings.with_id(projection.id);
            let is_recorded = projection.recorded_env.is_some();
            projection.is_undone = match projection.binding {
                _ if task.is_undecided => false,
                Some(_) => is_recorded || projection.stash.is_some() || is_derived(projection.id),
                // With neither a record nor a binding, it is the controller's, or was printed for a cluster.
                None => is_recorded && sees_all_bindings,
            };
        }
        for binding in &task.leaving {
            existing.get_or_add(&binding.id).is_undone = true;
        }
        for request in &task.requests {
            let projection = existing.get_or_add(&request.binding.id);
            projection.binding = Some(request.binding);
            projection.request = Some(request);
            projection.is_undone = true;
        }
    }

    /// Whoever gives kpt selectors, or a binding as the config, knows that others are out of sight.
    fn warn_of_unseen_bindings(&self, resource: &Resource, existing: &Existing, outcome: &Outcome) {
        if self.package.is_whole() || self.package.is_partial() || self.package.config().is_some() {
            return;
        }
        for projection in existing.all() {
            if projection.binding.is_none() && projection.recorded_env.is_some() && projection.is_present() {
                let cause = format!("the ServiceBinding with the id {}", projection.id);
                outcome.report(resource.cause_is_unseen(Record::ANNOTATION, &cause));
            }
        }
    }

    /// The pod as each stashed mapping other than today's sees it. Only a projection that is undone needs a sound one.
    fn stashed_pods(
        &self,
        resource: &Resource<'a>,
        existing: &Existing,
        todays: Option<&str>,
        problems: &mut Vec<Problem>,
    ) -> Vec<MappedPod<'a>> {
        let mut is_needed: BTreeMap<&str, bool> = BTreeMap::new();
        for projection in existing.all() {
            if let Some(stash) = projection.stash
                && Some(stash) != todays
            {
                *is_needed.entry(stash).or_default() |= projection.is_undone;
                if projection.is_undone && self.mappings.of_stash(stash).is_none() {
                    problems.push(unreadable_stash(resource, projection.id));
                }
            }
        }
        let mut pods = Vec::new();
        for (stash, is_needed) in is_needed {
            let Some(mapping) = self.mappings.of_stash(stash) else { continue };
            let pod = MappedPod::new(&resource.root(), mapping.layout(resource.version()));
            if is_needed {
                problems.extend(pod.wrong_types());
            }
            pods.push(pod);
        }
        pods
    }

    /// What keeps anything from being projected into `pod`.
    fn obstacles(&self, resource: &Resource, layout: &Layout, pod: &MappedPod) -> Vec<Problem> {
        let root = resource.root();
        let mut blocked = layout.containers.iter().filter_map(|fields| fields.path.obstacle(&root));
        if pod.bindable().next().is_some() {
            return blocked.map(|(field, wanted)| field.expected(wanted)).chain(pod.wrong_types()).collect();
        }
        let (field, fix) = match blocked.next() {
            Some((field, wanted)) => (field.clone(), format!("make `{}` {wanted}", field.path())),
            None => (root.clone(), "add a container".to_owned()),
        };
        let name = self.mappings.name_for(resource.group(), resource.kind());
        let message =
            format!("found no containers to bind; {fix}, or say where they are in a {} named {name:?}", mapping::KIND);
        vec![field.error(codes::NO_CONTAINERS, message)]
    }
}

/// The warning that a projection to undo has moved, with its pod template, to where no mapping leads.
fn out_of_reach(resource: &Resource, existing: &Existing, pods: &[MappedPod]) -> Option<Problem> {
    let mut moved = None;
    resource.root().search(
        |key| key == "name",
        |_, name| {
            if moved.is_none()
                && let Some(id) = name.as_str().and_then(|name| name.strip_prefix(VOLUME))
                && let Some(projection) = existing.get(id)
                && projection.is_undone
                && !projection.has_volume
            {
                moved = Some(projection);
            }
            false
        },
    );
    let message = format!(
        "{} is no longer at `{}`, so it is not taken back; say where it is in a {}, or remove it by hand",
        moved?.title(),
        pods.last()?.volumes.path(),
        mapping::KIND
    );
    Some(resource.root().warning(STALE_RECORD, message))
}

fn unreadable_stash(resource: &Resource, id: &str) -> Problem {
    let key = [STASH, id].concat();
    let message = format!(
        "the annotation {key} is not a mapping that can be read, so its projection cannot be undone; \
         restore it from git, or delete it to undo with today's mapping"
    );
    resource.at(["metadata", "annotations", &key]).error(codes::UNREADABLE_STASH, message)
}

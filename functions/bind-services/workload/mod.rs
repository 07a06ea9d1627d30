//! Bringing one workload up to date: check it, undo what it has, then project what it should have.

mod clash;
mod entries;
mod existing;
mod projection;
mod undo;

use std::collections::BTreeMap;
use std::rc::Rc;

use self::existing::{Existing, Projection};
use self::projection::Projector;
use self::undo::undo;
use super::binding::Bindings;
use super::codes;
use super::mapping::{self, Layout, MappedPod, Mapping, Mappings};
use super::names::{STASH, is_derived};
use super::plan::{Request, Task};
use super::record::Record;
use crate::{Draft, Outcome, Package, Problem, Resource};

/// Finds out what each workload has, and whether it can be edited.
pub struct Surveyor<'a> {
    bindings: &'a Bindings<'a>,
    mappings: &'a Mappings<'a>,
    /// Whether a binding that is absent from this run is gone.
    sees_all_bindings: bool,
}

pub struct Workload<'w> {
    resource: &'w Resource<'w>,
    /// `None` if the package's mapping for this kind is unusable.
    mapping: Option<Rc<Mapping>>,
    requests: &'w [Request<'w>],
    record: &'w Record,
    existing: Existing<'w>,
    /// The pod as each layout sees it: today's, and each other one that is stashed.
    pods: Vec<MappedPod<'w>>,
}

impl<'a> Surveyor<'a> {
    pub fn new(bindings: &'a Bindings<'a>, mappings: &'a Mappings<'a>, package: &Package) -> Self {
        // Other steps of the pipeline may have other bindings as their config.
        let sees_all_bindings = package.config().is_none() && !package.is_partial();
        Self { bindings, mappings, sees_all_bindings }
    }

    /// `resource` as a workload, unless it has nothing to do with bindings or has a fault.
    pub fn survey<'w>(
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
        for (id, projection) in &mut existing.0 {
            projection.is_undone = match self.bindings.with_id(id) {
                Some(_) => projection.stash.is_some() || projection.recorded_env.is_some() || is_derived(id),
                // Any other id is that of a binding which only the controller knows.
                None => self.sees_all_bindings && is_derived(id),
            };
        }
        for binding in &task.selected_by {
            existing.0.entry(&binding.id).or_default().is_undone = true;
        }
        if existing.undone().next().is_none() && record.env.is_empty() && record.root.is_empty() {
            return None;
        }

        let todays_stash = mapping.as_ref().map(|mapping| mapping.stash.as_str());
        let is_undone_as_today =
            |projection: &Projection| projection.stash.is_none() || projection.stash == todays_stash;
        let mut pods = Vec::from_iter(layout.map(|layout| MappedPod::new(&resource.root(), layout)));
        let mut problems = match layout.zip(pods.first()) {
            Some((layout, pod)) if !task.requests.is_empty() => self.obstacles(resource, layout, pod),
            Some((_, pod)) if existing.undone().any(|(_, projection)| is_undone_as_today(projection)) => {
                pod.wrong_types()
            }
            _ => Vec::new(),
        };
        pods.extend(self.stashed_pods(resource, &existing, todays_stash, &mut problems));
        if !problems.is_empty() {
            for problem in problems {
                outcome.report(problem);
            }
            return None;
        }
        for pod in &pods {
            existing.note_secrets(pod);
        }
        Some(Workload { resource, mapping, requests: &task.requests, record, existing, pods })
    }

    /// The pod as each stash sees it that differs from today's. Only one that is undone must be sound.
    fn stashed_pods(
        &self,
        resource: &Resource<'a>,
        existing: &Existing,
        todays: Option<&str>,
        problems: &mut Vec<Problem>,
    ) -> Vec<MappedPod<'a>> {
        let mut is_needed: BTreeMap<&str, bool> = BTreeMap::new();
        for (id, projection) in &existing.0 {
            if let Some(stash) = projection.stash.filter(|&stash| Some(stash) != todays) {
                *is_needed.entry(stash).or_default() |= projection.is_undone;
                if projection.is_undone && self.mappings.of_stash(stash).is_none() {
                    problems.push(unreadable_stash(resource, id));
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

fn unreadable_stash(resource: &Resource, id: &str) -> Problem {
    let key = [STASH, id].concat();
    let message = format!(
        "the annotation {key} is not a mapping that can be read, so its projection cannot be undone; \
         restore it from git, or delete it to undo with today's mapping"
    );
    resource.at(["metadata", "annotations", &key]).error(codes::UNREADABLE_STASH, message)
}

impl Workload<'_> {
    /// Edits the workload, and gives its new record.
    pub fn render(&self, draft: &mut Draft, bindings: &Bindings, outcome: &Outcome) -> Result<Record, Problem> {
        let Self { resource, requests, existing, .. } = self;
        let (mut record, limits) = undo(draft, &self.pods, existing, self.record);
        if let Some(mapping) = &self.mapping
            && !requests.is_empty()
        {
            let projector = Projector { workload: resource, mapping, requests, existing, limits: &limits };
            projector.project(draft, &mut record, outcome)?;
        }
        self.describe(draft, bindings);
        Ok(record)
    }

    fn describe(&self, draft: &mut Draft, bindings: &Bindings) {
        for (id, projection) in self.existing.undone() {
            let request = self.requests.binary_search_by_key(&id, |request| &request.binding.id).ok();
            let secret = request.and_then(|index| self.requests.get(index)).map(|request| request.secret);
            let name = bindings.with_id(id).map(|binding| binding.resource.written_name());
            draft.describe(match (name.zip(secret), projection.is_present()) {
                (Some((name, secret)), false) => {
                    format!("projected ServiceBinding {name:?}, with the Secret {secret:?}")
                }
                (Some((name, secret)), true) => {
                    format!("replaced the projection of ServiceBinding {name:?}, now with the Secret {secret:?}")
                }
                (None, true) => match name {
                    Some(name) => format!("took back the projection of ServiceBinding {name:?}"),
                    None => format!("took back the projection {id}, whose binding is gone or renamed"),
                },
                (None, false) => continue,
            });
        }
    }
}

//! The projections that a workload already has.

use std::collections::{BTreeMap, BTreeSet};

use crate::functions::bind_services::binding::{Binding, Variable};
use crate::functions::bind_services::mapping::{Layout, MappedContainer, MappedPod, name_of};
use crate::functions::bind_services::names::{SECRET, STASH, VOLUME};
use crate::functions::bind_services::plan::Request;
use crate::functions::bind_services::record::{Record, Written};
use crate::{Cursor, Resource};

#[derive(Default)]
pub struct Projection<'a> {
    pub id: &'a str,
    /// Its binding, unless that is gone or out of sight.
    pub binding: Option<&'a Binding<'a>>,
    /// What this render puts in its place.
    pub request: Option<&'a Request<'a>>,
    pub is_undone: bool,
    pub stash: Option<&'a str>,
    pub has_volume: bool,
    /// Whether any container mounts its volume.
    pub is_mounted: bool,
    /// The env names that the record lists for it. The controller's projections have no record.
    pub recorded_env: Option<&'a BTreeSet<String>>,
    /// What the record says that its binding last asked for.
    pub written: Option<&'a Written>,
    /// What its annotation and its volume call the Secret. kustomize adds a hash only to the second.
    pub secrets: Vec<&'a str>,
}

impl Projection<'_> {
    pub fn is_present(&self) -> bool {
        self.stash.is_some() || self.has_volume
    }

    /// Whether its binding asks for the Secret's `key` under `name`.
    pub fn asks_for(&self, name: &str, key: &str) -> bool {
        self.binding.is_some_and(|binding| binding.env.binary_search(&Variable { name, key }).is_ok())
    }

    /// How a message names it.
    pub fn title(&self) -> String {
        match self.binding {
            Some(binding) => format!("the projection of ServiceBinding {:?}", binding.resource.written_name()),
            None => format!("the projection {}", self.id),
        }
    }
}

pub struct Existing<'a> {
    by_id: BTreeMap<&'a str, Projection<'a>>,
    pub record: &'a Record,
}

impl<'a> Existing<'a> {
    /// A merge of packages can lose any of a projection's stash, volume and record, so each counts.
    pub fn find(resource: &Resource<'a>, layout: Option<&Layout>, record: &'a Record) -> Self {
        let mut found = Self { by_id: BTreeMap::new(), record };
        for key in resource.annotation_keys() {
            if let Some(id) = key.strip_prefix(STASH) {
                found.get_or_add(id).stash = Some(resource.annotation(key).unwrap_or_default());
            }
        }
        if let Some(layout) = layout
            && let Some(volumes) = field_if_present(resource, &layout.volumes)
        {
            for id in volumes.items().filter_map(|volume| projection_id(&volume)) {
                found.get_or_add(id).has_volume = true;
            }
        }
        for (id, names) in &record.env {
            let projection = found.get_or_add(id);
            projection.recorded_env = Some(names);
            projection.written = record.wrote.get(id);
        }
        found
    }

    pub fn get(&self, id: &str) -> Option<&Projection<'a>> {
        self.by_id.get(id)
    }

    pub fn get_or_add(&mut self, id: &'a str) -> &mut Projection<'a> {
        self.by_id.entry(id).or_insert_with(|| Projection { id, ..Projection::default() })
    }

    /// In the order of their ids.
    pub fn all(&self) -> impl Iterator<Item = &Projection<'a>> {
        self.by_id.values()
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Projection<'a>> {
        self.by_id.values_mut()
    }

    pub fn undone(&self) -> impl Iterator<Item = &Projection<'a>> {
        self.all().filter(|projection| projection.is_undone)
    }

    /// The projection of a volume or a mount.
    pub fn of_entry(&self, entry: &Cursor) -> Option<&Projection<'a>> {
        self.get(projection_id(entry)?)
    }

    /// Whether a render added the `SERVICE_BINDING_ROOT` of `container`, perhaps under another name. The pod's
    /// containers now have `keys`.
    pub fn gave_root_to(&self, container: &MappedContainer, keys: &BTreeSet<&str>) -> bool {
        if self.record.root.contains(&container.key) {
            return true;
        }
        let mut projections = container.mounts.items().filter_map(|mount| self.of_entry(&mount)?.written);
        let Some(written) = projections.next().filter(|written| !written.mounts.contains_key(&container.key)) else {
            return false;
        };
        let mut earlier_keys = written.mounts.keys().filter(|key| !keys.contains(key.as_str())).peekable();
        earlier_keys.peek().is_some() && earlier_keys.all(|key| self.record.root.contains(key))
    }

    /// Notes each projection's Secret and mounts, as `pod` shows them.
    pub fn observe(&mut self, pod: &MappedPod<'a>) {
        for key in pod.annotations.keys() {
            if let Some(projection) = key.strip_prefix(SECRET).and_then(|id| self.by_id.get_mut(id)) {
                projection.secrets.extend(pod.annotations.str_at(key));
            }
        }
        for volume in pod.volumes.items() {
            if let Some(projection) = projection_id(&volume).and_then(|id| self.by_id.get_mut(id)) {
                let mut sources = volume.at(["projected", "sources"]).items();
                projection.secrets.extend(sources.find_map(|source| source.get("secret").str_at("name")));
            }
        }
        for mount in pod.containers.iter().flat_map(|container| container.mounts.items()) {
            if let Some(projection) = projection_id(&mount).and_then(|id| self.by_id.get_mut(id)) {
                projection.is_mounted = true;
            }
        }
    }
}

/// As `Resource::at`, but it builds no path past a key that is absent, as it is in most resources.
fn field_if_present<'a>(resource: &Resource<'a>, keys: &[String]) -> Option<Cursor<'a>> {
    let mut field = resource.root();
    for key in keys {
        if !field.has(key) {
            return None;
        }
        field = field.get(key);
    }
    Some(field)
}

/// The id in the name of a projection's volume or mount.
pub fn projection_id<'c>(entry: &Cursor<'c>) -> Option<&'c str> {
    name_of(entry).strip_prefix(VOLUME)
}

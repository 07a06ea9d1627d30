//! The projections that a workload already has, and which env entries are theirs.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::functions::bind_services::mapping::{Layout, MappedContainer, MappedPod, name_of};
use crate::functions::bind_services::names::{Override, SECRET, STASH, VOLUME};
use crate::functions::bind_services::record::Record;
use crate::{Cursor, Resource};

#[derive(Default)]
pub struct Projection<'a> {
    pub stash: Option<&'a str>,
    pub has_volume: bool,
    /// The env names that the record lists for it. The controller's projections have no record.
    pub recorded_env: Option<&'a BTreeSet<String>>,
    /// What its annotation and its volume call the Secret. kustomize adds a hash only to the second.
    secrets: Vec<&'a str>,
    pub is_undone: bool,
}

impl Projection<'_> {
    pub fn is_present(&self) -> bool {
        self.stash.is_some() || self.has_volume
    }
}

/// Projections by their id.
pub struct Existing<'a>(pub BTreeMap<&'a str, Projection<'a>>);

impl<'a> Existing<'a> {
    /// A merge of packages can lose any of a projection's stash, volume and record, so each counts.
    pub fn find(resource: &Resource<'a>, layout: Option<&Layout>, record: &'a Record) -> Self {
        let mut found: BTreeMap<&str, Projection> = BTreeMap::new();
        for key in resource.annotation_keys() {
            if let Some(id) = key.strip_prefix(STASH) {
                found.entry(id).or_default().stash = Some(resource.annotation(key).unwrap_or_default());
            }
        }
        // This runs on every resource, and most have no such field.
        let step = |field: Cursor<'a>, key: &String| field.has(key).then(|| field.get(key));
        let volumes = layout.and_then(|layout| layout.volumes.iter().try_fold(resource.root(), step));
        if let Some(volumes) = volumes {
            for id in volumes.items().filter_map(|volume| projection_id(&volume)) {
                found.entry(id).or_default().has_volume = true;
            }
        }
        for (id, names) in &record.env {
            found.entry(id).or_default().recorded_env = Some(names);
        }
        Self(found)
    }

    pub fn undone(&self) -> impl Iterator<Item = (&'a str, &Projection<'a>)> {
        self.0.iter().filter(|(_, projection)| projection.is_undone).map(|(&id, projection)| (id, projection))
    }

    pub fn note_secrets(&mut self, pod: &MappedPod<'a>) {
        let annotated =
            pod.annotations.keys().filter_map(|key| Some((key.strip_prefix(SECRET)?, pod.annotations.str_at(key)?)));
        let mounted = pod.volumes.items().filter_map(|volume| {
            let id = projection_id(&volume)?;
            Some((
                id,
                volume.at(["projected", "sources"]).items().find_map(|source| source.get("secret").str_at("name"))?,
            ))
        });
        for (id, secret) in annotated.chain(mounted) {
            if let Some(projection) = self.0.get_mut(id) {
                projection.secrets.push(secret);
            }
        }
    }

    /// The projection of a volume or a mount.
    pub fn of_entry(&self, entry: &Cursor) -> Option<&Projection<'a>> {
        self.0.get(projection_id(entry)?)
    }

    /// What the projections that `container` mounts, and that are undone or are not, have put in its env.
    pub fn claims<'c>(&'c self, container: &MappedContainer<'c>, is_undone: bool) -> Claims<'c> {
        let mut claims = Claims::default();
        for id in container.mounts.items().filter_map(|mount| projection_id(&mount)) {
            let Some(projection) = self.0.get(id).filter(|projection| projection.is_undone == is_undone) else {
                continue;
            };
            claims.projections.insert(id, projection);
            match projection.recorded_env {
                Some(names) => claims.recorded.extend(names.iter().map(|name| (name.as_str(), projection))),
                None => claims.unrecorded_secrets.extend(&projection.secrets),
            }
        }
        if !claims.recorded.is_empty() {
            let mut seen = FxHashSet::default();
            let names = container.env.items().map(|entry| name_of(&entry));
            claims.repeated = names.filter(|name| claims.recorded.contains_key(name) && !seen.insert(*name)).collect();
        }
        claims
    }
}

/// The id in the name of a projection's volume or mount.
pub fn projection_id<'c>(entry: &Cursor<'c>) -> Option<&'c str> {
    name_of(entry).strip_prefix(VOLUME)
}

#[derive(Default)]
pub struct Claims<'c> {
    projections: FxHashMap<&'c str, &'c Projection<'c>>,
    /// By env name.
    recorded: FxHashMap<&'c str, &'c Projection<'c>>,
    /// The recorded names that the user has written too.
    repeated: FxHashSet<&'c str>,
    unrecorded_secrets: FxHashSet<&'c str>,
}

impl Claims<'_> {
    pub fn is_empty(&self) -> bool {
        self.projections.is_empty()
    }

    pub fn records(&self, entry: &Cursor) -> bool {
        self.recorded.contains_key(name_of(entry))
    }

    pub fn covers(&self, entry: &Cursor) -> bool {
        if self.is_empty() || !entry.has("valueFrom") {
            return false;
        }
        let (name, source) = (name_of(entry), entry.get("valueFrom"));
        if let Some(secret) = source.get("secretKeyRef").str_at("name") {
            // A later step may have renamed the Secret, so a recorded name is enough if it is unique.
            let is_ours =
                |projection: &&Projection| !self.repeated.contains(name) || projection.secrets.contains(&secret);
            return self.recorded.get(name).is_some_and(is_ours) || self.unrecorded_secrets.contains(secret);
        }
        let id = source.get("fieldRef").str_at("fieldPath").and_then(Override::id_in);
        let projection = id.and_then(|id| self.projections.get(id));
        projection.is_some_and(|projection| projection.recorded_env.is_none_or(|names| names.contains(name)))
    }
}

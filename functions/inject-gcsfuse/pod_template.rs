//! A pod template as it came in.

use rustc_hash::FxHashSet;

use super::annotations::Annotations;
use crate::{Cursor, Path, Problem, Resource};

/// The lists of a pod's `spec` that the function edits.
pub const LISTS: [&str; 3] = ["containers", "initContainers", "volumes"];

pub struct InputTemplate<'a> {
    pub resource: &'a Resource<'a>,
    /// Its name in the record.
    pub key: String,
    pub path: Path,
    pub annotations: Annotations<'a>,
    pub spec: Cursor<'a>,
}

impl<'a> InputTemplate<'a> {
    pub fn all_in(resource: &'a Resource<'a>) -> Vec<Self> {
        let templates = resource.pod_templates().into_iter().map(|found| Self {
            resource,
            path: found.cursor.path().clone(),
            annotations: Annotations::of(&found.cursor),
            spec: found.cursor.get("spec"),
            key: found.key,
        });
        templates.collect()
    }

    /// The path of a field of its `spec`.
    pub fn field(&self, key: &str) -> Path {
        self.spec.path().join(key)
    }

    pub fn is_on_host_network(&self) -> bool {
        self.spec.get("hostNetwork").as_bool() == Some(true)
    }

    /// An error for each field to edit that has the wrong type.
    pub fn wrong_types(&self) -> Vec<Problem> {
        LISTS.iter().filter_map(|key| self.spec.get(key).list().err()).collect()
    }

    /// The volumes that its pods have, if its `spec` is as given.
    pub fn volume_names<'s>(&self, spec: &Cursor<'s>) -> FxHashSet<&'s str>
    where
        'a: 's,
    {
        let mut names: FxHashSet<&str> =
            spec.get("volumes").items().filter_map(|volume| volume.str_at("name")).collect();
        names.extend(self.claim_templates().iter().filter_map(|claim| claim.get("metadata").str_at("name")));
        names
    }

    /// A StatefulSet gives its pods a volume of each claim template's name.
    pub fn claim_templates(&self) -> Vec<Cursor<'a>> {
        if self.resource.kind() != "StatefulSet" {
            return Vec::new();
        }
        self.resource.at(["spec", "volumeClaimTemplates"]).items().collect()
    }
}

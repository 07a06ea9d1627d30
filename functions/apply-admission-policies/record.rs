//! Remembering a render's edits, and taking them back before the next.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use super::policy::{self, Binding};
use super::report::policies_of;
use super::request::schema_of;
use crate::apiserver::json::put;
use crate::engine::{Journal, Lost};
use crate::kubernetes::{Kinds, Schema};
use crate::resource::KUSTOMIZE_ORIGIN;
use crate::wording::quoted;
use crate::{Outcome, Package, Path, Problem, Record, Resource};

/// kpt, kustomize and Helm add these on the way, so no policy is written for them.
const PASSING_PREFIXES: [&str; 2] = ["internal.config.kubernetes.io/", "internal.config.k8s.io/"];
const PASSING_KEYS: [&str; 6] = [
    KUSTOMIZE_ORIGIN,
    "config.kubernetes.io/path",
    "config.kubernetes.io/index",
    "config.k8s.io/id",
    "kustomize.config.k8s.io/id",
    "postrenderer.helm.sh/postrender-filename",
];

#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Applied {
    /// The MutatingAdmissionPolicyBindings that made the edits.
    bindings: BTreeSet<String>,
    edits: Journal,
}

impl Record for Applied {
    const ANNOTATION: &'static str = "preadmit.dev/apply-admission-policies";
    const FORMAT: u64 = 2;
}

pub fn has_one(resource: &Resource) -> bool {
    resource.annotation_keys().any(|key| key == Applied::ANNOTATION)
}

/// A resource as its user wrote it, for a policy to read. An unreadable record is reported when it is admitted.
pub fn original(resource: &Resource, package: &Package) -> Json {
    Stored::read(resource, package).map_or_else(|_| resource.root().to_json(), |stored| stored.original)
}

/// Takes back the last render's edits of `resources`.
pub fn take_back<'a>(resources: impl IntoIterator<Item = &'a Resource<'a>>, package: &Package, outcome: &Outcome) {
    let kinds = Kinds::of(package);
    for resource in resources {
        if has_one(resource)
            && policy::is_admitted(resource)
            && let Some(stored) = outcome.ok(Stored::read(resource, package))
        {
            stored.write(None, &[], schema_of(resource, &kinds), outcome);
        }
    }
}

/// A resource of the package, apart from what tools have put on it.
pub struct Stored<'a> {
    resource: &'a Resource<'a>,
    /// Its data without the last render's edits, and without the annotations that policies do not see.
    pub original: Json,
    /// Whether kpt's selectors hide what made those edits, which must then stay.
    pub is_held: bool,
    unseen_annotations: Map<String, Json>,
    last: Option<Applied>,
    lost: Lost,
}

impl<'a> Stored<'a> {
    pub fn read(resource: &'a Resource<'a>, package: &Package) -> Result<Self, Problem> {
        // A stub stands for what the cluster holds, edits included.
        let last = if resource.is_stub() { None } else { resource.record::<Applied>()? };
        let mut original = resource.root().to_json();
        let unseen_annotations = take_unseen_annotations(&mut original);
        let mut is_held = false;
        let mut lost = Lost::default();
        if let Some(last) = &last {
            is_held =
                package.is_partial() && !last.bindings.iter().all(|name| policy::is_in_view(name, resource, package));
            if !is_held {
                lost = last.edits.rewind(&mut original);
            }
        }
        Ok(Self { resource, original, is_held, unseen_annotations, last, lost })
    }

    /// Makes the resource hold `edited`, which `bindings` made of the original, or else the original.
    pub fn write(self, edited: Option<&Json>, bindings: &[&Binding], schema: Schema, outcome: &Outcome) {
        if self.is_held || (edited.is_none() && self.last.is_none()) {
            return;
        }
        let mut record = Applied::default();
        if let Some(edited) = edited.filter(|edited| **edited != self.original) {
            record.bindings = bindings.iter().map(|binding| binding.name().to_owned()).collect();
            record.edits = Journal::between(&self.original, edited, schema);
        }
        outcome.report_any(self.lost.warnings(self.resource, Applied::ANNOTATION));
        record.edits.append(self.lost.edits);
        let mut wanted = edited.cloned().unwrap_or(self.original);
        for (key, value) in self.unseen_annotations {
            put(&mut wanted, &["metadata", "annotations", &key], Some(value));
        }
        let last_bindings = self.last.unwrap_or_default().bindings;
        let dropped: Vec<_> = last_bindings.difference(&record.bindings).collect();

        outcome.edit(self.resource, |draft| {
            draft.assign(&Path::default(), &self.resource.root().to_json(), &wanted, schema)?;
            if !dropped.is_empty() {
                draft.describe(format!("took back the earlier edits of the binding {}", quoted(dropped, " and ")));
            }
            if !record.bindings.is_empty() {
                draft.describe(format!("applied {}", policies_of(bindings)));
            }
            draft.set_record(&record)
        });
    }
}

fn take_unseen_annotations(data: &mut Json) -> Map<String, Json> {
    let is_unseen = |key: &str| {
        key == Applied::ANNOTATION
            || PASSING_KEYS.contains(&key)
            || PASSING_PREFIXES.iter().any(|it| key.starts_with(it))
    };
    let Some(Json::Object(annotations)) = data.pointer_mut("/metadata/annotations") else { return Map::new() };
    let (unseen, seen): (Map<_, _>, Map<_, _>) =
        std::mem::take(annotations).into_iter().partition(|(key, _)| is_unseen(key));
    *annotations = seen;
    if annotations.is_empty() && !unseen.is_empty() {
        put(data, &["metadata", "annotations"], None);
    }
    unseen
}

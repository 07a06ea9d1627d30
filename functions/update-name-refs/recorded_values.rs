//! The values that other functions' records keep to put back later. A rename must reach the references in them too.

use serde_json::{Value as Json, json};

use crate::engine::Journal;
use crate::resource::{RECORD_PREFIX, Resource};
use crate::{Draft, Outcome, Package, Path, Problem, Value};

/// A resource that shows what a record keeps in its old place, so that its references can be found as any others.
pub struct RecordedValue<'a> {
    pub owner: &'a Resource<'a>,
    annotation: &'a str,
    pub shown: Value<'static>,
    form: Form,
}

enum Form {
    /// What is shown is the owner with this journal's edits taken back.
    Journal(Journal),
    /// One value, with the JSON pointers to it.
    Single { in_record: String, in_shown: String },
}

impl<'a> RecordedValue<'a> {
    /// A resource's journals come first, since they compare all of it, its other records included.
    pub fn all_in(package: &'a Package<'a>) -> Vec<Self> {
        let mut all = Vec::new();
        for owner in package.resources().iter().filter(|resource| !resource.origin.is_context) {
            for (annotation, journal) in Journal::all_in(owner) {
                let mut original = owner.root().to_json();
                journal.rewind(&mut original);
                all.push(Self { owner, annotation, shown: original.into(), form: Form::Journal(journal) });
            }
            for annotation in owner.annotation_keys().filter(|key| key.starts_with(RECORD_PREFIX)) {
                let record = serde_json::from_str(owner.annotation(annotation).unwrap_or_default());
                find_singles(&record.unwrap_or_default(), &mut Vec::new(), &mut |keys, mut shown, in_shown| {
                    shown["metadata"]["name"] = json!(owner.written_name());
                    shown["apiVersion"] = json!(if shown["kind"].is_null() { owner.api_version() } else { "v1" });
                    shown["kind"] = json!(shown["kind"].as_str().unwrap_or(owner.kind()));
                    let form = Form::Single { in_record: pointer(keys), in_shown };
                    all.push(Self { owner, annotation, shown: shown.into(), form });
                });
            }
        }
        all
    }

    pub fn resource(&'a self) -> Resource<'a> {
        Resource::new(self.owner.origin, self.shown.view(), self.owner.index(), self.owner.known_namespace())
    }

    /// Brings the record in `owner`, whose own references are repaired, up to date with the `repaired` copy of what
    /// is shown.
    pub fn store(&self, repaired: &Json, owner: &mut Draft, outcome: &Outcome) -> Result<(), Problem> {
        let path = Path::from(["metadata", "annotations", self.annotation]);
        let stored: Json = serde_json::from_str(owner.at(&path).as_str().unwrap_or_default()).unwrap_or_default();
        let mut record = stored.clone();
        match &self.form {
            Form::Journal(journal) => {
                let before = self.owner.root().to_json();
                if let Some(lost) = journal.rewrite(&mut record, &before, repaired, &owner.root().to_json()) {
                    outcome.report_any(lost.warnings(self.owner, self.annotation));
                }
            }
            Form::Single { in_record, in_shown } => {
                if let (Some(kept), Some(value)) = (record.pointer_mut(in_record), repaired.pointer(in_shown)) {
                    kept.clone_from(value);
                }
            }
        }
        if record != stored {
            owner.set(&path, record.to_string())?;
            owner.describe(format!("repaired the references in {}", self.annotation));
        }
        Ok(())
    }
}

/// Visits each `container`, and each `was` of a label or annotation, with the keys that lead to it, a resource that
/// shows it, and its pointer in that.
fn find_singles(node: &Json, keys: &mut Vec<String>, visit: &mut impl FnMut(&[String], Json, String)) {
    match &keys[..] {
        [first] if first == "edits" => return,
        [.., last] if last == "container" && node.is_object() => {
            return visit(
                keys,
                json!({"kind": "Pod", "spec": {"containers": [node]}}),
                "/spec/containers/0".to_owned(),
            );
        }
        [.., map, key, last] if last == "was" && (map == "labels" || map == "annotations") => {
            let in_shown = pointer(&["metadata".to_owned(), map.clone(), key.clone()]);
            return visit(keys, json!({"metadata": {map: {key: node}}}), in_shown);
        }
        _ => {}
    }
    let entries = node.as_object().into_iter().flatten().map(|(key, value)| (key.clone(), value));
    let items = node.as_array().into_iter().flatten().enumerate().map(|(index, item)| (index.to_string(), item));
    for (key, child) in entries.chain(items) {
        keys.push(key);
        find_singles(child, keys, visit);
        keys.pop();
    }
}

fn pointer(keys: &[String]) -> String {
    keys.iter().flat_map(|key| ["/".to_owned(), key.replace('~', "~0").replace('/', "~1")]).collect()
}

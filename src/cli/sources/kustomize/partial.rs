//! Where resources are left out of a build, what kustomize would fail on for want of them goes too.

use std::path::Path;

use serde_json::{Value as Json, json};

use super::fields::Fields;
use super::plan::Plan;
use crate::yaml::{Mark, Stream, View};

/// The kinds in which kustomize looks for an entry of `replicas`.
const SCALED_KINDS: [&str; 4] = ["Deployment", "StatefulSet", "ReplicaSet", "ReplicationController"];

impl Plan<'_> {
    pub fn replacements_in(&mut self, path: &Path) -> Vec<Json> {
        let root = self.read(path).and_then(|file| file.stream.filled_documents().next());
        let mut replacements = match root.map(|root| View::Input(root).to_json()) {
            Some(Json::Array(replacements)) => replacements,
            one => one.into_iter().collect(),
        };
        // Once it is in the kustomization, any other key could name a file.
        for fields in replacements.iter_mut().filter_map(Json::as_object_mut) {
            fields.retain(|key, _| matches!(key.as_str(), "source" | "sourceValue" | "targets"));
        }
        replacements
    }

    pub fn drop_what_lacks_its_resource(&self, fields: &mut Fields) {
        for (key, pointer) in [("replacements", "/source"), ("vars", "/objref"), ("replicas", "")] {
            let Some(Json::Array(entries)) = fields.get_mut(key) else { continue };
            entries.retain(|entry| {
                let Some(needed) = entry.pointer(pointer) else { return true };
                let text = |key: &str| needed[key].as_str().unwrap_or_default();
                let kinds = if key == "replicas" { &SCALED_KINDS[..] } else { &[text("kind")] };
                kinds.iter().any(|kind| self.sources.may_have(kind, text("name")))
            });
        }
    }
}

/// The documents of a patch with no target, each with its own resource as its target.
/// kustomize fails if the first form finds no resource, and passes over the second.
pub fn with_targets(patch: &Stream) -> Option<Vec<Json>> {
    let mut entries = Vec::new();
    for root in patch.filled_documents() {
        let document = View::Input(root);
        let name = document.below(&["metadata", "name"])?.spelling()?;
        let mut target = json!({"kind": document.str_at("kind")?, "name": regex::escape(name)});
        if let Some(namespace) = document.below(&["metadata", "namespace"]).and_then(View::spelling) {
            target["namespace"] = regex::escape(namespace).into();
        }
        // kustomize reads YAML 1.2, so only the text itself keeps its meaning. Its first line may have been indented.
        let indent = " ".repeat(Mark::of(root).start().column - 1);
        entries.push(json!({"patch": format!("{indent}{}\n", root.source()), "target": target}));
    }
    Some(entries)
}

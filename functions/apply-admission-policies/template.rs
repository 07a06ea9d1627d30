//! A pod template as the Pod that its controller makes, and the way back.

use serde_json::Value as Json;

use super::json::{self, copy_field, entries, put};
use crate::kubernetes::made_pod;
use crate::yaml::StepKind;
use crate::{Cursor, Path, Resource, Selector, Value};

pub struct Template {
    pub path: Path,
    pub pod: Json,
    /// A StatefulSet's claim templates, each of which is a volume of the Pod and not of the template.
    claims: Vec<String>,
    /// The workload's own, if it has one that selects the template.
    selector: Option<Selector>,
}

impl Template {
    /// The templates of `workload`, which now holds `data`.
    pub fn all_in(workload: &Resource, data: &Json) -> Vec<Self> {
        let value = Value::from(data.clone());
        let current = Resource::new(workload.origin, value.view(), workload.index(), None);
        let mut claims = Vec::new();
        if workload.is("apps", "StatefulSet") {
            let claim_templates = entries(&data["spec"]["volumeClaimTemplates"]).iter();
            claims.extend(claim_templates.filter_map(|claim| claim["metadata"]["name"].as_str()));
        }
        let mut templates = Vec::new();
        for found in current.pod_templates().iter().filter(|found| found.cursor.get("spec").is_map()) {
            let (path, template) = (found.cursor.path(), found.cursor.to_json());
            let selector = path.parent().and_then(|parent| selector_at(&current.root().follow(parent).get("selector")));
            templates.push(Self {
                path: path.clone(),
                pod: made_pod(workload, &template, &claims),
                claims: claims.iter().map(|name| (*name).to_owned()).collect(),
                selector: selector.filter(|selector| selector.matches(&json::labels(&template))),
            });
        }
        templates
    }

    /// Whether the workload would no longer select its own pods, were they like `edited_pod`.
    pub fn breaks_selector(&self, edited_pod: &Json) -> bool {
        self.selector.as_ref().is_some_and(|selector| !selector.matches(&json::labels(edited_pod)))
    }

    /// Makes the template in `workload` give `edited_pod`.
    pub fn write_back(&self, edited_pod: &Json, workload: &mut Json) {
        let Some(template) = follow(workload, &self.path) else { return };
        let own_volumes = template["spec"].get("volumes").cloned();
        for keys in [&["metadata", "labels"][..], &["metadata", "annotations"], &["spec"]] {
            copy_field(edited_pod, template, keys);
        }
        if !self.claims.is_empty() {
            put(template, &["spec", "volumes"], self.without_claims(own_volumes, &edited_pod["spec"]["volumes"]));
        }
    }

    fn without_claims(&self, own: Option<Json>, of_pod: &Json) -> Option<Json> {
        let is_claim = |volume: &Json| self.claims.iter().any(|claim| volume["name"] == **claim);
        let mut volumes: Vec<Json> = entries(of_pod).iter().filter(|volume| !is_claim(volume)).cloned().collect();
        let own_entries = own.as_ref().map_or(&[][..], entries);
        // A claim hides the template's volume of its name from the Pod, but that stays in the template.
        for (index, hidden) in own_entries.iter().enumerate().filter(|(_, volume)| is_claim(volume)) {
            volumes.insert(index.min(volumes.len()), hidden.clone());
        }
        if volumes == own_entries { own } else { (!volumes.is_empty()).then(|| volumes.into()) }
    }
}

/// A ReplicationController's is a plain map of labels.
fn selector_at(field: &Cursor) -> Option<Selector> {
    if field.has("matchLabels") || field.has("matchExpressions") {
        Selector::parse(field).ok()
    } else {
        Some(field.labels().into())
    }
}

fn follow<'j>(root: &'j mut Json, path: &Path) -> Option<&'j mut Json> {
    match path.split_last() {
        None => Some(root),
        Some((parent, StepKind::Key(key))) => follow(root, parent)?.get_mut(key.as_str()),
        Some((parent, StepKind::Index(index))) => follow(root, parent)?.get_mut(index),
    }
}

//! A pod template as the Pod that its controller makes, and the way back.

use serde_json::Value as Json;

use super::notes::Objection;
use super::policy::Binding;
use crate::apiserver::json::{self, copy_field, entries, put};
use crate::kubernetes::made_pod;
use crate::yaml::StepKind;
use crate::{Cursor, Path, Resource, Selector, Value};

/// The fields of a Pod that come from its template.
pub const TEMPLATE_FIELDS: [&[&str]; 3] = [&["metadata", "labels"], &["metadata", "annotations"], &["spec"]];

/// How long a workload's pods are meant to run. The server holds its template to that.
#[derive(Clone, Copy)]
enum Lifetime {
    Endless,
    UntilDone,
    Any,
}

impl Lifetime {
    fn of(workload: &Resource) -> Self {
        match (workload.group(), workload.kind()) {
            ("apps", _) | ("", "ReplicationController") => Self::Endless,
            ("batch", _) => Self::UntilDone,
            _ => Self::Any,
        }
    }

    /// Whether the template's spec may have `value`, which is null if `field` is absent.
    fn allows(self, field: &str, value: &Json) -> bool {
        match (self, field) {
            (Self::Endless, "activeDeadlineSeconds") => value.is_null(),
            (Self::Endless, "restartPolicy") => value.is_null() || value == "Always",
            (Self::UntilDone, "restartPolicy") => value == "Never" || value == "OnFailure",
            _ => true,
        }
    }
}

pub struct Template {
    pub path: Path,
    pub pod: Json,
    /// A StatefulSet's claim templates, each of which is a volume of the Pod and not of the template.
    claims: Vec<String>,
    /// The workload's selector, if it has one that selects the template.
    selector: Option<Selector>,
    lifetime: Lifetime,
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
                lifetime: Lifetime::of(workload),
            });
        }
        templates
    }

    /// Why the server would refuse the workload, were its template like the `edited_pod` that `bindings` have made.
    pub fn objection_to<'a>(&self, edited_pod: &Json, bindings: &[&'a Binding<'a>]) -> Option<Objection<'a>> {
        if self.selector.as_ref().is_some_and(|selector| !selector.matches(&json::labels(edited_pod))) {
            return Some(Objection::BreaksSelector(bindings.to_vec()));
        }
        for field in ["activeDeadlineSeconds", "restartPolicy"] {
            let value = &edited_pod["spec"][field];
            if *value != self.pod["spec"][field] && !self.lifetime.allows(field, value) {
                return Some(Objection::OnlyForPods { by: bindings.to_vec(), field });
            }
        }
        None
    }

    /// Makes the template in `workload` give `edited_pod`.
    pub fn write_back(&self, edited_pod: &Json, workload: &mut Json) {
        let Some(template) = follow(workload, &self.path) else { return };
        let own_volumes = template["spec"].get("volumes").cloned();
        for keys in TEMPLATE_FIELDS {
            copy_field(edited_pod, template, keys);
        }
        if !self.claims.is_empty() {
            put(template, &["spec", "volumes"], self.without_claims(own_volumes, &edited_pod["spec"]["volumes"]));
        }
    }

    /// The template's `volumes`, which were its `own`, once its Pod has those `of_pod`.
    fn without_claims(&self, own: Option<Json>, of_pod: &Json) -> Option<Json> {
        let is_claim = |volume: &Json| self.claims.iter().any(|claim| volume["name"] == **claim);
        let mut volumes: Vec<Json> = entries(of_pod).iter().filter(|volume| !is_claim(volume)).cloned().collect();
        let own_entries = own.as_ref().map_or(&[][..], entries);
        // A claim hides the template's volume of its name from the Pod, but that stays in the template.
        for (index, hidden) in own_entries.iter().enumerate().filter(|(_, volume)| is_claim(volume)) {
            volumes.insert(index.min(volumes.len()), hidden.clone());
        }
        if volumes == own_entries {
            own
        } else if volumes.is_empty() {
            None
        } else {
            Some(volumes.into())
        }
    }
}

/// A ReplicationController's selector is a plain map of labels.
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

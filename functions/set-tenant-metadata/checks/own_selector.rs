//! A workload's selector must go on matching its own template, or Kubernetes refuses it.

use std::collections::BTreeSet;

use super::pod_labels::{PodLabels, plain_selector};
use crate::functions::set_tenant_metadata::codes::{BROKEN_SELECTOR, SELECTOR_NEEDS_LABEL};
use crate::functions::set_tenant_metadata::metadata::{Field, name_keys};
use crate::functions::set_tenant_metadata::record::{Applied, Keys};
use crate::functions::set_tenant_metadata::wanted::Place;
use crate::{Cursor, Labels, Outcome, Path, Problem, Record, Resource, Selector, Severity};

/// The selector beside a pod template.
pub struct OwnSelector<'a> {
    field: Cursor<'a>,
    selector: Selector,
    /// In a custom resource, a field of this name may mean something else.
    is_certain: bool,
}

impl<'a> OwnSelector<'a> {
    /// The selector in `parent`, the map that holds a template.
    pub fn at(workload: &Resource<'a>, parent: &Path) -> Result<Self, Problem> {
        let field = workload.root().follow(parent).get("selector");
        let is_certain = workload.is_built_in_workload();
        let selector = if !is_certain {
            Selector::parse(&field).or_else(|_| plain_selector(&field).map(Selector::from)).unwrap_or_default()
        } else if workload.kind() == "ReplicationController" {
            plain_selector(&field)?.into()
        } else {
            Selector::parse(&field)?
        };
        Ok(Self { field, selector, is_certain })
    }

    /// Keeps each label that this render would take back, but that the selector has come to need.
    pub fn keep_needed(&self, place: &mut Place, labels: &mut PodLabels, earlier: &Keys, outcome: &Outcome) {
        let Some(last_render) = &labels.last_render else { return };
        let unmet_before = self.unmet(last_render);
        let mut needed = Vec::new();
        for key in self.unmet(&labels.rendered) {
            if !unmet_before.contains(key) && !place.wanted.block[Field::Labels].contains_key(key) {
                needed.push(key.to_owned());
            }
        }
        for key in &needed {
            place.keep(Field::Labels, key, earlier);
            labels.rendered.extend(last_render.get(key).map(|value| (key.clone(), value.clone())));
        }
        if !needed.is_empty() {
            let message = format!(
                "no tenant sets the pod {} any more, but this selector needs it, so it stays; take it out of the \
                 selector, or make it your own by deleting it from the annotation {}",
                name_keys(Field::Labels, needed.iter().map(String::as_str)),
                Applied::ANNOTATION,
            );
            outcome.report(self.field.warning(SELECTOR_NEEDS_LABEL, message));
        }
    }

    /// The problem, if the tenant's labels are all that keeps the selector from its template.
    pub fn check(&self, labels: &PodLabels, tenant: &str) -> Result<(), Problem> {
        let broken = self.unmet(&labels.rendered);
        if broken.is_empty() {
            return Ok(());
        }
        let unmet_by_users = self.unmet(&labels.users);
        let unmet_before = self.unmet(labels.last_render.as_ref().unwrap_or(&labels.users));
        let was_never_met = |key| unmet_by_users.contains(key) && unmet_before.contains(key);
        let relies_on_tenant = broken.iter().any(|key| unmet_by_users.contains(key));
        if broken.iter().any(was_never_met) || (!self.is_certain && !relies_on_tenant) {
            return Ok(());
        }
        let message = format!(
            "tenant {tenant:?} sets the pod {}, so this selector would not match its own template; \
             select by other labels, or change the Tenant's podOptions or rules",
            name_keys(Field::Labels, broken),
        );
        let severity = if self.is_certain { Severity::Error } else { Severity::Warning };
        Err(self.field.error(BROKEN_SELECTOR, message).with_severity(severity))
    }

    fn unmet(&self, labels: &Labels) -> BTreeSet<&str> {
        self.selector.unmet_keys(labels).collect()
    }
}

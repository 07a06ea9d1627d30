//! Telling what the defaults make of a pod, or that the server may make either of two things.

use std::collections::BTreeSet;

use crate::kubernetes::{ContainerDefaults, Pod, Side};
use crate::wording::{listed, quoted};
use crate::{Cursor, Outcome, Severity};

use super::super::codes::{AMBIGUOUS_DEFAULT, GETS_DEFAULTS};
use super::super::consumer::{Consumer, pairs, with_origin};
use super::Limits;

impl Limits<'_> {
    /// Whether the pod gets the same defaults each time. If not, it warns.
    pub fn are_certain_for(&self, pod: &Pod, spec: &Cursor, outcome: &Outcome) -> bool {
        let mut doubts = Vec::new();
        for side in Side::BOTH {
            for (resource, rival) in self.defaults.rivals.side(side) {
                let mut values =
                    pod.containers.iter().filter_map(|container| container.resources.side(side).get(resource));
                if let Some(first) = values.find(|value| value.default_of.is_some()) {
                    doubts.push(format!("the {resource} {side} {} or {}", with_origin(first), with_origin(rival)));
                }
            }
        }
        if !doubts.is_empty() {
            let message = format!(
                "a container may get {}, so the pod's limits and quotas are not checked; \
                 give each container its own value, or keep each default in one LimitRange",
                listed(&doubts, ", and ")
            );
            outcome.report(spec.warning(AMBIGUOUS_DEFAULT, message));
        }
        doubts.is_empty()
    }
}

/// Tells which defaults the pod gets. Writing them would restart the pods, and pin them to today's LimitRange.
pub fn report(pod: &Pod, spec: &Cursor, defaults: &ContainerDefaults, outcome: &Outcome) {
    let mut ranges = BTreeSet::new();
    let mut clauses = Vec::new();
    for container in &pod.containers {
        let consumer = Consumer::container(container);
        let mut lacks_any = false;
        for side in Side::BOTH {
            let written = consumer.field.get(side.key());
            for (resource, default) in defaults.first.side(side) {
                if !written.has(resource) {
                    lacks_any = true;
                    ranges.extend(default.default_of.as_deref());
                }
            }
        }
        if lacks_any {
            let [requests, limits] = Side::BOTH.map(|side| pairs(container.resources.side(side)));
            clauses.push(format!("{consumer} has requests {{{requests}}} and limits {{{limits}}}"));
        }
    }
    if !clauses.is_empty() {
        let message = format!("under the LimitRange {}, {}", quoted(ranges, " and "), listed(clauses, "; "));
        outcome.report(spec.error(GETS_DEFAULTS, message).with_severity(Severity::Info));
    }
}

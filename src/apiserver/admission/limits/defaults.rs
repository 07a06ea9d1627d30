//! Telling what the defaults make of a pod, or that the server may make either of two things.

use std::collections::BTreeSet;

use crate::kubernetes::{ContainerDefaults, Pod, Side};
use crate::resource::{Cursor, Problem, Severity};
use crate::wording::{listed, pairs, quoted};

use super::super::consumer::{Consumer, with_origin};
use super::super::review::Review;
use crate::apiserver::codes::{AMBIGUOUS_DEFAULT, GETS_DEFAULTS};

/// The warning that the pod does not get the same defaults each time.
pub fn ambiguity(pod: &Pod, spec: &Cursor, defaults: &ContainerDefaults) -> Option<Problem> {
    let mut doubts = Vec::new();
    for side in Side::BOTH {
        for (resource, rival) in defaults.rivals.side(side) {
            let mut values = pod.containers.iter().filter_map(|container| container.resources.side(side).get(resource));
            if let Some(first) = values.find(|value| value.default_of.is_some()) {
                doubts.push(format!("the {resource} {side} {} or {}", with_origin(first), with_origin(rival)));
            }
        }
    }
    if doubts.is_empty() {
        return None;
    }
    let message = format!(
        "a container may get {}, so the pod's limits and quotas are not checked; \
         give each container its own value, or keep each default in one LimitRange",
        listed(&doubts, ", and ")
    );
    Some(spec.warning(AMBIGUOUS_DEFAULT, message))
}

/// Tells which defaults the pod gets. Writing them would restart the pods, and pin them to today's LimitRange.
pub fn report(review: &Review, pod: &Pod, spec: &Cursor, defaults: &ContainerDefaults) {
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
        review.report(spec.error(GETS_DEFAULTS, message).with_severity(Severity::Info));
    }
}

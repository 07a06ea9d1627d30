//! A namespace's LimitRanges: the defaults that they give, the conflicts that those cause, and their bounds.

mod conflicts;
mod defaults;
mod out_of_range;

use crate::kubernetes::{ContainerDefaults, LimitRange};

use super::consumer::Consumer;
use super::workload::{Demand, Workload};

const CLAIM: &str = "PersistentVolumeClaim";

#[derive(Default)]
pub struct Limits<'a> {
    pub ranges: Vec<LimitRange<'a>>,
    pub defaults: ContainerDefaults<'a>,
}

impl<'a> Limits<'a> {
    pub fn of(ranges: Vec<LimitRange<'a>>) -> Self {
        Self { defaults: ContainerDefaults::of(&ranges), ranges }
    }

    pub fn apply_to_claims(&self) -> bool {
        self.apply_to(CLAIM)
    }

    fn apply_to(&self, item_type: &str) -> bool {
        self.ranges.iter().flat_map(|range| &range.items).any(|item| item.applies_to == item_type)
    }
}

pub fn check<'a>(workload: &Workload<'a, '_>, demand: &Demand<'a>, limits: &Limits<'a>) {
    // With no defaults, the apply itself refuses a request above its limit.
    if limits.ranges.is_empty() {
        return;
    }
    if let (Some(pod), Some(spec)) = (&demand.pod, workload.pod_spec()) {
        defaults::report(pod, &spec, &limits.defaults, workload.outcome);
        for container in &pod.containers {
            let refused = conflicts::check_container(workload, container, pod);
            out_of_range::check(workload, &Consumer::container(container), "Container", &refused, limits);
        }
        conflicts::check_pod_level(workload, pod, &spec);
        if limits.apply_to("Pod") {
            out_of_range::check(workload, &Consumer::pod(spec, &pod.total()), "Pod", &[], limits);
        }
    }
    for claim in &demand.claims {
        out_of_range::check(workload, &Consumer::claim(claim), CLAIM, &[], limits);
    }
}

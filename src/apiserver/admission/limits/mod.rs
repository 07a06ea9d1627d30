//! A namespace's LimitRanges: the defaults that they give, the conflicts that those cause, and their bounds.

mod conflicts;
mod defaults;
mod out_of_range;

use super::consumer::Consumer;
use super::review::Review;
use crate::kubernetes::{ContainerDefaults, LimitRange, Pod};

/// Returns whether the pod's requests and limits are certain.
pub fn check_pod(review: &Review, pod: &Pod, ranges: &[LimitRange], defaults: &ContainerDefaults) -> bool {
    // With no defaults, the apply itself refuses a request above its limit.
    if ranges.is_empty() {
        return true;
    }
    let spec = review.object.get("spec");
    if let Some(warning) = defaults::ambiguity(pod, &spec, defaults) {
        review.report(warning);
        return false;
    }
    defaults::report(review, pod, &spec, defaults);
    for container in &pod.containers {
        let refused = conflicts::check_container(review, container, pod);
        out_of_range::check(review, &Consumer::container(container), "Container", &refused, ranges);
    }
    conflicts::check_pod_level(review, pod, &spec);
    if have_item(ranges, "Pod") {
        out_of_range::check(review, &Consumer::pod(spec, &pod.total()), "Pod", &[], ranges);
    }
    true
}

/// `None` if the claim's size cannot be read.
pub fn check_claim(review: &Review, ranges: &[LimitRange]) -> Option<()> {
    const ITEM_TYPE: &str = "PersistentVolumeClaim";
    if have_item(ranges, ITEM_TYPE) {
        let size = review.read_whole(|problems| Consumer::size_of_claim(&review.object, problems))?;
        out_of_range::check(review, &Consumer::claim(&review.object, &size), ITEM_TYPE, &[], ranges);
    }
    Some(())
}

fn have_item(ranges: &[LimitRange], item_type: &str) -> bool {
    ranges.iter().flat_map(|range| &range.items).any(|item| item.applies_to == item_type)
}

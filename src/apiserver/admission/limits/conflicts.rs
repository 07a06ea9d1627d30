//! A template is validated before it has its defaults, and its pod after. These are what only the second finds.

use crate::kubernetes::Side::{Limit, Request};
use crate::kubernetes::{ContainerRole, Pod, PodContainer};
use crate::resource::Cursor;
use crate::wording::listed;

use super::super::consumer::Consumer;
use super::super::review::Review;
use crate::apiserver::codes::DEFAULT_CONFLICT;

/// Refuses each request that its limit contradicts. Returns the names of those resources, sorted.
pub fn check_container<'a>(review: &Review, container: &PodContainer<'a>, pod: &Pod) -> Vec<&'a str> {
    let consumer = Consumer::container(container);
    let mut refused = Vec::new();
    // Whatever has a limit has a request by now.
    for (&resource, request) in &container.resources.requests {
        let limit = container.resources.limits.get(resource);
        let has_both = || {
            format!(
                "{consumer} has {} and {}",
                consumer.describe(Request, resource),
                consumer.describe(Limit, resource)
            )
        };
        let set_limit = || format!("set {}", consumer.setting(Limit, resource));

        let message = if !can_overcommit(resource) && limit != Some(request) {
            format!("{}, which must be equal; {} to {request}", has_both(), set_limit())
        } else if limit.is_some_and(|limit| request.amount > limit.amount) {
            format!("{}, which is lower; {} to {request} or more, or lower the request", has_both(), set_limit())
        } else if let (Some(limit), Some(of_pod)) = (limit, pod.pod_level.limits.get(resource))
            && container.role == ContainerRole::Main
            && limit.amount > of_pod.amount
        {
            let own = consumer.describe(Limit, resource);
            format!("{consumer} has {own}, above the pod's limit {of_pod}; {} to {of_pod} or less", set_limit())
        } else {
            continue;
        };
        review.refuse(&consumer.field, DEFAULT_CONFLICT, message);
        refused.push(resource);
    }
    refused
}

pub fn check_pod_level(review: &Review, pod: &Pod, spec: &Cursor) {
    if pod.pod_level.is_empty() {
        return;
    }
    let sums = pod.sum(Request);
    for (&resource, request) in &pod.pod_level.requests {
        let conflict = if let Some(sum) = sums.get(resource)
            && request.amount < sum.amount
        {
            let defaults = defaults_in_sum(pod, resource);
            format!("below its containers' sum {sum}{defaults}; set the pod's requests.{resource} to {sum} or more")
        } else if let Some(limit) = pod.pod_level.limits.get(resource)
            && request.amount > limit.amount
        {
            format!("above its limit {limit}; set the pod's limits.{resource} to {request} or more, or request less")
        } else {
            continue;
        };
        let message = format!("the pod has the {resource} request {request}, {conflict}");
        review.refuse(&spec.get("resources"), DEFAULT_CONFLICT, message);
    }
}

fn defaults_in_sum(pod: &Pod, resource: &str) -> String {
    let mut defaulted = Vec::new();
    for container in &pod.containers {
        if container.resources.requests.get(resource).is_some_and(|request| request.default_of.is_some()) {
            let consumer = Consumer::container(container);
            defaulted.push(format!("{consumer} has {}", consumer.describe(Request, resource)));
        }
    }
    if defaulted.is_empty() { String::new() } else { format!(", in which {}", listed(defaulted, " and ")) }
}

/// Huge pages and extended resources, such as GPUs, are never shared.
fn can_overcommit(resource: &str) -> bool {
    let is_native = !resource.contains('/') || resource.contains("kubernetes.io/");
    is_native && !resource.starts_with("hugepages-")
}

//! Requests, limits and claims, of containers and of whole pods.

use rustc_hash::FxHashSet;

use super::all_containers;
use crate::apiserver::validate::{Field, Seen, metadata};
use crate::kubernetes::{NameRule, Quantity, is_label_key};

const HUGE_PAGES: &str = "hugepages-";

/// Whether a device plugin or an operator, and not Kubernetes, provides the resource.
pub fn is_extended_resource(name: &str) -> bool {
    name.contains('/') && !name.contains("kubernetes.io/") && !name.starts_with("requests.") && is_label_key(name)
}

pub fn is_container_resource(name: &str) -> bool {
    match name {
        "cpu" | "memory" | "ephemeral-storage" => true,
        _ if name.starts_with(HUGE_PAGES) || name.contains("kubernetes.io/") => is_label_key(name),
        _ => is_extended_resource(name),
    }
}

/// Says whether the name is valid.
pub fn check_container_resource_name(name: &str, amount: Field) -> bool {
    let is_valid = is_container_resource(name);
    if !is_valid {
        let known = "cpu, memory, ephemeral-storage, hugepages-SIZE, or a name with a domain such as example.com/gpu";
        metadata::refuse_key(name, amount, known);
    }
    is_valid
}

pub fn check_whole(amount: Field) {
    if is_fractional(amount) {
        amount.expected("a whole number");
    }
}

pub fn warn_of_fractional_bytes(amount: Field) {
    if is_fractional(amount) {
        amount.warn(format_args!("is {}, which has a fraction of a byte; write a whole number of Mi", amount.shown()));
    }
}

fn is_fractional(field: Field) -> bool {
    amount(field).is_some_and(|quantity| quantity.to_integer().is_none() && quantity.thousandths() % 1000.0 != 0.0)
}

/// Checks a map of requests, limits or overhead.
pub fn check_resource_list(list: Field) {
    for (name, amount) in list.entries() {
        if !check_container_resource_name(name, amount) {
            continue;
        }
        let Some(quantity) = amount.quantity() else { continue };
        if quantity < Quantity::ZERO {
            amount.expected("0 or more");
        } else if is_extended_resource(name) {
            check_whole(amount);
        } else if let Some(size) = name.strip_prefix(HUGE_PAGES) {
            let size = Quantity::parse(size).and_then(Quantity::to_integer).filter(|&size| size > 0);
            if size.is_none_or(|size| quantity.to_integer().is_some_and(|bytes| bytes % size != 0)) {
                amount.expected("a multiple of the size of a page");
            }
        } else if name != "cpu" && !name.contains('/') {
            warn_of_fractional_bytes(amount);
        }
    }
}

/// `known` are the names of the pod's `resourceClaims`, if all are known.
pub fn check_container<'a>(container: Field<'a>, pod: Field<'a>, known: Option<&FxHashSet<&str>>) {
    let resources = container.get("resources");
    check_requirements(resources);

    let claims = resources.get("claims");
    if claims.is_set() {
        let mut seen = Seen::default();
        for claim in claims.items() {
            let (name, request) = (claim.get("name"), claim.get("request"));
            let is_known = |name: &str| known.is_none_or(|known| known.contains(name));
            name.check_text(is_known, "the name of an entry of the pod's `resourceClaims`");
            request.check_name(NameRule::Label);
            if let Some(identity) = name.text().zip(request.text_or("")) {
                seen.check(identity, name);
            }
        }
    }

    let policies = container.get("resizePolicy");
    policies.check_unique("resourceName");
    for policy in policies.items() {
        policy.get("resourceName").check_one_of(&["cpu", "memory"]);
        let never_restarts = pod.get("restartPolicy").text() == Some("Never");
        let allowed: &[&str] = if never_restarts { &["NotRequired"] } else { &["NotRequired", "RestartContainer"] };
        policy.get("restartPolicy").check_one_of(allowed);
    }
}

fn check_requirements(resources: Field) {
    if !resources.exists() {
        return;
    }
    let (requests, limits) = (resources.get("requests"), resources.get("limits"));
    check_resource_list(limits);
    check_resource_list(requests);
    for (name, request) in requests.entries() {
        let limit = limits.get(name);
        let is_exact = is_extended_resource(name) || name.starts_with(HUGE_PAGES);
        if limit.is_absent() && limits.view().get(name).is_none() {
            if is_exact {
                request.invalid("has no limit, and cannot be overcommitted; give it the same amount under `limits`");
            }
            continue;
        }
        // In a map, the server reads null as 0.
        let zero_if_null = |field: Field| if field.is_absent() { Some(Quantity::ZERO) } else { amount(field) };
        let (Some(requested), Some(most)) = (zero_if_null(request), zero_if_null(limit)) else { continue };
        if is_exact && requested != most {
            request.expected(format_args!("the same as its limit, {most}, since it cannot be overcommitted"));
        } else if requested > most {
            request.invalid(format_args!("is {requested}, over its limit of {most}; lower it, or raise the limit"));
        }
    }

    let amounts = || limits.entries().chain(requests.entries());
    if let Some((_, pages)) = amounts().find(|(name, _)| name.starts_with(HUGE_PAGES))
        && !resources.holds_unknown()
        && !amounts().any(|(name, _)| matches!(name, "cpu" | "memory"))
    {
        pages.invalid("needs a request or a limit of cpu or memory beside it; add one");
    }
}

/// As the server holds it.
fn amount(field: Field) -> Option<Quantity> {
    field.quantity().map(Quantity::rounded_up)
}

pub fn check_pod(pod: Field) {
    let claims = pod.get("resourceClaims");
    claims.check_unique("name");
    for claim in claims.items() {
        claim.get("name").check_name(NameRule::Label);
        claim.require_exactly_one(&["resourceClaimName", "resourceClaimTemplateName"]);
        claim.get("resourceClaimName").check_name(NameRule::Subdomain);
        claim.get("resourceClaimTemplateName").check_name(NameRule::Subdomain);
    }
    check_resource_list(pod.get("overhead"));

    // Before 1.34, the server drops them unless a feature gate is on.
    let resources = pod.get("resources");
    if resources.exists() && pod.version().is_at_least(34) {
        check_pod_level(resources, pod);
    }
}

fn check_pod_level<'a>(resources: Field<'a>, pod: Field<'a>) {
    resources.get("claims").forbid("for a whole pod");
    let (requests, limits) = (resources.get("requests"), resources.get("limits"));
    for (name, field) in requests.entries().chain(limits.entries()) {
        if !matches!(name, "cpu" | "memory") && !name.starts_with(HUGE_PAGES) {
            metadata::refuse_key(name, field, "cpu, memory or hugepages-SIZE, and set others on a container");
        }
    }
    check_requirements(resources);

    for name in ["cpu", "memory"] {
        // A pod that has only a limit requests what its containers do, which must be within it.
        let own = if requests.get(name).is_absent() { limits.get(name) } else { requests.get(name) };
        if let Some((own_amount, needed)) = amount(own).map(|it| (it, requested_by_containers(pod, name)))
            && own_amount < needed
        {
            own.expected(format_args!("at least {needed}, which its containers request"));
        }
        let Some(most) = amount(limits.get(name)) else { continue };
        for limit in pod.get("containers").items().map(|container| container.at(&["resources", "limits", name])) {
            if amount(limit) > Some(most) {
                limit.expected(format_args!("at most the pod's own limit, which is {most}"));
            }
        }
    }
}

/// The most that runs at one time. What is not known counts as nothing.
fn requested_by_containers<'a>(pod: Field<'a>, name: &'a str) -> Quantity {
    let init_count = pod.get("initContainers").items().count();
    let (mut running, mut peak) = (Quantity::ZERO, Quantity::ZERO);
    for (index, container) in all_containers(pod).enumerate() {
        let request = container.at(&["resources", "requests", name]);
        let request = if request.is_absent() { container.at(&["resources", "limits", name]) } else { request };
        let with_it = running + amount(request).unwrap_or_default();
        peak = peak.max(with_it);
        if index >= init_count || container.get("restartPolicy").text() == Some("Always") {
            running = with_it;
        }
    }
    peak
}

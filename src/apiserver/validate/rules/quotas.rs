//! ResourceQuotas and LimitRanges.

use super::{pod, selectors};
use crate::apiserver::validate::{Field, metadata};
use crate::kubernetes::{Quantity, is_label_key};

const OF_PODS: [&str; 7] = ["pods", "cpu", "memory", "requests.cpu", "requests.memory", "limits.cpu", "limits.memory"];
const OF_STORAGE: [&str; 4] =
    ["requests.storage", "ephemeral-storage", "requests.ephemeral-storage", "limits.ephemeral-storage"];
const COUNTS: [&str; 9] = [
    "configmaps",
    "persistentvolumeclaims",
    "pods",
    "replicationcontrollers",
    "resourcequotas",
    "secrets",
    "services",
    "services.loadbalancers",
    "services.nodeports",
];

/// Whether a quota can have this name without a domain.
fn is_standard(name: &str) -> bool {
    let is_of_pages = name.strip_prefix("requests.").unwrap_or(name).starts_with("hugepages-");
    OF_PODS.contains(&name) || OF_STORAGE.contains(&name) || COUNTS.contains(&name) || is_of_pages
}

pub fn check_quota(spec: Field) {
    let hard = spec.get("hard");
    for (name, amount) in hard.entries() {
        if !is_label_key(name) || !name.contains('/') && !is_standard(name) {
            metadata::refuse_key(
                name,
                amount,
                "a name such as requests.cpu, limits.memory, pods or count/deployments.apps",
            );
        }
        amount.check_not_negative();
        if COUNTS.contains(&name) || pod::is_extended_resource(name) {
            pod::check_whole(amount);
        }
    }
    check_scopes(spec.get("scopes").items(), hard);

    let requirements = spec.at(&["scopeSelector", "matchExpressions"]);
    check_scopes(requirements.items().map(|requirement| requirement.get("scopeName")), hard);
    for requirement in requirements.items() {
        if requirement.get("scopeName").text().is_some_and(|scope| !scope.ends_with("Class")) {
            requirement.get("operator").check_one_of(&["Exists"]);
        }
        selectors::check_operands(requirement);
    }
}

fn check_scopes<'a>(scopes: impl Iterator<Item = Field<'a>>, hard: Field<'a>) {
    let mut earlier: Vec<&str> = Vec::new();
    for field in scopes {
        let Some(scope) = field.text().filter(|scope| !earlier.contains(scope)) else { continue };
        let tracked: &[&str] = match scope {
            "BestEffort" => &["pods"],
            "VolumeAttributesClass" => &["persistentvolumeclaims", "requests.storage"],
            _ => &OF_PODS,
        };
        let positive = scope.trim_start_matches("Not");
        if let Some(opposite) = earlier.iter().find(|other| other.trim_start_matches("Not") == positive) {
            field.invalid(format_args!("is {scope}, which contradicts {opposite}; keep one of the two"));
        } else if let Some((name, _)) = hard.entries().find(|(name, _)| is_standard(name) && !tracked.contains(name)) {
            field.invalid(format_args!("is {scope}, which cannot limit {name}; move that to another quota"));
        }
        earlier.push(scope);
    }
}

pub fn check_limit_range(spec: Field) {
    let limits = spec.get("limits");
    limits.check_unique("type");
    for item in limits.items() {
        let kind = item.get("type");
        if !kind.text().is_some_and(|name| name.contains('/') && is_label_key(name)) {
            kind.check_one_of(&["Container", "Pod", "PersistentVolumeClaim"]);
        }
        match kind.text() {
            Some("Pod") => {
                for defaults in
                    [item.get("default"), item.get("defaultRequest")].into_iter().filter(|it| !it.is_empty())
                {
                    defaults.forbid("for the type Pod, but only for Container");
                }
            }
            Some("PersistentVolumeClaim")
                if ["min", "max"].into_iter().all(|key| item.at(&[key, "storage"]).is_absent()) =>
            {
                item.lacks_one_of(&["min.storage", "max.storage"]);
            }
            _ => {}
        }
        check_limit_names(item, matches!(kind.text(), Some("Container" | "Pod")));
        check_limit_order(item);
    }
}

/// In the order that their amounts must have.
const BOUNDS: [&str; 4] = ["min", "defaultRequest", "default", "max"];

fn check_limit_names(item: Field, is_of_containers: bool) {
    for key in BOUNDS.into_iter().chain(["maxLimitRequestRatio"]) {
        for (name, amount) in item.get(key).entries() {
            if is_of_containers {
                pod::check_container_resource_name(name, amount);
            } else if !is_label_key(name) || !name.contains('/') && name != "storage" && !is_standard(name) {
                metadata::refuse_key(name, amount, "storage, or a name with a domain");
            }
        }
    }
}

fn check_limit_order(item: Field) {
    let amount = |key, name| item.at(&[key, name]).quantity().map(Quantity::rounded_up);
    for (position, lower) in BOUNDS.into_iter().enumerate() {
        for (name, field) in item.get(lower).entries() {
            let Some(own) = amount(lower, name) else { continue };
            let mut uppers = BOUNDS[position + 1..].iter().filter_map(|upper| Some((upper, amount(upper, name)?)));
            if let Some((upper, most)) = uppers.find(|&(_, most)| own > most) {
                field.invalid(format_args!(
                    "is {own} under `{lower}`, but {most} under `{upper}`; put the two in order"
                ));
            }
        }
    }
    for (name, field) in item.get("defaultRequest").entries() {
        let is_exact = pod::is_extended_resource(name) || name.starts_with("hugepages-");
        let limit = amount("default", name).or(amount("max", name).filter(|_| item.at(&["default", name]).is_absent()));
        if is_exact && amount("defaultRequest", name).zip(limit).is_some_and(|(request, limit)| request != limit) {
            field.expected("the same as the default limit, since it cannot be overcommitted");
        }
    }
    for (name, field) in item.get("maxLimitRequestRatio").entries() {
        let Some(ratio) = amount("maxLimitRequestRatio", name).map(Quantity::thousandths) else { continue };
        let widest =
            amount("max", name).zip(amount("min", name)).map(|(max, min)| max.thousandths() / min.thousandths());
        if ratio < 1000.0 {
            field.expected("a ratio of 1 or more");
        } else if widest.is_some_and(|widest| widest >= 1.0 && ratio > widest * 1000.0) {
            field.expected("a ratio no higher than that of `max` to `min`");
        }
    }
}

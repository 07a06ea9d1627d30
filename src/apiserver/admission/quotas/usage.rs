//! What the keys of `hard` measure, and how much of each an object uses.

use std::collections::BTreeMap;

use compact_str::{CompactString, format_compact};

use super::super::consumer::{Consumer, is_standard};
use super::super::review::Review;
use super::super::rules::Rules;
use crate::apiserver::{ClassKind, class_conflict};
use crate::kubernetes::{Pod, Quantity, ResourceQuantity};
use crate::resource::{Cursor, Problem};

/// A key of `hard`, in the spelling of [`canonical_key`].
pub type Key = CompactString;

pub type Usage = BTreeMap<Key, Quantity>;

/// The resources whose count has a key without `count/` too.
const COUNTED_BY_NAME: [&str; 7] =
    ["configmaps", "persistentvolumeclaims", "pods", "replicationcontrollers", "resourcequotas", "secrets", "services"];

/// The most devices that one request of a ResourceClaim can get.
const ALL_DEVICES: i64 = 32;

/// One spelling for the keys that measure the same thing.
pub fn canonical_key(key: &str) -> Key {
    if COUNTED_BY_NAME.contains(&key) {
        format_compact!("count/{key}")
    } else if is_standard(key) || key.starts_with("hugepages-") {
        format_compact!("requests.{key}")
    } else {
        key.into()
    }
}

pub fn add(usage: &mut Usage, key: impl Into<Key>, amount: Quantity) {
    let used = usage.entry(key.into()).or_insert(Quantity::ZERO);
    *used = *used + amount;
}

/// What the object under `review` uses. It has `pod`'s requests and limits, if it is a Pod.
pub fn of<'a>(review: &Review<'a, '_>, pod: Option<&Pod>, rules: &Rules<'a>, problems: &mut Vec<Problem>) -> Usage {
    let (request, spec) = (review.request, review.object.get("spec"));
    let plural = review.cluster.kinds.plural(request.group, request.kind);
    let dot = if request.group.is_empty() { "" } else { "." };
    let mut usage = Usage::from([(format_compact!("count/{plural}{dot}{}", request.group), Quantity::whole(1))]);
    match (request.group, request.kind, pod) {
        (_, _, Some(pod)) => problems.extend(add_pod(&mut usage, review, pod, rules).err()),
        ("", "PersistentVolumeClaim", _) => problems.extend(add_claim(&mut usage, review, rules).err()),
        ("", "Service", _) => add_service(&mut usage, &spec),
        ("resource.k8s.io", "ResourceClaim", _) => add_devices(&mut usage, &spec),
        _ => {}
    }
    usage
}

fn add_pod<'a>(usage: &mut Usage, review: &Review<'a, '_>, pod: &Pod, rules: &Rules<'a>) -> Result<(), Problem> {
    let total = pod.total();
    for (name, request) in &total.requests {
        add(usage, format_compact!("requests.{name}"), request.amount);
    }
    for (name, limit) in total.limits.iter().filter(|(name, _)| is_standard(name)) {
        add(usage, format_compact!("limits.{name}"), limit.amount);
    }
    let class = review.cluster.final_class_name(ClassKind::Runtime, &review.object, &rules.namespace)?;
    let Some(name) = class.known() else { return Ok(()) };
    let Some(class) = review.cluster.class(ClassKind::Runtime, name)? else { return Ok(()) };
    for (name, overhead) in class_conflict::quantities(&class.object.at(["overhead", "podFixed"]))? {
        add(usage, format_compact!("requests.{name}"), overhead.amount);
        // A pod with no limit still has none with the overhead.
        if let Some(limit) = usage.get_mut(&format_compact!("limits.{name}")).filter(|it| **it != Quantity::ZERO) {
            *limit = *limit + overhead.amount;
        }
    }
    Ok(())
}

fn add_claim<'a>(usage: &mut Usage, review: &Review<'a, '_>, rules: &Rules<'a>) -> Result<(), Problem> {
    let mut size = Quantity::ZERO;
    if rules.quotas.iter().any(|quotas| quotas.reads_storage()) {
        let field = Consumer::field_of_claim(&review.object);
        if field.exists() {
            size = ResourceQuantity::read(&field)?.amount;
        }
    }
    add(usage, "requests.storage", size);
    if let Some(class) = review.cluster.final_class_name(ClassKind::Storage, &review.object, &rules.namespace)?.known()
    {
        add(usage, format_compact!("{class}.storageclass.storage.k8s.io/persistentvolumeclaims"), Quantity::whole(1));
        add(usage, format_compact!("{class}.storageclass.storage.k8s.io/requests.storage"), size);
    }
    Ok(())
}

fn add_service(usage: &mut Usage, spec: &Cursor) {
    let ports = spec.get("ports");
    let node_ports = match spec.str_at("type") {
        Some("NodePort") => ports.items().count(),
        Some("LoadBalancer") => {
            add(usage, "services.loadbalancers", Quantity::whole(1));
            let allocates = spec.get("allocateLoadBalancerNodePorts").as_bool() != Some(false);
            let has_own = |port: &Cursor| port.get("nodePort").spelling().is_some_and(|number| number != "0");
            ports.items().filter(|port| allocates || has_own(port)).count()
        }
        _ => 0,
    };
    add(usage, "services.nodeports", Quantity::whole(node_ports as i64));
}

/// Of a request's alternatives, the server charges the largest of each class.
fn add_devices(usage: &mut Usage, spec: &Cursor) {
    for request in spec.at(["devices", "requests"]).items() {
        let mut largest: BTreeMap<&str, i64> = BTreeMap::new();
        for wanted in request.get("firstAvailable").items().chain([request.get("exactly"), request.clone()]) {
            let Some(class) = wanted.str_at("deviceClassName") else { continue };
            let count = match wanted.str_at("allocationMode") {
                Some("All") => ALL_DEVICES,
                _ => wanted.get("count").integer().ok().flatten().unwrap_or(1),
            };
            largest.entry(class).and_modify(|most| *most = count.max(*most)).or_insert(count);
        }
        for (class, count) in largest {
            add(usage, format_compact!("{class}.deviceclass.resource.k8s.io/devices"), Quantity::whole(count));
        }
    }
}

//! What the scheduler and the nodes are set up with: PriorityClasses, RuntimeClasses, Nodes and Leases.

use super::{addresses, pod};
use crate::apiserver::validate::{Field, Seen, metadata};
use crate::kubernetes::NameRule;

pub fn check_priority_class(root: Field) {
    let (name, value) = (root.at(&["metadata", "name"]), root.get("value"));
    match name.text() {
        Some("system-cluster-critical") => value.require().check_between(2_000_000_000, 2_000_000_000),
        Some("system-node-critical") => value.require().check_between(2_000_001_000, 2_000_001_000),
        Some(text) if text.starts_with("system-") => name.expected("a name that does not start with `system-`"),
        _ if name.is_unknown() => {}
        _ => value.check_between(i32::MIN.into(), 1_000_000_000),
    }
}

pub fn check_runtime_class(root: Field) {
    root.get("handler").check_name(NameRule::Label);
    pod::check_resource_list(root.at(&["overhead", "podFixed"]));
    metadata::check_labels(root.at(&["scheduling", "nodeSelector"]));
    pod::check_tolerations(root.at(&["scheduling", "tolerations"]));
}

pub fn check_node(spec: Field) {
    let mut seen = Seen::default();
    for taint in spec.get("taints").items() {
        let key = taint.get("key");
        key.check_name(NameRule::LabelKey);
        taint.get("value").check_name(NameRule::LabelValue);
        if let Some(identity) = key.text().zip(taint.get("effect").text()) {
            seen.check(identity, key);
        }
    }
    for block in spec.get("podCIDRs").items() {
        addresses::require_block(block);
    }
}

pub fn check_lease(spec: Field) {
    spec.get("leaseDurationSeconds").check_at_least(1);
    spec.get("leaseTransitions").check_at_least(0);
}

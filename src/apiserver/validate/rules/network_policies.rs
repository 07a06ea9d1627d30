//! NetworkPolicies.

use super::{addresses, selectors};
use crate::apiserver::validate::Field;

pub fn check(spec: Field) {
    selectors::check_label_selector(spec.get("podSelector"));
    spec.get("policyTypes").check_most_entries(2);
    for (direction, peers) in [("ingress", "from"), ("egress", "to")] {
        for rule in spec.get(direction).items() {
            rule.get("ports").items().for_each(check_port);
            rule.get(peers).items().for_each(check_peer);
        }
    }
}

fn check_port(entry: Field) {
    let (port, end) = (entry.get("port"), entry.get("endPort"));
    port.check_port_or_name();
    if let Some(first) = port.integer() {
        end.check_between(first.min(65_535), 65_535);
    } else if !port.is_unknown() {
        end.forbid("unless `port` is a number");
    }
}

fn check_peer(peer: Field) {
    let (pods, namespaces, block) = (peer.get("podSelector"), peer.get("namespaceSelector"), peer.get("ipBlock"));
    selectors::check_label_selector(pods);
    selectors::check_label_selector(namespaces);
    if block.exists() && (pods.exists() || namespaces.exists()) {
        block.invalid("is not allowed beside a selector; start an entry of its own with `- `");
    } else if block.is_absent() && pods.is_absent() && namespaces.is_absent() {
        peer.lacks_one_of(&["podSelector", "namespaceSelector", "ipBlock"]);
    }
    if !block.exists() {
        return;
    }
    let outer = addresses::require_block(block.get("cidr"));
    for exception in block.get("except").items() {
        if addresses::require_block(exception).zip(outer).is_some_and(|(inner, outer)| !inner.is_strictly_within(outer))
        {
            exception.expected("a smaller block that lies within `cidr`");
        }
    }
}

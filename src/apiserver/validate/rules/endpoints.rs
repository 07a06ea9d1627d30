//! Endpoints and EndpointSlices.

use super::addresses;
use crate::apiserver::validate::{Field, Seen};
use crate::kubernetes::NameRule;

pub fn check_endpoints(root: Field) {
    for subset in root.get("subsets").items() {
        let (ready, not_ready, ports) = (subset.get("addresses"), subset.get("notReadyAddresses"), subset.get("ports"));
        if ready.is_unset() && not_ready.is_unset() {
            subset.lacks_one_of(&["addresses", "notReadyAddresses"]);
        }
        for address in ready.items().chain(not_ready.items()) {
            addresses::require_reachable_address(address.get("ip"));
            address.get("hostname").check_name(NameRule::Label);
            address.get("nodeName").check_written_name(NameRule::Subdomain);
        }
        for port in ports.items() {
            if ports.view().item(1).is_some() {
                port.get("name").require();
            }
            port.get("port").check_port();
            check_port_names(port);
        }
    }
}

pub fn check_slice(root: Field) {
    let (kind, endpoints, ports) = (root.get("addressType").text(), root.get("endpoints"), root.get("ports"));
    if kind == Some("FQDN") {
        root.get("addressType").deprecated_value("write IPv4 or IPv6, or use a Service of the type ExternalName");
    }
    endpoints.check_most_entries(1000);
    for endpoint in endpoints.items() {
        endpoint.get("addresses").check_most_entries(100);
        for address in endpoint.get("addresses").items() {
            match kind {
                Some("FQDN") => address.require_text(is_full_name, "a DNS name with a dot"),
                Some(family) => {
                    let parsed = addresses::require_reachable_address(address);
                    if parsed.is_some_and(|it| it.is_ipv4() != (family == "IPv4")) {
                        address.expected(format_args!("an {family} address, as `addressType` says"));
                    }
                }
                None => {}
            }
        }
        endpoint.get("hostname").check_written_name(NameRule::Label);
        endpoint.get("nodeName").check_written_name(NameRule::Subdomain);
        for (key, rule) in [("forZones", NameRule::LabelValue), ("forNodes", NameRule::Subdomain)] {
            let hints = endpoint.at(&["hints", key]);
            hints.check_most_entries(8);
            hints.check_unique("name");
            hints.items().for_each(|hint| hint.get("name").check_name(rule));
        }
    }
    let mut names = Seen::default();
    for port in ports.items() {
        check_port_names(port);
        if let Some(name) = port.get("name").text_or("") {
            names.check(name, port.get("name"));
        }
    }
}

fn check_port_names(port: Field) {
    port.get("name").check_name(NameRule::Label);
    port.get("appProtocol").check_written_name(NameRule::LabelKey);
}

fn is_full_name(name: &str) -> bool {
    let name = name.strip_suffix('.').unwrap_or(name);
    name.contains('.') && NameRule::Subdomain.accepts(name)
}

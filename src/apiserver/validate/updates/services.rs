//! What cannot change in a Service. The server keeps an address or a port that an update leaves out.

use super::Comparison;

pub fn check(comparison: &mut Comparison) {
    let types = [comparison.before("spec.type"), comparison.after("spec.type")];
    if types.iter().any(|it| *it == "ExternalName" || comparison.is_unknown(it)) {
        return;
    }
    let [old_address, new_address] = [comparison.old, comparison.new].map(|service| {
        let address = &service["spec"]["clusterIP"];
        if address.is_null() { &service["spec"]["clusterIPs"][0] } else { address }
    });
    if old_address == "None" && new_address.is_null() && types[1] != "ClusterIP" {
        comparison.refuse("spec.clusterIP", "stays None, so a headless Service cannot get another type");
    } else if new_address == "None" || !(old_address.is_null() || new_address.is_null()) {
        // Any other address may be the one that the server chose.
        comparison.keep_as("spec.clusterIP", old_address, new_address);
    }
    if types.iter().all(|it| *it == "LoadBalancer") {
        comparison.keep("spec.loadBalancerClass");
        comparison.keep_if_set("spec.healthCheckNodePort");
    }
}

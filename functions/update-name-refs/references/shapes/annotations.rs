//! Annotations in which well-known controllers read names.

use super::site::Site;
use super::traps::Sign;
use crate::functions::update_name_refs::references::reference::{Address, Certainty, NameRef};
use crate::functions::update_name_refs::references::target_kind::TargetKind;
use crate::yaml::Embedded;

/// The references in the string, if its key is one of these annotations.
pub fn references<'a>(site: &Site<'_, 'a>) -> Option<Vec<NameRef<'a>>> {
    let bare = |name| Address { namespace: None, name };
    let comma_list = || site.text.split(',').map(str::trim).map(bare).collect();
    let (target, addresses): (_, Vec<_>) = match site.key() {
        "secret.reloader.stakater.com/reload" => (TargetKind::implied("Secret"), comma_list()),
        "configmap.reloader.stakater.com/reload" => (TargetKind::implied("ConfigMap"), comma_list()),
        "networking.gke.io/managed-certificates" => {
            (TargetKind::exactly("networking.gke.io", "ManagedCertificate"), comma_list())
        }
        "cloud.google.com/backend-config" | "beta.cloud.google.com/backend-config" => {
            let names = backend_configs(site.text).into_iter().map(bare);
            (TargetKind::exactly("cloud.google.com", "BackendConfig"), names.collect())
        }
        "cert-manager.io/inject-ca-from-secret" => (TargetKind::implied("Secret"), vec![Address::parse(site.text)]),
        _ => return None,
    };
    // A resource's own annotations are read here, wherever its contents go.
    let is_certain = site.entries[0].key == "metadata" || site.surroundings.allow(Sign::Annotation);
    let reference = |Address { namespace, name }| {
        let reference = site.reference(target, name).within(namespace);
        if is_certain { reference } else { reference.with_certainty(Certainty::Possible) }
    };
    Some(addresses.into_iter().map(reference).collect())
}

/// The names in `{"default": "a", "ports": {"80": "b"}}`, as slices of it.
fn backend_configs(text: &str) -> Vec<&str> {
    let Some(json) = Embedded::parse(text) else { return Vec::new() };
    let of_ports = json.root().get("ports").into_iter().flat_map(|ports| ports.entries()).map(|(_, name)| name);
    json.root().get("default").into_iter().chain(of_ports).filter_map(|name| json.slice(name)).collect()
}

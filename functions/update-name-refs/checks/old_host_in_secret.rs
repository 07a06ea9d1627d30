//! A renamed Service's old name as a host in a Secret. The key is reported, and never the value.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use rustc_hash::FxHashMap;

use crate::Outcome;
use crate::functions::update_name_refs::codes::POSSIBLE_REFERENCE;
use crate::functions::update_name_refs::names::{Named, Names};
use crate::functions::update_name_refs::references::{Address, hosts_in};

pub fn report(names: &Names, outcome: &Outcome) {
    let mut by_old_address: FxHashMap<Address, &Named> = FxHashMap::default();
    for service in
        names.of_kind(Some("Service")).filter(|it| it.is("", "Service") && (it.is_renamed() || it.is_moved()))
    {
        let old = Address { namespace: Some(service.resource.namespace()), name: service.resource.name() };
        by_old_address.insert(old, service);
    }
    if by_old_address.is_empty() {
        return;
    }
    for secret in names.resources().iter().filter(|it| it.is("", "Secret")) {
        for map in ["data", "stringData"] {
            for (key, field) in secret.resource.at([map]).entries() {
                let written = field.as_str().unwrap_or_default();
                let bytes = if map == "data" { STANDARD.decode(written).unwrap_or_default() } else { written.into() };
                let text = String::from_utf8_lossy(&bytes);
                // Under another key, a bare name may be the user or the password, which a finding would give away.
                let is_a_host = key.to_ascii_lowercase().contains("host");
                let whole = is_a_host.then(|| Address { namespace: None, name: text.trim() });
                for Address { namespace, name } in hosts_in(&text).chain(whole) {
                    let old = Address { namespace: namespace.or(Some(secret.resource.namespace())), name };
                    if let Some(service) = by_old_address.get(&old)
                        && (service.is_renamed() || namespace.is_some())
                    {
                        let message = format!(
                            "the key {key:?} seems to hold the old host name of what is now {service}; change its value by hand"
                        );
                        outcome.report(field.warning(POSSIBLE_REFERENCE, message).into_hint());
                    }
                }
            }
        }
    }
}

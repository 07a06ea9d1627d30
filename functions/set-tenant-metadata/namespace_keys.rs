//! The keys that a Tenant wants on one of its Namespaces.

use super::metadata::{Block, Field, WantedValue};
use super::tenant::Tenant;
use crate::Labels;
use crate::capsule::TENANT_LABEL;

const NAME_LABEL: &str = "kubernetes.io/metadata.name";

/// Whether the key says which Namespace this is or whose, so that no Tenant may set it.
pub fn is_reserved(field: Field, key: &str) -> bool {
    field == Field::Labels && matches!(key, TENANT_LABEL | NAME_LABEL)
}

/// The keys for the Namespace `name`, whose user gave it `labels`.
pub fn wanted<'a>(tenant: &Tenant<'a>, name: &str, mut labels: Labels) -> Block<'a> {
    let mut block = tenant.namespaces.clone();
    block[Field::Labels].retain(|key, _| !is_reserved(Field::Labels, key));

    // Selectors do not see each other's labels, or the answer would change from one render to the next.
    labels.extend(block[Field::Labels].iter().map(|(key, wanted)| (key.to_string(), wanted.value.to_string())));
    labels.insert(NAME_LABEL.to_owned(), name.to_owned());
    for entry in tenant.metadata_list.iter().filter(|entry| entry.selector.matches(&labels)) {
        for field in Field::BOTH {
            for templated in &entry.keys[field] {
                let key = templated.key.fill(name, tenant.name);
                if !is_reserved(field, &key) {
                    block[field].entry(key).or_insert_with(|| WantedValue {
                        value: templated.value.fill(name, tenant.name),
                        source: templated.source.clone(),
                    });
                }
            }
        }
    }
    block
}

//! The keys that a Tenant wants on one of its Namespaces.

use crate::Labels;

use super::metadata::{Block, Field, Wanted};
use super::tenant::Tenant;

pub const TENANT_LABEL: &str = "capsule.clastix.io/tenant";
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
    for conditional in tenant.conditional.iter().filter(|conditional| conditional.selector.matches(&labels)) {
        for field in Field::BOTH {
            for entry in &conditional.entries[field] {
                let key = entry.key.fill(name, tenant.name);
                if !is_reserved(field, &key) {
                    let wanted = || Wanted { value: entry.value.fill(name, tenant.name), source: entry.source.clone() };
                    block[field].entry(key).or_insert_with(wanted);
                }
            }
        }
    }
    block
}

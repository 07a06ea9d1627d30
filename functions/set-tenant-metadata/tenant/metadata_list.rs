//! A Tenant's `additionalMetadataList`: keys for the Namespaces that a selector picks.

use rustc_hash::{FxHashMap, FxHashSet};

use super::faults::{Faults, StringEntry};
use super::layout::V1BETA2;
use super::placeholders::Template;
use crate::functions::set_tenant_metadata::codes::INVALID_TEMPLATE;
use crate::functions::set_tenant_metadata::metadata::Field;
use crate::{Cursor, Problem, Selector};

pub const METADATA_LIST: &str = "spec.namespaceOptions.additionalMetadataList";

pub struct ListEntry<'a> {
    pub selector: Selector,
    pub keys: Vec<TemplatedKey<'a>>,
}

pub struct TemplatedKey<'a> {
    pub field: Field,
    pub key: Template<'a>,
    pub value: Template<'a>,
    pub source: Cursor<'a>,
}

/// The entries, in order. A key that an earlier entry with the same selector gives can never win, so
/// it is left out, and many such entries cost nothing for each Namespace.
pub(super) fn read<'a>(list: &Cursor<'a>, faults: &mut Faults) -> Vec<ListEntry<'a>> {
    let mut entries = Vec::new();
    let mut given_by_selector: FxHashMap<String, FxHashSet<(Field, &str)>> = FxHashMap::default();
    for item in faults.items(list) {
        V1BETA2.check_keys(&item, &["labels", "annotations", "namespaceSelector"], faults);
        let written = item.get("namespaceSelector");
        let selector = faults.ok(Selector::parse(&written)).unwrap_or_default();
        let given = given_by_selector.entry(written.to_json().to_string()).or_default();
        let mut keys = Vec::new();
        for field in Field::BOTH {
            for entry in faults.map_of_strings(&item.get(field.key())) {
                let is_first = given.insert((field, entry.key));
                if let Some(key) = faults.ok(TemplatedKey::parse(field, entry))
                    && is_first
                {
                    keys.push(key);
                }
            }
        }
        if !keys.is_empty() {
            entries.push(ListEntry { selector, keys });
        }
    }
    entries
}

impl<'a> TemplatedKey<'a> {
    fn parse(field: Field, StringEntry { key, value, source }: StringEntry<'a>) -> Result<Self, Problem> {
        match (Template::parse(key), Template::parse(value)) {
            (Ok(key), Ok(value)) => Ok(Self { field, key, value, source }),
            (Err(fault), _) | (_, Err(fault)) => {
                let known = "{{ namespace }} or {{ tenant.name }}";
                Err(source.error(INVALID_TEMPLATE, format!("the entry {key:?} holds {fault:?}; write {known}")))
            }
        }
    }
}

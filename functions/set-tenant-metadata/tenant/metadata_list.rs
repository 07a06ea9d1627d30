//! A Tenant's `additionalMetadataList`: keys for the Namespaces that a selector picks.

use super::layout::V1BETA2;
use super::placeholders::Template;
use super::problems::{Problems, StringEntry};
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
    /// The key as the Tenant spells it.
    pub written: &'a str,
    pub key: Template<'a>,
    pub value: Template<'a>,
    pub source: Cursor<'a>,
}

pub(super) fn read<'a>(list: &Cursor<'a>, problems: &mut Problems) -> Vec<ListEntry<'a>> {
    let mut entries = Vec::new();
    for item in problems.items(list) {
        V1BETA2.check_keys(&item, &["labels", "annotations", "namespaceSelector"], problems);
        let selector = problems.ok(Selector::parse(&item.get("namespaceSelector"))).unwrap_or_default();
        let mut keys = Vec::new();
        for field in Field::BOTH {
            for entry in problems.map_of_strings(&item.get(field.key())) {
                if let Some(key) = problems.ok(TemplatedKey::parse(field, entry)) {
                    keys.push(key);
                }
            }
        }
        entries.push(ListEntry { selector, keys });
    }
    entries
}

impl<'a> TemplatedKey<'a> {
    fn parse(field: Field, StringEntry { key: written, value, source }: StringEntry<'a>) -> Result<Self, Problem> {
        match (Template::parse(written), Template::parse(value)) {
            (Ok(key), Ok(value)) => Ok(Self { field, written, key, value, source }),
            (Err(reason), _) | (_, Err(reason)) => {
                let known = "{{ namespace }} or {{ tenant.name }}";
                Err(source.error(INVALID_TEMPLATE, format!("the entry {written:?} holds {reason:?}; write {known}")))
            }
        }
    }
}

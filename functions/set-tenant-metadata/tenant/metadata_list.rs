//! A Tenant's `additionalMetadataList`: keys for the Namespaces that a selector picks.

use super::faults::{Faults, StringEntry};
use super::layout::V1BETA2;
use super::placeholders::Template;
use crate::functions::set_tenant_metadata::codes::INVALID_TEMPLATE;
use crate::functions::set_tenant_metadata::metadata::PerField;
use crate::{Cursor, Problem, Selector};

pub const METADATA_LIST: &str = "spec.namespaceOptions.additionalMetadataList";

pub struct ListEntry<'a> {
    pub selector: Selector,
    pub keys: PerField<Vec<TemplatedKey<'a>>>,
}

pub struct TemplatedKey<'a> {
    pub key: Template<'a>,
    pub value: Template<'a>,
    pub source: Cursor<'a>,
}

impl<'a> ListEntry<'a> {
    pub(super) fn read(item: &Cursor<'a>, faults: &mut Faults) -> Self {
        V1BETA2.check_keys(item, &["labels", "annotations", "namespaceSelector"], faults);
        let selector = faults.ok(Selector::parse(&item.get("namespaceSelector"))).unwrap_or_default();
        let keys = PerField::new(|field| {
            let entries = faults.map_of_strings(&item.get(field.key()));
            entries.into_iter().filter_map(|entry| faults.ok(TemplatedKey::parse(entry))).collect()
        });
        Self { selector, keys }
    }
}

impl<'a> TemplatedKey<'a> {
    fn parse(StringEntry { key, value, source }: StringEntry<'a>) -> Result<Self, Problem> {
        match (Template::parse(key), Template::parse(value)) {
            (Ok(key), Ok(value)) => Ok(Self { key, value, source }),
            (Err(fault), _) | (_, Err(fault)) => {
                let known = "{{ namespace }} or {{ tenant.name }}";
                Err(source.error(INVALID_TEMPLATE, format!("the entry {key:?} holds {fault:?}; write {known}")))
            }
        }
    }
}

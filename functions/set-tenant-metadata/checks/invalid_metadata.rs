//! A Tenant's keys and values that Kubernetes would refuse.

use rustc_hash::FxHashSet;

use crate::functions::set_tenant_metadata::codes::INVALID_METADATA;
use crate::functions::set_tenant_metadata::metadata::{Block, Field};
use crate::functions::set_tenant_metadata::tenant::Tenant;
use crate::kubernetes::NAME_RULE;
use crate::resource::is_tool_annotation;
use crate::{Outcome, Path, is_label_key, is_label_value};

/// Gives one error for each place in a Tenant, however many resources it reaches.
#[derive(Default)]
pub struct InvalidMetadata {
    /// By the Tenant's index.
    reported: FxHashSet<(usize, Path)>,
}

impl InvalidMetadata {
    pub fn check(&mut self, wanted: &Block, tenant: &Tenant, outcome: &Outcome) {
        for field in Field::BOTH {
            for (key, wanted) in &wanted[field] {
                if let Some(reason) = why_refused(field, key, &wanted.value)
                    && self.reported.insert((tenant.index(), wanted.source.clone()))
                {
                    let written = wanted.source.last_key().unwrap_or_default();
                    let message = format!("cannot set the {} {written:?}: {reason}", field.noun());
                    outcome.report(tenant.resource.root().follow(&wanted.source).error(INVALID_METADATA, message));
                }
            }
        }
    }
}

/// Why `field` cannot take the entry, and the fix.
fn why_refused(field: Field, key: &str, value: &str) -> Option<String> {
    let mut problems = Vec::new();
    let is_valid_key = is_label_key(key) || field == Field::Annotations && is_label_key(&key.to_lowercase());
    if !is_valid_key {
        problems
            .push(format!("the key {key:?} is not valid; write an optional lower-case DNS prefix/ and {NAME_RULE}"));
    } else if field == Field::Annotations && is_tool_annotation(key) {
        problems.push("its prefix belongs to the tools that render the package; choose another key".to_owned());
    }
    if field == Field::Labels && !is_label_value(value) {
        problems.push(format!("the value {value:?} is not valid; write {NAME_RULE}, or use an annotation"));
    }
    if problems.is_empty() { None } else { Some(problems.join("; also, ")) }
}

//! A Service's old name as a host, in text that is never changed.

use std::collections::BTreeMap;

use crate::functions::update_name_refs::codes::OLD_HOST_NAME;
use crate::functions::update_name_refs::references::NameRef;
use crate::functions::update_name_refs::resolve::FormerBearer;
use crate::{Cursor, Outcome};

/// A message's length is limited, so further fields get another warning.
const MOST_FIELDS: usize = 16;

/// The old hosts in one resource, by the Service that had them.
#[derive(Default)]
pub struct OldHosts<'a>(BTreeMap<String, OldHost<'a>>);

struct OldHost<'a> {
    /// What is wrong with the first field.
    reason: String,
    fields: Vec<Cursor<'a>>,
}

impl<'a> OldHosts<'a> {
    pub fn add(&mut self, reference: &NameRef<'a>, service: &FormerBearer<'_, 'a>) {
        let new = || OldHost { reason: reason(reference, service), fields: Vec::new() };
        let host = self.0.entry(service.to_string()).or_insert_with(new);
        if host.fields.last().is_none_or(|last| last.path() != reference.field.path()) {
            host.fields.push(reference.field.clone());
        }
    }

    /// Gives one warning for each Service.
    pub fn report(&self, outcome: &Outcome) {
        for OldHost { reason, fields } in self.0.values() {
            for fields in fields.chunks(MOST_FIELDS) {
                let others: String = fields[1..].iter().map(|field| format!(", and in {}", field.path())).collect();
                outcome.report(fields[0].warning(OLD_HOST_NAME, format!("{reason}; change this text by hand{others}")));
            }
        }
    }
}

fn reason<'a>(reference: &NameRef<'a>, service: &FormerBearer<'_, 'a>) -> String {
    let old = reference.wanted.address();
    let FormerBearer::One(target) = service else {
        return format!("{:?} is a host here, but that Service is now {service}", old.name);
    };
    let new = reference.wanted.rewritten(target);
    let [old, new] = match (old.namespace, new.namespace) {
        (Some(left), Some(entered)) if left != entered => {
            [format!("{}.{left}", old.name), format!("{}.{entered}", new.name)]
        }
        _ => [old.name.to_owned(), new.name.to_owned()],
    };
    format!("{old:?} is a host here, but that Service is now {new:?}")
}

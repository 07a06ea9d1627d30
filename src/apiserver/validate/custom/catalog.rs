//! Schemas of custom resources that come from a catalog, and not from a CRD. The command reads them and hands them on.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::kubernetes::{Schema, SchemaNode};

/// By `apiVersion`, and then by kind.
#[derive(Default)]
pub struct Catalog(BTreeMap<String, BTreeMap<String, Arc<SchemaNode>>>);

impl Catalog {
    #[cfg(feature = "cli")]
    pub fn insert(&mut self, api_version: &str, kind: &str, schema: Arc<SchemaNode>) {
        self.0.entry(api_version.to_owned()).or_default().insert(kind.to_owned(), schema);
    }

    pub(super) fn schema(&self, api_version: &str, kind: &str) -> Option<Schema<'_>> {
        Some(self.0.get(api_version)?.get(kind)?.schema())
    }
}

//! A Tenant's `forbiddenLabels` and `forbiddenAnnotations`.

use rustc_hash::FxHashSet;

use super::faults::Faults;
use crate::Cursor;
use crate::functions::set_tenant_metadata::metadata::{Field, is_tool_key};
use crate::re2::Matcher;

#[derive(Default)]
pub struct Forbidden<'a> {
    denied: FxHashSet<&'a str>,
    regex: Option<Matcher>,
}

impl<'a> Forbidden<'a> {
    /// Reads the one for `field` from `serviceOptions` or `namespaceOptions`.
    pub(super) fn read(options: &Cursor<'a>, field: Field, faults: &mut Faults) -> Self {
        let rule = options.get(Self::key(field));
        let denied = faults.list_of_strings(&rule.get("denied")).into_iter().collect();
        let source = rule.get("deniedRegex");
        let regex = faults.text(&source).and_then(|pattern| faults.regex(&source, "deniedRegex", pattern, pattern));
        Self { denied, regex }
    }

    pub fn key(field: Field) -> &'static str {
        match field {
            Field::Labels => "forbiddenLabels",
            Field::Annotations => "forbiddenAnnotations",
        }
    }

    pub fn is_empty(&self) -> bool {
        self.denied.is_empty() && self.regex.is_none()
    }

    pub fn forbids(&self, key: &str) -> bool {
        !is_tool_key(key) && (self.denied.contains(key) || self.regex.as_ref().is_some_and(|regex| regex.is_match(key)))
    }
}

//! A Tenant's `forbiddenLabels` and `forbiddenAnnotations`.

use rustc_hash::FxHashSet;

use super::problems::Problems;
use crate::Cursor;
use crate::functions::set_tenant_metadata::metadata::Field;
use crate::re2::Matcher;
use crate::resource::is_tool_annotation;

#[derive(Default)]
pub struct Forbidden<'a> {
    denied: FxHashSet<&'a str>,
    regex: Option<Matcher>,
}

impl<'a> Forbidden<'a> {
    /// Reads the one for `field` from `serviceOptions` or `namespaceOptions`.
    pub(super) fn read(options: &Cursor<'a>, field: Field, problems: &mut Problems) -> Self {
        let rule = options.get(Self::key(field));
        let denied = problems.list_of_strings(&rule.get("denied")).into_iter().collect();
        let source = rule.get("deniedRegex");
        let regex = problems.text(&source).and_then(|pattern| problems.regex(&source, "deniedRegex", pattern, pattern));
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
        !is_tool_annotation(key)
            && (self.denied.contains(key) || self.regex.as_ref().is_some_and(|regex| regex.is_match(key)))
    }
}

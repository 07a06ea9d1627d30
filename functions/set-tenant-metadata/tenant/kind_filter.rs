//! The `kinds` and `apiGroups` that a metadata rule is for.

use super::problems::Problems;
use crate::codes::INVALID_FIELD;
use crate::{Cursor, api_group};

const CORE: &str = "v1";

pub struct KindFilter<'a> {
    kinds: Vec<&'a str>,
    groups: Vec<&'a str>,
}

impl<'a> KindFilter<'a> {
    pub(super) fn read(entry: &Cursor<'a>, problems: &mut Problems) -> Self {
        let field = entry.get("kinds");
        let kinds: Vec<_> = problems.list_of_strings(&field).into_iter().map(str::trim).collect();
        if field.list().is_ok() && field.items().next().is_none() {
            problems.error(field.error(INVALID_FIELD, "`kinds` lists no kind; write one, or \"*\" for all"));
        }
        let mut groups = Vec::new();
        for group in problems.list_of_strings(&entry.get("apiGroups")) {
            groups.push(if group.trim().is_empty() { CORE } else { group.trim() });
        }
        if groups.is_empty() {
            groups.push(CORE);
        }
        Self { kinds, groups }
    }

    pub fn fits(&self, api_version: &str, kind: &str) -> bool {
        let fits_group = |group: &&str| {
            let has_version = *group == CORE || group.contains('/');
            fits_pattern(group, if has_version { api_version } else { api_group(api_version) })
        };
        // Capsule keeps a star from reaching Namespaces by accident.
        let is_namespace = (api_version, kind) == (CORE, "Namespace");
        let fits_kind = self.names(kind) || !is_namespace && self.kinds.iter().any(|own| fits_pattern(own, kind));
        fits_kind && self.groups.iter().any(fits_group)
    }

    /// Whether `kind` is listed outright.
    pub fn names(&self, kind: &str) -> bool {
        self.kinds.contains(&kind)
    }

    pub fn has_star(&self) -> bool {
        self.kinds.iter().chain(&self.groups).any(|pattern| pattern.contains('*'))
    }
}

/// Each `*` in `pattern` stands for any text.
fn fits_pattern(pattern: &str, text: &str) -> bool {
    let Some((head, rest)) = pattern.split_once('*') else { return pattern == text };
    let (middle, tail) = rest.rsplit_once('*').unwrap_or(("", rest));
    let Some(between) = text.strip_prefix(head).and_then(|text| text.strip_suffix(tail)) else { return false };
    middle.split('*').try_fold(between, |text, part| Some(text.split_once(part)?.1)).is_some()
}

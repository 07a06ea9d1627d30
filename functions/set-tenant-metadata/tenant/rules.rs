//! The metadata in a Tenant's `spec.rules`. Their other parts are Capsule's alone.

use rustc_hash::FxHashMap;

use super::key_rule::KeyRule;
use super::kind_filter::KindFilter;
use super::layout::V1BETA2;
use super::problems::Problems;
use crate::codes::INVALID_FIELD;
use crate::functions::set_tenant_metadata::metadata::Field;
use crate::{Cursor, Selector};

#[derive(Default)]
pub struct Rules<'a> {
    /// The entries of every rule's `enforce.metadata`, in order.
    pub entries: Vec<RuleEntry<'a>>,
    /// One for each distinct `namespaceSelector`.
    pub selections: Vec<Selection>,
}

pub struct Selection {
    pub selector: Selector,
    /// The positions of the entries whose rules have this selector.
    pub entries: Vec<usize>,
}

pub struct RuleEntry<'a> {
    /// Whether it holds only when certain users apply the resource.
    pub has_audience: bool,
    pub action: Action,
    pub kinds: KindFilter<'a>,
    pub keys: Vec<KeyRule<'a>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Allow,
    Deny,
    Audit,
}

impl<'a> Rules<'a> {
    pub(super) fn read(list: &Cursor<'a>, problems: &mut Problems) -> Self {
        let mut rules = Self::default();
        let mut selection_by_text = FxHashMap::default();
        for rule in problems.items(list) {
            let entries = problems.items(&rule.at(["enforce", "metadata"]));
            if entries.is_empty() {
                continue;
            }
            let field = rule.get("namespaceSelector");
            let selector = problems.ok(Selector::parse(&field)).unwrap_or_default();
            let selection = *selection_by_text.entry(field.to_json().to_string()).or_insert_with(|| {
                rules.selections.push(Selection { selector, entries: Vec::new() });
                rules.selections.len() - 1
            });
            V1BETA2.check_names(&rule, &["namespaceSelector", "audience", "enforce", "permissions", "quota"], problems);
            let has_audience = !problems.items(&rule.get("audience")).is_empty();
            let action = read_action(&rule.at(["enforce", "action"]), problems);
            for entry in entries {
                rules.selections[selection].entries.push(rules.entries.len());
                rules.entries.push(RuleEntry::read(&entry, has_audience, action, problems));
            }
        }
        rules
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }
}

impl<'a> RuleEntry<'a> {
    fn read(entry: &Cursor<'a>, has_audience: bool, action: Action, problems: &mut Problems) -> Self {
        V1BETA2.check_names(entry, &["apiGroups", "kinds", "labels", "annotations"], problems);
        let kinds = KindFilter::read(entry, problems);
        let mut keys = Vec::new();
        for field in Field::BOTH {
            let map = entry.get(field.key());
            problems.ok(map.map());
            keys.extend(map.entries().map(|(key, source)| KeyRule::read(field, key, source, &kinds, problems)));
        }
        Self { has_audience, action, kinds, keys }
    }
}

fn read_action(field: &Cursor, problems: &mut Problems) -> Action {
    match problems.text(field) {
        Some("allow") => Action::Allow,
        Some("audit") => Action::Audit,
        Some("deny") | None => Action::Deny,
        Some(other) => {
            problems.error(field.error(INVALID_FIELD, format!("`action` is {other:?}; write allow, deny or audit")));
            Action::Deny
        }
    }
}

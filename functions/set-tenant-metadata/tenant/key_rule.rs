//! What a metadata rule says of one key: a value to write, and the values to allow or deny.

use super::kind_filter::KindFilter;
use super::layout::V1BETA2;
use super::problems::Problems;
use crate::Cursor;
use crate::codes::INVALID_FIELD;
use crate::functions::set_tenant_metadata::codes::INVALID_METADATA;
use crate::functions::set_tenant_metadata::metadata::Field;
use crate::re2::Matcher;

pub struct KeyRule<'a> {
    pub field: Field,
    /// As it is written: a key, or a pattern of keys.
    pub key: &'a str,
    pub source: Cursor<'a>,
    pub default: Option<&'a str>,
    pub managed: Option<&'a str>,
    /// Whether Capsule refuses the `default` or `managed`, which has been reported.
    pub is_refused: bool,
    pub is_required: bool,
    pub values: Vec<ValueMatch<'a>>,
    /// Whether its key or an `exp` holds a template, so that what it checks is not known.
    pub has_templated_pattern: bool,
    /// Only a rule that checks something needs one.
    pattern: Option<Matcher>,
}

/// One of `values`.
pub struct ValueMatch<'a> {
    pub exact: Vec<&'a str>,
    pub regex: Option<Matcher>,
    pub is_negated: bool,
}

impl<'a> KeyRule<'a> {
    pub(super) fn read(
        field: Field,
        key: &'a str,
        source: Cursor<'a>,
        kinds: &KindFilter,
        problems: &mut Problems,
    ) -> Self {
        problems.ok(source.map());
        V1BETA2.check_names(&source, &["default", "managed", "required", "values"], problems);
        let mut rule = Self {
            field,
            key,
            default: problems.ok(source.get("default").string()).flatten(),
            managed: problems.ok(source.get("managed").string()).flatten(),
            is_refused: false,
            is_required: problems.flag(&source.get("required")),
            values: Vec::new(),
            has_templated_pattern: key.contains("{{"),
            pattern: None,
            source,
        };
        for item in problems.items(&rule.source.get("values")) {
            rule.read_value_match(&item, problems);
        }
        if rule.checks_something() && !key.contains("{{") {
            rule.pattern = problems.regex(&rule.source, "the key", key, &key_expression(key));
        }
        if let Some(reason) = rule.why_refused(kinds) {
            let message = format!("cannot set the {} {key:?}: {reason}", field.noun());
            problems.note(rule.source.error(INVALID_METADATA, message));
            rule.is_refused = true;
        }
        rule
    }

    pub fn checks_something(&self) -> bool {
        self.is_required || !self.values.is_empty()
    }

    /// Whether its checks are for `key`. Those of a templated key may be for any.
    pub fn covers(&self, key: &str) -> bool {
        self.pattern.as_ref().is_none_or(|pattern| pattern.is_match(key))
    }

    fn read_value_match(&mut self, item: &Cursor<'a>, problems: &mut Problems) {
        V1BETA2.check_names(item, &["exact", "exp", "negate"], problems);
        let (exact, exp) = (item.get("exact"), item.get("exp"));
        if item.map().is_ok() && !exact.exists() && !exp.exists() {
            problems.error(item.error(INVALID_FIELD, "this one of `values` matches nothing; write `exact` or `exp`"));
        }
        let regex = match problems.text(&exp) {
            Some(pattern) if pattern.contains("{{") => {
                self.has_templated_pattern = true;
                None
            }
            Some(pattern) => problems.regex(&exp, "exp", pattern, pattern),
            None => None,
        };
        let is_negated = problems.flag(&item.get("negate"));
        self.values.push(ValueMatch { exact: problems.list_of_strings(&exact), regex, is_negated });
    }

    /// Why Capsule refuses a Tenant that sets this key, and the fix.
    fn why_refused(&self, kinds: &KindFilter) -> Option<&'static str> {
        let is_pattern = self.key.contains(|c| r"*[](){}+?|^$\".contains(c));
        if is_pattern && (self.default.is_some() || self.managed.is_some()) {
            Some("Capsule refuses `default` and `managed` on a pattern or a template; write one key")
        } else if self.managed.is_some() && kinds.has_star() {
            Some("Capsule refuses `managed` beside a * in kinds or apiGroups; name each of them, or write `default`")
        } else {
            None
        }
    }
}

/// A rule's key is a regex of the whole key, in which a `*` that follows no dot is any text.
fn key_expression(key: &str) -> String {
    let mut expression = String::from("^(?:");
    for c in key.trim().chars() {
        if c == '*' && !expression.ends_with('.') {
            expression.push('.');
        }
        expression.push(c);
    }
    expression + ")$"
}

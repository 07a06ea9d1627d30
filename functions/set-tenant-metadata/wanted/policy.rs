//! What a Tenant's rules come to, for one kind in one namespace.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::go_template::{Context, Unfilled};
use crate::functions::set_tenant_metadata::metadata::{Block, Field, PerField, WantedValue};
use crate::functions::set_tenant_metadata::tenant::{Action, KeyRule, RuleEntry, ValueMatch};

/// Why the package cannot tell what a rule will do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    Audience,
    /// Its selector needs a Namespace that is not in the package.
    AbsentNamespace,
    /// Its selector reads a label whose value is itself in doubt.
    UnknownLabel,
    /// Only a star fits the kind, which may be cluster-scoped.
    UnknownScope,
    RichTemplate,
    LackingValue,
}

impl From<Unfilled> for Doubt {
    fn from(unfilled: Unfilled) -> Self {
        match unfilled {
            Unfilled::TooRich => Self::RichTemplate,
            Unfilled::Lacking => Self::LackingValue,
        }
    }
}

#[derive(Default)]
pub struct Policy<'a> {
    pub managed: Block<'a>,
    pub defaults: Block<'a>,
    /// The keys that no rule writes, since our value could hide Capsule's. One that is in no doubt
    /// has had its error.
    pub declined: PerField<BTreeMap<&'a str, Option<Doubt>>>,
    /// What Capsule checks for certain, in order.
    pub checks: Vec<Check<'a>>,
    /// What it may check too.
    pub doubtful_checks: Vec<&'a KeyRule<'a>>,
}

pub struct Check<'a> {
    pub rule: &'a KeyRule<'a>,
    pub is_allowing: bool,
    values: Vec<FilledMatch<'a>>,
}

struct FilledMatch<'a> {
    exact: Vec<Cow<'a, str>>,
    written: &'a ValueMatch<'a>,
}

impl<'a> Policy<'a> {
    /// Takes the next entry that fits, or with a `doubt` may fit.
    pub fn add(&mut self, entry: &'a RuleEntry<'a>, doubt: Option<Doubt>, context: Context) {
        for rule in &entry.keys {
            self.add_values(rule, doubt, context);
            if !rule.checks_something() || entry.action == Action::Audit {
                continue;
            }
            match Check::new(rule, entry.action, context) {
                Some(check) if doubt.is_none() => self.checks.push(check),
                _ => self.doubtful_checks.push(rule),
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        let declines_nothing = Field::BOTH.iter().all(|&field| self.declined[field].is_empty());
        self.managed.is_empty() && self.defaults.is_empty() && self.checks.is_empty() && declines_nothing
    }

    /// Adds the rules' keys to `block`. A default is for a key that neither it nor the user has.
    pub fn lay_over(&self, block: &mut Cow<Block<'a>>, user_has: impl Fn(Field, &str) -> bool) {
        for field in Field::BOTH {
            for (key, wanted) in &self.defaults[field] {
                if !block[field].contains_key(key) && !user_has(field, key) {
                    block.to_mut()[field].insert(key.clone(), wanted.clone());
                }
            }
            for (key, wanted) in &self.managed[field] {
                block.to_mut()[field].insert(key.clone(), wanted.clone());
            }
        }
    }

    fn add_values(&mut self, rule: &'a KeyRule<'a>, doubt: Option<Doubt>, context: Context) {
        let KeyRule { field, key, .. } = *rule;
        let declined = &mut self.declined[field];
        for (text, block) in [(rule.default, &mut self.defaults), (rule.managed, &mut self.managed)] {
            let Some(text) = text else { continue };
            match (doubt, context.fill(text)) {
                _ if rule.is_refused => _ = declined.entry(key).or_default(),
                (Some(doubt), _) => _ = declined.insert(key, Some(doubt)),
                (None, Err(unfilled)) => _ = declined.insert(key, Some(unfilled.into())),
                (None, Ok(value)) => {
                    block[field].insert(key.into(), WantedValue { value, source: rule.source.path().clone() });
                }
            }
        }
        if declined.contains_key(key) {
            self.defaults[field].remove(key);
            self.managed[field].remove(key);
        }
    }
}

impl<'a> Check<'a> {
    /// `None` if a template leaves open what it checks.
    fn new(rule: &'a KeyRule<'a>, action: Action, context: Context) -> Option<Self> {
        if rule.has_templated_pattern {
            return None;
        }
        let mut values = Vec::new();
        for written in &rule.values {
            let exact = written.exact.iter().map(|text| context.fill(text).ok()).collect::<Option<_>>()?;
            values.push(FilledMatch { exact, written });
        }
        Some(Self { rule, is_allowing: action == Action::Allow, values })
    }

    /// Whether one of its `values` matches.
    pub fn matches(&self, value: &str) -> bool {
        self.values.iter().any(|FilledMatch { exact, written }| {
            let is_found = exact.iter().any(|exact| exact == value)
                || written.regex.as_ref().is_some_and(|regex| regex.is_match(value));
            is_found != written.is_negated
        })
    }
}

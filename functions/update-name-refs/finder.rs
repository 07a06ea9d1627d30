//! Finding the references in a resource.

use std::cell::OnceCell;
use std::collections::hash_map::Entry;

use crate::config_connector::Mappings;
use crate::{Cursor, Outcome, Problem, Resource};
use rustc_hash::FxHashMap;

use super::fields::{Fields, Group, KnownTo, Rule, TargetKind};
use super::kinds;
use super::options::NameReference;
use super::reference::Reference;

pub struct Finder<'a> {
    configured: &'a [NameReference],
    mappings: &'a Mappings,
    /// By `apiVersion` and kind. Each is made when its first resource comes.
    plans: FxHashMap<(&'a str, &'a str), Plan<'a>>,
    pod_template: OnceCell<Fields<'a>>,
}

/// How to search resources of one kind.
struct Plan<'a> {
    fields: Fields<'a>,
    has_configured_fields: bool,
    may_hold_templates: bool,
}

impl<'a> Finder<'a> {
    pub fn new(configured: &'a [NameReference], mappings: &'a Mappings) -> Self {
        Self { configured, mappings, plans: FxHashMap::default(), pod_template: OnceCell::new() }
    }

    /// The references in `referrer`. Malformed ones are reported and left out.
    pub fn references(&mut self, referrer: &Resource<'a>, outcome: &Outcome) -> Vec<Reference<'a>> {
        let plan = self.plans.entry((referrer.api_version(), referrer.kind()));
        let plan = plan.or_insert_with(|| Plan::new(referrer, self.configured));
        let mut walk = Walk { found: Vec::new(), report: &|problem| outcome.report(problem) };
        walk.map(&referrer.root(), &plan.fields);

        let found_by_rows = walk.found.len();
        if plan.may_hold_templates {
            for template in referrer.pod_templates() {
                walk.map(&template.cursor, self.pod_template.get_or_init(Fields::of_pod_template));
            }
        }
        if self.mappings.covers(referrer.group()) {
            walk.config_connector(referrer, self.mappings);
        }
        let may_repeat = plan.has_configured_fields || walk.found.len() > found_by_rows;
        let mut references = if may_repeat && walk.found.len() > 1 { merge_repeats(walk.found) } else { walk.found };
        references.retain(|reference| !reference.wanted.kinds.is_empty());
        references
    }
}

impl<'a> Plan<'a> {
    fn new(referrer: &Resource, configured: &'a [NameReference]) -> Self {
        let mut fields = Fields::of(referrer);
        let has_configured_fields = fields.configure(referrer, configured);
        // Kubernetes' own kinds have pod specs only where the table says, so they need no search.
        let group = referrer.group();
        let is_built_in =
            kinds::group_of(referrer.kind()) == Some(group) && (!group.contains('.') || group.ends_with(".k8s.io"));
        Self { fields, has_configured_fields, may_hold_templates: !is_built_in }
    }
}

struct Walk<'a, 'r> {
    found: Vec<Reference<'a>>,
    report: &'r dyn Fn(Problem),
}

impl<'a> Walk<'a, '_> {
    fn map(&mut self, map: &Cursor<'a>, fields: &Fields<'a>) {
        if fields.leads_further() {
            for (key, below) in map.keys().filter_map(|key| Some((key, fields.get(key)?))) {
                self.value(map.get(key), map, key, below);
            }
        }
    }

    /// `value` stands at `key` in `parent`, or in a list there.
    fn value(&mut self, value: Cursor<'a>, parent: &Cursor<'a>, key: &str, fields: &Fields<'a>) {
        let rules = &fields.rules[..];
        if value.is_list() {
            value.items().for_each(|item| self.value(item, parent, key, fields));
        } else if value.is_map() {
            self.map(&value, fields);
            if !rules.is_empty() && value.has("name") {
                self.name(value.get("name"), &value, "name", rules, true);
            } else if rules.iter().any(Rule::is_strict) {
                let message = "this should be a string, or a map with `name`; give it the target's name";
                (self.report)(value.error("invalid-field", message));
            }
        } else if value.exists() && value.as_str() != Some("") {
            match fields.strict_key() {
                Some(next) => (self.report)(value.expected(&format!("a map with `{next}`"))),
                None if !rules.is_empty() => self.name(value, parent, key, rules, false),
                None => {}
            }
        }
    }

    fn name(&mut self, field: Cursor<'a>, parent: &Cursor<'a>, key: &str, rules: &[Rule<'a>], is_map: bool) {
        match Reference::read(field, parent, key, rules) {
            Ok(Some(mut reference)) => {
                reference.wanted.is_map = is_map;
                self.found.push(reference);
            }
            Err(problem) if rules.iter().any(Rule::is_strict) => (self.report)(problem),
            _ => {}
        }
    }

    fn config_connector(&mut self, referrer: &Resource<'a>, mappings: &Mappings) {
        let known_to = KnownTo::OnlyUs;
        let mut add = |map: &Cursor<'a>, target| {
            self.name(map.get("name"), map, "name", &[Rule { targets: vec![target], quirk: None, known_to }], false);
        };
        for reference in mappings.references(referrer).iter().filter(|reference| reference.kind.is_some()) {
            let group = reference.group.map_or(Group::AnyOfConfigConnector, Group::Exactly);
            add(&reference.at, TargetKind { group, version: None, kind: reference.kind, known_to });
        }
        referrer.at(["spec"]).search(
            |key| key == "valueFrom",
            |_, source| {
                source.walk(&["secretKeyRef"], &mut |selector| {
                    selector.iter().for_each(|selector| add(selector, TargetKind::bare("Secret", known_to)));
                });
                true
            },
        );
    }
}

/// Makes one reference of those that different rows found in the same field.
fn merge_repeats(found: Vec<Reference>) -> Vec<Reference> {
    let mut merged: Vec<Reference> = Vec::with_capacity(found.len());
    let mut places = FxHashMap::default();
    for reference in found {
        match places.entry(reference.field.path().clone()) {
            Entry::Vacant(place) => {
                place.insert(merged.len());
                merged.push(reference);
            }
            Entry::Occupied(place) => merged[*place.get()].merge(reference),
        }
    }
    merged
}

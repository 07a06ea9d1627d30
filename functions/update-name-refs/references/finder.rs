//! Finding the references in a resource.

use std::cell::OnceCell;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::config_connector::CloudReferences;
use super::fields::{Fields, KnownTo, Rule};
use super::reference::NameRef;
use crate::codes::INVALID_FIELD;
use crate::functions::update_name_refs::options::NameReference;
use crate::kubernetes::{Kinds, implied_group};
use crate::{Cursor, Outcome, Problem, Resource};

pub struct Finder<'a> {
    configured: &'a [NameReference],
    kinds: &'a Kinds<'a>,
    cloud: &'a CloudReferences,
    /// By `apiVersion` and kind. Each is made when its first resource comes.
    searches: FxHashMap<(&'a str, &'a str), KindSearch<'a>>,
    pod_template: OnceCell<Fields<'a>>,
}

/// How to search resources of one kind.
struct KindSearch<'a> {
    fields: Fields<'a>,
    has_configured_fields: bool,
    may_hold_templates: bool,
}

impl<'a> Finder<'a> {
    pub fn new(configured: &'a [NameReference], kinds: &'a Kinds<'a>, cloud: &'a CloudReferences) -> Self {
        Self { configured, kinds, cloud, searches: FxHashMap::default(), pod_template: OnceCell::new() }
    }

    /// The references in `referrer`. Malformed ones are reported and left out.
    pub fn references(&mut self, referrer: &Resource<'a>, outcome: &Outcome) -> Vec<NameRef<'a>> {
        let search = self.searches.entry((referrer.api_version(), referrer.kind()));
        let search = search.or_insert_with(|| KindSearch::new(referrer, self.configured));
        let mut walk = Walk { found: Vec::new(), kinds: self.kinds, report: &|problem| outcome.report(problem) };
        walk.map(&referrer.root(), &search.fields);

        let found_by_rows = walk.found.len();
        if search.may_hold_templates {
            for template in referrer.pod_templates() {
                walk.map(&template.cursor, self.pod_template.get_or_init(Fields::of_pod_template));
            }
        }
        for (map, target) in self.cloud.references(referrer) {
            let rule = Rule { targets: vec![target], quirk: None, known_to: KnownTo::OnlyUs };
            walk.name(map.get("name"), &map, "name", &[rule], false);
        }
        let may_repeat = search.has_configured_fields || walk.found.len() > found_by_rows;
        let mut references = if may_repeat && walk.found.len() > 1 { merge_repeats(walk.found) } else { walk.found };
        references.retain(|reference| !reference.wanted.kinds.is_empty());
        references
    }
}

impl<'a> KindSearch<'a> {
    fn new(referrer: &Resource, configured: &'a [NameReference]) -> Self {
        let mut fields = Fields::of(referrer);
        let has_configured_fields = fields.configure(referrer, configured);
        // Kubernetes' own kinds have pod specs only where the table says, so they need no search.
        let group = referrer.group();
        let is_built_in =
            implied_group(referrer.kind()) == Some(group) && (!group.contains('.') || group.ends_with(".k8s.io"));
        Self { fields, has_configured_fields, may_hold_templates: !is_built_in }
    }
}

struct Walk<'a, 'r> {
    found: Vec<NameRef<'a>>,
    kinds: &'r Kinds<'a>,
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
            for item in value.items() {
                self.value(item, parent, key, fields);
            }
        } else if value.is_map() {
            self.map(&value, fields);
            if !rules.is_empty() && value.has("name") {
                self.name(value.get("name"), &value, "name", rules, true);
            } else if rules.iter().any(Rule::is_strict) {
                let message = "this should be a string, or a map with `name`; give it the target's name";
                (self.report)(value.error(INVALID_FIELD, message));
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
        match NameRef::read(field, parent, key, rules, self.kinds) {
            Ok(Some(mut reference)) => {
                reference.wanted.is_map = is_map;
                self.found.push(reference);
            }
            Err(problem) if rules.iter().any(Rule::is_strict) => (self.report)(problem),
            _ => {}
        }
    }
}

/// Makes one reference of those that different rows found in the same field.
fn merge_repeats(found: Vec<NameRef>) -> Vec<NameRef> {
    let mut merged: Vec<NameRef> = Vec::with_capacity(found.len());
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

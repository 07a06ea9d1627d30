//! Finding the references in a resource: first those that are listed, and then those that a shape shows.

use std::cell::OnceCell;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::config_connector::CloudReferences;
use super::fields::{Fields, KnownTo, Rule};
use super::listed::ListedFields;
use super::reference::NameRef;
use super::shapes::Shapes;
use super::{irregular, kpt};
use crate::functions::update_name_refs::names::{Named, Names};
use crate::functions::update_name_refs::options::NameReference;
use crate::kubernetes::{Kind, Kinds};
use crate::{Outcome, Resource};

pub struct Finder<'i, 'a> {
    configured: &'a [NameReference],
    names: &'i Names<'a>,
    kinds: &'a Kinds<'a>,
    cloud: &'a CloudReferences,
    shapes: Shapes<'i, 'a>,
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

impl<'i, 'a> Finder<'i, 'a> {
    pub fn new(
        configured: &'a [NameReference],
        names: &'i Names<'a>,
        kinds: &'a Kinds<'a>,
        cloud: &'a CloudReferences,
    ) -> Self {
        let shapes = Shapes::new(names, kinds, cloud);
        Self { configured, names, kinds, cloud, shapes, searches: FxHashMap::default(), pod_template: OnceCell::new() }
    }

    /// The references in `referrer`, certain or not. Malformed ones are reported and left out.
    pub fn references(&mut self, referrer: &'i Named<'a>, outcome: &Outcome) -> Vec<NameRef<'a>> {
        let mut found = self.listed(referrer, outcome);
        self.shapes.add(referrer, &mut found);
        found
    }

    fn listed(&mut self, referrer: &Named<'a>, outcome: &Outcome) -> Vec<NameRef<'a>> {
        let resource = referrer.resource;
        let search = self.searches.entry((resource.api_version(), resource.kind()));
        let search = search.or_insert_with(|| KindSearch::new(resource, self.configured));
        let mut listed = ListedFields { found: Vec::new(), kinds: self.kinds, report: &|it| outcome.report(it) };
        listed.read_map(&resource.root(), &search.fields);

        let found_by_rows = listed.found.len();
        if search.may_hold_templates {
            for template in resource.pod_templates() {
                let Some(home) = self.shapes.home_of_pod_template(referrer, &template.cursor) else { continue };
                let first = listed.found.len();
                listed.read_map(&template.cursor, self.pod_template.get_or_init(Fields::of_pod_template));
                for reference in &mut listed.found[first..] {
                    reference.wanted.home = home;
                }
            }
        }
        for (map, target) in self.cloud.references(resource) {
            let rule = Rule { targets: vec![target], quirk: None, known_to: KnownTo::OnlyUs, is_optional: false };
            listed.read_name(map.get("name"), &map, "name", &[rule], false);
        }
        irregular::add(referrer, self.names, self.kinds, &mut listed.found);

        let may_repeat = search.has_configured_fields || listed.found.len() > found_by_rows;
        let mut found = if may_repeat && listed.found.len() > 1 { merge_repeats(listed.found) } else { listed.found };
        found.retain(|reference| !reference.wanted.kinds.is_empty());
        kpt::add(resource, self.kinds, &mut found);
        found
    }
}

impl<'a> KindSearch<'a> {
    fn new(referrer: &Resource, configured: &'a [NameReference]) -> Self {
        let mut fields = Fields::of(referrer);
        let has_configured_fields = fields.configure(referrer, configured);
        // Kubernetes' own kinds have pod specs only where the table says, so they need no search.
        let may_hold_templates = Kind::built_in(referrer.group(), referrer.kind()).is_none();
        Self { fields, has_configured_fields, may_hold_templates }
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

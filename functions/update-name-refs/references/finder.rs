//! Finding the references in a resource: first those that are listed, and then those that a shape shows.

use std::cell::OnceCell;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::config_connector::{CloudName, CloudReferences};
use super::fields::{Fields, Rule};
use super::listed::ListedFields;
use super::reference::NameRef;
use super::shapes::Shapes;
use super::target_kind::KnownTo;
use super::{irregular, kpt};
use crate::functions::update_name_refs::names::{ChangedNames, Named, Names};
use crate::functions::update_name_refs::options::{NameReference, Options};
use crate::kubernetes::{Kind, Kinds};
use crate::{Problem, Resource};

pub struct Finder<'i, 'a> {
    configured: &'a [NameReference],
    names: &'i Names<'a>,
    changed: ChangedNames<'a>,
    /// Only `dangling` has a use for references to names that have not changed.
    wants_all: bool,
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
    /// Kubernetes' own kinds have pod specs only where the table says, so they need no search.
    is_custom: bool,
}

impl<'i, 'a> Finder<'i, 'a> {
    pub fn new(options: &'a Options, names: &'i Names<'a>, kinds: &'a Kinds<'a>, cloud: &'a CloudReferences) -> Self {
        Self {
            configured: &options.name_reference,
            names,
            changed: ChangedNames::of(names),
            wants_all: options.dangling.severity().is_some(),
            kinds,
            cloud,
            shapes: Shapes::new(names, kinds, cloud),
            searches: FxHashMap::default(),
            pod_template: OnceCell::new(),
        }
    }

    /// The references in `referrer` that may matter, certain or not. Malformed ones are reported and left out.
    pub fn references(&mut self, referrer: &'i Named<'a>, report: &dyn Fn(Problem)) -> Vec<NameRef<'a>> {
        let mut found = self.listed(referrer, report);
        if !self.changed.is_empty() {
            self.shapes.add(referrer, &self.changed, &mut found);
        }
        found
    }

    fn listed(&mut self, referrer: &Named<'a>, report: &dyn Fn(Problem)) -> Vec<NameRef<'a>> {
        let resource = referrer.resource;
        let search = self.searches.entry((resource.api_version(), resource.kind()));
        let search = search.or_insert_with(|| KindSearch::new(resource, self.configured));
        let only = if self.wants_all { None } else { Some(&self.changed) };
        let mut listed = ListedFields::new(self.kinds, only, report);
        listed.read_map(&resource.root(), &search.fields);

        let found_by_rows = listed.found.len();
        // Fast path: one quick walk spares most custom resources these three slow ones.
        if search.is_custom && only.is_none_or(|changed| has_in_body(resource, changed)) {
            for template in resource.pod_templates() {
                let Some(home) = self.shapes.home_of_pod_template(referrer, &template.cursor) else { continue };
                let first = listed.found.len();
                listed.read_map(&template.cursor, self.pod_template.get_or_init(Fields::of_pod_template));
                for reference in &mut listed.found[first..] {
                    reference.wanted.home = home;
                }
            }
            for CloudName { map, target } in self.cloud.references(resource) {
                let rule = Rule { targets: vec![target], quirk: None, known_to: KnownTo::OnlyUs, is_optional: false };
                listed.read_name(map.get("name"), &map, "name", &[rule]);
            }
        }
        irregular::add(referrer, self.names, self.kinds, &mut listed.found);

        let may_repeat = search.has_configured_fields || listed.found.len() > found_by_rows;
        let mut found = if may_repeat && listed.found.len() > 1 { merge_repeats(listed.found) } else { listed.found };
        found.retain(|reference| !reference.wanted.kinds.is_empty());
        kpt::add(resource, self.kinds, &mut found);
        found
    }
}

/// False if none of the names is in `resource`, outside its own `metadata`.
fn has_in_body(resource: &Resource, changed: &ChangedNames) -> bool {
    let mut parts = resource.root().view().entries();
    !changed.is_empty() && parts.any(|(key, part)| key != "metadata" && changed.may_be_below(part))
}

impl<'a> KindSearch<'a> {
    fn new(referrer: &Resource, configured: &'a [NameReference]) -> Self {
        let mut fields = Fields::of(referrer);
        let has_configured_fields = fields.configure(referrer, configured);
        let is_custom = Kind::built_in(referrer.group(), referrer.kind()).is_none();
        Self { fields, has_configured_fields, is_custom }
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

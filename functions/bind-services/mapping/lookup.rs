//! Which mapping a kind uses: the package's, or a built-in one.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::layout::{MOST_ENTRIES, Mapping, MappingSpec, VersionEntry};
use crate::functions::bind_services::binding::check_version;
use crate::functions::bind_services::codes;
use crate::functions::bind_services::names::GROUP;
use crate::kubernetes::Kinds;
use crate::{Lookup, Outcome, Package, Resource};

pub const KIND: &str = "ClusterWorkloadResourceMapping";

type GroupKind<'a> = (&'a str, &'a str);

#[derive(Clone)]
pub enum Unusable<'a> {
    /// The mapping has its own error.
    Invalid,
    Ambiguous(Rc<[&'a Resource<'a>]>),
}

pub struct Mappings<'a> {
    package: &'a Package<'a>,
    /// The valid mappings, by the index of their resource.
    valid: FxHashMap<usize, Rc<Mapping>>,
    kinds: Kinds<'a>,
    by_kind: RefCell<FxHashMap<GroupKind<'a>, Result<Rc<Mapping>, Unusable<'a>>>>,
    by_stash: RefCell<FxHashMap<String, Option<Rc<Mapping>>>>,
}

impl<'a> Mappings<'a> {
    pub fn read(package: &'a Package<'a>, outcome: &Outcome) -> Self {
        let mut valid = FxHashMap::default();
        for item in package.of_kind(GROUP, KIND) {
            if let Some(mapping) = read_mapping(item, outcome) {
                valid.insert(item.index(), Rc::new(mapping));
            }
        }
        Self { package, valid, kinds: Kinds::of(package), by_kind: RefCell::default(), by_stash: RefCell::default() }
    }

    /// The name that a mapping for this kind must have.
    pub fn name_for(&self, group: &str, kind: &str) -> String {
        let plural = self.kinds.plural(group, kind);
        if group.is_empty() { plural.into_owned() } else { format!("{plural}.{group}") }
    }

    pub fn of_kind(&self, group: &'a str, kind: &'a str) -> Result<Rc<Mapping>, Unusable<'a>> {
        self.by_kind.borrow_mut().entry((group, kind)).or_insert_with(|| self.find(group, kind)).clone()
    }

    pub fn of_stash(&self, stash: &str) -> Option<Rc<Mapping>> {
        self.by_stash
            .borrow_mut()
            .entry(stash.to_owned())
            .or_insert_with(|| Mapping::from_stash(stash).map(Rc::new))
            .clone()
    }

    fn find(&self, group: &str, kind: &str) -> Result<Rc<Mapping>, Unusable<'a>> {
        let name = self.name_for(group, kind);
        let compiled = |item: &Resource| self.valid.get(&item.index()).cloned();
        match Lookup::new(self.package).get(GROUP, KIND, None, &name, compiled) {
            Ok(None) => Ok(Rc::new(Mapping::built_in(group, kind))),
            Ok(Some((_, mapping))) => mapping.ok_or(Unusable::Invalid),
            Err(all) if all.iter().any(|item| compiled(item).is_none()) => Err(Unusable::Invalid),
            Err(_) => Err(Unusable::Ambiguous(self.package.find(GROUP, KIND, None, &name).into())),
        }
    }
}

fn read_mapping(item: &Resource, outcome: &Outcome) -> Option<Mapping> {
    outcome.ok(check_version(item))?;
    let spec = item.at(["spec"]);
    let entries = spec.get("versions").items().map(|version| 1 + version.get("containers").items().count());
    if entries.sum::<usize>() > MOST_ENTRIES {
        let message = format!(
            "the mapping has more than {MOST_ENTRIES} versions and containers, and each workload would store them all; \
             use the version \"*\" and wildcards"
        );
        outcome.report(spec.get("versions").error(codes::INVALID_MAPPING, message));
        return None;
    }
    let mut is_readable = true;
    let mut versions = Vec::new();
    for (index, entry) in outcome.ok(spec.get("versions").list())?.items().enumerate() {
        let entry = outcome.ok(entry.parse());
        is_readable &= entry.is_some();
        versions.push(entry.unwrap_or_else(|| VersionEntry::stand_in(index)));
    }
    let (mapping, errors) = Mapping::compile(MappingSpec { versions });
    for error in &errors {
        outcome.report(spec.follow(&error.at).error(codes::INVALID_MAPPING, &error.message));
    }
    (is_readable && errors.is_empty()).then_some(mapping)
}

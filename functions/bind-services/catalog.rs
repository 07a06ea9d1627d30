//! Which mapping a kind uses: the package's, or a built-in one.

use std::cell::RefCell;
use std::rc::Rc;

use crate::{Outcome, Package, Resource};
use rustc_hash::FxHashMap;

use super::binding::check_version;
use super::mapping::{Entry, Mapping, Spec};
use super::names::GROUP;

pub const KIND: &str = "ClusterWorkloadResourceMapping";

type GroupKind<'a> = (&'a str, &'a str);

#[derive(Clone)]
pub enum Unusable<'a> {
    /// The mapping has its own error.
    Invalid,
    Ambiguous(Rc<[&'a Resource<'a>]>),
}

pub struct Catalog<'a> {
    package: &'a Package<'a>,
    /// The valid mappings, by the index of their resource.
    valid: FxHashMap<usize, Rc<Mapping>>,
    plurals: FxHashMap<GroupKind<'a>, &'a str>,
    by_kind: RefCell<FxHashMap<GroupKind<'a>, Result<Rc<Mapping>, Unusable<'a>>>>,
    by_stash: RefCell<FxHashMap<String, Option<Rc<Mapping>>>>,
}

impl<'a> Catalog<'a> {
    pub fn read(package: &'a Package<'a>, outcome: &Outcome) -> Self {
        let mappings = package.of_kind(GROUP, KIND);
        let valid = mappings.filter_map(|item| Some((item.index(), Rc::new(read_mapping(item, outcome)?)))).collect();
        let mut plurals = FxHashMap::default();
        for definition in package.of_kind("apiextensions.k8s.io", "CustomResourceDefinition") {
            let spec = definition.at(["spec"]);
            let names = spec.get("names");
            if let (Some(group), Some(kind), Some(plural)) =
                (spec.str_at("group"), names.str_at("kind"), names.str_at("plural"))
                && !plural.is_empty()
            {
                plurals.entry((group, kind)).or_insert(plural);
            }
        }
        Self { package, valid, plurals, by_kind: RefCell::default(), by_stash: RefCell::default() }
    }

    /// The name that a mapping for this kind must have.
    pub fn name_for(&self, group: &str, kind: &str) -> String {
        let plural = self.plurals.get(&(group, kind)).map_or_else(|| guess_plural(kind), |&plural| plural.to_owned());
        if group.is_empty() { plural } else { format!("{plural}.{group}") }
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
        let found = self.package.find(GROUP, KIND, None, &self.name_for(group, kind));
        let read = |item: &&Resource<'a>| self.valid.get(&item.index()).map(|mapping| (item.name(), mapping));
        let mappings: Vec<_> = found.iter().map(read).collect::<Option<_>>().ok_or(Unusable::Invalid)?;
        match mappings.first() {
            None => Ok(Rc::new(Mapping::built_in(group, kind))),
            Some(&(name, first)) if mappings.iter().all(|(own, it)| *own == name && it.stash == first.stash) => {
                Ok(first.clone())
            }
            Some(_) => Err(Unusable::Ambiguous(found.into())),
        }
    }
}

fn read_mapping(item: &Resource, outcome: &Outcome) -> Option<Mapping> {
    outcome.ok(check_version(item))?;
    let spec = item.at(["spec"]);
    let mut is_readable = true;
    let entries = outcome.ok(spec.get("versions").list())?.items().enumerate().map(|(index, entry)| {
        let entry = outcome.ok(entry.parse());
        is_readable &= entry.is_some();
        entry.unwrap_or_else(|| Entry::stand_in(index))
    });
    let (mapping, faults) = Mapping::compile(Spec { versions: entries.collect() });
    faults.iter().for_each(|fault| outcome.report(spec.follow(&fault.at).error("invalid-mapping", &fault.message)));
    (is_readable && faults.is_empty()).then_some(mapping)
}

fn guess_plural(kind: &str) -> String {
    let kind = kind.to_lowercase();
    let is_consonant = |c: char| c.is_ascii_alphabetic() && !"aeiou".contains(c);
    match kind.strip_suffix('y') {
        Some(stem) if stem.ends_with(is_consonant) => format!("{stem}ies"),
        _ if ["s", "x", "z", "ch", "sh"].iter().any(|ending| kind.ends_with(ending)) => format!("{kind}es"),
        _ => format!("{kind}s"),
    }
}

//! Resources by the kinds, names and namespaces that they have or had.

use std::cell::OnceCell;
use std::hash::Hash;

use either::Either;
use rustc_hash::FxHashMap;

use super::named::Named;
use super::record::Records;
use super::rename_chains::Family;
use crate::kubernetes::Kinds;
use crate::{Outcome, Package};

/// Up to this many resources of one name, scanning them beats indexing their namespaces.
pub const MOST_SCANNED: usize = 8;

pub struct Names<'a> {
    /// The package's resources, and then the Secrets that they make.
    all: Vec<Named<'a>>,
    resource_count: usize,
    by_kind: FxHashMap<&'a str, Vec<usize>>,
    /// One for each kind, and one for any kind. Each is built when it is first needed.
    by_name: FxHashMap<Option<&'a str>, OnceCell<FxHashMap<Key<'a>, SameName<'a>>>>,
    /// The family of each name in `renames`.
    pub(super) families: FxHashMap<&'a str, Family>,
    /// The new name of each Namespace that this run renames, by its old one.
    pub(super) new_namespaces: FxHashMap<&'a str, &'a str>,
}

/// A resource is filed once for a whole history, which may be long and shared by many.
#[derive(PartialEq, Eq, Hash)]
enum Key<'a> {
    Name(&'a str),
    Family(Family),
}

struct SameName<'a> {
    members: Vec<usize>,
    by_namespace: OnceCell<FxHashMap<Option<&'a str>, Vec<usize>>>,
}

impl<'a> Names<'a> {
    pub fn read(package: &'a Package<'a>, records: &'a Records, kinds: &Kinds, outcome: &Outcome) -> Self {
        let read = |resource| Named::read(resource, records.of(resource), kinds, outcome);
        let all: Vec<_> = package.resources().iter().map(read).collect();
        let by_kind = group(0..all.len(), |member| all[member].kinds());
        let by_name = by_kind.keys().copied().map(Some).chain([None]).map(|kind| (kind, OnceCell::new())).collect();
        Self {
            resource_count: all.len(),
            all,
            by_kind,
            by_name,
            families: FxHashMap::default(),
            new_namespaces: FxHashMap::default(),
        }
    }

    /// Each resource, at its index in the package.
    pub fn resources(&self) -> &[Named<'a>] {
        &self.all[..self.resource_count]
    }

    pub fn made_secrets(&self) -> &[Named<'a>] {
        &self.all[self.resource_count..]
    }

    /// Both, each at its `id`.
    pub fn all(&self) -> &[Named<'a>] {
        &self.all
    }

    /// Where this run takes the resources of the namespace `old`, if it moves them.
    pub fn new_namespace(&self, old: &str) -> Option<&'a str> {
        self.new_namespaces.get(old).copied()
    }

    pub(super) fn add_secrets(&mut self, secrets: Vec<Named<'a>>) {
        self.by_kind.entry("Secret").or_default().extend(secrets.iter().map(|it| it.id));
        self.by_name.extend([(Some("Secret"), OnceCell::new()), (None, OnceCell::new())]);
        self.all.extend(secrets);
    }

    /// One resource, to change its names. What was indexed by them is forgotten.
    pub(super) fn amend(&mut self, id: usize) -> &mut Named<'a> {
        for kind in self.all[id].kinds().map(Some).chain([None]) {
            self.by_name.insert(kind, OnceCell::new());
        }
        &mut self.all[id]
    }

    /// The resources that have or had `kind`. No kind is any.
    pub fn of_kind(&self, kind: Option<&str>) -> impl Iterator<Item = &Named<'a>> {
        match kind {
            Some(kind) => Either::Left(self.by_kind.get(kind).into_iter().flatten().map(|&member| &self.all[member])),
            None => Either::Right(self.all.iter()),
        }
    }

    /// The resources that have or had `kind` and `name`. With a `namespace`, only those that are
    /// or were in it, and cluster-scoped ones.
    pub fn bearers(
        &self,
        kind: Option<&'a str>,
        name: &'a str,
        namespace: Option<&'a str>,
    ) -> impl Iterator<Item = &Named<'a>> {
        let family = self.families.get(name).and_then(|&family| self.same_name(kind, &Key::Family(family)));
        let by_entry = self.members(family, namespace).filter(move |it| {
            let is_noted = it.name == name || it.noted_source_of(name).is_some();
            !is_noted && it.had_by_entry(name)
        });
        self.members(self.same_name(kind, &Key::Name(name)), namespace).chain(by_entry)
    }

    fn members<'s>(
        &'s self,
        same_name: Option<&'s SameName<'a>>,
        namespace: Option<&'a str>,
    ) -> impl Iterator<Item = &'s Named<'a>> {
        let lists = match same_name {
            Some(SameName { members, by_namespace }) if namespace.is_some() && members.len() > MOST_SCANNED => {
                let by_namespace =
                    by_namespace.get_or_init(|| group(members.iter().copied(), |member| self.all[member].namespaces()));
                [by_namespace.get(&namespace), by_namespace.get(&None)]
            }
            same_name => [same_name.map(|same_name| &same_name.members), None],
        };
        let members = lists.into_iter().flatten().flatten().map(|&member| &self.all[member]);
        members.filter(move |it| namespace.is_none() || it.namespaces().any(|own| own.is_none() || own == namespace))
    }

    fn same_name(&self, kind: Option<&'a str>, key: &Key<'a>) -> Option<&SameName<'a>> {
        let by_name = self.by_name.get(&kind)?.get_or_init(|| {
            let keys_of = |member: usize| {
                let it = &self.all[member];
                it.noted_names().map(Key::Name).chain(it.histories.iter().map(|history| Key::Family(history.family)))
            };
            let members = self.of_kind(kind).filter(|it| !it.name.is_empty()).map(|it| it.id);
            let groups = group(members, keys_of).into_iter();
            groups.map(|(key, members)| (key, SameName { members, by_namespace: OnceCell::new() })).collect()
        });
        by_name.get(key)
    }
}

/// Each of the `members`, once under each of its keys.
fn group<K: Eq + Hash, I: Iterator<Item = K>>(
    members: impl Iterator<Item = usize>,
    keys_of: impl Fn(usize) -> I,
) -> FxHashMap<K, Vec<usize>> {
    let mut groups: FxHashMap<K, Vec<usize>> = FxHashMap::default();
    for member in members {
        for key in keys_of(member) {
            let group = groups.entry(key).or_default();
            if group.last() != Some(&member) {
                group.push(member);
            }
        }
    }
    groups
}

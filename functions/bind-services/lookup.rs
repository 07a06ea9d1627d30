//! Finding the one resource that a name means.

use std::fmt;
use std::rc::Rc;

use preadmit::{Cursor, Package, Problem, Resource};
use rustc_hash::FxHashMap;

type Key<'a> = (&'a str, &'a str, &'a str, &'a str);
pub type Found<'a> = Result<Option<&'a Resource<'a>>, Ambiguity>;

/// Several resources answer to one name.
#[derive(Clone)]
pub struct Ambiguity(Rc<str>);

impl Ambiguity {
    pub fn at(&self, field: &Cursor) -> Problem {
        field.error("ambiguous-name", &*self.0)
    }
}

/// Subpackages repeat stubs, so resources of one name count once if they `agree`.
pub fn only<'a>(name: &str, found: &[&'a Resource<'a>], agree: impl Fn(&Resource, &Resource) -> bool) -> Found<'a> {
    let Some((&first, rest)) = found.split_first() else { return Ok(None) };
    if rest.iter().all(|other| other.name() == first.name() && agree(first, other)) {
        return Ok(Some(first));
    }
    let candidates = listed(found.iter().map(|resource| match resource.annotation("config.kubernetes.io/path") {
        Some(file) => format!("{resource} in {file}"),
        None => resource.to_string(),
    }));
    Err(Ambiguity(format!("{name:?} could mean any of {candidates}; keep one, or use a name that only one has").into()))
}

/// Looks up namespaced resources, and compares the repeats of each only once.
pub struct Lookup<'a> {
    package: &'a Package<'a>,
    agree: fn(&Resource, &Resource) -> bool,
    repeated: FxHashMap<Key<'a>, Found<'a>>,
}

impl<'a> Lookup<'a> {
    pub fn new(package: &'a Package<'a>, agree: fn(&Resource, &Resource) -> bool) -> Self {
        Self { package, agree, repeated: FxHashMap::default() }
    }

    pub fn find(&mut self, group: &'a str, kind: &'a str, namespace: &'a str, name: &'a str) -> Found<'a> {
        let key = (group, kind, namespace, name);
        if let Some(found) = self.repeated.get(&key) {
            return found.clone();
        }
        let candidates = self.package.find(group, kind, Some(namespace), name);
        let found = only(name, &candidates, self.agree);
        if candidates.len() > 1 {
            self.repeated.insert(key, found.clone());
        }
        found
    }
}

/// `a, b, c`.
pub fn listed(items: impl IntoIterator<Item: fmt::Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// `"a", "b", "c"`.
pub fn quoted<'t>(texts: impl IntoIterator<Item = &'t str>) -> String {
    listed(texts.into_iter().map(|text| format!("{text:?}")))
}

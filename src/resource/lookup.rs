//! Finding the one resource that a name means, though subpackages may repeat it.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::item::Resource;
use super::package::Package;
use super::repeats::Repeats;

#[derive(PartialEq, Eq, Hash)]
struct Key<'a> {
    group: &'a str,
    kind: &'a str,
    namespace: Option<&'a str>,
    name: &'a str,
}

/// The one resource and what it gives, nothing, or the candidates that differ.
type Found<'a, T> = Result<Option<(&'a Resource<'a>, T)>, Rc<[&'a Resource<'a>]>>;

/// Reads a `T` from the resource of each name. Repeats count as one if they give the same `T`.
pub struct Lookup<'a, T> {
    package: &'a Package<'a>,
    /// Many referrers may meet many repeats, so those are compared only once.
    repeated: RefCell<FxHashMap<Key<'a>, Found<'a, T>>>,
}

impl<'a, T: Clone + PartialEq> Lookup<'a, T> {
    /// A lookup in `package`.
    pub fn new(package: &'a Package<'a>) -> Self {
        Self { package, repeated: RefCell::default() }
    }

    /// The resource that [`Package::find`] finds, with what `read` gives for it. The error holds
    /// the candidates, if they differ in that or in their names. Always pass the same `read`.
    pub fn get(
        &self,
        group: &'a str,
        kind: &'a str,
        namespace: Option<&'a str>,
        name: &'a str,
        read: impl Fn(&'a Resource<'a>) -> T,
    ) -> Found<'a, T> {
        let key = Key { group, kind, namespace, name };
        if let Some(found) = self.repeated.borrow().get(&key) {
            return found.clone();
        }
        let candidates = self.package.find(group, kind, namespace, name);
        let Some(repeats) = Repeats::of(candidates.iter().copied(), read) else { return Ok(None) };
        let have_one_name = candidates.iter().all(|candidate| candidate.name() == repeats.first.name());
        let found = if repeats.agree() && have_one_name {
            Ok(Some((repeats.first, repeats.value)))
        } else {
            Err(candidates.as_slice().into())
        };
        if candidates.len() > 1 {
            self.repeated.borrow_mut().insert(key, found.clone());
        }
        found
    }
}

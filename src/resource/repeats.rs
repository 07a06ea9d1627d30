//! Subpackages repeat stubs. Repeats that agree in what a function reads count once.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::cursor::Cursor;
use super::item::Resource;

/// The message that the copies of a `resource`, such as `the Tenant "oil"`, differ in a `part` that matters.
pub(crate) fn copies_differ(resource: impl Display, part: &str) -> String {
    format!("copies of {resource} differ in {part}; make them agree, or keep one")
}

/// The resources of one name, compared by a `T` that is read from each.
pub(crate) struct Repeats<'a, T> {
    pub first: &'a Resource<'a>,
    /// What the first gives.
    pub value: T,
    /// The later ones that give something else, in order.
    pub differing: Vec<&'a Resource<'a>>,
}

impl<'a, T: PartialEq> Repeats<'a, T> {
    /// Compares `copies`, unless there are none.
    pub fn of(
        copies: impl IntoIterator<Item = &'a Resource<'a>>,
        read: impl Fn(&'a Resource<'a>) -> T,
    ) -> Option<Self> {
        let mut copies = copies.into_iter();
        let first = copies.next()?;
        let mut repeats = Self { first, value: read(first), differing: Vec::new() };
        for copy in copies {
            repeats.add(copy, &read(copy));
        }
        Some(repeats)
    }

    /// Compares the `resources` that `name_of` gives the same name.
    pub fn by_name(
        resources: impl IntoIterator<Item = &'a Resource<'a>>,
        name_of: impl Fn(&'a Resource<'a>) -> &'a str,
        read: impl Fn(&'a Resource<'a>) -> T,
    ) -> BTreeMap<&'a str, Self> {
        let mut all: BTreeMap<&str, Self> = BTreeMap::new();
        for resource in resources {
            let (name, value) = (name_of(resource), read(resource));
            match all.get_mut(name) {
                Some(repeats) => repeats.add(resource, &value),
                None => _ = all.insert(name, Self { first: resource, value, differing: Vec::new() }),
            }
        }
        all
    }

    pub fn agree(&self) -> bool {
        self.differing.is_empty()
    }

    fn add(&mut self, copy: &'a Resource<'a>, value: &T) {
        if *value != self.value {
            self.differing.push(copy);
        }
    }
}

/// A field that is equal to any with the same data, for comparing repeats by a whole `spec`.
#[derive(Clone)]
pub(crate) struct Data<'a>(pub Cursor<'a>);

impl PartialEq for Data<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&other.0)
    }
}

//! Reading a Tenant's fields past a fault, so that one run finds them all.

use crate::{Cursor, Outcome, Problem};

#[derive(Default)]
pub struct Faults {
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
}

/// One entry of a map of strings.
pub struct StringEntry<'a> {
    pub key: &'a str,
    pub value: &'a str,
    pub source: Cursor<'a>,
}

impl Faults {
    /// The value, or `None` once its error is noted.
    pub fn ok<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.errors.push(problem)).ok()
    }

    pub fn warn(&mut self, warning: Problem) {
        self.warnings.push(warning);
    }

    pub fn has_errors(&self) -> bool {
        !self.errors.is_empty()
    }

    pub fn report(self, outcome: &Outcome) {
        for problem in self.errors.into_iter().chain(self.warnings) {
            outcome.report(problem);
        }
    }

    /// A string, unless it is absent or empty.
    pub fn text<'a>(&mut self, field: &Cursor<'a>) -> Option<&'a str> {
        self.ok(field.string())?.filter(|text| !text.is_empty())
    }

    /// A boolean, which is false if it is absent.
    pub fn flag(&mut self, field: &Cursor) -> bool {
        self.ok(field.parse::<Option<bool>>()).flatten().unwrap_or_default()
    }

    pub fn map_of_strings<'a>(&mut self, map: &Cursor<'a>) -> Vec<StringEntry<'a>> {
        self.ok(map.map());
        map.entries()
            .filter_map(|(key, source)| Some(StringEntry { key, value: self.string(&source)?, source }))
            .collect()
    }

    pub fn list_of_strings<'a>(&mut self, list: &Cursor<'a>) -> Vec<&'a str> {
        self.items(list).iter().filter_map(|item| self.string(item)).collect()
    }

    pub fn items<'a>(&mut self, list: &Cursor<'a>) -> Vec<Cursor<'a>> {
        self.ok(list.list());
        list.items().collect()
    }

    /// An entry of a collection, where null does not stand for an absent value.
    fn string<'a>(&mut self, entry: &Cursor<'a>) -> Option<&'a str> {
        self.ok(entry.as_str().ok_or_else(|| entry.expected("a string")))
    }
}

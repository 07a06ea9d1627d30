//! Reading a Tenant's fields past a problem, so that one run finds them all.

use crate::functions::set_tenant_metadata::codes::INVALID_REGEX;
use crate::re2::{self, Matcher};
use crate::{Cursor, Outcome, Problem};

#[derive(Default)]
pub struct Problems {
    problems: Vec<Problem>,
    /// Whether one of them leaves open what the Tenant asks for.
    pub is_fatal: bool,
}

/// One entry of a map of strings.
pub struct StringEntry<'a> {
    pub key: &'a str,
    pub value: &'a str,
    pub source: Cursor<'a>,
}

impl Problems {
    /// The value, or `None` once its error is noted.
    pub fn ok<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.error(problem)).ok()
    }

    pub fn error(&mut self, error: Problem) {
        self.problems.push(error);
        self.is_fatal = true;
    }

    /// Adds a problem that leaves the rest of the Tenant usable.
    pub fn note(&mut self, problem: Problem) {
        self.problems.push(problem);
    }

    pub fn report(self, outcome: &Outcome) {
        for problem in self.problems {
            outcome.report(problem);
        }
    }

    /// Compiles `expression`, which `field` gives as its `name` and spells as `written`.
    pub fn regex(&mut self, field: &Cursor, name: &str, written: &str, expression: &str) -> Option<Matcher> {
        let refuse = |reason| format!("{name} {written:?} does not compile ({reason}); write it in RE2");
        self.ok(re2::compile(expression).map_err(|reason| field.error(INVALID_REGEX, refuse(reason))))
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

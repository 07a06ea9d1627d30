//! The checks that rules share. Each is quiet about an unknown field, and all but `require…` about an absent one.

use std::fmt::Display;
use std::hash::Hash;

use rustc_hash::FxHashSet;

use super::field::Field;
use super::violation::Reason;
use crate::kubernetes::{NameRule, Quantity};
use crate::wording::listed;
use crate::yaml::Shape;

impl<'a> Field<'a> {
    /// Refuses the value, and says what to write in its place.
    pub fn expected(self, what: impl Display) {
        if self.is_unset() {
            self.missing(format_args!("write {what}"));
        } else {
            self.invalid(format_args!("is {}; write {what}", self.shown()));
        }
    }

    pub fn require(self) -> Self {
        if self.is_unset() {
            self.missing(if self.exists() { "give it a value" } else { "add it" });
        }
        self
    }

    /// `place` is like "in a Role" or "unless `type` is LoadBalancer".
    pub fn forbid(self, place: impl Display) {
        if self.is_set() {
            self.invalid(format_args!("is not allowed {place}; remove it"));
        }
    }

    /// Checks text that is not empty.
    pub fn check_text(self, is_valid: impl FnOnce(&str) -> bool, what: impl Display) {
        if self.text().is_some_and(|text| !text.is_empty() && !is_valid(text)) {
            self.expected(what);
        }
    }

    pub fn require_text(self, is_valid: impl FnOnce(&str) -> bool, what: impl Display) {
        if self.is_unset() {
            self.expected(what);
        } else {
            self.check_text(is_valid, what);
        }
    }

    pub fn check_name(self, rule: NameRule) {
        self.check_text(|name| rule.accepts(name), rule);
    }

    pub fn require_name(self, rule: NameRule) {
        self.require_text(|name| rule.accepts(name), rule);
    }

    /// For a field that may be absent, but not empty.
    pub fn check_written_name(self, rule: NameRule) {
        if self.exists() {
            self.require_name(rule);
        }
    }

    pub fn check_one_of(self, values: &[&str]) {
        if self.is_set() {
            self.require_one_of(values);
        }
    }

    pub fn require_one_of(self, values: &[&str]) {
        if self.text_or("").is_some_and(|text| !values.contains(&text)) {
            let meant = self.text().and_then(|text| values.iter().find(|value| value.eq_ignore_ascii_case(text)));
            self.expected(meant.map_or_else(|| alternatives(values), ToString::to_string));
        }
    }

    /// For a field that may be absent, but not empty.
    pub fn check_written_one_of(self, values: &[&str]) {
        if self.exists() {
            self.require_one_of(values);
        }
    }

    pub fn check_at_least(self, least: i64) {
        if self.integer().is_some_and(|number| number < least) {
            self.expected(format_args!("{least} or more"));
        }
    }

    pub fn check_between(self, least: i64, most: i64) {
        if self.integer().is_some_and(|number| !(least..=most).contains(&number)) {
            self.expected(format_args!("a number from {least} to {most}"));
        }
    }

    pub fn check_port(self) {
        self.check_between(1, 65_535);
    }

    /// For a field in which 0 means no port.
    pub fn check_optional_port(self) {
        if self.integer() != Some(0) {
            self.check_port();
        }
    }

    pub fn check_port_or_name(self) {
        match self.text() {
            Some(digits) if digits.parse::<u16>().is_ok() => {
                self.invalid(format_args!("is the text {digits:?}, which is read as a port's name; remove the quotes"));
            }
            Some(_) => self.require_name(NameRule::PortName),
            None => self.check_port(),
        }
    }

    /// Checks a count or a percentage, and gives its number.
    pub fn check_count_or_percentage(self, most_percent: i64) -> Option<i64> {
        let Some(text) = self.text() else {
            self.check_at_least(0);
            return self.integer();
        };
        let digits = text.strip_suffix('%').filter(|it| !it.is_empty() && it.bytes().all(|byte| byte.is_ascii_digit()));
        let percent = digits.map(|digits| digits.parse().unwrap_or(i64::MAX));
        match percent {
            None => self.expected("a whole number without quotes, or a percentage such as 25%"),
            Some(percent) if percent > most_percent => self.expected(format_args!("{most_percent}% or less")),
            Some(_) => {}
        }
        percent
    }

    pub fn check_not_negative(self) {
        if self.quantity().is_some_and(|quantity| quantity < Quantity::ZERO) {
            self.expected("0 or more");
        }
    }

    pub fn check_positive(self) {
        if self.quantity().is_some_and(|quantity| quantity <= Quantity::ZERO) {
            self.expected("more than 0");
        }
    }

    pub fn check_most_entries(self, most: usize) {
        if self.shape() == Shape::List && self.view().item(most).is_some() {
            self.invalid(format_args!("has {} entries; keep at most {most}", self.view().items().count()));
        }
    }

    /// Refuses the second of these keys that is set in a map. Says whether any is, or may be.
    pub fn check_at_most_one(self, keys: &[&str]) -> bool {
        let (mut first, mut may_have_one) = (None, self.is_unknown());
        for (key, value) in self.entries().filter(|(key, _)| keys.contains(key)) {
            may_have_one |= !value.is_unset();
            match first {
                _ if !value.is_set() => {}
                None => first = Some(key),
                Some(first) => {
                    value.invalid(format_args!("is not allowed beside `{first}`; keep one of the two"));
                    break;
                }
            }
        }
        may_have_one
    }

    pub fn require_exactly_one(self, keys: &[&str]) {
        if !self.check_at_most_one(keys) {
            self.lacks_one_of(keys);
        }
    }

    pub fn lacks_one_of(self, keys: &[&str]) {
        let keys: Vec<_> = keys.iter().map(|key| format!("`{key}`")).collect();
        self.say(Reason::Missing, format_args!("is incomplete; give it {}", alternatives(&keys)));
    }

    /// Refuses each entry of a list that repeats an earlier one's text at `key`.
    pub fn check_unique(self, key: &'a str) {
        if self.view().item(1).is_some() {
            let mut seen = Seen::default();
            for entry in self.items() {
                seen.check_text(entry.get(key));
            }
        }
    }

    /// The text at `key` of each entry of a list. `None` unless all are known.
    pub fn texts_at(self, key: &'a str) -> Option<FxHashSet<&'a str>> {
        let texts = self.items().map(|entry| entry.get(key).text().filter(|text| !text.is_empty()));
        if self.is_unknown() { None } else { texts.collect() }
    }
}

/// `a, b or c`.
pub fn alternatives(values: &[impl Display]) -> String {
    match values {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", listed(others, ", ")),
        _ => listed(values, ""),
    }
}

/// Values that must not repeat.
pub struct Seen<T>(FxHashSet<T>);

impl<T> Default for Seen<T> {
    fn default() -> Self {
        Self(FxHashSet::default())
    }
}

impl<T: Hash + Eq> Seen<T> {
    /// Refuses `field` if `value`, which stands for it, came before.
    pub fn check(&mut self, value: T, field: Field) {
        if !self.0.insert(value) {
            field.say(Reason::Duplicate, format_args!("is {} a second time; change or remove one", field.shown()));
        }
    }
}

impl<'a> Seen<&'a str> {
    pub fn check_text(&mut self, field: Field<'a>) {
        if let Some(text) = field.text().filter(|text| !text.is_empty()) {
            self.check(text, field);
        }
    }
}

impl<T: Hash + Eq> FromIterator<T> for Seen<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Self(values.into_iter().collect())
    }
}

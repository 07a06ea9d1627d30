//! The keywords that judge one value alone: bounds, lengths, counts, patterns and formats.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::formats;
use super::instance::{Data, Instance};
use crate::kubernetes::{Constraints, KubernetesVersion, Type};
use crate::re2::{self, Matcher};
use crate::wording::{on_one_line, shortened};
use crate::yaml::Shape;

/// A pattern that could take longer on a text is not tried on it.
const MOST_STEPS: usize = 100_000_000;

pub struct Keywords {
    version: KubernetesVersion,
    /// `None` is a pattern that we cannot compile.
    patterns: RefCell<FxHashMap<String, Option<Matcher>>>,
}

impl Keywords {
    pub fn new(version: KubernetesVersion) -> Self {
        Self { version, patterns: RefCell::default() }
    }

    /// A clause that says which keyword `value` breaks, and how to fix that.
    pub fn first_broken(&self, value: &Instance, constraints: &Constraints) -> Option<String> {
        let wanted = match &value.data {
            Data::Scalar(Shape::String(text)) => return self.check_text(value, text, constraints),
            Data::Scalar(Shape::Integer(number)) => self.wanted_integer(value, *number, constraints),
            Data::Scalar(Shape::Float(number)) => wanted_number(*number, constraints),
            Data::List(items) => {
                return check_count(items.len(), ["entry", "entries"], constraints.min_items, constraints.max_items);
            }
            Data::Map(entries) => {
                // An unknown value may turn out to be null, which the server drops.
                let known = entries.iter().filter(|(_, entry)| !entry.is_unknown()).count();
                return check_count(entries.len(), ["key", "keys"], constraints.min_properties, None)
                    .or_else(|| check_count(known, ["key", "keys"], None, constraints.max_properties));
            }
            _ => None,
        };
        wanted.map(|wanted| format!("is {}; write {wanted}", value.shown()))
    }

    fn check_text(&self, value: &Instance, text: &str, constraints: &Constraints) -> Option<String> {
        let (least, most) = (constraints.min_length, constraints.max_length);
        if let Some(clause) = check_count(text.chars().count(), ["character", "characters"], least, most) {
            return Some(clause);
        }
        if let Some(format) = constraints.format.as_deref().and_then(|name| formats::named(name, self.version))
            && !(format.accepts)(text)
        {
            return Some(format!("is {}; write {}", value.shown(), format.description));
        }
        let pattern = constraints.pattern.as_deref().filter(|pattern| self.matches(pattern, text) == Some(false))?;
        Some(format!("is {}; write text that matches `{}`", value.shown(), on_one_line(&shortened(pattern, 200))))
    }

    /// Whether `value` certainly keeps the keywords, given that it breaks none for certain.
    pub fn can_judge(&self, value: &Instance, constraints: &Constraints) -> bool {
        match &value.data {
            // Some formats are read more freely here than on the server.
            Data::Scalar(Shape::String(text)) => {
                constraints
                    .format
                    .as_deref()
                    .and_then(|name| formats::named(name, self.version))
                    .is_none_or(|it| it.is_exact)
                    && constraints.pattern.as_deref().is_none_or(|pattern| self.matches(pattern, text).is_some())
            }
            // The server cuts the fraction off a factor, and refuses every whole number if nothing is left.
            Data::Scalar(Shape::Integer(_)) => constraints.multiple_of.is_none_or(|factor| factor.fract() == 0.0),
            Data::Map(entries) if constraints.min_properties.or(constraints.max_properties).is_some() => {
                entries.iter().all(|(_, entry)| !entry.is_unknown())
            }
            _ => true,
        }
    }

    fn matches(&self, pattern: &str, text: &str) -> Option<bool> {
        let mut patterns = self.patterns.borrow_mut();
        if !patterns.contains_key(pattern) {
            patterns.insert(pattern.to_owned(), re2::compile(pattern).ok());
        }
        let matcher = patterns[pattern].as_ref().filter(|matcher| matcher.most_steps(text) <= MOST_STEPS)?;
        Some(matcher.is_match(text))
    }

    fn wanted_integer(&self, value: &Instance, number: i64, constraints: &Constraints) -> Option<String> {
        let has_32_bits = self.version.is_at_least(36)
            && value.schema.value_type() == Type::Integer
            && constraints.format.as_deref() == Some("int32");
        if has_32_bits && i32::try_from(number).is_err() {
            return Some("a number that fits in 32 bits".to_owned());
        }
        // The server compares a whole number with the whole part of each bound.
        let whole = |bound: Option<f64>| bound.filter(|bound| bound.fract() == 0.0);
        let bounds = Constraints {
            minimum: constraints.minimum.map(f64::trunc),
            maximum: constraints.maximum.map(f64::trunc),
            exclusive_minimum: constraints.exclusive_minimum,
            exclusive_maximum: constraints.exclusive_maximum,
            multiple_of: whole(constraints.multiple_of),
            ..Constraints::default()
        };
        wanted_number(number as f64, &bounds)
    }
}

fn wanted_number(number: f64, constraints: &Constraints) -> Option<String> {
    if let Some(least) = constraints.minimum {
        if constraints.exclusive_minimum && number <= least {
            return Some(format!("more than {least}"));
        } else if number < least {
            return Some(format!("{least} or more"));
        }
    }
    if let Some(most) = constraints.maximum {
        if constraints.exclusive_maximum && number >= most {
            return Some(format!("less than {most}"));
        } else if number > most {
            return Some(format!("{most} or less"));
        }
    }
    let factor = constraints.multiple_of.filter(|factor| *factor > 0.0)?;
    let times = number / factor;
    // A decimal fraction such as 0.1 is not exact.
    let tolerance = if factor.fract() == 0.0 && number.fract() == 0.0 { 0.0 } else { 2e-9 * times.abs().max(1.0) };
    ((times - times.round()).abs() > tolerance).then(|| format!("a multiple of {factor}"))
}

fn check_count(count: usize, [one, many]: [&str; 2], least: Option<usize>, most: Option<usize>) -> Option<String> {
    let counted = |count: usize| format!("{count} {}", if count == 1 { one } else { many });
    match (least, most) {
        (Some(least), _) if count == 0 && least > 0 => Some(format!("is empty; give it at least {}", counted(least))),
        (Some(least), _) if count < least => Some(format!("has {}; give it at least {least}", counted(count))),
        (_, Some(most)) if count > most => Some(format!("has {}; keep at most {most}", counted(count))),
        _ => None,
    }
}

//! The part of JSONPath that a mapping may use.

use crate::Cursor;

use super::names::is_injected_sidecar;

/// Following a path recurses, and writing to one nests the output.
const MOST_STEPS: usize = 32;

pub const FIELD_SYNTAX: &str = "up to 32 steps of `.field` or `['field']`";
pub const CONTAINER_SYNTAX: &str =
    "up to 32 steps of `.field`, `['field']`, `[*]`, `.*`, `[0]`, `[?(@.field==\"text\")]` or `[?(@.field!=\"text\")]`";

enum Step {
    Key(String),
    /// `.*`, over a map or a list.
    Children,
    Items(Choice),
}

enum Choice {
    All,
    Index(usize),
    Filter { key: String, text: String, is_equal: bool },
}

/// The keys of a path that names one field.
pub fn parse_field(text: &str) -> Option<Vec<String>> {
    parse(text)?.into_iter().map(|step| if let Step::Key(key) = step { Some(key) } else { None }).collect()
}

/// A path that may match many maps.
#[derive(Default)]
pub struct ContainerPath(Vec<Step>);

impl ContainerPath {
    pub fn parse(text: &str) -> Option<Self> {
        parse(text).map(Self)
    }

    /// Visits each map that the path would match without its indexes and filters, and says whether
    /// it matches with them. What they chose in an earlier render may be among the rest by now.
    pub fn visit<'c>(&self, root: &Cursor<'c>, visit: &mut impl FnMut(Cursor<'c>, bool)) {
        descend(&self.0, root.clone(), true, visit);
    }

    /// The field that has the wrong type for the next step, and the type that it needs. Past a
    /// wildcard there is none: most of what one matches is not meant.
    pub fn obstacle<'c>(&self, root: &Cursor<'c>) -> Option<(Cursor<'c>, &'static str)> {
        let mut field = root.clone();
        for step in &self.0 {
            match step {
                _ if !field.exists() => break,
                Step::Key(key) if field.is_map() => field = field.get(key),
                Step::Children if field.is_map() || field.is_list() => break,
                Step::Items(_) if field.is_list() => break,
                Step::Items(_) => return Some((field, "a list")),
                _ => return Some((field, "a map")),
            }
        }
        None
    }
}

fn descend<'c>(steps: &[Step], field: Cursor<'c>, is_match: bool, visit: &mut impl FnMut(Cursor<'c>, bool)) {
    match steps.split_first() {
        None if field.is_map() => visit(field, is_match),
        Some((Step::Key(key), rest)) if field.is_map() => descend(rest, field.get(key), is_match, visit),
        Some((Step::Children, rest)) => {
            let children = field.entries().map(|(_, value)| value).chain(field.items());
            children.for_each(|child| descend(rest, child, is_match, visit));
        }
        Some((Step::Items(choice), rest)) => {
            let mut position = 0;
            for item in field.items() {
                let is_chosen = match choice {
                    Choice::All => true,
                    // An index means what it did before a later function put a sidecar first.
                    Choice::Index(_) if item.str_at("name").is_some_and(is_injected_sidecar) => false,
                    Choice::Index(index) => {
                        position += 1;
                        position - 1 == *index
                    }
                    Choice::Filter { key, text, is_equal } => {
                        item.str_at(key).is_some_and(|value| (value == text) == *is_equal)
                    }
                };
                descend(rest, item, is_match && is_chosen, visit);
            }
        }
        _ => {}
    }
}

fn parse(mut text: &str) -> Option<Vec<Step>> {
    let mut steps = Vec::new();
    while steps.len() < MOST_STEPS {
        let (step, rest) = first_step(text)?;
        steps.push(step);
        if rest.is_empty() {
            return Some(steps);
        }
        text = rest;
    }
    None
}

fn first_step(text: &str) -> Option<(Step, &str)> {
    if let Some(rest) = text.strip_prefix(".*") {
        Some((Step::Children, rest))
    } else if let Some(rest) = text.strip_prefix('.') {
        word(rest).map(|(key, rest)| (Step::Key(key.to_owned()), rest))
    } else if let Some(rest) = text.strip_prefix("['") {
        let (key, rest) = rest.split_once('\'').filter(|(key, _)| !key.is_empty())?;
        Some((Step::Key(key.to_owned()), rest.strip_prefix(']')?))
    } else if let Some(rest) = text.strip_prefix("[?(@.") {
        let (key, rest) = word(rest)?;
        let (operator, rest) = rest.split_once('"').filter(|(operator, _)| matches!(*operator, "==" | "!="))?;
        let (wanted, rest) = rest.split_once('"').filter(|(wanted, _)| !wanted.contains('\\'))?;
        let filter = Choice::Filter { key: key.to_owned(), text: wanted.to_owned(), is_equal: operator == "==" };
        Some((Step::Items(filter), rest.strip_prefix(")]")?))
    } else {
        let (inside, rest) = text.strip_prefix('[')?.split_once(']')?;
        let index = || inside.parse().ok().filter(|_| !inside.starts_with('+')).map(Choice::Index);
        Some((Step::Items(if inside == "*" { Choice::All } else { index()? }), rest))
    }
}

fn word(text: &str) -> Option<(&str, &str)> {
    let is_other = |c: char| !c.is_alphanumeric() && c != '_' && c != '-';
    text.split_at_checked(text.find(is_other).unwrap_or(text.len())).filter(|(word, _)| !word.is_empty())
}

//! Following a mapping's container path through a workload.

use super::json_path::{Choice, ContainerPath, JsonStep};
use crate::Cursor;
use crate::functions::bind_services::names::is_injected_sidecar;

impl ContainerPath {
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
                JsonStep::Key(key) if field.is_map() => field = field.get(key),
                JsonStep::Children if field.is_map() || field.is_list() => break,
                JsonStep::Items(_) if field.is_list() => break,
                JsonStep::Items(_) => return Some((field, "a list")),
                _ => return Some((field, "a map")),
            }
        }
        None
    }
}

fn descend<'c>(steps: &[JsonStep], field: Cursor<'c>, is_match: bool, visit: &mut impl FnMut(Cursor<'c>, bool)) {
    match steps.split_first() {
        None if field.is_map() => visit(field, is_match),
        Some((JsonStep::Key(key), rest)) if field.is_map() => descend(rest, field.get(key), is_match, visit),
        Some((JsonStep::Children, rest)) => {
            let children = field.entries().map(|(_, value)| value).chain(field.items());
            for child in children {
                descend(rest, child, is_match, visit);
            }
        }
        Some((JsonStep::Items(choice), rest)) => {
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

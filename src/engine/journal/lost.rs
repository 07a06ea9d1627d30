//! The edits whose place could not be found.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::{Edit, Journal, Json, Step};
use crate::codes::STALE_RECORD;
use crate::resource::{Problem, Resource};
use crate::wording::listed;

/// What a rewind could not take back for certain.
#[derive(Default)]
pub struct Lost {
    /// The edits that can still be taken back once the user says where. They belong in the next record.
    pub edits: Journal,
    places: BTreeMap<String, Cause>,
}

#[derive(Clone, Copy)]
enum Cause {
    Moved,
    Overwritten,
    NoNeighbour,
}

impl Lost {
    /// A `stale-record` for each place in `resource`, whose `annotation` held the journal.
    pub fn warnings(&self, resource: &Resource, annotation: &str) -> Vec<Problem> {
        let field = resource.at(["metadata", "annotations", annotation]);
        let mut warnings = Vec::new();
        for (place, cause) in &self.places {
            let rest = match cause {
                Cause::Moved => {
                    "which has moved or been renamed, so the edit is not taken back; write the new path in the edit's \
                     `at`, or delete the edit from the annotation to keep its result as your own"
                }
                Cause::Overwritten => {
                    "which has changed too much for the edit to be found, so what is there now counts as your own; \
                     check that it holds nothing that you did not write"
                }
                Cause::NoNeighbour => {
                    "whose old neighbours are gone, so the removed entry returns at its old index; check the list's order"
                }
            };
            warnings.push(field.warning(STALE_RECORD, format!("{annotation} records an edit at `{place}`, {rest}")));
        }
        warnings
    }

    pub(super) fn add_overwritten(&mut self, place: &[Step]) {
        self.places.insert(name_place(place), Cause::Overwritten);
    }

    pub(super) fn add_no_neighbour(&mut self, place: &[Step]) {
        self.places.insert(name_place(place), Cause::NoNeighbour);
    }

    /// Keeps `edit`, whose step at `depth` leads nowhere in `root`, unless the user has simply deleted its place.
    pub(super) fn add_if_moved(&mut self, edit: Edit, depth: usize, root: &Json) {
        // What is missing inside an entry that was found has been deleted from it.
        let is_inside_an_entry = edit.at[..depth].iter().any(|step| matches!(step, Step::Keyed(_)));
        if edit.lost || (!is_inside_an_entry && edit.is_anywhere_in(root, &edit.at[depth..])) {
            self.places.insert(name_place(&edit.at[..=depth]), Cause::Moved);
            self.edits.0.push(Edit { lost: true, others: Vec::new(), ..edit });
        }
    }
}

impl Edit {
    /// Whether `steps`, the end of this edit's path, lead to its place from anywhere in `node`.
    fn is_anywhere_in(&self, node: &Json, steps: &[Step]) -> bool {
        if steps[0].follow(node).is_some_and(|child| self.could_be_at(child, &steps[1..])) {
            return true;
        }
        match node {
            Json::Object(map) => map.values().any(|child| self.is_anywhere_in(child, steps)),
            Json::Array(list) => list.iter().any(|child| self.is_anywhere_in(child, steps)),
            _ => false,
        }
    }

    /// The entries on the way may have been renamed too.
    fn could_be_at(&self, node: &Json, steps: &[Step]) -> bool {
        match (node, steps) {
            _ if self.wrote.is_none() && steps.len() <= 1 + self.parents => true,
            (_, [] | [_]) => self.is_written_at(node, steps),
            (Json::Array(list), [Step::Keyed(_), rest @ ..]) => list.iter().any(|entry| self.could_be_at(entry, rest)),
            (_, [step, rest @ ..]) => step.follow(node).is_some_and(|child| self.could_be_at(child, rest)),
        }
    }
}

/// Such as `spec.containers[app].image`.
fn name_place(steps: &[Step]) -> String {
    let mut name = String::new();
    for step in steps {
        _ = match step {
            Step::Key(key) if name.is_empty() => write!(name, "{key}"),
            Step::Key(key) => write!(name, ".{key}"),
            Step::Keyed(keys) => {
                let values = keys.values().filter(|value| !value.is_null());
                write!(name, "[{}]", listed(values, ",").replace('"', ""))
            }
            Step::Unkeyed(index) => write!(name, "[{index}]"),
        };
    }
    name
}

//! Making a journal from a value before and after its edits.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;
use serde_json::{Map, Value as Json};

use super::pairing::{Pairing, key_values};
use super::{Edit, Journal, Step, digest, renamed_entries};
use crate::kubernetes::{Schema, Type};

impl Journal {
    /// The edits that made `new` of `old`. Each is as narrow as it can be, so that what a user then changes beside
    /// it does not stop it from being taken back.
    pub fn between(old: &Json, new: &Json, schema: Schema) -> Self {
        let mut recorder = Recorder::default();
        recorder.change(old, new, schema);
        renamed_entries::note_others(&mut recorder.edits, new);
        Self(recorder.edits)
    }
}

#[derive(Default)]
struct Recorder {
    /// The place that is being compared.
    at: Vec<Step>,
    edits: Vec<Edit>,
}

impl Recorder {
    fn change(&mut self, old: &Json, new: &Json, schema: Schema) {
        match (old, new) {
            _ if old == new => {}
            (Json::Object(old), Json::Object(new)) => self.change_map(old, new, schema, 0),
            (Json::Array(old), Json::Array(new)) => self.change_list(old, new, schema, 0),
            (Json::Null, Json::Object(_) | Json::Array(_)) => {
                self.add(new, schema, 0);
                self.note(Edit { was: Some(Json::Null), ..Edit::default() });
            }
            _ => self.note(replacement(old, new)),
        }
    }

    fn add(&mut self, new: &Json, schema: Schema, parents: usize) {
        match new {
            Json::Object(new) if !new.is_empty() => self.change_map(&Map::new(), new, schema, parents + 1),
            Json::Array(new) if !new.is_empty() => self.change_list(&[], new, schema, parents + 1),
            _ => self.note(Edit { wrote: Some(digest(new)), parents, ..Edit::default() }),
        }
    }

    fn remove(&mut self, old: &Json, schema: Schema, parents: usize) {
        match old {
            // Labels and their like come back one by one, beside any that the user has added since.
            Json::Object(old) if !old.is_empty() && parents == 0 && schema.value_type() == Type::Map => {
                self.change_map(old, &Map::new(), schema, 1);
            }
            _ => self.note(Edit { was: Some(old.clone()), parents, ..Edit::default() }),
        }
    }

    fn change_map(&mut self, old: &Map<String, Json>, new: &Map<String, Json>, schema: Schema, parents: usize) {
        // Sorted, so that the record does not depend on the order of keys.
        let changed: BTreeSet<_> = old.keys().chain(new.keys()).filter(|key| old.get(*key) != new.get(*key)).collect();
        for key in changed {
            let field = schema.field(key).unwrap_or(Schema::ANY);
            self.at.push(Step::Key(key.clone()));
            match (old.get(key), new.get(key)) {
                (Some(old), Some(new)) => self.change(old, new, field),
                (Some(old), None) => self.remove(old, field, parents),
                (None, Some(new)) => self.add(new, field, parents),
                (None, None) => {}
            }
            self.at.pop();
        }
    }

    fn change_list(&mut self, old: &[Json], new: &[Json], schema: Schema, parents: usize) {
        let pairing = Pairing::of(old, new, schema).without_moves();
        let is_keyed = !pairing.keys.is_empty() && [old, new].iter().all(|list| has_unique_keys(list, &pairing.keys));
        if !is_keyed && touches_a_repeated_value(old, new, &pairing) {
            return self.note(replacement(&old.into(), &new.into()));
        }
        let step = |entry: &Json, index| {
            let fields = pairing.keys.iter().map(|key| ((*key).to_owned(), entry[*key].clone()));
            if is_keyed { Step::Keyed(fields.collect()) } else { Step::Unkeyed(index) }
        };

        // From the last, so that taking one entry out moves none that is yet to go.
        for (index, entry) in new.iter().enumerate().rev() {
            let new_step = step(entry, index);
            self.at.push(new_step.clone());
            match pairing.origins[index].map(|origin| &old[origin]) {
                None => self.note(Edit { wrote: Some(digest(entry)), parents, ..Edit::default() }),
                Some(was) if was == entry => {}
                Some(was) if is_keyed && step(was, index) == new_step => self.change(was, entry, schema.items()),
                Some(was) => self.note(replacement(was, entry)),
            }
            self.at.pop();
        }
        let mut kept = (0..old.len()).filter(|&index| pairing.keeps(index)).peekable();
        for (index, entry) in old.iter().enumerate() {
            if kept.next_if_eq(&index).is_some() {
                continue;
            }
            let old_step = step(entry, index);
            let after = old[..index].last().map(|previous| old_step.name_neighbour(previous));
            let before = kept.peek().map(|&next| old_step.name_neighbour(&old[next]));
            self.at.push(old_step);
            self.note(Edit { was: Some(entry.clone()), index: Some(index), after, before, ..Edit::default() });
            self.at.pop();
        }
    }

    fn note(&mut self, edit: Edit) {
        self.edits.push(Edit { at: self.at.clone(), ..edit });
    }
}

fn replacement(old: &Json, new: &Json) -> Edit {
    Edit { wrote: Some(digest(new)), was: Some(old.clone()), ..Edit::default() }
}

fn has_unique_keys(list: &[Json], keys: &[&str]) -> bool {
    let mut seen = FxHashSet::default();
    list.iter().all(|entry| entry.is_object() && seen.insert(key_values(entry, keys)))
}

/// An entry with no keys is found by its value, which must then not be that of one of the user's too.
fn touches_a_repeated_value(old: &[Json], new: &[Json], pairing: &Pairing) -> bool {
    let mut old_values = FxHashSet::default();
    let repeated: FxHashSet<&Json> = old.iter().filter(|entry| !old_values.insert(*entry)).collect();
    let is_untouched = |index: usize| pairing.origins[index].is_some_and(|origin| old[origin] == new[index]);
    let mut written = (0..new.len()).filter(|&index| !is_untouched(index));
    let mut removed = (0..old.len()).filter(|&index| !pairing.keeps(index));
    written.any(|index| old_values.contains(&new[index])) || removed.any(|index| repeated.contains(&old[index]))
}

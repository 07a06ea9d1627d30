//! The net change that takes one `metadata` from the last render's keys to this render's.

use std::collections::{BTreeMap, BTreeSet};

use super::metadata::{Block, Field, name_keys};
use super::record::{Keys, Written};
use crate::wording::listed;
use crate::{Cursor, Draft, Outcome, Problem};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Verb {
    Set,
    Replaced,
    Restored,
    Removed,
}

/// What happened to a key, and where.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Change {
    verb: Verb,
    is_template: bool,
    field: Field,
}

/// The keys that changed in one resource.
#[derive(Default)]
pub struct Changes<'k>(BTreeMap<Change, BTreeSet<&'k str>>);

impl<'k> Changes<'k> {
    /// Puts `wanted` on `holder`, a resource or a pod template as it came in, and takes back the
    /// rest of `earlier`. It returns the keys to record.
    pub fn make(
        &mut self,
        draft: &mut Draft,
        holder: &Cursor,
        earlier: &'k Keys,
        wanted: &'k Block,
        outcome: &Outcome,
    ) -> Keys {
        let [labels, annotations] = Field::BOTH.map(|field| {
            if wanted[field].is_empty() && earlier.of(field).is_empty() {
                return BTreeMap::new();
            }
            outcome.ok(self.make_in(field, draft, holder, earlier, wanted)).unwrap_or_default()
        });
        Keys { labels, annotations }
    }

    fn make_in(
        &mut self,
        field: Field,
        draft: &mut Draft,
        holder: &Cursor,
        earlier: &'k Keys,
        wanted: &'k Block,
    ) -> Result<BTreeMap<String, Written>, Problem> {
        let map = field.of(holder);
        let is_template = holder.path().parent().is_some();
        let mut note = |verb, key| _ = self.0.entry(Change { verb, is_template, field }).or_default().insert(key);

        let mut written = BTreeMap::new();
        for (key, wanted) in &wanted[field] {
            let (key, value): (&str, &str) = (key, &wanted.value);
            // A search of a large map is slow, so a key that is there is sought only once.
            let entry = map.get(key);
            let is_present = entry.exists() || map.has(key);
            let users = if is_present { earlier.users_value(field, key, &entry) } else { None };
            // A key that the user already has right stays the user's.
            if users.as_ref().is_none_or(|users| users != value) {
                written.insert(key.to_owned(), Written::new(value, users));
            }
            if entry.as_str() != Some(value) {
                draft.set(entry.path(), value)?;
                note(if is_present { Verb::Replaced } else { Verb::Set }, key);
            }
        }
        for (key, old) in earlier.of(field) {
            // If the key holds something else now, that is the user's edit.
            if wanted[field].contains_key(key.as_str()) || map.str_at(key) != Some(old.value()) {
                continue;
            }
            match old.was() {
                Some(users) => draft.set(&map.path().join(key), users.clone())?,
                None => draft.remove(&map.path().join(key), holder.path()),
            }
            note(if old.was().is_some() { Verb::Restored } else { Verb::Removed }, key);
        }
        Ok(written)
    }

    /// Such as `set label "team"; removed pod annotations "a", "b"`.
    pub fn describe(&self) -> String {
        if self.0.is_empty() {
            return "updated only the record".to_owned();
        }
        let clauses = self.0.iter().map(|(&Change { verb, is_template, field }, keys)| {
            let verb = match verb {
                Verb::Set => "set",
                Verb::Replaced => "replaced",
                Verb::Restored => "restored",
                Verb::Removed => "removed",
            };
            format!("{verb} {}{}", if is_template { "pod " } else { "" }, name_keys(field, keys.iter().copied()))
        });
        listed(clauses, "; ")
    }
}

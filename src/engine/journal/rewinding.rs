//! Taking a journal's edits back.

use serde_json::{Map, Value as Json};

use super::{Edit, Journal, Lost, Step, digest, has_keys, renamed_entries};

/// How many entries the user may have added to a list that was replaced whole. Each guess costs a digest of the list.
const MOST_ADDED: usize = 8;

impl Journal {
    /// Takes back each edit whose place still holds what it wrote. Any other value is now the user's.
    pub fn rewind(&self, root: &mut Json) -> Lost {
        let mut lost = Lost::default();
        let mut edits = self.0.clone();
        renamed_entries::follow(&mut edits, root, &mut lost);
        let mut unplaced = Vec::new();
        for edit in edits {
            if let Attempt::NoPlace { depth } = edit.take_back(root, 0, &mut lost) {
                unplaced.push((edit, depth));
            }
        }
        // Only now is no other edit's value left to be taken for one that has moved.
        for (edit, depth) in unplaced {
            lost.add_if_moved(edit, depth, root);
        }
        lost
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Attempt {
    TakenBack,
    /// The user has put something else there.
    Overwritten,
    /// The step at `depth` leads nowhere.
    NoPlace {
        depth: usize,
    },
}

impl Edit {
    /// Follows the steps from `depth` on, down from `holder`.
    fn take_back(&self, holder: &mut Json, depth: usize, lost: &mut Lost) -> Attempt {
        match (holder, &self.at[depth..]) {
            (Json::Object(map), [Step::Key(key)]) => self.take_back_key(map, key, lost),
            (Json::Array(list), [step]) if self.wrote.is_none() => self.restore_entry(list, step, lost),
            (Json::Array(list), [step]) => self.take_back_entry(list, step),
            (Json::Object(map), [Step::Key(key), rest @ ..]) => {
                let came_or_went_too = rest.len() <= self.parents;
                if came_or_went_too && self.wrote.is_none() {
                    map.entry(key).or_insert_with(|| Map::new().into());
                }
                let Some(child) = map.get_mut(key) else { return Attempt::NoPlace { depth } };
                let attempt = self.take_back(child, depth + 1, lost);
                if attempt == Attempt::TakenBack && came_or_went_too && is_empty(child) {
                    map.shift_remove(key);
                }
                attempt
            }
            (Json::Array(list), [Step::Keyed(keys), ..]) => match list.iter_mut().find(|entry| has_keys(entry, keys)) {
                Some(entry) => self.take_back(entry, depth + 1, lost),
                None => Attempt::NoPlace { depth },
            },
            _ => Attempt::Overwritten,
        }
    }

    fn take_back_key(&self, map: &mut Map<String, Json>, key: &str, lost: &mut Lost) -> Attempt {
        if map.get(key).map(digest) == self.wrote {
            match &self.was {
                Some(was) => map.insert(key.to_owned(), was.clone()),
                None => map.shift_remove(key),
            };
            return Attempt::TakenBack;
        }
        match (map.get_mut(key), &self.was) {
            (Some(now), Some(was)) if self.wrote.is_none() => restore_into(now, was),
            (Some(Json::Array(now)), Some(Json::Array(was))) => self.take_back_list(now, was, lost),
            _ => {}
        }
        Attempt::Overwritten
    }

    /// Takes back a list that was replaced whole, and that the user has since added to at either end.
    fn take_back_list(&self, now: &mut Vec<Json>, was: &[Json], lost: &mut Lost) {
        for start in 0..=MOST_ADDED.min(now.len()) {
            for end in now.len().saturating_sub(MOST_ADDED).max(start)..=now.len() {
                if self.is_written_at(&now[start..end].into(), &[]) {
                    now.splice(start..end, was.iter().cloned());
                    return;
                }
            }
        }
        // An earlier function may have written its own list again.
        if now != was {
            lost.add_overwritten(&self.at);
        }
    }

    fn take_back_entry(&self, list: &mut Vec<Json>, step: &Step) -> Attempt {
        let is_ours = |entry: &Json| self.is_written_at(entry, &[]);
        let found = match step {
            Step::Keyed(keys) => list.iter().position(|entry| has_keys(entry, keys) && is_ours(entry)),
            Step::Unkeyed(near) => nearest(list, *near, is_ours),
            Step::Key(_) => None,
        };
        let Some(index) = found else { return Attempt::Overwritten };
        match &self.was {
            Some(was) => list[index] = was.clone(),
            None => _ = list.remove(index),
        }
        Attempt::TakenBack
    }

    fn restore_entry(&self, list: &mut Vec<Json>, step: &Step, lost: &mut Lost) -> Attempt {
        let (Some(was), Some(old_index)) = (&self.was, self.index) else { return Attempt::Overwritten };
        let is_back = match step {
            Step::Keyed(keys) => list.iter().any(|entry| has_keys(entry, keys)),
            _ => list.contains(was),
        };
        if is_back {
            return Attempt::Overwritten;
        }
        let find = |neighbour: &Option<String>, near| {
            let name = neighbour.as_ref()?;
            nearest(list, near, |entry| step.name_neighbour(entry) == *name)
        };
        let behind_previous = find(&self.after, old_index.saturating_sub(1)).map(|previous| previous + 1);
        let index = behind_previous.or_else(|| find(&self.before, old_index));
        if index.is_none() && !list.is_empty() && (self.after.is_some() || self.before.is_some()) {
            lost.add_no_neighbour(&self.at);
        }
        list.insert(index.unwrap_or(old_index.min(list.len())), was.clone());
        Attempt::TakenBack
    }
}

/// Puts a list or map that was removed whole into the one that the user has begun in its place. What they wrote wins.
fn restore_into(now: &mut Json, was: &Json) {
    match (now, was) {
        (Json::Object(now), Json::Object(was)) => {
            for (key, value) in was {
                match now.get_mut(key) {
                    Some(users) => restore_into(users, value),
                    None => _ = now.insert(key.clone(), value.clone()),
                }
            }
        }
        (Json::Array(now), Json::Array(was)) => {
            let is_same =
                |one: &Json, other: &Json| one == other || (one["name"].is_string() && one["name"] == other["name"]);
            let missing: Vec<Json> =
                was.iter().filter(|old| !now.iter().any(|new| is_same(old, new))).cloned().collect();
            now.splice(..0, missing);
        }
        _ => {}
    }
}

/// The index of the wanted entry that is nearest to `near`.
fn nearest(list: &[Json], near: usize, is_wanted: impl Fn(&Json) -> bool) -> Option<usize> {
    if list.get(near).is_some_and(&is_wanted) {
        return Some(near);
    }
    (0..list.len()).filter(|&index| is_wanted(&list[index])).min_by_key(|index| index.abs_diff(near))
}

fn is_empty(collection: &Json) -> bool {
    collection.as_object().is_some_and(Map::is_empty) || collection.as_array().is_some_and(Vec::is_empty)
}

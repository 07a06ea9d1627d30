//! Taking a journal's edits back.

use serde_json::{Map, Value as Json};

use super::{Edit, Journal, Step, digest};

impl Journal {
    /// Takes back each edit whose place still holds what it wrote. Anything else is now the user's.
    pub fn rewind(&self, root: &mut Json) {
        for edit in &self.0 {
            edit.take_back(root, &edit.at);
        }
    }
}

impl Edit {
    /// Follows `steps` down from `holder`, and says whether it took the edit back there.
    fn take_back(&self, holder: &mut Json, steps: &[Step]) -> bool {
        match (holder, steps) {
            (Json::Object(map), [Step::Key(key)]) => self.take_back_key(map, key),
            (Json::Array(list), [step]) => self.take_back_entry(list, step),
            (Json::Object(map), [Step::Key(key), rest @ ..]) => {
                let came_or_went_too = rest.len() <= self.parents;
                if came_or_went_too && self.wrote.is_none() {
                    map.entry(key).or_insert_with(|| Map::new().into());
                }
                let Some(child) = map.get_mut(key) else { return false };
                let is_taken_back = self.take_back(child, rest);
                if is_taken_back && came_or_went_too && is_empty(child) {
                    map.shift_remove(key);
                }
                is_taken_back
            }
            (Json::Array(list), [Step::Keyed(fields), rest @ ..]) => {
                let entry = list.iter_mut().find(|entry| has_fields(entry, fields));
                entry.is_some_and(|entry| self.take_back(entry, rest))
            }
            _ => false,
        }
    }

    fn take_back_key(&self, map: &mut Map<String, Json>, key: &str) -> bool {
        if map.get(key).map(digest) != self.wrote {
            return false;
        }
        match &self.was {
            Some(was) => map.insert(key.to_owned(), was.clone()),
            None => map.shift_remove(key),
        };
        true
    }

    fn take_back_entry(&self, list: &mut Vec<Json>, step: &Step) -> bool {
        let Some(wrote) = &self.wrote else { return self.restore_entry(list, step) };
        let is_ours = |index: &usize| digest(&list[*index]) == *wrote;
        let found = match step {
            Step::Keyed(fields) => (0..list.len()).filter(|&index| has_fields(&list[index], fields)).find(is_ours),
            Step::Unkeyed(near) if *near < list.len() && is_ours(near) => Some(*near),
            Step::Unkeyed(near) => (0..list.len()).filter(is_ours).min_by_key(|index| index.abs_diff(*near)),
            Step::Key(_) => None,
        };
        let Some(index) = found else { return false };
        match &self.was {
            Some(was) => list[index] = was.clone(),
            None => _ = list.remove(index),
        }
        true
    }

    fn restore_entry(&self, list: &mut Vec<Json>, step: &Step) -> bool {
        let (Some(was), Some(index)) = (&self.was, self.index) else { return false };
        let is_back = match step {
            Step::Keyed(fields) => list.iter().any(|entry| has_fields(entry, fields)),
            _ => list.contains(was),
        };
        if !is_back {
            list.insert(index.min(list.len()), was.clone());
        }
        !is_back
    }
}

fn has_fields(entry: &Json, fields: &Map<String, Json>) -> bool {
    fields.iter().all(|(key, value)| entry[key] == *value)
}

fn is_empty(collection: &Json) -> bool {
    collection.as_object().is_some_and(Map::is_empty) || collection.as_array().is_some_and(Vec::is_empty)
}

//! Giving a draft new data, while what stays the same keeps its text.

use serde_json::Value as Json;

use super::pairing::Pairing;
use crate::kubernetes::Schema;
use crate::resource::{Draft, Problem};
use crate::yaml::Path;

impl Draft<'_> {
    /// Makes the field at `path`, which holds `old`, hold `new`.
    pub(crate) fn assign(&mut self, path: &Path, old: &Json, new: &Json, schema: Schema) -> Result<(), Problem> {
        match (old, new) {
            _ if old == new => {}
            (Json::Object(old), Json::Object(new)) => {
                for key in old.keys().filter(|key| !new.contains_key(*key)) {
                    self.take(&path.join(key));
                }
                for (key, value) in new {
                    match old.get(key) {
                        Some(was) => {
                            self.assign(&path.join(key), was, value, schema.field(key).unwrap_or(Schema::ANY))?;
                        }
                        None => self.set(&path.join(key), value.clone())?,
                    }
                }
            }
            (Json::Array(old), Json::Array(new)) => self.assign_entries(path, old, new, schema)?,
            _ => self.set(path, new.clone())?,
        }
        Ok(())
    }

    fn assign_entries(&mut self, path: &Path, old: &[Json], new: &[Json], schema: Schema) -> Result<(), Problem> {
        let pairing = Pairing::of(old, new, schema);
        self.value.retain(path, |index, _| pairing.keeps(index));
        // The old index of each entry that is not yet in its place, the next one last.
        let mut waiting: Vec<usize> = (0..old.len()).rev().filter(|&index| pairing.keeps(index)).collect();
        for (index, entry) in new.iter().enumerate() {
            let Some(origin) = pairing.origins[index] else {
                self.insert(path, index, entry.clone())?;
                continue;
            };
            let distance = waiting.iter().rev().take_while(|&&other| other != origin).count();
            waiting.remove(waiting.len() - 1 - distance);
            if distance > 0
                && let Some(moved) = self.take(&path.join(index + distance))
            {
                self.insert(path, index, moved)?;
            }
            self.assign(&path.join(index), &old[origin], entry, schema.items())?;
        }
        Ok(())
    }
}

//! Editing one resource.

use super::cursor::Cursor;
use super::problem::Problem;
use crate::yaml::{Conflict, Path, Value};

/// A copy-on-write resource. Its reads see its earlier writes, and only its net change is written:
/// undoing and redoing the same thing moves no byte.
pub struct Draft<'a> {
    resource: usize,
    pub(crate) value: Value<'a>,
    pub(crate) description: String,
}

impl<'a> Draft<'a> {
    pub(crate) fn new(resource: usize, value: Value<'a>) -> Self {
        Self { resource, value, description: String::new() }
    }

    /// The whole resource as it is now.
    pub fn root(&self) -> Cursor<'_> {
        Cursor::new(self.resource, Path::default(), self.value.view())
    }

    /// The field at `path` as it is now.
    pub fn at(&self, path: &Path) -> Cursor<'_> {
        self.root().follow(path)
    }

    /// Puts `value` at `path`. A new key goes last, and missing or null parents are created.
    pub fn set(&mut self, path: &Path, value: impl Into<Value<'a>>) -> Result<(), Problem> {
        self.value.set(path, value.into()).map_err(|conflict| self.problem(conflict))
    }

    /// Puts `value` before the item at `index` of the list at `path`, or last if there is none.
    /// A missing or null list is created.
    pub fn insert(&mut self, path: &Path, index: usize, value: impl Into<Value<'a>>) -> Result<(), Problem> {
        self.value.insert(path, index, value.into()).map_err(|conflict| self.problem(conflict))
    }

    /// Removes the key or item at `path`. The value keeps its spelling and comments if it is put
    /// back elsewhere.
    pub fn take(&mut self, path: &Path) -> Option<Value<'a>> {
        self.value.take(path)
    }

    /// Removes the key or item at `path`, and then each map or list below `floor` that this empties.
    /// One that the user has put a comment on stays, empty.
    pub fn remove(&mut self, path: &Path, floor: &Path) {
        if self.take(path).is_some()
            && let Some(parent) = path.parent()
        {
            self.prune(parent, floor);
        }
    }

    /// Removes the items of the list at `path` that `is_unwanted` picks, in one pass, and then each
    /// map or list below `floor` that this empties. Says whether it removed any.
    pub fn remove_items(&mut self, path: &Path, floor: &Path, mut is_unwanted: impl FnMut(&Cursor) -> bool) -> bool {
        let mut has_removed = false;
        self.value.retain(path, |index, item| {
            let is_unwanted = is_unwanted(&Cursor::new(self.resource, path.join(index), item));
            has_removed |= is_unwanted;
            !is_unwanted
        });
        if has_removed {
            self.prune(path, floor);
        }
        has_removed
    }

    /// Gives the key at `path` another name, in its place. An entry that had that name goes.
    pub fn rename(&mut self, path: &Path, key: &str) {
        self.value.rename(path, key);
    }

    /// Adds a clause to the info result that the resource gets if it changes.
    pub fn describe(&mut self, change: impl AsRef<str>) {
        if !self.description.is_empty() {
            self.description.push_str("; ");
        }
        self.description.push_str(change.as_ref());
    }

    fn prune(&mut self, path: &Path, floor: &Path) {
        // An emptied list item stays, or the indexes after it would shift under the caller.
        if path != floor
            && path.last_key().is_some()
            && self.value.view().at(path).is_some_and(|view| view.is_empty_collection())
            && !self.value.has_comment_on(path)
        {
            self.remove(path, floor);
        }
    }

    fn problem(&self, conflict: Conflict) -> Problem {
        Problem::in_field(self.resource, conflict.path, &conflict.complaint)
    }
}

//! What passes from a stub to the container that replaces it, and back.

use crate::{Draft, Path, Value};

/// The user's part of a container that was taken out: its image, and the comments that can follow it.
pub struct Handover<'a> {
    rest: Value<'a>,
    fields: [(Path, Option<Value<'a>>); 2],
}

impl<'a> Handover<'a> {
    pub fn take(draft: &mut Draft<'a>, container: &Path) -> Option<Self> {
        let mut rest = draft.take(container)?;
        let fields = ["name", "image"].map(|key| Path::from([key])).map(|path| (path.clone(), rest.take(&path)));
        Some(Self { rest, fields })
    }

    /// The values themselves move, so that a comment on them, such as a kpt setter, moves too.
    pub fn onto(self, container: Value<'a>) -> Value<'a> {
        let mut container = container.succeeding(&self.rest);
        for (path, value) in self.fields.into_iter().filter_map(|(path, value)| Some((path, value?))) {
            // A container is a map, so this cannot fail.
            _ = container.set(&path, value);
        }
        container
    }
}

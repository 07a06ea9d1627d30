//! An image stub: a container that the user wrote only to choose an image, and what passes from it to its successor.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use super::pod::{ContainerList, Role};
use crate::{Draft, Path, Value};

/// A stub as the record keeps it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ImageStub {
    pub list: ContainerList,
    pub index: usize,
    pub container: Map<String, Json>,
}

impl ImageStub {
    pub fn role(&self) -> Option<Role> {
        Role::named(self.container.get("name")?.as_str()?)
    }
}

/// The user's part of a container that was taken out: its image, and the comments that can follow it.
pub struct Handover<'a> {
    name: Option<Value<'a>>,
    image: Option<Value<'a>>,
    rest: Value<'a>,
}

impl<'a> Handover<'a> {
    pub fn take(draft: &mut Draft<'a>, container: &Path) -> Option<Self> {
        let mut rest = draft.take(container)?;
        Some(Self { name: rest.take(&Path::from(["name"])), image: rest.take(&Path::from(["image"])), rest })
    }

    /// The values themselves move, so that a comment on them, such as a kpt setter, moves too.
    pub fn onto(self, container: Value<'a>) -> Value<'a> {
        let mut container = container.succeeding(&self.rest);
        for (key, value) in [("name", self.name), ("image", self.image)] {
            if let Some(value) = value {
                // A container is a map, so this cannot fail.
                _ = container.set(&Path::from([key]), value);
            }
        }
        container
    }
}

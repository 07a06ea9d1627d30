//! In an update, the server forgives what breaks the schema if it has not changed.

use super::instance::Instance;
use crate::apiserver::validate::violation::{Reason, Violation};
use crate::yaml::{Path, StepKind};

pub struct Update<'a> {
    pub object: Instance<'a>,
    pub old: Instance<'a>,
}

impl<'a> Update<'a> {
    /// For what the walk finds. Unknown fields, wrong types, repeated keys and bad metadata are never forgiven.
    pub fn forgives(&self, violation: &Violation) -> bool {
        let (Ok((value, old)) | Err((value, old))) = self.counterparts(&violation.path);
        matches!(violation.reason, Reason::Missing | Reason::InvalidValue)
            && !violation.is_in_metadata()
            && value.may_equal(old)
    }

    /// The new and the old value at `path`. The error has those of the last place on the way that has both.
    fn counterparts(&self, path: &Path) -> Result<Pair<'_, 'a>, Pair<'_, 'a>> {
        let Some((parent, step)) = path.split_last() else { return Ok((&self.object, &self.old)) };
        let (value, old) = self.counterparts(parent)?;
        let found = match step {
            StepKind::Key(key) => value.get(key).zip(old.get(key)),
            StepKind::Index(index) => {
                value.items().get(*index).zip(value.old_items(Some(old)).get(*index).copied().flatten())
            }
        };
        // A missing field counts against the map that lacks it.
        found.filter(|(value, _)| value.field.exists()).ok_or((value, old))
    }
}

type Pair<'i, 'a> = (&'i Instance<'a>, &'i Instance<'a>);

//! Paths to fields.

use std::fmt;
use std::sync::Arc;

use compact_str::CompactString;

/// A map's key or a list's index.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Step(pub(crate) StepKind);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum StepKind {
    Key(CompactString),
    Index(usize),
}

impl From<&str> for Step {
    fn from(key: &str) -> Self {
        Self(StepKind::Key(key.into()))
    }
}

impl From<&String> for Step {
    fn from(key: &String) -> Self {
        key.as_str().into()
    }
}

impl From<usize> for Step {
    fn from(index: usize) -> Self {
        Self(StepKind::Index(index))
    }
}

/// A step that borrows its key, so that a search builds a [`Path`] only for what it finds.
pub(crate) enum Crumb<'a> {
    Key(&'a str),
    Index(usize),
}

/// The way from a root to a field, shown as `spec.ports[0].name`. Paths share their parents, so
/// they are cheap to clone and to extend.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Path(Option<Arc<(Path, Step)>>);

impl Path {
    /// This path, one step longer.
    #[must_use]
    pub fn join(&self, step: impl Into<Step>) -> Self {
        Self(Some(Arc::new((self.clone(), step.into()))))
    }

    /// This path, continued by `keys`.
    #[must_use]
    pub fn join_all(&self, keys: impl IntoIterator<Item: AsRef<str>>) -> Self {
        keys.into_iter().fold(self.clone(), |path, key| path.join(key.as_ref()))
    }

    pub(crate) fn join_trail(&self, trail: &[Crumb]) -> Self {
        let mut path = self.clone();
        for crumb in trail {
            path = match *crumb {
                Crumb::Key(key) => path.join(key),
                Crumb::Index(index) => path.join(index),
            };
        }
        path
    }

    /// This path without its last step. The root has no parent.
    pub fn parent(&self) -> Option<&Path> {
        self.split_last().map(|(parent, _)| parent)
    }

    /// The last step, if it is a key.
    pub fn last_key(&self) -> Option<&str> {
        match self.split_last()?.1 {
            StepKind::Key(key) => Some(key),
            StepKind::Index(_) => None,
        }
    }

    /// The last key and the indexes after it, which is how a message names the field.
    pub(crate) fn short_name(&self) -> String {
        match self.split_last() {
            None => String::new(),
            Some((_, StepKind::Key(key))) => key.to_string(),
            Some((parent, StepKind::Index(index))) => format!("{}[{index}]", parent.short_name()),
        }
    }

    /// This path, continued by all of `below`.
    pub(crate) fn join_path(&self, below: &Self) -> Self {
        match below.0.as_deref() {
            Some((parent, step)) => self.join_path(parent).join(step.clone()),
            None => self.clone(),
        }
    }

    pub(crate) fn split_last(&self) -> Option<(&Path, &StepKind)> {
        self.0.as_deref().map(|(parent, step)| (parent, &step.0))
    }
}

impl<const N: usize> From<[&str; N]> for Path {
    fn from(keys: [&str; N]) -> Self {
        Self::default().join_all(keys)
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some((parent, step)) = self.split_last() else { return Ok(()) };
        parent.fmt(f)?;
        match step {
            StepKind::Key(key) if parent.0.is_none() => f.write_str(key),
            StepKind::Key(key) => write!(f, ".{key}"),
            StepKind::Index(index) => write!(f, "[{index}]"),
        }
    }
}

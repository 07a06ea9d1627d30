//! Labels and annotations: the pair of maps that everything here comes in.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use crate::Cursor;
use crate::wording::quoted;

/// The annotations under these belong to kpt, kustomize, Helm and these functions.
const TOOL_PREFIXES: [&str; 8] = [
    "preadmit.dev/",
    "config.kubernetes.io/",
    "internal.config.kubernetes.io/",
    "config.k8s.io/",
    "internal.config.k8s.io/",
    "kustomize.config.k8s.io/",
    "internal.kpt.dev/",
    "postrenderer.helm.sh/",
];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Field {
    Labels,
    Annotations,
}

impl Field {
    pub const BOTH: [Self; 2] = [Self::Labels, Self::Annotations];

    pub fn key(self) -> &'static str {
        match self {
            Self::Labels => "labels",
            Self::Annotations => "annotations",
        }
    }

    pub fn noun(self) -> &'static str {
        self.key().trim_end_matches('s')
    }

    /// This map in a resource or a pod template.
    pub fn of<'a>(self, holder: &Cursor<'a>) -> Cursor<'a> {
        holder.get("metadata").get(self.key())
    }
}

pub fn is_tool_key(key: &str) -> bool {
    TOOL_PREFIXES.iter().any(|prefix| key.starts_with(prefix))
}

/// One thing for labels, and one for annotations.
#[derive(Clone, Default)]
pub struct PerField<T>([T; 2]);

impl<T> PerField<T> {
    pub fn new(each: impl FnMut(Field) -> T) -> Self {
        Self(Field::BOTH.map(each))
    }
}

impl<T> Index<Field> for PerField<T> {
    type Output = T;

    fn index(&self, field: Field) -> &T {
        &self.0[field as usize]
    }
}

impl<T> IndexMut<Field> for PerField<T> {
    fn index_mut(&mut self, field: Field) -> &mut T {
        &mut self.0[field as usize]
    }
}

/// The keys that a Tenant wants on something, in the order that they are added.
pub type Block<'a> = PerField<BTreeMap<Cow<'a, str>, WantedValue<'a>>>;

impl Block<'_> {
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(BTreeMap::is_empty)
    }
}

#[derive(Clone)]
pub struct WantedValue<'a> {
    pub value: Cow<'a, str>,
    /// Where the Tenant gives it.
    pub source: Cursor<'a>,
}

/// `label "a"`, or `labels "a", "b"`.
pub fn name_keys<'k>(field: Field, keys: impl IntoIterator<Item = &'k str>) -> String {
    let keys: Vec<&str> = keys.into_iter().collect();
    format!("{} {}", if keys.len() == 1 { field.noun() } else { field.key() }, quoted(keys, ", "))
}

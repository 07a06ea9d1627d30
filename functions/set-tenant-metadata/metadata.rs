//! Labels and annotations: the pair of maps that everything here comes in.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Index, IndexMut};

use crate::capsule::TENANT_LABEL;
use crate::resource::is_tool_annotation;
use crate::wording::quoted;
use crate::{Cursor, Labels, Path};

pub const NAME_LABEL: &str = "kubernetes.io/metadata.name";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

/// Whether the key says which Namespace this is or whose, so that no Tenant may set it on one.
pub fn is_reserved(field: Field, key: &str) -> bool {
    field == Field::Labels && matches!(key, TENANT_LABEL | NAME_LABEL)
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
    /// Where the Tenant gives it. A `Cursor` would double the size of a block, which may be large.
    pub source: Path,
}

/// What the package tells of a Tenant's or a Namespace's metadata in the cluster.
pub struct KnownMetadata<'a> {
    pub name: Option<&'a str>,
    pub values: PerField<Labels>,
    /// The labels that may be absent, or have any value.
    pub unknown_labels: BTreeSet<String>,
}

impl<'a> KnownMetadata<'a> {
    pub fn new(name: &'a str, mut values: PerField<Labels>) -> Self {
        values[Field::Annotations].retain(|key, _| !is_tool_annotation(key));
        Self { name: if name.is_empty() { None } else { Some(name) }, values, unknown_labels: BTreeSet::new() }
    }

    pub fn get(&self, field: Field, key: &str) -> Option<&str> {
        self.values[field].get(key).map(String::as_str)
    }

    pub fn forget(&mut self, field: Field, key: &str) {
        self.values[field].remove(key);
        if field == Field::Labels {
            self.unknown_labels.insert(key.to_owned());
        }
    }

    /// What two copies of one resource agree in.
    pub fn in_common(mut self, other: Self) -> Self {
        for field in Field::BOTH {
            let keys = self.values[field].keys().chain(other.values[field].keys());
            let disputed: Vec<String> =
                keys.filter(|key| self.get(field, key) != other.get(field, key)).cloned().collect();
            for key in disputed {
                self.forget(field, &key);
            }
        }
        self.unknown_labels.extend(other.unknown_labels);
        self
    }
}

/// `label "a"`, or `labels "a", "b"`.
pub fn name_keys<'k>(field: Field, keys: impl IntoIterator<Item = &'k str>) -> String {
    let keys: Vec<&str> = keys.into_iter().collect();
    format!("{} {}", if keys.len() == 1 { field.noun() } else { field.key() }, quoted(keys, ", "))
}

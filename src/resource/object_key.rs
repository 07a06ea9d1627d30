//! What makes two resources the same object of a cluster.

use std::fmt;

use compact_str::CompactString;

use super::item::Resource;

/// An object's identity. It is shown as `Deployment shop/web`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ObjectKey {
    pub group: CompactString,
    pub kind: CompactString,
    /// `None` for a cluster-scoped kind, whatever the resource states.
    pub namespace: Option<CompactString>,
    pub name: CompactString,
}

impl ObjectKey {
    /// `Kinds::key_of` knows which kinds are namespaced.
    pub fn new(resource: &Resource, is_namespaced: bool) -> Self {
        Self {
            group: resource.group().into(),
            kind: resource.kind().into(),
            namespace: is_namespaced.then(|| resource.namespace().into()),
            name: resource.name().into(),
        }
    }
}

impl fmt::Display for ObjectKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.namespace {
            Some(namespace) => write!(f, "{} {namespace}/{}", self.kind, self.name),
            None => write!(f, "{} {}", self.kind, self.name),
        }
    }
}

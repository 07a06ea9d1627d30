//! Objects that are defined more than once.

use std::collections::hash_map::Entry;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Object, flux, kustomize};
use crate::kubernetes::Scope;
use crate::resource::ObjectKey;
use crate::yaml::View;

/// Deployers label what they apply with their own names.
const DEPLOYERS_LABELS: [&str; 4] =
    [flux::NAME_LABEL, flux::NAMESPACE_LABEL, "helm.toolkit.fluxcd.io/name", "helm.toolkit.fluxcd.io/namespace"];

/// The first copy of each object, with whatever the caller knows of it.
pub struct Copies<T> {
    first: FxHashMap<ObjectKey, (Object, T)>,
    cluster_scoped: FxHashSet<(&'static str, &'static str)>,
}

impl<T> Copies<T> {
    /// The CRDs among `objects` say which custom kinds have no namespace.
    pub fn among(objects: impl Iterator<Item = Object>) -> Self {
        let definitions = objects.filter(|object| object.is("apiextensions.k8s.io", "CustomResourceDefinition"));
        let cluster_scoped = definitions
            .filter(|definition| definition.text(&["spec", "scope"]) == "Cluster")
            .map(|definition| (definition.text(&["spec", "group"]), definition.text(&["spec", "names", "kind"])))
            .collect();
        Self { first: FxHashMap::default(), cluster_scoped }
    }

    /// Notes `object`, or gives the copy of it that came before.
    pub fn add(&mut self, object: &Object, note: T) -> Option<&(Object, T)> {
        // The server makes up a new name for each.
        if object.name().is_empty() {
            return None;
        }
        match self.first.entry(self.key(object)) {
            Entry::Occupied(first) => Some(first.into_mut()),
            Entry::Vacant(vacant) => {
                vacant.insert((object.clone(), note));
                None
            }
        }
    }

    pub fn get(&self, object: &Object) -> Option<&(Object, T)> {
        self.first.get(&self.key(object))
    }

    fn key(&self, object: &Object) -> ObjectKey {
        let (group, kind) = (object.group(), object.kind());
        let is_cluster_scoped = self.cluster_scoped.contains(&(group, kind))
            || Scope::without_definition(group, kind) == Some(Scope::Cluster);
        let namespace = (!is_cluster_scoped).then(|| object.namespace().into());
        ObjectKey { group: group.into(), kind: kind.into(), namespace, name: object.name().into() }
    }
}

/// Whether two copies of one object would leave it the same in the cluster.
pub fn is_same_object(one: &Object, other: &Object) -> bool {
    let has_same = |keys: &[&str], is_skipped: &dyn Fn(&str) -> bool| {
        let is_within = |part: View, whole: View| {
            let mut entries = part.entries().filter(|(key, _)| !is_skipped(key));
            entries.all(|(key, value)| value.equals(whole.get(key).unwrap_or(View::NULL)))
        };
        is_within(one.get(keys), other.get(keys)) && is_within(other.get(keys), one.get(keys))
    };
    has_same(&[], &|key| key == "metadata")
        && has_same(&["metadata"], &|key| matches!(key, "labels" | "annotations" | "namespace"))
        && has_same(&["metadata", "labels"], &|key| DEPLOYERS_LABELS.contains(&key))
        && has_same(&["metadata", "annotations"], &kustomize::is_history)
}

//! The part of a large context that can affect a cluster, so that many clusters need not each read all of it.
//!
//! An object affects only its own namespace, its Tenant's, and what names it. So a cluster gets the cluster-scoped
//! objects, and those in the namespaces that its text names.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::capsule::{TENANT, tenant_of};
use crate::cli::sources::{Object, Scopes};
use crate::kubernetes::Scope;
use crate::yaml::View;

const POLICY_GROUP: &str = "admissionregistration.k8s.io";
/// Only a reference, a quota or a policy's param reads an object of these kinds.
const KINDS_READ_BY_NAME: [(&str, &str); 8] = [
    ("", "ConfigMap"),
    ("", "Secret"),
    ("", "Service"),
    ("", "ServiceAccount"),
    ("rbac.authorization.k8s.io", "ClusterRole"),
    ("rbac.authorization.k8s.io", "ClusterRoleBinding"),
    ("rbac.authorization.k8s.io", "Role"),
    ("rbac.authorization.k8s.io", "RoleBinding"),
];
/// Up to this many of such a kind in one namespace all come along, so that a near name can be suggested.
const MOST_UNNAMED: usize = 100;
/// A message may say that a name exists in other namespaces, but it lists only a few.
const MOST_ELSEWHERE: usize = 10;
/// The namespace under which cluster-scoped objects are kept. Every cluster reaches it.
const NO_NAMESPACE: &str = "";

/// The context's objects, each as its index in the list that this was made from.
#[derive(Default)]
pub struct ContextIndex {
    namespaces: FxHashMap<String, Members>,
    /// By name, and then by namespace.
    named: FxHashMap<&'static str, BTreeMap<String, Vec<usize>>>,
    namespaces_of_tenant: FxHashMap<String, Vec<&'static str>>,
    /// The policies and their bindings, which may name a param in any namespace.
    policies: Vec<usize>,
}

#[derive(Default)]
struct Members {
    /// What every cluster that reaches the namespace gets, the Namespace included.
    always: Vec<usize>,
    /// The objects of kinds that are read by name, if there are many.
    only_by_name: Vec<usize>,
    /// A quota or a Tenant may count the others too.
    is_counted: bool,
}

impl ContextIndex {
    /// A namespaced object that states no namespace lands in each cluster's own default, so all clusters get it.
    pub fn of(objects: &[Object]) -> Self {
        let scopes = Scopes::among(objects.iter().cloned());
        let param_kinds: FxHashSet<_> = objects.iter().filter_map(param_kind).collect();
        let mut index = Self::default();
        let mut by_kind: FxHashMap<_, Vec<usize>> = FxHashMap::default();
        for (number, object) in objects.iter().enumerate() {
            let (group, kind) = (object.group(), object.kind());
            let namespace = match (group, kind) {
                ("", "Namespace") => object.name(),
                _ if scopes.of(object) == Some(Scope::Cluster) => NO_NAMESPACE,
                _ => object.text(&["metadata", "namespace"]),
            };
            index.named.entry(object.name()).or_default().entry(namespace.to_owned()).or_default().push(number);
            let members = index.namespaces.entry(namespace.to_owned()).or_default();
            members.is_counted |= object.is("", "ResourceQuota");
            if let Some(tenant) = tenant_named_by(object) {
                members.is_counted = true;
                index.namespaces_of_tenant.entry(tenant).or_default().push(object.name());
            }
            if KINDS_READ_BY_NAME.contains(&(group, kind)) && !param_kinds.contains(kind) {
                by_kind.entry((namespace, kind)).or_default().push(number);
            } else {
                members.always.push(number);
            }
            if group == POLICY_GROUP {
                index.policies.push(number);
            }
        }
        for ((namespace, _), numbers) in by_kind {
            let members = index.namespaces.entry(namespace.to_owned()).or_default();
            if numbers.len() > MOST_UNNAMED {
                members.only_by_name.extend(numbers);
            } else {
                members.always.extend(numbers);
            }
        }
        index
    }

    /// The `objects` that can affect a cluster of `own` objects, whose options have the texts `options`.
    /// `None` stands for all of them.
    pub fn reached_from(&self, objects: &[Object], own: &[Object], options: &[String]) -> Option<BTreeSet<usize>> {
        if own.iter().any(|object| object.is(TENANT.0, TENANT.1)) {
            return None;
        }
        let mut search = Search::new(self, objects);
        let scopes = Scopes::among(own.iter().cloned());
        for object in own {
            search.read(object.view());
            search.add_word(object.namespace());
        }
        // An object with no namespace may go to any that is in view.
        let lacks_namespace = |object: &Object| {
            let is_known = object.default_namespace().is_some() || !object.text(&["metadata", "namespace"]).is_empty();
            !is_known && !object.is_for_a_tool() && scopes.of(object) != Some(Scope::Cluster)
        };
        if own.iter().any(lacks_namespace) {
            search.namespaces.extend(self.namespaces.keys().map(String::as_str));
        }
        for text in options {
            search.read_text(text);
        }
        for &policy in &self.policies {
            search.read(objects[policy].view());
        }
        search.follow_names();

        let counts_any = own.iter().any(|object| {
            object.is("", "ResourceQuota") || param_kind(object).is_some() || tenant_named_by(object).is_some()
        });
        let is_counted_everywhere = counts_any || self.namespaces.get(NO_NAMESPACE).is_some_and(|it| it.is_counted);
        let mut reached = search.named;
        for members in search.namespaces.iter().filter_map(|namespace| self.namespaces.get(*namespace)) {
            reached.extend(&members.always);
            if members.is_counted || is_counted_everywhere {
                reached.extend(&members.only_by_name);
            }
        }
        for by_namespace in search.names.iter().map(|name| &self.named[name]) {
            reached.extend(by_namespace.values().take(MOST_ELSEWHERE).flatten());
        }
        Some(reached)
    }
}

/// Follows the names in a cluster's text through the context.
struct Search<'s> {
    index: &'s ContextIndex,
    objects: &'s [Object],
    /// The words so far that are names in the context.
    names: FxHashSet<&'static str>,
    namespaces: FxHashSet<&'s str>,
    /// The objects that have one of those names in one of those namespaces.
    named: BTreeSet<usize>,
}

impl<'s> Search<'s> {
    fn new(index: &'s ContextIndex, objects: &'s [Object]) -> Self {
        let namespaces = FxHashSet::from_iter([NO_NAMESPACE]);
        let mut search = Self { index, objects, names: FxHashSet::default(), namespaces, named: BTreeSet::new() };
        // A pod uses the ServiceAccount of this name without saying so.
        search.add_word("default");
        search
    }

    /// A named object may name another, as a claim names its volume.
    fn follow_names(&mut self) {
        loop {
            let mut found = Vec::new();
            for by_namespace in self.names.iter().map(|name| &self.index.named[name]) {
                if by_namespace.len() < self.namespaces.len() {
                    let in_reach =
                        by_namespace.iter().filter(|(namespace, _)| self.namespaces.contains(namespace.as_str()));
                    found.extend(in_reach.flat_map(|(_, numbers)| numbers));
                } else {
                    found.extend(self.namespaces.iter().filter_map(|namespace| by_namespace.get(*namespace)).flatten());
                }
            }
            found.retain(|&number| self.named.insert(number));
            if found.is_empty() {
                return;
            }
            for number in found {
                self.read(self.objects[number].view());
            }
        }
    }

    fn read(&mut self, value: View) {
        if let Some(text) = value.spelling() {
            self.read_text(text);
        }
        for (_, child) in value.entries() {
            self.read(child);
        }
        for item in value.items() {
            self.read(item);
        }
    }

    /// A name may be a whole value, or a part of one such as `shop/web`, `web.shop.svc` or a JSON text.
    fn read_text(&mut self, text: &str) {
        self.add_word(text);
        for name in text.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '-' | '.')) {
            self.add_word(name);
            for label in name.split('.') {
                self.add_word(label);
            }
        }
    }

    fn add_word(&mut self, word: &str) {
        let index = self.index;
        self.names.extend(index.named.get_key_value(word).map(|(name, _)| *name));
        self.namespaces.extend(index.namespaces.get_key_value(word).map(|(name, _)| name.as_str()));
        for &namespace in index.namespaces_of_tenant.get(word).into_iter().flatten() {
            self.namespaces.insert(namespace);
        }
    }
}

fn param_kind(object: &Object) -> Option<&'static str> {
    object.get(&["spec", "paramKind"]).str_at("kind").filter(|_| object.group() == POLICY_GROUP)
}

fn tenant_named_by(object: &Object) -> Option<String> {
    if !object.is("", "Namespace") {
        return None;
    }
    Some(tenant_of(&object.resource()).ok()??.name.to_owned())
}

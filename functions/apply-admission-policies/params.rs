//! Finding the params of a binding.

use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::Value as Json;

use super::cluster::{Cluster, Memo};
use super::policy::{Binding, Bindings};
use super::request::object_to_cel;
use crate::Resource;
use crate::cel;
use crate::kubernetes::Scope;

pub struct Param {
    /// Its resource's index.
    pub id: usize,
    pub view: Json,
    pub value: cel::Value,
    pub is_secret: bool,
}

/// The copies of each param, by its name.
type ByName<'a> = BTreeMap<&'a str, Vec<&'a Resource<'a>>>;

pub struct Params<'a> {
    /// By binding, and then by namespace, which is empty at cluster scope.
    copies: FxHashMap<usize, FxHashMap<&'a str, ByName<'a>>>,
    /// The index of every resource that a binding names or selects.
    referred_to: FxHashSet<usize>,
    /// By the index of the first copy, since many bindings may share one param.
    read: Memo<usize, Option<Rc<Param>>>,
}

impl<'a> Params<'a> {
    pub fn new(bindings: &Bindings<'a>, cluster: &Cluster<'a>) -> Self {
        let mut params =
            Self { copies: FxHashMap::default(), referred_to: FxHashSet::default(), read: Memo::default() };
        for binding in bindings.all() {
            let (Some(kind), Some(reference)) = (&binding.policy.param_kind, &binding.param_ref) else { continue };
            let is_namespaced = is_namespaced(binding, cluster);
            for resource in reference.candidates(kind, cluster.package) {
                if is_namespaced && reference.namespace.is_some_and(|wanted| wanted != resource.namespace()) {
                    continue;
                }
                let namespace = if is_namespaced { resource.namespace() } else { "" };
                let by_name = params.copies.entry(binding.id()).or_default().entry(namespace).or_default();
                by_name.entry(resource.name()).or_default().push(resource);
                params.referred_to.insert(resource.index());
            }
        }
        params
    }

    pub fn holds(&self, resource: &Resource) -> bool {
        self.referred_to.contains(&resource.index())
    }

    /// The params of `binding` in `namespace`, by name.
    pub fn find(&self, binding: &Binding, namespace: Option<&str>, cluster: &Cluster<'a>) -> Vec<Rc<Param>> {
        let by_name = self.copies.get(&binding.id()).and_then(|it| it.get(namespace.unwrap_or_default()));
        let Some(by_name) = by_name else { return Vec::new() };
        by_name.values().filter_map(|copies| self.read.get(copies[0].index(), || read(copies, cluster))).collect()
    }
}

/// Whether the binding's params are of a namespaced kind.
pub fn is_namespaced(binding: &Binding, cluster: &Cluster) -> bool {
    let of = binding.policy.param_kind.as_ref();
    of.is_some_and(|of| cluster.kinds.scope(of.group, of.kind) != Some(Scope::Cluster))
}

fn read<'a>(copies: &[&'a Resource<'a>], cluster: &Cluster<'a>) -> Option<Rc<Param>> {
    let resource = cluster.one_of(copies.to_vec(), Json::clone)?;
    let view = cluster.unmutated(resource);
    let is_secret = resource.is("", "Secret");
    Some(Rc::new(Param { id: resource.index(), value: object_to_cel(&view), view, is_secret }))
}

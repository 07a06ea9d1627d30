//! Finding the bindings whose result depends on the namespace of a resource that states none.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;
use serde_json::Value as Json;

use crate::Problem;
use crate::apiserver::Request;
use crate::apiserver::policies::{Binding, Delta, DenialId, Policies};
use crate::kubernetes::NamespaceChoice;

pub struct Dependence<'a> {
    pub bindings: Vec<&'a Binding<'a>>,
    pub warning: Problem,
}

/// What one binding does to a resource and to the objects that are made of it.
#[derive(Default, PartialEq)]
struct Effect {
    changes: Vec<Delta>,
    denials: Vec<DenialId>,
    is_unknown: bool,
}

#[derive(Default)]
pub struct UnstatedNamespaces<'a> {
    /// It is made when it is first needed, and so after the Namespaces have been mutated.
    choice: OnceCell<NamespaceChoice<'a>>,
}

impl<'a> UnstatedNamespaces<'a> {
    /// `None` if the resource has a namespace, or if every choice gives the same. `written` is the resource's data.
    pub fn dependence(&self, policies: &Policies<'a>, request: &Request<'a>, written: &Json) -> Option<Dependence<'a>> {
        let resource = request.resource;
        if request.namespace.is_none() || resource.known_namespace().is_some() {
            return None;
        }
        let choice = self.choice.get_or_init(|| choice_for(policies));
        if choice.others().is_empty() {
            return None;
        }
        if !choice.may_try(choice.others().len()) {
            let warning = NamespaceChoice::warning(resource, None);
            return Some(Dependence { bindings: policies.bindings().collect(), warning });
        }

        let request = request.with_object(written.clone());
        let in_default = effects(policies, request.clone());
        let (mut ids, mut example) = (BTreeSet::new(), None);
        for &namespace in choice.others() {
            let in_other = effects(policies, request.in_namespace(namespace));
            for id in in_default.keys().chain(in_other.keys()).filter(|id| in_default.get(id) != in_other.get(id)) {
                ids.insert(*id);
                example.get_or_insert(namespace);
            }
        }
        let warning = NamespaceChoice::warning(resource, Some(example?));
        Some(Dependence { bindings: policies.bindings().filter(|it| ids.contains(&it.id())).collect(), warning })
    }
}

fn choice_for<'a>(policies: &Policies<'a>) -> NamespaceChoice<'a> {
    let package = policies.cluster().package;
    let read_by_plugins = package.of_kind("", "LimitRange").chain(package.of_kind("", "ServiceAccount"));
    let with_defaults: FxHashSet<_> = read_by_plugins.filter_map(|resource| resource.known_namespace()).collect();
    let has_tenants = package.of_kind("capsule.clastix.io", "Tenant").next().is_some();
    let key_of = |name| policies.namespace_key(name, has_tenants || with_defaults.contains(name));
    NamespaceChoice::of(package).distinct_by(key_of)
}

/// By the binding's id. One that has no effect is left out.
fn effects<'a>(policies: &Policies<'a>, request: Request<'a>) -> BTreeMap<usize, Effect> {
    let mut effects: BTreeMap<usize, Effect> = BTreeMap::new();
    let as_update = policies.cluster().as_update(&request);
    for admitted in as_update.into_iter().chain([request]).flat_map(|request| policies.admit(request)) {
        for change in admitted.mutated.changes {
            effects.entry(change.binding.id()).or_default().changes.push(change.delta);
        }
        for denial in &admitted.mutated.decisions.denials {
            effects.entry(denial.binding.id()).or_default().denials.push(denial.id());
        }
        for unknown in &admitted.mutated.decisions.unknowns {
            effects.entry(unknown.binding.id()).or_default().is_unknown = true;
        }
    }
    effects
}

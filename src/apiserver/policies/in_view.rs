//! What a mutating binding needs to run, found by its name and without compiling its policy.

use super::binding::ParamRef;
use super::definition::{ParamKind, mentions_namespace, reads_namespace_object};
use super::read::{GROUP, MUTATING};
use crate::apiserver::decode::NAME_LABEL;
use crate::kubernetes::{Kinds, Scope, Selector};
use crate::resource::{Cursor, Package, Resource};

/// What the package lacks of a binding and its inputs.
pub enum Absent<'a> {
    Binding,
    Policy { name: &'a str },
    Param { kind: &'a str },
    Namespace { name: &'a str },
}

/// The first thing that the binding of this name would read for `resource`, and that the package lacks.
pub fn find_absent<'a>(binding_name: &str, resource: &Resource<'a>, package: &'a Package<'a>) -> Option<Absent<'a>> {
    let specs = match Specs::find(binding_name, package) {
        Ok(specs) => specs,
        Err(absent) => return Some(absent),
    };
    if let Some((of, reference)) = specs.param()
        && reference.candidates(&of, package, |param| param.at(["metadata", "labels"]).labels()).is_empty()
    {
        return Some(Absent::Param { kind: of.kind });
    }
    let name = resource.namespace();
    let reads_namespace =
        specs.namespace_labels().iter().any(|key| key != NAME_LABEL) || reads_namespace_object(&specs.policy);
    let is_absent =
        reads_namespace && is_namespaced(resource, package) && package.find("", "Namespace", None, name).is_empty();
    is_absent.then_some(Absent::Namespace { name })
}

/// Whether the binding of this name may treat `resource` differently in another namespace.
pub fn depends_on_namespace<'a>(binding_name: &str, resource: &Resource, package: &'a Package<'a>) -> bool {
    let Ok(specs) = Specs::find(binding_name, package) else { return false };
    let has_local_param = specs.param().is_some_and(|(_, reference)| reference.namespace.is_none());
    is_namespaced(resource, package)
        && (has_local_param || !specs.namespace_labels().is_empty() || mentions_namespace(&specs.policy))
}

fn is_namespaced(resource: &Resource, package: &Package) -> bool {
    Kinds::of(package).scope(resource.group(), resource.kind()) != Some(Scope::Cluster)
}

struct Specs<'a> {
    binding: Cursor<'a>,
    policy: Cursor<'a>,
}

impl<'a> Specs<'a> {
    fn find(binding_name: &str, package: &'a Package<'a>) -> Result<Self, Absent<'a>> {
        let spec_of = |kind, name| Some(package.find(GROUP, kind, None, name).first()?.at(["spec"]));
        let binding = spec_of(MUTATING.binding_kind, binding_name).ok_or(Absent::Binding)?;
        let name = binding.str_at("policyName").unwrap_or_default();
        let policy = spec_of(MUTATING.policy_kind, name).ok_or(Absent::Policy { name })?;
        Ok(Self { binding, policy })
    }

    fn param(&self) -> Option<(ParamKind<'a>, ParamRef<'a>)> {
        Some((ParamKind::read(&self.policy)?, ParamRef::read(&self.binding).ok()??))
    }

    /// The keys that the two namespace selectors read.
    fn namespace_labels(&self) -> Vec<String> {
        let mut keys = Vec::new();
        for matcher in [self.policy.get("matchConstraints"), self.binding.get("matchResources")] {
            let selector = Selector::parse(&matcher.get("namespaceSelector")).unwrap_or_default();
            keys.extend(selector.keys().map(str::to_owned));
        }
        keys
    }
}

//! What the policies can reach at all. These questions are cheap, since they need no view of an object.

use super::Policies;
use super::attributes::Attributes;
use super::binding::Binding;
use super::matching::Match;
use crate::apiserver::{Request, controllers};

/// Two namespaces with equal keys are the same to every policy.
#[derive(PartialEq, Eq, Hash)]
pub struct NamespaceKey {
    /// Its name, if a policy can tell it by that, by its params or by what the plugins take from it.
    name: Option<String>,
    /// Whether each binding selects it.
    selections: Vec<Option<bool>>,
}

impl<'a> Policies<'a> {
    /// Whether a rule may match the request or an object that is made of it. Most match none, and need no view.
    pub fn may_reach(&self, request: &Request<'a>) -> bool {
        self.any_rule_matches(self.bindings(), request)
            || (self.reaches_derived_objects && !controllers::made_by(request).is_empty())
    }

    pub fn may_mutate(&self, request: &Request<'a>) -> bool {
        self.any_rule_matches(self.mutating.iter().copied(), request)
    }

    pub fn may_mutate_derived_objects(&self) -> bool {
        self.mutating.iter().any(|binding| binding.may_reach_derived_objects())
    }

    /// `has_defaults` says whether the plugins give its pods anything of their own.
    pub fn namespace_key(&self, name: &'a str, has_defaults: bool) -> NamespaceKey {
        let tells_it = |binding: &Binding| binding.policy.mentions_namespace || self.params.are_in(binding, name);
        let selects = |binding: &Binding| match binding.namespace_matches(name, &self.objects) {
            Match::Yes => Some(true),
            Match::No => Some(false),
            Match::Unknown(_) => None,
        };
        NamespaceKey {
            name: ((has_defaults && self.reaches_derived_objects) || self.bindings().any(tells_it))
                .then(|| name.to_owned()),
            selections: self.bindings().map(selects).collect(),
        }
    }

    pub(super) fn any_rule_matches(
        &self,
        mut bindings: impl Iterator<Item = &'a Binding<'a>>,
        request: &Request<'a>,
    ) -> bool {
        let attributes = Attributes::new(request, self.cluster());
        bindings.any(|binding| binding.rules_match(&attributes) != Match::No)
    }
}

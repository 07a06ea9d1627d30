//! Admitting a request, and then each object that controllers make of what it has become.

use serde_json::Value as Json;

use super::Policies;
use super::attributes::Attributes;
use super::binding::Binding;
use super::decisions::{Decision, Unknown};
use super::matching::Match;
use super::mutate::Mutated;
use super::secrets::Secrets;
use crate::apiserver::{Request, controllers, plugins};

/// A request that a policy's rules match, and what has come of it.
pub struct Admitted<'a> {
    pub request: Request<'a>,
    /// It has no change that needs a Secret's value. Its decisions include those of the validating policies.
    pub mutated: Mutated<'a>,
    /// Whether mutating admission has refused it, so that it was not validated.
    pub is_refused: bool,
    /// The mutating bindings whose changes the validating policies have not seen.
    pub unseen: Vec<&'a Binding<'a>>,
}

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

    /// Mutates the request's object and those that are made of it, without validating them. Parents come first.
    pub fn mutate_all(&self, request: Request<'a>) -> Vec<Admitted<'a>> {
        let mut all = Vec::new();
        self.mutate_from(request, &mut all);
        all
    }

    /// As [`mutate_all`](Self::mutate_all), and validates each.
    pub fn admit(&self, request: Request<'a>) -> Vec<Admitted<'a>> {
        let mut all = self.mutate_all(request.clone());
        if all.iter().any(|admitted| admitted.unseen.iter().any(|it| may_read_a_secret(it, &admitted.request))) {
            self.validate_with_secrets(request, &mut all);
            return all;
        }
        for Admitted { request, mutated, .. } in all.iter_mut().filter(|admitted| !admitted.is_refused) {
            if self.any_rule_matches(self.validating.iter().copied(), request) {
                self.validate(request, mutated.view.clone(), None, &mut mutated.decisions);
            }
        }
        all
    }

    /// The cluster does make the changes that need a Secret's value, so they are made again for the verdicts alone.
    fn validate_with_secrets(&self, request: Request<'a>, all: &mut [Admitted<'a>]) {
        let revealing = Self { secrets: Secrets::Revealed, ..self.clone() };
        for actual in revealing.mutate_all(request) {
            let is_same = |it: &&mut Admitted| {
                it.request.kind == actual.request.kind && it.request.source.path() == actual.request.source.path()
            };
            let Some(admitted) = all.iter_mut().find(is_same) else { continue };
            let Mutated { view, mut decisions, .. } = actual.mutated;
            if !actual.is_refused {
                revealing.validate(&admitted.request, view, Some(&admitted.mutated.view), &mut decisions);
            }
            decisions.unknowns.append(&mut admitted.mutated.decisions.unknowns);
            admitted.mutated.decisions = decisions;
            admitted.is_refused = actual.is_refused;
            admitted.unseen = actual.unseen;
        }
    }

    fn mutate_from(&self, request: Request<'a>, all: &mut Vec<Admitted<'a>>) {
        let first_new = all.len();
        let mut children = Vec::new();
        let mut derive = |parent: &Request<'a>| {
            if self.reaches_derived_objects {
                children = controllers::made_by(parent);
            }
        };
        if self.any_rule_matches(self.bindings(), &request) {
            let written = request.json();
            let mut mutated = self.mutate(&request, &written);
            self.blame_for_plugin_refusal(&request, &written, &mut mutated);
            let is_refused = mutated.is_refused();
            if mutated.changes.is_empty() && !is_refused {
                derive(&request);
            } else if !is_refused {
                derive(&request.with_object(mutated.view.clone()));
            }
            let unseen = mutated.decisions.unknowns.iter().map(|Unknown { binding, .. }| *binding).collect();
            all.push(Admitted { request, mutated, is_refused, unseen });
        } else {
            derive(&request);
        }
        let first_child = all.len();
        for child in children {
            self.mutate_from(child, all);
        }
        // What a mutation would do to a parent, it may do to the children too.
        let (parent, descendants) = all[first_new..].split_at_mut(first_child - first_new);
        for descendant in descendants {
            descendant.unseen.extend(parent.iter().flat_map(|parent| &parent.unseen));
        }
    }

    /// Turns a plugin's refusal into a denial by the binding whose change it refuses.
    fn blame_for_plugin_refusal(&self, request: &Request<'a>, written: &Json, mutated: &mut Mutated<'a>) {
        let Some(mut message) = mutated.plugin_refusal.take() else { return };
        if self.secrets == Secrets::Revealed {
            message = "its priority or its runtime class does not fit".to_owned();
        }
        let is_accepted = |_: &Json, view: &Json| plugins::mutate(self.cluster(), request, &mut view.clone()).is_ok();
        let declined = self.mutate_if(request, written, &is_accepted).declined;
        if let Some(change) = declined.first().or(mutated.changes.last()) {
            let decision = Decision::Refused(format!("the server checks it again after the mutation, and {message}"));
            mutated.decisions.add(change.binding, None, decision);
        }
    }

    fn any_rule_matches(&self, mut bindings: impl Iterator<Item = &'a Binding<'a>>, request: &Request<'a>) -> bool {
        let attributes = Attributes::new(request, self.cluster());
        bindings.any(|binding| binding.rules_match(&attributes) != Match::No)
    }
}

fn may_read_a_secret(binding: &Binding, request: &Request) -> bool {
    let takes_a_secret =
        binding.policy.param_kind.as_ref().is_some_and(|of| of.group.is_empty() && of.kind == "Secret");
    takes_a_secret || request.is("", "Secret")
}

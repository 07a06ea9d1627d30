//! Admitting a request, and then each object that controllers make of what it has become.

use std::cell::LazyCell;

use serde_json::{Value as Json, json};

use super::Policies;
use super::binding::Binding;
use super::decisions::{Decision, Decisions, Unknown};
use super::mutate::Mutated;
use super::secrets::{Secrets, unknown_text};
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

impl Admitted<'_> {
    fn is_for_same_object(&self, other: &Self) -> bool {
        self.request.kind == other.request.kind && self.request.source.path() == other.request.source.path()
    }
}

impl<'a> Policies<'a> {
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
            self.validate_with_secrets(request.clone(), &mut all);
        } else {
            for Admitted { request, mutated, .. } in all.iter_mut().filter(|admitted| !admitted.is_refused) {
                if self.any_rule_matches(self.validating.iter().copied(), request) {
                    self.validate(request, mutated.view.clone(), None, &mut mutated.decisions);
                }
            }
        }
        self.mark_uncertain_denials(request, &mut all);
        all
    }

    /// A mutation that is left to the cluster may prevent a denial. One that stays is certain, if each such
    /// mutation can be tried: as if it applied, and for a user with any name.
    fn mark_uncertain_denials(&self, request: Request<'a>, all: &mut [Admitted<'a>]) {
        let is_in_question =
            |it: &&mut Admitted| !it.is_refused && !it.unseen.is_empty() && !it.mutated.decisions.denials.is_empty();
        let guessed = LazyCell::new(|| {
            let anyone = json!({"username": unknown_text(), "groups": [unknown_text()]});
            let applier = self.applier.clone().or(Ok(anyone));
            Self { applier, secrets: Secrets::Revealed, guesses: true, ..self.clone() }.mutate_all(request)
        });
        for admitted in all.iter_mut().filter(is_in_question) {
            let mut remaining = Decisions::default();
            if let Some(guess) = guessed.iter().find(|guess| guess.is_for_same_object(admitted))
                && guess.unseen.is_empty()
                && !guess.is_refused
            {
                self.validate(&admitted.request, guess.mutated.view.clone(), None, &mut remaining);
            }
            for denial in &mut admitted.mutated.decisions.denials {
                denial.is_certain = remaining.denials.iter().any(|other| other.id() == denial.id());
            }
        }
    }

    /// The cluster does make the changes that need a Secret's value, so they are made again for the verdicts alone.
    fn validate_with_secrets(&self, request: Request<'a>, all: &mut [Admitted<'a>]) {
        let revealing = Self { secrets: Secrets::Revealed, ..self.clone() };
        for actual in revealing.mutate_all(request) {
            let Some(admitted) = all.iter_mut().find(|it| it.is_for_same_object(&actual)) else { continue };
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
}

fn may_read_a_secret(binding: &Binding, request: &Request) -> bool {
    let takes_a_secret =
        binding.policy.param_kind.as_ref().is_some_and(|of| of.group.is_empty() && of.kind == "Secret");
    takes_a_secret || request.is("", "Secret")
}

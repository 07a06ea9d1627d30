//! What the user must hear of. Each file is named for its result; `ambiguous` has four.

mod ambiguous;
mod claim_starts_empty;
mod dangling;
mod hash_not_followed;
mod old_host_in_secret;
mod old_host_name;
mod possible_reference;
mod sealed_to_old_name;
mod setter_will_undo;

use rustc_hash::FxHashSet;

use self::dangling::DanglingChecks;
use self::old_host_name::OldHosts;
use super::cloud_name;
use super::names::{Named, Source};
use super::references::{Certainty, NameRef};
use super::resolve::{FormerBearer, Resolver, Search, Verdict};
use crate::kubernetes::{Kinds, NamespaceChoice};
use crate::{Outcome, Package, Problem, Severity};

pub struct Checks<'i, 'a> {
    search: Search<'i, 'a>,
    choice: NamespaceChoice<'a>,
    /// Absent unless the option `dangling` asks for them.
    dangling: Option<DanglingChecks<'i, 'a>>,
}

impl<'i, 'a> Checks<'i, 'a> {
    pub fn new(
        search: Search<'i, 'a>,
        kinds: &'a Kinds<'a>,
        package: &'a Package<'a>,
        dangling: Option<Severity>,
    ) -> Self {
        let dangling = dangling.map(|severity| DanglingChecks::new(severity, search, kinds, package));
        Self { search, choice: NamespaceChoice::of(package), dangling }
    }

    /// Reports a reference that kustomize has left behind, in a build that is applied without this function's
    /// repairs. Says whether `reference` is one.
    pub fn report_left_behind(
        &self,
        referrer: &Named<'a>,
        reference: &NameRef<'a>,
        verdict: &Verdict<'_, 'a>,
        outcome: &Outcome,
    ) -> bool {
        if !referrer.resource.origin.is_applied_as_built {
            return false;
        }
        let targets = match verdict {
            Verdict::Moved(target) if target.source_of(reference.wanted.name) != Some(Source::Kustomize) => {
                return false;
            }
            Verdict::Moved(target) | Verdict::Chained(target) => target.to_string(),
            Verdict::Ambiguous { candidates } | Verdict::NoneMatches { candidates } => format!("one of {candidates}"),
            // The cluster knows no earlier names.
            Verdict::Retaken { .. } => return true,
            Verdict::Missing | Verdict::LeftToKustomize | Verdict::Held(_) => return false,
        };
        if let Some(dangling) = &self.dangling {
            outcome.report(dangling.left_behind(reference, referrer, &targets));
        }
        true
    }

    /// Reports on a reference that is followed.
    pub fn report_verdict(
        &self,
        referrer: &Named<'a>,
        reference: &NameRef<'a>,
        verdict: &Verdict<'_, 'a>,
        outcome: &Outcome,
    ) {
        let doubt = match verdict {
            // A shape is too weak a sign to fail a render on.
            Verdict::Ambiguous { candidates } if reference.certainty == Certainty::Shaped => {
                Some(possible_reference::problem(reference, referrer, &FormerBearer::AnyOf(candidates.clone())))
            }
            Verdict::Missing => self.missing_target(referrer, reference, outcome),
            _ => ambiguous::problem(verdict, reference),
        };
        if let Some(problem) = doubt {
            outcome.report(problem);
        }
        let Some(target) = verdict.target() else { return };
        if let Some(problem) = hash_not_followed::problem(target, reference, referrer) {
            outcome.report(problem);
        }
        if let Some(dangling) = &self.dangling {
            dangling.report_parts(reference, referrer, target, outcome);
        }
        if let Verdict::Moved(target) = verdict {
            setter_will_undo::report_rewrite(referrer, reference, target, outcome);
        }
    }

    /// Makes the checks that look at the whole package.
    pub fn finish(&self, outcome: &Outcome) {
        old_host_in_secret::report(self.search.names, outcome);
        if let Some(dangling) = &self.dangling {
            dangling.finish(outcome);
        }
    }

    fn missing_target(&self, referrer: &Named<'a>, reference: &NameRef<'a>, outcome: &Outcome) -> Option<Problem> {
        let dangling = self.dangling.as_ref().filter(|dangling| dangling.needs_a_manifest(reference, referrer));
        let unstated = self.unstated_namespace(referrer, reference, dangling.is_some());
        unstated.or_else(|| Some(dangling?.missing_target(reference, referrer, outcome)))
    }

    /// The warning that `reference` would have a target if the referrer, or that target, were in the other's namespace.
    /// It matters if the target `is_needed`, or if the reference would then be rewritten.
    fn unstated_namespace(&self, referrer: &Named<'a>, reference: &NameRef<'a>, is_needed: bool) -> Option<Problem> {
        let wanted = &reference.wanted;
        let reach = wanted.reach(referrer)?;
        let is_unstated = |it: &Named| it.namespace.is_some() && it.resource.known_namespace().is_none();
        for target in self.search.in_any_namespace(wanted).filter(|it| is_needed || it.name != wanted.name) {
            if is_unstated(target) {
                return self.choice.decide(target.resource, |namespace| namespace == reach).err();
            }
            if is_unstated(referrer) && wanted.namespace.is_none() {
                return self.choice.decide(referrer.resource, |namespace| Some(namespace) == target.namespace).err();
            }
        }
        None
    }
}

/// Reports what a resource's own new name or namespace breaks.
pub fn report_rename(named: &Named, outcome: &Outcome) {
    for check in [cloud_name::problem, claim_starts_empty::problem, sealed_to_old_name::problem] {
        if let Some(problem) = check(named) {
            outcome.report(problem);
        }
    }
    setter_will_undo::report_rename(named, outcome);
}

/// Reports the old names among those of `references` that are not followed.
pub fn report_left<'a>(
    referrer: &Named<'a>,
    references: &[NameRef<'a>],
    resolver: &mut Resolver<'_, 'a>,
    outcome: &Outcome,
) {
    let with = |certainty| references.iter().filter(move |it| it.certainty == certainty);
    let mut hosts = OldHosts::default();
    let mut warned = FxHashSet::default();
    for reference in with(Certainty::Host) {
        if let Some(service) = resolver.former_bearer(&reference.wanted, referrer) {
            hosts.add(reference, &service);
            warned.insert(reference.field.path());
        }
    }
    hosts.report(outcome);
    for reference in with(Certainty::Possible).filter(|it| !warned.contains(it.field.path())) {
        if let Some(bearer) = resolver.former_bearer(&reference.wanted, referrer) {
            outcome.report(possible_reference::problem(reference, referrer, &bearer));
        }
    }
}

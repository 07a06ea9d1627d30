//! What the user must hear of. Each file is named for its result; `ambiguous` has four.

mod ambiguous;
mod cloud_resource_renamed;
mod hash_not_followed;
mod missing_target;
mod old_host_name;
mod possible_reference;
mod sealed_to_old_name;
mod setter_will_undo;

use rustc_hash::FxHashSet;

use self::missing_target::MissingTargets;
use self::old_host_name::OldHosts;
use super::names::Named;
use super::references::{Certainty, NameRef};
use super::resolve::{FormerBearer, Resolver, Search, Verdict};
use crate::kubernetes::Kinds;
use crate::{Outcome, Problem, Severity};

pub struct Checks<'i, 'a> {
    search: Search<'i, 'a>,
    /// Absent unless the option `dangling` asks for it.
    missing_targets: Option<MissingTargets<'a>>,
}

impl<'i, 'a> Checks<'i, 'a> {
    pub fn new(search: Search<'i, 'a>, kinds: &'a Kinds<'a>, dangling: Option<Severity>) -> Self {
        Self { search, missing_targets: dangling.map(|severity| MissingTargets::new(severity, search.names, kinds)) }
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
        if let Some(target) = verdict.target()
            && let Some(problem) = hash_not_followed::problem(target, reference, referrer)
        {
            outcome.report(problem);
        }
        if let Verdict::Moved(target) = verdict {
            setter_will_undo::report_rewrite(referrer, reference, target, outcome);
        }
    }

    fn missing_target(&self, referrer: &Named<'a>, reference: &NameRef<'a>, outcome: &Outcome) -> Option<Problem> {
        let wanted = &reference.wanted;
        let suggest = || outcome.suggest(wanted.name, self.search.names_in_reach(wanted, wanted.reach(referrer)), 2);
        self.missing_targets.as_ref()?.problem(reference, referrer, suggest)
    }
}

/// Reports what a resource's own new name breaks.
pub fn report_rename(named: &Named, outcome: &Outcome) {
    for check in [cloud_resource_renamed::problem, sealed_to_old_name::problem] {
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

//! What the user must hear of. Each file is named for its result.

mod ambiguous;
mod cloud_resource_renamed;
mod hash_not_followed;
mod missing_target;
mod old_host_name;
mod possible_reference;

use self::missing_target::MissingTargets;
use self::possible_reference::PossibleReferences;
use super::names::Named;
use super::references::NameRef;
use super::resolve::{Search, Verdict};
use crate::kubernetes::Kinds;
use crate::{Outcome, Severity};

pub struct Checks<'i, 'a> {
    search: Search<'i, 'a>,
    /// Absent unless the option `dangling` asks for it.
    missing_targets: Option<MissingTargets<'a>>,
    possible_references: PossibleReferences<'i, 'a>,
}

impl<'i, 'a> Checks<'i, 'a> {
    pub fn new(search: Search<'i, 'a>, kinds: &'a Kinds<'a>, dangling: Option<Severity>) -> Self {
        Self {
            search,
            missing_targets: dangling.map(|severity| MissingTargets::new(severity, search.names, kinds)),
            possible_references: PossibleReferences::new(search.names, kinds),
        }
    }

    /// Reports what a rename breaks, whatever refers to the resource.
    pub fn report_on_renames(&self, outcome: &Outcome) {
        for problem in self.search.names.all().iter().filter_map(cloud_resource_renamed::problem) {
            outcome.report(problem);
        }
        old_host_name::report(self.search.names, outcome);
    }

    /// Reports the old names in `referrer` that are not among its `references`.
    pub fn report_other_fields(&self, referrer: &Named<'a>, references: &[NameRef<'a>], outcome: &Outcome) {
        self.possible_references.report(referrer, references, outcome);
    }

    pub fn report_verdict(&self, referrer: &Named<'a>, reference: &NameRef<'a>, verdict: &Verdict, outcome: &Outcome) {
        if let Some(problem) = ambiguous::problem(verdict, reference) {
            outcome.report(problem);
        }
        if let Some(target) = verdict.target()
            && let Some(problem) = hash_not_followed::problem(target, reference, referrer)
        {
            outcome.report(problem);
        }
        if let (Verdict::Missing, Some(missing_targets)) = (verdict, &self.missing_targets) {
            let wanted = &reference.wanted;
            let names = self.search.names_in_reach(wanted, wanted.reach(referrer));
            if let Some(problem) =
                missing_targets.problem(reference, referrer, || outcome.suggest(wanted.name, names, 2))
            {
                outcome.report(problem);
            }
        }
    }
}

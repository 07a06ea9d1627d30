//! What Kubernetes or Capsule would refuse, or what would stop working, after a render.

mod capsule_keys;
mod forbidden_key;
mod invalid_metadata;
mod loses_pods;
mod missing_namespace;
mod own_selector;
mod pod_labels;
mod refused_metadata;
mod rules_not_applied;
pub mod stale_record;

use self::invalid_metadata::InvalidMetadata;
use self::loses_pods::LosesPods;
use self::missing_namespace::MissingNamespaces;
use self::own_selector::OwnSelector;
use self::pod_labels::PodLabels;
use self::rules_not_applied::RulesNotApplied;
use super::record::Keys;
use super::target::Target;
use super::tenant::Tenant;
use super::wanted::Place;
use crate::{Draft, Outcome, Package, Resource};

/// The checks that remember something from one resource to the next.
#[derive(Default)]
pub struct Checks<'a> {
    pub missing_namespaces: MissingNamespaces<'a>,
    invalid_metadata: InvalidMetadata,
    rules_not_applied: RulesNotApplied<'a>,
    loses_pods: LosesPods<'a>,
}

impl<'a> Checks<'a> {
    /// Checks what the tenant wants on `place`.
    pub fn wanted(&mut self, resource: &Resource<'a>, place: &Place<'a>, tenant: &'a Tenant<'a>, outcome: &Outcome) {
        self.invalid_metadata.check(&place.wanted.block, tenant, outcome);
        if let Some(policy) = &place.wanted.policy {
            self.rules_not_applied.add(policy, tenant, resource);
        }
    }

    /// Checks what new pod labels do to selectors. `place` keeps the old ones that its workload needs.
    pub fn selectors(
        &mut self,
        workload: &'a Resource<'a>,
        place: &mut Place<'a>,
        earlier: &Keys,
        tenant: &str,
        outcome: &Outcome,
    ) {
        let Some(mut labels) = PodLabels::of(place, earlier) else { return };
        // A Pod is its own template, with no selector beside it.
        if let Some(parent) = place.holder.path().parent()
            && let Some(selector) = outcome.ok(OwnSelector::at(workload, parent))
        {
            selector.keep_needed(place, &mut labels, earlier, outcome);
            outcome.ok(selector.check(&labels, tenant));
        }
        self.loses_pods.add(workload, labels, tenant);
    }

    /// Reports what needs every resource to have been seen.
    pub fn finish(self, package: &Package<'a>, outcome: &Outcome) {
        self.loses_pods.report(package, outcome);
        self.rules_not_applied.report(outcome);
    }
}

/// Checks a rendered resource against what its tenant forbids and requires.
pub fn rendered(draft: &Draft, target: Target, places: &[Place], tenant: &Tenant, outcome: &Outcome) {
    match target {
        Target::Service => forbidden_key::check_service(&draft.root(), &places[0].wanted.block, tenant, outcome),
        Target::Namespace => forbidden_key::check_namespace(&draft.root(), &places[0].wanted.block, tenant, outcome),
        _ => {}
    }
    refused_metadata::check(draft, places, tenant, outcome);
}

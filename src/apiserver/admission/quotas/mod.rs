//! ResourceQuotas: whether one object fits, whether all of them do, and whether there is room for more.

mod group;
mod ledger;
mod replicas;
mod scope;
mod usage;

use std::collections::BTreeSet;

use self::group::{Group, MOST_NAMED};
use self::scope::Traits;
use self::usage::Usage;
use super::consumer::Consumer;
use super::review::Review;
use super::rules::Rules;
use crate::apiserver::User;
use crate::apiserver::codes::{EXCEEDS_QUOTA, QUOTA_NEEDS_VALUE};
use crate::kubernetes::{Pod, Side};
use crate::resource::Cursor;
use crate::wording::listed;

pub use self::group::Quotas;
pub use self::ledger::Ledger;
pub use self::replicas::Autoscalers;

/// What a quota that counts it requires every container to state.
const NEEDED_VALUES: [(&str, Side, &str); 4] = [
    ("limits.cpu", Side::Limit, "cpu"),
    ("limits.memory", Side::Limit, "memory"),
    ("requests.cpu", Side::Request, "cpu"),
    ("requests.memory", Side::Request, "memory"),
];

/// What one object uses.
pub struct Charge {
    usage: Usage,
    traits: Traits,
    /// Whether the workload makes one for each pod or run, and not just one in all.
    is_per_pod: bool,
}

/// Refuses an object that does not fit even alone. Gives its charge, if that counts towards some quota's total.
pub fn check<'a>(
    review: &Review<'a, '_>,
    pod: Option<&Pod>,
    rules: &Rules<'a>,
    ledger: &mut Ledger<'a, '_>,
) -> Option<Charge> {
    if rules.quotas.is_empty() {
        return None;
    }
    let request = review.request;
    let usage = review.read_whole(|problems| usage::of(review, pod, rules, problems))?;
    let has_scopes = rules.quotas.iter().any(|quotas| quotas.has_scopes());
    let traits = if has_scopes { review.ok(Traits::of(review, pod, &rules.namespace))? } else { Traits::Other };
    let lacking = pod.map(lacking_values).unwrap_or_default();

    let mut refusals = Refusals { review, usage: &usage, lacking: &lacking, named: 0 };
    let mut is_counted = false;
    for quotas in &rules.quotas {
        for (index, group) in quotas.groups_for(&traits) {
            is_counted |= usage.keys().any(|key| group.limits.has(key));
            if refusals.check(group, pod) {
                ledger.note_refusal(quotas, index, &usage, &lacking);
            }
        }
    }
    let is_per_pod = request.kind == "Pod" || (request.is_derived() && request.kind != "ReplicaSet");
    // An operator may make any number of pods.
    (is_counted && request.user != User::Operator).then_some(Charge { usage, traits, is_per_pod })
}

/// The keys of [`NEEDED_VALUES`] that some container does not state.
fn lacking_values(pod: &Pod) -> Vec<&'static str> {
    let is_lacking = |side, resource| pod.containers.iter().any(|it| !it.resources.side(side).contains_key(resource));
    let lacking = NEEDED_VALUES.iter().filter(|(_, side, name)| pod.pod_level.is_empty() && is_lacking(*side, *name));
    lacking.map(|(key, ..)| *key).collect()
}

/// Reports the quotas that refuse one object.
struct Refusals<'a, 'r, 'u> {
    review: &'u Review<'a, 'r>,
    usage: &'u Usage,
    lacking: &'u [&'static str],
    /// How many quotas have been named so far.
    named: usize,
}

impl Refusals<'_, '_, '_> {
    /// Returns whether any quota of `group` refuses the object.
    fn check(&mut self, group: &Group, pod: Option<&Pod>) -> bool {
        let needing: BTreeSet<usize> = self.lacking.iter().flat_map(|key| group.limits.quotas_with(key)).collect();
        let exceeded = group.limits.exceeded_by(self.usage);
        for &index in needing.union(&exceeded).take(MOST_NAMED - self.named) {
            self.named += 1;
            let quota = &group.quotas[index];
            if let Some(pod) = pod.filter(|_| self.lacking.iter().any(|key| quota.key_for(key).is_some())) {
                self.refuse_containers(quota, pod);
            } else if let Some(excess) = quota.excess(self.usage) {
                let (label, (noun, field, fix)) = (&quota.label, self.describe());
                let message = format!("the {noun} alone would bring {label} to {excess}; {fix}, or raise the quota");
                self.review.refuse(&field, EXCEEDS_QUOTA, message);
            }
        }
        !needing.is_empty() || !exceeded.is_empty()
    }

    /// What a message calls the object, where it points, and its fix.
    fn describe(&self) -> (&str, Cursor<'_>, &'static str) {
        let object = &self.review.object;
        match self.review.request.kind {
            "Pod" => ("pod", object.get("spec"), "ask for less"),
            "PersistentVolumeClaim" => ("claim", Consumer::field_of_claim(object), "ask for less"),
            kind => (kind, object.clone(), "do without it"),
        }
    }

    /// Refuses each container that does not state the CPU or memory that `quota` counts.
    fn refuse_containers(&self, quota: &group::Quota, pod: &Pod) {
        for container in pod.containers.iter().map(Consumer::container) {
            let (mut keys, mut settings) = (Vec::new(), Vec::new());
            for (key, side, resource) in NEEDED_VALUES {
                if let Some(written) = quota.key_for(key)
                    && !container.resources.side(side).contains_key(resource)
                {
                    keys.push(written);
                    settings.push(container.setting(side, resource));
                }
            }
            if !keys.is_empty() {
                let message = format!(
                    "{} counts {}, which {container} does not state; set {}, or add a default in a LimitRange",
                    quota.label,
                    listed(keys, ", "),
                    listed(settings, " and ")
                );
                self.review.refuse(&container.field, QUOTA_NEEDS_VALUE, message);
            }
        }
    }
}

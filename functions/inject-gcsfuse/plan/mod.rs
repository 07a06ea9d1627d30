//! Deciding what a template gets. Nothing here edits.

mod credentials;
mod mounts;
mod resources;
mod switched_on;
mod token;

use self::credentials::Credentials;
pub use self::mounts::Mount;
use self::resources::Resources;
use self::switched_on::SwitchedOn;
use super::hand_edits::Digests;
use super::options::Options;
use super::pod::ContainerList;
use super::pod_template::InputTemplate;
use super::record::{Injection, Record};
use super::storage::{PodVolume, Storage};
use super::workload::Workload;
use super::{codes, pod, warnings};
use crate::{Cursor, Draft, Outcome, Package, Problem, Record as _};

pub struct SidecarPlan<'a> {
    /// What to add and remove.
    pub injection: Injection,
    pub list: ContainerList,
    pub pins_numa: bool,
    pub sidecar_resources: Resources<'a>,
    pub prefetch_resources: Resources<'a>,
    /// The sidecar's.
    pub mounts: Vec<Mount<'a>>,
    /// The volumes that the prefetch container mounts.
    pub prefetched: Vec<&'a str>,
}

pub struct Planner<'a, 'o> {
    pub package: &'a Package<'a>,
    storage: Storage<'a>,
    credentials: Credentials<'a>,
    pub options: &'a Options,
    pub outcome: &'a Outcome<'o>,
    pub digests: Digests,
}

impl<'a, 'o> Planner<'a, 'o> {
    pub fn new(package: &'a Package<'a>, options: &'a Options, outcome: &'a Outcome<'o>) -> Self {
        Self {
            package,
            storage: Storage::new(package),
            credentials: Credentials::new(package),
            options,
            outcome,
            digests: Digests::default(),
        }
    }

    /// The warning that a template which is still switched on keeps its last render, since what that depended on may
    /// only be out of sight.
    pub fn reason_to_keep(&self, workload: &Workload, template: &InputTemplate<'a>) -> Option<Problem> {
        if !workload.makes_pods || template.annotations.switch() != Ok(true) {
            return None;
        }
        let volumes = match self.storage.decided_volumes_of(template) {
            Ok(volumes) => volumes,
            Err(unstated_namespace) => return Some(unstated_namespace),
        };
        if self.package.is_whole() {
            return None;
        }
        let unseen = volumes.iter().find_map(PodVolume::unseen).or_else(|| self.credentials.unseen(template))?;
        let warning = template.resource.cause_is_unseen(Record::ANNOTATION, &unseen.to_string());
        Some(warning.about_missing(unseen.kind, unseen.namespace, unseen.name))
    }

    /// `None` leaves the template as it is in `draft`, which has given back what the last render added.
    pub fn plan(&self, workload: &Workload, template: &InputTemplate<'a>, draft: &Draft) -> Option<SidecarPlan<'a>> {
        let Self { options, outcome, .. } = *self;
        if !workload.makes_pods {
            return None;
        }
        if outcome.report_any(template.annotations.unquoted()) {
            return None;
        }
        for warning in template.annotations.misspelled() {
            outcome.report(warning);
        }
        let is_on = outcome.ok(template.annotations.switch())?;
        let (spec, volumes) = (draft.at(template.spec.path()), self.storage.volumes_of(template));
        if !is_on {
            if !workload.is_switch_misplaced
                && let Some(warning) = warnings::unserved_bucket(&volumes, &spec)
            {
                outcome.report(warning);
            }
            return None;
        }
        if outcome.report_any(template.wrong_types()) {
            return None;
        }
        if pod::is_injected(&spec) {
            for warning in warnings::about_own_sidecar(template, &volumes) {
                outcome.report(warning);
            }
            return None;
        }
        let volumes = outcome.ok(self.storage.decided_volumes_of(template))?;
        let recorded = workload.record.templates.get(&template.key).and_then(|recorded| recorded.federation.as_ref());
        let federation = self.credentials.of(template, recorded);
        SwitchedOn { template, spec, volumes, package: self.package, options, outcome }.plan(federation)
    }
}

/// The webhook skips a pod that has a sidecar, so one that needs more than a render can give must get none.
fn left_to_webhook(place: &Cursor, reason: &str, fix: Option<&str>) -> Problem {
    let fix = fix.map(|fix| format!("{fix}, or ")).unwrap_or_default();
    let message = format!(
        "{reason}, so the sidecar is left to the webhook; \
         {fix}keep the webhook running, and accept this warning with preadmit.dev/accept"
    );
    place.warning(codes::LEFT_TO_WEBHOOK, message)
}

//! Works out the Pod that the API server would make from each template, and says why it would be refused.

mod classes;
pub mod codes;
mod consumer;
mod copies;
mod limits;
mod namespaces;
mod options;
mod pod_security;
mod quotas;
mod workload;

use crate::codes::Code;
use crate::kubernetes::Kinds;
use crate::{Function, Outcome, Package};

use self::classes::Classes;
use self::namespaces::Namespaces;
use self::options::Options;
use self::quotas::Ledger;
use self::workload::Workload;

pub struct CheckPodAdmission;

impl Function for CheckPodAdmission {
    const NAME: &'static str = "check-pod-admission";
    const ABOUT: &'static str =
        "Reports the pods that LimitRanges, ResourceQuotas, Pod Security or their classes would refuse.";
    const EXAMPLE: &'static str = "check-pod-admission kubernetesVersion=1.34 < manifests.yaml";
    const CODES: &'static [Code] = codes::ALL;

    type Options = Options;

    fn run(options: Options, package: &Package, outcome: &Outcome) {
        let kinds = Kinds::of(package);
        let classes = Classes::of(package);
        let mut namespaces = Namespaces::read(package, package.kubernetes_version(), outcome);
        let mut ledger = Ledger::new(package, &classes);

        for resource in package.resources() {
            for workload in Workload::all_in(resource, &kinds, options.refusals.into(), outcome) {
                let rules = namespaces.rules_of(resource.namespace());
                pod_security::check(&workload, &rules.pod_security);
                classes.check(&workload);

                let demand = rules.demand_of(&workload);
                limits::check(&workload, &demand, &rules.limits);
                ledger.charge(&workload, &demand, &rules.quotas);
            }
        }
        ledger.report_totals_and_room(outcome);
    }
}

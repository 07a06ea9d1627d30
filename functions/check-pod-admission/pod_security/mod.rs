//! Pod Security admission: holds a pod to the checks of its namespace's levels.

mod checks;
mod inspection;
mod policy;

use crate::wording::listed;
use crate::{Cursor, Problem};

use self::checks::{CHECKS, Check, Spared};
use self::inspection::{Fault, Inspection};
pub use self::policy::Policies;
use self::policy::Policy;
use super::codes::{POD_SECURITY, POD_SECURITY_WARN};
use super::workload::Workload;

/// A check that a pod fails.
struct Failure<'a> {
    check: &'static Check,
    /// The first field at fault.
    field: Cursor<'a>,
    message: String,
}

pub fn check(workload: &Workload, policies: &Policies) {
    let mut refused = Vec::new();
    for Failure { check, field, message } in failures(workload, policies.enforce, "enforces") {
        workload.refuse(&field, POD_SECURITY, message);
        refused.push(check.subject());
    }
    for Failure { check, field, message } in failures(workload, policies.warn, "warns at") {
        if !refused.contains(&check.subject()) {
            workload.outcome.report(field.warning(POD_SECURITY_WARN, message));
        }
    }
}

fn failures<'a>(workload: &Workload<'a, '_>, policy: Option<Policy>, verb: &str) -> Vec<Failure<'a>> {
    let outcome = workload.outcome;
    let (Some(policy), Some(template)) = (policy, &workload.template) else { return Vec::new() };
    let Some(pod) = outcome.ok(Inspection::of(workload, template, policy.version)) else { return Vec::new() };
    let mut failures = Vec::new();
    for check in outcome.ok(checks_for(&pod.spec, policy)).unwrap_or_default() {
        let mut faults: Vec<Fault> = Vec::new();
        outcome.ok((check.find)(&pod, &mut faults));
        if let Some(first) = faults.first() {
            let (name, faults, fix) = (check.name, listed(&faults, ", "), check.fix);
            let message = format!("the namespace {verb} {policy}, and its check {name} fails: {faults}; {fix}");
            failures.push(Failure { check, field: first.field.clone(), message });
        }
    }
    failures
}

fn checks_for(spec: &Cursor, policy: Policy) -> Result<Vec<&'static Check>, Problem> {
    let mut checks: Vec<&Check> = Vec::new();
    for check in CHECKS.iter().filter(|check| check.level <= policy.level && check.since <= policy.version) {
        let is_spared = match check.spared {
            Spared::Windows if policy.version.is_at_least(25) => spec.at(["os", "name"]).string()? == Some("windows"),
            Spared::UserNamespaces if policy.version.is_at_least(35) => {
                spec.get("hostUsers").parse::<Option<bool>>()? == Some(false)
            }
            _ => false,
        };
        if !is_spared {
            checks.retain(|earlier| earlier.subject() != check.subject());
            checks.push(check);
        }
    }
    Ok(checks)
}

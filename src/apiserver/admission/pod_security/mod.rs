//! Pod Security admission: holds a pod to the checks of its namespace's levels.

mod checks;
mod configuration;
mod inspection;
mod policy;

use self::checks::{CHECKS, Check, Spared};
use self::inspection::{Inspection, Violation};
use self::policy::{Level, Mode};
use super::review::Review;
use crate::apiserver::User;
use crate::apiserver::codes::{POD_SECURITY, POD_SECURITY_WARN};
use crate::resource::{Cursor, Problem};
use crate::wording::listed;

pub use self::configuration::Configuration;
pub use self::policy::Policies;

/// A check that a pod fails.
struct FailedCheck<'a> {
    check: &'static Check,
    /// The first field that violates it.
    field: Cursor<'a>,
    message: String,
}

pub fn check(review: &Review, policies: &Policies) {
    if policies.is_empty() || is_exempt(review, &policies.configuration) {
        return;
    }
    let mut refused = Vec::new();
    for FailedCheck { check, field, message } in failed_checks(review, policies.enforce, "enforces") {
        match doubt(review, policies) {
            Some(doubt) => review.report(field.warning(POD_SECURITY, format!("unless {doubt}, {message}"))),
            None => review.refuse(&field, POD_SECURITY, message),
        }
        refused.push(check.subject());
    }
    for FailedCheck { check, field, message } in failed_checks(review, policies.warn, "warns at") {
        if !refused.contains(&check.subject()) {
            review.report(field.warning(POD_SECURITY_WARN, message));
        }
    }
}

fn is_exempt(review: &Review, configuration: &Configuration) -> bool {
    let runtime_class = review.object.get("spec").str_at("runtimeClassName");
    let is_sender = |user: &&str| review.request.user.name().as_deref() == Some(user);
    runtime_class.is_some_and(|class| configuration.exempt_runtime_classes.contains(&class))
        || configuration.exempt_users.iter().any(is_sender)
}

/// What may spare the pod, and is not in view.
fn doubt(review: &Review, policies: &Policies) -> Option<&'static str> {
    let is_no_controller = |user: &&str| !user.starts_with("system:serviceaccount:kube-system:");
    if !policies.are_certain {
        Some("its Namespace, which is not in view, overrides the cluster's default")
    } else if review.request.user == User::Applier && policies.configuration.exempt_users.iter().any(is_no_controller) {
        Some("an exempt user applies the Pod")
    } else {
        None
    }
}

fn failed_checks<'r>(review: &Review<'_, 'r>, mode: Mode, verb: &str) -> Vec<FailedCheck<'r>> {
    let mut failed = Vec::new();
    if mode.level == Level::Privileged {
        return failed;
    }
    let Some(pod) = review.ok(Inspection::of(&review.object, mode.version)) else { return failed };
    for check in review.ok(checks_for(&pod.spec, mode)).unwrap_or_default() {
        let mut violations: Vec<Violation> = Vec::new();
        review.ok((check.find)(&pod, &mut violations));
        if let Some(first) = violations.first() {
            let (name, violations, fix) = (check.name, listed(&violations, ", "), check.fix);
            let message = format!("the namespace {verb} {mode}, and its check {name} fails: {violations}; {fix}");
            failed.push(FailedCheck { check, field: first.field.clone(), message });
        }
    }
    failed
}

fn checks_for(spec: &Cursor, mode: Mode) -> Result<Vec<&'static Check>, Problem> {
    let mut checks: Vec<&Check> = Vec::new();
    for check in CHECKS.iter().filter(|check| check.level <= mode.level && check.since <= mode.version) {
        let is_spared = match check.spared {
            Spared::Windows if mode.version.is_at_least(25) => spec.at(["os", "name"]).string()? == Some("windows"),
            Spared::UserNamespaces if mode.version.is_at_least(35) => {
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

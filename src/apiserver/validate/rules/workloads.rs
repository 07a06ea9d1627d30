//! Deployments, ReplicaSets, DaemonSets, StatefulSets and ReplicationControllers, and their disruption budgets.

use super::{claims, pod, selectors};
use crate::apiserver::validate::{Field, metadata};
use crate::kubernetes::NameRule;

const ANY_PERCENT: i64 = i64::MAX;

/// The names of its pods start with it, and a host name is one DNS label.
pub fn warn_of_name(name: Field) {
    if name.text().is_some_and(|name| name.len() > 63 || name.contains('.')) {
        name.warn("becomes part of a host name, where it may be cut or misread; write up to 63 characters and no dot");
    }
}

pub fn check_replica_set(spec: Field) {
    check_common(spec, None);
}

fn check_common<'a>(spec: Field<'a>, claims: Option<Field<'a>>) {
    check_long_running(spec.require(), claims);
    if spec.get("template").exists() {
        selectors::check_selects_template(spec.get("selector"), spec.at(&["template", "metadata", "labels"]));
    }
}

fn check_long_running<'a>(spec: Field<'a>, claims: Option<Field<'a>>) {
    spec.get("replicas").check_at_least(0);
    spec.get("minReadySeconds").check_at_least(0);
    let template = spec.get("template").require();
    pod::check_template(template, claims);
    let pod = template.get("spec");
    pod.get("restartPolicy").check_text(|policy| policy == "Always", "Always, or use a Job for pods that finish");
    pod.get("activeDeadlineSeconds").forbid("in a workload whose pods keep running");
}

pub fn check_replication_controller(spec: Field) {
    check_long_running(spec.require(), None);
    if !spec.get("template").exists() {
        return;
    }
    let (selector, labels) = (spec.get("selector"), spec.at(&["template", "metadata", "labels"]));
    if selector.is_empty() && labels.is_empty() {
        selector.missing("label the pod template, and select those labels");
    }
    metadata::check_labels(selector);
    selectors::check_map_selects(selector, labels);
}

pub fn check_deployment(spec: Field) {
    check_common(spec, None);
    spec.get("revisionHistoryLimit").check_at_least(0);

    let (deadline, ready) = (spec.get("progressDeadlineSeconds"), spec.get("minReadySeconds"));
    if let (Some(deadline_seconds), Some(ready_seconds)) = (deadline.integer_or(600), ready.integer_or(0))
        && deadline_seconds <= ready_seconds
    {
        if deadline.exists() {
            deadline.expected(format_args!("more than `minReadySeconds`, which is {ready_seconds}"));
        } else {
            ready.expected("less than `progressDeadlineSeconds`, which is 600 by default");
        }
    }

    let strategy = spec.get("strategy");
    let rolling = strategy.get("rollingUpdate");
    if strategy.get("type").text() == Some("Recreate") {
        return rolling.forbid("when `type` is Recreate");
    }
    let unavailable = rolling.get("maxUnavailable");
    let surge = rolling.get("maxSurge").check_count_or_percentage(ANY_PERCENT);
    if unavailable.check_count_or_percentage(100) == Some(0) && surge == Some(0) {
        unavailable.invalid("and `maxSurge` are both 0, so no pod could be replaced; raise one of them");
    }
}

pub fn check_daemon_set(spec: Field) {
    check_common(spec, None);
    spec.get("revisionHistoryLimit").check_at_least(0);

    let strategy = spec.get("updateStrategy");
    if strategy.get("type").text_or("RollingUpdate") != Some("RollingUpdate") {
        return;
    }
    let rolling = strategy.get("rollingUpdate");
    let (unavailable, surge) = (rolling.get("maxUnavailable"), rolling.get("maxSurge"));
    let number =
        |field: Field, default| if field.is_absent() { Some(default) } else { field.check_count_or_percentage(100) };
    match (number(unavailable, 1), number(surge, 0)) {
        (Some(0), Some(0)) => unavailable.invalid("and `maxSurge` are both 0, so no pod could be replaced; raise one"),
        (Some(1..), Some(1..)) => surge.invalid("needs `maxUnavailable: 0` in a DaemonSet; write that, or remove it"),
        _ => {}
    }
}

pub fn check_stateful_set(spec: Field) {
    let claims = spec.get("volumeClaimTemplates");
    for claim in claims.items() {
        claim.at(&["metadata", "name"]).require_name(NameRule::Label);
        claims::check_spec(claim.get("spec"));
    }
    check_common(spec, Some(claims));
    spec.get("serviceName").check_name(NameRule::Label);
    spec.at(&["ordinals", "start"]).check_at_least(0);
    for key in ["whenDeleted", "whenScaled"] {
        spec.at(&["persistentVolumeClaimRetentionPolicy", key]).check_one_of(&["Retain", "Delete"]);
    }

    let strategy = spec.get("updateStrategy");
    let rolling = strategy.get("rollingUpdate");
    let types = ["RollingUpdate", "OnDelete", "Recreate"];
    strategy.get("type").check_one_of(if spec.version().is_at_least(37) { &types } else { &types[..2] });
    if let Some(kind @ ("OnDelete" | "Recreate")) = strategy.get("type").text() {
        rolling.forbid(format_args!("when `type` is {kind}"));
    } else {
        rolling.get("partition").check_at_least(0);
    }
}

pub fn check_disruption_budget(spec: Field) {
    spec.get("minAvailable").check_count_or_percentage(100);
    spec.get("maxUnavailable").check_count_or_percentage(100);
    spec.check_at_most_one(&["minAvailable", "maxUnavailable"]);
    selectors::check_label_selector(spec.get("selector"));
}

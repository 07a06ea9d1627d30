//! HorizontalPodAutoscalers, in both versions.

use super::pod;
use crate::apiserver::validate::Field;
use crate::kubernetes::NameRule;

/// Each type of metric, the key of its source, and the keys of a target that it can have.
const SOURCES: [(&str, &str, &[&str]); 5] = [
    ("Resource", "resource", &["averageUtilization", "averageValue"]),
    ("ContainerResource", "containerResource", &["averageUtilization", "averageValue"]),
    ("Pods", "pods", &["averageValue"]),
    ("Object", "object", &["value", "averageValue"]),
    ("External", "external", &["value", "averageValue"]),
];

pub fn check(spec: Field) {
    let (least, most, metrics) = (spec.require().get("minReplicas"), spec.get("maxReplicas"), spec.get("metrics"));
    // With a feature gate, an autoscaler that does not need pods to measure may scale to zero.
    let needs_no_pods =
        |metric: Field| !matches!(metric.get("type").text(), Some("Resource" | "ContainerResource" | "Pods"));
    least.check_at_least(if metrics.is_unknown() || metrics.items().any(needs_no_pods) { 0 } else { 1 });
    most.check_at_least(1);
    if let (Some(least), Some(most_count)) = (least.integer(), most.integer())
        && most_count < least
    {
        most.expected(format_args!("at least `minReplicas`, which is {least}"));
    }
    spec.get("targetCPUUtilizationPercentage").check_at_least(1);

    let target = spec.get("scaleTargetRef");
    check_reference(target);
    if spec.version().is_at_least(34) && target.get("kind").text().is_some_and(|kind| kind != "ReplicationController") {
        let has_group = |text: &str| text.matches('/').count() == 1 && !text.starts_with('/');
        target.get("apiVersion").require_text(has_group, "the workload's group and version, such as apps/v1");
    }
    metrics.items().for_each(check_metric);
    for direction in ["scaleUp", "scaleDown"] {
        check_scaling(spec.at(&["behavior", direction]));
    }
}

fn check_reference(reference: Field) {
    reference.get("kind").check_name(NameRule::PathSegment);
    reference.get("name").check_name(NameRule::PathSegment);
}

fn check_metric(metric: Field) {
    let kind = metric.get("type");
    kind.check_one_of(&SOURCES.map(|(name, ..)| name));
    let Some(&(name, key, targets)) = SOURCES.iter().find(|(name, ..)| kind.text() == Some(name)) else { return };
    let source = metric.get(key);
    let other = SOURCES.iter().find(|(_, other, _)| *other != key && metric.get(other).exists());
    match other {
        Some((other_name, ..)) if source.is_absent() => {
            return kind.expected(format_args!("{other_name}, as its source is"));
        }
        Some((_, other, _)) => metric.get(other).forbid(format_args!("when `type` is {name}")),
        None => _ = source.require(),
    }

    source.at(&["metric", "name"]).check_name(NameRule::PathSegment);
    check_reference(source.get("describedObject"));
    source.get("container").check_name(NameRule::Label);
    if name == "ContainerResource" {
        source.get("name").check_text(pod::is_container_resource, "a container's resource, such as cpu or memory");
    }
    let target = source.get("target");
    target.get("type").check_one_of(&["Utilization", "Value", "AverageValue"]);
    target.get("value").check_positive();
    target.get("averageValue").check_positive();
    target.get("averageUtilization").check_at_least(1);
    if name != "Object" {
        target.require_exactly_one(targets);
    } else if targets.iter().all(|key| target.get(key).is_absent()) {
        target.lacks_one_of(targets);
    }
}

fn check_scaling(rules: Field) {
    rules.get("stabilizationWindowSeconds").check_between(0, 3600);
    rules.get("selectPolicy").check_written_one_of(&["Max", "Min", "Disabled"]);
    let policies = rules.get("policies");
    if policies.exists() {
        policies.require();
    }
    for policy in policies.items() {
        policy.get("type").check_one_of(&["Pods", "Percent"]);
        policy.get("value").check_at_least(1);
        policy.get("periodSeconds").check_between(1, 1800);
    }
    if rules.version().is_at_least(35) {
        rules.get("tolerance").check_not_negative();
    }
}

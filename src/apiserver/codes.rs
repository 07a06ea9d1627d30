//! The codes of what the server's own admission finds.

use crate::codes::codes;

codes! {
    GETS_DEFAULTS = "gets-defaults" {
        severity: "info",
        summary: "A container gets a request or limit from a LimitRange.",
        fix: "If that does not suit it, write its own.",
    }
    AMBIGUOUS_DEFAULT = "ambiguous-default" {
        severity: "warning",
        summary: "Two LimitRanges give a container different defaults, so its pod's sizes go unchecked.",
        fix: "Write its own value, or keep one default.",
    }
    DEFAULT_CONFLICT = "default-conflict" {
        severity: "refusal",
        summary: "With the defaults, a request is above its limit, or the containers need more than the pod has.",
        fix: "Write the request or limit that the message names.",
    }
    OUT_OF_RANGE = "out-of-range" {
        severity: "refusal",
        summary: "A container, pod or claim breaks a LimitRange's `min`, `max` or `maxLimitRequestRatio`.",
        fix: "Bring the value within the bound.",
    }
    CLASS_CONFLICT = "class-conflict" {
        severity: "refusal",
        summary: "`priority`, `preemptionPolicy`, `overhead` or `nodeSelector` contradicts the pod's class.",
        fix: "Remove it from the pod; the class supplies it.",
    }
    QUOTA_NEEDS_VALUE = "quota-needs-value" {
        severity: "refusal",
        summary: "A quota counts CPU or memory, and a container does not state it.",
        fix: "Write it, or give the namespace a LimitRange with a default.",
    }
    EXCEEDS_QUOTA = "exceeds-quota" {
        severity: "refusal",
        summary: "One object alone needs more than a quota allows.",
        fix: "Ask for less, or raise the quota.",
    }
    POD_SECURITY = "pod-security" {
        severity: "refusal",
        summary: "The pod fails a check of the level that its Namespace enforces.",
        fix: "Change the field that the message names.",
    }
    POD_SECURITY_WARN = "pod-security-warn" {
        severity: "warning",
        summary: "The pod fails a check of the level that its Namespace warns at.",
        fix: "Change the field that the message names.",
    }
    FORBIDDEN_BY_TENANT = "forbidden-by-tenant" {
        severity: "refusal",
        summary: "A Capsule Tenant does not allow a class or an image's registry.",
        fix: "Use one that the message lists.",
    }
    INVALID_DERIVED_NAME = "invalid-derived-name" {
        severity: "refusal",
        summary: "The server accepts a StatefulSet or CronJob, but not a name or label that its controller derives.",
        fix: "Shorten or correct the name.",
    }
    INVALID_LABEL = "invalid-label" {
        severity: "error",
        summary: "A Namespace's Pod Security label is no level or version.",
        fix: "Write a level such as `baseline`, or a version such as `v1.34`.",
        reported_on_context: true,
    }
    OVER_QUOTA = "over-quota" {
        severity: "warning",
        summary: "Each object fits a quota, but not all of them together.",
        fix: "Run fewer or smaller pods, or raise the quota.",
    }
    NO_ROOM_TO_SCALE = "no-room-to-scale" {
        severity: "warning",
        summary: "A quota would stop a workload short of its autoscaler's maximum.",
        fix: "Lower the maximum, or raise the quota.",
    }
    NO_ROOM_TO_ROLL = "no-room-to-roll" {
        severity: "warning",
        summary: "A Deployment's rollout must add a pod before it removes one, and a quota has no room for it.",
        fix: "Set `maxUnavailable` to 1, or raise the quota.",
    }
    NO_ROOM_TO_RUN = "no-room-to-run" {
        severity: "warning",
        summary: "A quota has no room for the pod of a Job or CronJob.",
        fix: "Ask for less, or raise the quota.",
    }
    CONFLICTING_COPIES = "conflicting-copies" {
        severity: "error",
        summary: "Copies of a Namespace, LimitRange, quota, class or Tenant differ.",
        fix: "Make them agree, or keep one.",
        reported_on_context: true,
    }
}

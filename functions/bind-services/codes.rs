//! The function's result codes.

use crate::codes::codes;

codes! {
    UNSUPPORTED_VERSION = "unsupported-version" {
        severity: "error",
        summary: "A binding or mapping has an unknown version.",
        fix: "Write `v1`.",
        reported_on_context: true,
    }
    INVALID_BINDING = "invalid-binding" {
        severity: "error",
        summary: "A required field is empty or malformed, or the workload has both or neither of `name` and `selector`.",
        fix: "Correct the field that the message names.",
        reported_on_context: true,
    }
    INVALID_MAPPING = "invalid-mapping" {
        severity: "error",
        summary: "A mapping's version or path is invalid, or it has over 1,000 entries.",
        fix: "Give each version one entry, with the paths that the message lists.",
        reported_on_context: true,
    }
    DUPLICATE_BINDING = "duplicate-binding" {
        severity: "error",
        summary: "Two bindings have one name or `uid`.",
        fix: "Rename or remove one.",
    }
    MISSING_WORKLOAD = "missing-workload" {
        severity: "error",
        summary: "No workload has that name.",
        fix: "Correct it, or add the workload as the message says.",
    }
    AMBIGUOUS_NAME = "ambiguous-name" {
        severity: "error",
        summary: "Several workloads, services or mappings of that name differ.",
        fix: "Keep one.",
    }
    MISSING_SECRET = "missing-secret" {
        severity: "error",
        summary: "Nothing names the service's Secret.",
        fix: "Set the service's `status.binding.name`.",
    }
    NO_CONTAINERS = "no-containers" {
        severity: "error",
        summary: "The workload has no container where its mapping looks.",
        fix: "Add a ClusterWorkloadResourceMapping.",
    }
    UNREADABLE_STASH = "unreadable-stash" {
        severity: "error",
        summary: "A `projector.servicebinding.io/mapping-` annotation is damaged.",
        fix: "Restore it from git, or delete it to undo with today's mapping.",
    }
    INVALID_ROOT = "invalid-root" {
        severity: "error",
        summary: "`SERVICE_BINDING_ROOT` is not a literal, absolute path.",
        fix: "Correct or remove it.",
        reported_on_context: true,
    }
    MOUNT_CLASH = "mount-clash" {
        severity: "error",
        summary: "A container would have one mount path twice.",
        fix: "Change the binding's `spec.name`.",
    }
    ENV_CLASH = "env-clash" {
        severity: "error",
        summary: "A container would have one env name twice.",
        fix: "Rename it in the binding's `spec.env`, or remove yours.",
    }
    VOLUME_IN_USE = "volume-in-use" {
        severity: "error",
        summary: "Your mount needs a volume that must go.",
        fix: "Remove the mount.",
    }
    UNKNOWN_FIELD = "unknown-field" {
        severity: "warning",
        summary: "A binding has an unknown field.",
        fix: "Correct or remove it.",
    }
    LEFTOVER_ENV = "leftover-env" {
        severity: "warning",
        summary: "A binding may have added this env entry. It stays.",
        fix: "Delete it, or accept this if you wrote it.",
    }
    NOTHING_SELECTED = "nothing-selected" {
        severity: "warning",
        summary: "The selector matches nothing.",
        fix: "Match the workload's labels, not its pods'.",
    }
    NO_CONTAINER_BOUND = "no-container-bound" {
        severity: "warning",
        summary: "No listed container exists.",
        fix: "Correct `spec.workload.containers`.",
    }
}

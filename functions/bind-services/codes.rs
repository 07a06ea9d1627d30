//! The function's result codes.

use crate::codes::codes;

codes! {
    UNSUPPORTED_VERSION = "unsupported-version" {
        severity: "error",
        summary: "A binding or mapping has a version that does not exist.",
        mend: "Write `v1`, `v1beta1` or `v1alpha3`.",
    }
    INVALID_BINDING = "invalid-binding" {
        severity: "error",
        summary: "A required field is empty, the workload has both or neither of `name` and `selector`, or the uid or folder name is malformed.",
        mend: "Correct the field that the message names.",
    }
    INVALID_MAPPING = "invalid-mapping" {
        severity: "error",
        summary: "An entry's `version` is empty or repeated, a path is not supported, or there are more than 1,000 entries.",
        mend: "Give each version one entry, and use the paths that the message lists.",
    }
    DUPLICATE_BINDING = "duplicate-binding" {
        severity: "error",
        summary: "Two bindings have one id.",
        mend: "Rename or remove one, or correct its `uid`.",
    }
    MISSING_WORKLOAD = "missing-workload" {
        severity: "error",
        summary: "`spec.workload.name` finds nothing.",
        mend: "Correct the reference, or add a local-config stub of the workload.",
    }
    AMBIGUOUS_NAME = "ambiguous-name" {
        severity: "error",
        summary: "The name of a workload, service or mapping finds several that differ.",
        mend: "Keep one, or use a name that only one has.",
    }
    MISSING_SECRET = "missing-secret" {
        severity: "error",
        summary: "Nothing says what the service's Secret is called.",
        mend: "Set `status.binding.name` on the service or a stub of it, or bind the Secret itself.",
    }
    NO_CONTAINERS = "no-containers" {
        severity: "error",
        summary: "The workload's mapping finds no container.",
        mend: "Add a ClusterWorkloadResourceMapping that says where they are.",
    }
    UNREADABLE_STASH = "unreadable-stash" {
        severity: "error",
        summary: "A projection must be undone, but its `projector.servicebinding.io/mapping-` annotation is damaged.",
        mend: "Restore it from git, or delete it to undo with today's mapping.",
    }
    INVALID_ROOT = "invalid-root" {
        severity: "error",
        summary: "A bound container's `SERVICE_BINDING_ROOT` is empty, relative, or comes from `valueFrom`.",
        mend: "Give it an absolute path, or remove it.",
    }
    MOUNT_CLASH = "mount-clash" {
        severity: "error",
        summary: "A container would have one mount path twice.",
        mend: "Change the binding's `spec.name`, or remove the other mount.",
    }
    ENV_CLASH = "env-clash" {
        severity: "error",
        summary: "A container would have one env name twice.",
        mend: "Change the name in the binding's `spec.env`, or remove the other entry.",
    }
    VOLUME_IN_USE = "volume-in-use" {
        severity: "error",
        summary: "A projection must go, but a mount that you wrote still needs its volume.",
        mend: "Remove the mount, or point it at a volume of your own.",
    }
    LEFTOVER_ENV = "leftover-env" {
        severity: "warning",
        summary: "An env entry reads a bound Secret, and after an edit or a merge nothing shows whose it is. It stays.",
        mend: "Delete it if the binding added it. It is yours after this render; under `strict`, accept the warning once.",
    }
    NOTHING_SELECTED = "nothing-selected" {
        severity: "warning",
        summary: "The selector matches no workload.",
        mend: "Match the workload's own labels, not its pod template's.",
    }
    NO_CONTAINER_BOUND = "no-container-bound" {
        severity: "warning",
        summary: "`spec.workload.containers` names none of a workload's containers. The volume is still added.",
        mend: "List a container that it has, or remove the list.",
    }
    LOCAL_CONFIG_IN_STREAM = "local-config-in-stream" {
        severity: "warning",
        summary: "A marked binding stays in plain manifests, where kubectl and Helm would apply it.",
        mend: "Pass `dropLocal=true`, or `dropLocal=false` if a later step drops it.",
    }
}

//! The function's result codes.

use crate::codes::codes;

codes! {
    UNQUOTED_ANNOTATION = "unquoted-annotation" {
        severity: "error",
        summary: "A `gke-gcsfuse/` value is not a string.",
        mend: "Put it in quotes.",
    }
    INVALID_ANNOTATION = "invalid-annotation" {
        severity: "error",
        summary: "`gke-gcsfuse/volumes` is not a boolean.",
        mend: "Write `\"true\"` or `\"false\"`.",
    }
    INVALID_QUANTITY = "invalid-quantity" {
        severity: "error",
        summary: "A request or limit is negative, or not a quantity.",
        mend: "Write one such as `500m` or `1Gi`.",
    }
    REQUEST_ABOVE_LIMIT = "request-above-limit" {
        severity: "error",
        summary: "A request exceeds its limit.",
        mend: "Lower the request, or raise the limit.",
    }
    INVALID_IMAGE = "invalid-image" {
        severity: "error",
        summary: "A container that only gives an image has none, or a malformed one.",
        mend: "Correct the image, or remove the container.",
    }
    INVALID_MOUNT = "invalid-mount" {
        severity: "error",
        summary: "An additional mount is malformed, names a volume that the pod lacks, or repeats a path.",
        mend: "Write `VOLUME:/PATH`, with a volume of the pod and a free path.",
    }
    INVALID_TMP_VOLUME = "invalid-tmp-volume" {
        severity: "error",
        summary: "`gke-gcsfuse-tmp` is not an `emptyDir`.",
        mend: "Make it one, or remove it.",
    }
    INVALID_CREDENTIALS = "invalid-credentials" {
        severity: "error",
        summary: "The credentials' ConfigMap does not hold exactly one JSON object, or its token file cannot be mounted in this pod.",
        mend: "Store one credential configuration in it. With `hostNetwork`, use an executable source.",
    }
    CONFLICTING_COPIES = "conflicting-copies" {
        severity: "error",
        summary: "Copies of a resource that the pod uses disagree.",
        mend: "Make them agree, or keep one.",
    }
    MISSING_ANNOTATION = "missing-annotation" {
        severity: "warning",
        summary: "A template has a bucket volume, and neither the annotation nor a sidecar.",
        mend: "Annotate the template with `gke-gcsfuse/volumes: \"true\"`.",
    }
    MISPLACED_ANNOTATION = "misplaced-annotation" {
        severity: "warning",
        summary: "An annotation is on the workload or its `jobTemplate`.",
        mend: "Move it to the pod template.",
    }
    UNKNOWN_ANNOTATION = "unknown-annotation" {
        severity: "warning",
        summary: "A key is misspelt.",
        mend: "Use the key that the message gives.",
    }
    IGNORED_ANNOTATION = "ignored-annotation" {
        severity: "warning",
        summary: "`enable-native-sidecar` is not a boolean, or is true while `nativeSidecar` is false.",
        mend: "Correct the annotation or the option.",
    }
    IGNORED_ATTRIBUTE = "ignored-attribute" {
        severity: "warning",
        summary: "`gcsfuseMetadataPrefetchOnMount` is not a boolean.",
        mend: "Write `\"true\"` or `\"false\"`, in quotes.",
    }
    MISSING_PROJECT = "missing-project" {
        severity: "warning",
        summary: "A `hostNetwork` pod needs the cluster's project, and gets no sidecar.",
        mend: "Set the option `projectID`.",
    }
    LEFT_TO_WEBHOOK = "left-to-webhook" {
        severity: "warning",
        summary: "The pod needs something that only the webhook can do, and gets no sidecar.",
        mend: "Keep the webhook running, and accept the warning.",
    }
    LATE_SIDECAR = "late-sidecar" {
        severity: "warning",
        summary: "An init container mounts a bucket before the sidecar starts, and would wait for ever.",
        mend: "Use a native sidecar, and put the init container after it.",
    }
    REFUSED_SIDECAR = "refused-sidecar" {
        severity: "warning",
        summary: "Your own sidecar is an init container that the driver's admission policy refuses.",
        mend: "Give it `restartPolicy: Always` and the variable `NATIVE_SIDECAR=TRUE`.",
    }
    EDITED_SIDECAR = "edited-sidecar" {
        severity: "warning",
        summary: "An injected container no longer ran as user and group 65534, and was replaced.",
        mend: "Remove the edit, or the step that makes it.",
    }
    NOT_TAKEN_BACK = "not-taken-back" {
        severity: "warning",
        summary: "An injected container that you edited, or an injected volume that is still mounted, stays though it is no longer wanted.",
        mend: "Delete the container or the mount, or accept the warning.",
    }
    STALE_STUB = "stale-stub" {
        severity: "warning",
        summary: "A container that gave an image is back, and names a ConfigMap, Secret or volume that is not there.",
        mend: "Correct the name if it has changed, or delete the container.",
    }
}

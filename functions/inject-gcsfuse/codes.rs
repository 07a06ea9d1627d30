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
        summary: "An additional mount is malformed, or names a volume that the pod lacks.",
        mend: "Write `VOLUME:/PATH`, with a volume of the pod.",
    }
    INVALID_TMP_VOLUME = "invalid-tmp-volume" {
        severity: "error",
        summary: "`gke-gcsfuse-tmp` is not an `emptyDir`.",
        mend: "Make it one, or remove it.",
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
}

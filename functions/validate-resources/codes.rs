//! The function's result codes.

use crate::codes::codes;

codes! {
    REMOVED_API = "removed-api" {
        severity: "error",
        summary: "The cluster no longer serves this version of the kind.",
        fix: "Write the `apiVersion` that the message names, and check the fields against it.",
    }
    UNKNOWN_KIND = "unknown-kind" {
        severity: "error",
        summary: "Kubernetes, or the kind's CRD, has no such version or kind.",
        fix: "Correct `apiVersion` or `kind`, or set `kubernetesVersion`.",
    }
    UNKNOWN_FIELD = "unknown-field" {
        severity: "error, or by applier",
        summary: "The kind has no such field here, or not in this Kubernetes version.",
        fix: "Correct its spelling or indentation, or remove it.",
        supersedes_invalid_field: true,
    }
    WRONG_TYPE = "wrong-type" {
        severity: "error",
        summary: "A value has the wrong type, or is not the quantity, time or base64 that it must be.",
        fix: "Write it as the message shows. Quote strings such as `8080` and `yes`.",
        supersedes_invalid_field: true,
    }
    MISSING_FIELD = "missing-field" {
        severity: "error",
        summary: "A field that the server needs is absent or empty.",
        fix: "Add it.",
        supersedes_invalid_field: true,
    }
    INVALID_VALUE = "invalid-value" {
        severity: "error",
        summary: "A value breaks one of the server's rules, alone or beside another field.",
        fix: "Write what the message asks for.",
        supersedes_invalid_field: true,
    }
    DUPLICATE_ENTRY = "duplicate-entry" {
        severity: "error, or by applier",
        summary: "Two entries of a list have a name, port or path that must differ.",
        fix: "Change or remove one.",
    }
    IMMUTABLE_FIELD = "immutable-field" {
        severity: "error, unless the deployer recreates the object",
        summary: "Against a base revision, an update changes a field that cannot change.",
        fix: "Rename the object, let its deployer force the change, or recreate it by hand and accept the error.",
        can_be_accepted: true,
    }
    TOO_LARGE_TO_APPLY = "too-large-to-apply" {
        severity: "by applier",
        summary: "The resource is over 256 KiB, and client-side apply copies it into an annotation.",
        fix: "Apply it on the server side.",
    }
    DEPRECATED_API = "deprecated-api" {
        severity: "warning",
        summary: "A version, field, label or annotation is deprecated.",
        fix: "Write the replacement that the message names.",
    }
    SERVER_WARNING = "server-warning" {
        severity: "warning",
        summary: "The server takes a value, and warns that it is probably a mistake.",
        fix: "Write what the message asks for.",
    }
    UNPARSABLE_TEXT = "unparsable-text" {
        severity: "warning",
        summary: "A `.json`, `.yaml` or `.yml` entry of a ConfigMap or Secret does not parse.",
        fix: "Correct the line, or give the key another ending.",
    }
    NO_SCHEMA = "no-schema" {
        severity: "info",
        summary: "No CRD of a kind is in view, so only its resources' `metadata` is checked.",
        fix: "Add the CRD to the package or its context, or name a catalog folder in `schemas`.",
    }
}

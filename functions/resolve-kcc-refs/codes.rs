//! The function's result codes.

use crate::codes::codes;

codes! {
    MISSING_TARGET = "missing-target" {
        severity: "warning; error in `inline` if the field is mapped",
        summary: "The package has no such resource. The message names likely mix-ups of namespace, kind, `resourceID` and spelling.",
        mend: "Correct the name. If the target is in another package, add a stub, or use `external`.",
    }
    UNREADY_TARGET = "unready-target" {
        severity: "warning; error in `inline`",
        summary: "The target's `Ready` condition is not `True`.",
        mend: "Mend the target, or remove its stale `status`.",
    }
    UNKNOWN_VALUE = "unknown-value" {
        severity: "info in `check`, warning in `external`, error in `inline`",
        summary: "The value, or the target's project, is not known offline.",
        mend: "Readiness the part that the message names, or write `external` yourself.",
    }
    LEFT_BY_NAME = "left-by-name" {
        severity: "warning, in `external`",
        summary: "The target is in the package, but no `external` is known that the referrer's controller would take.",
        mend: "Keep the two in one cluster, or write `external` yourself.",
    }
    MALFORMED_EXTERNAL = "malformed-external" {
        severity: "warning",
        summary: "The referrer's direct controller would refuse a hand-written `external`.",
        mend: "Write the form that the message gives.",
    }
    EXTERNAL_AND_NAME = "external-and-name" {
        severity: "warning",
        summary: "`external` stands beside `name` or `namespace`, which the API server refuses.",
        mend: "Keep one or the other.",
    }
    ORPHANED = "orphaned" {
        severity: "info",
        summary: "A resource that is being deleted has lost its parent.",
        mend: "None: the controller takes it for deleted.",
    }
    REFERENCE_CYCLE = "reference-cycle" {
        severity: "error, in `check`",
        summary: "Resources that are not live wait for each other.",
        mend: "Make one of the references `external`.",
    }
    INVALID_REFERENCE = "invalid-reference" {
        severity: "error",
        summary: "A reference lacks `name`, `external`, an IAM policy's `kind` or one of the keys to choose from; or it cannot be given by `name`.",
        mend: "Write what the message asks for.",
    }
    INVALID_TARGET = "invalid-target" {
        severity: "error",
        summary: "The target is live and lacks the value, its `resourceID` is malformed, or copies of its Namespace give different projects.",
        mend: "Mend the target, or use `external`.",
    }
    AMBIGUOUS_TARGET = "ambiguous-target" {
        severity: "error",
        summary: "Copies of the target differ in `spec`, `status` or project.",
        mend: "Make them agree, or keep one.",
    }
    SEVERAL_PARENTS = "several-parents" {
        severity: "error",
        summary: "More than one of `projectRef`, `folderRef` and `organizationRef` is set.",
        mend: "Keep one.",
    }
}

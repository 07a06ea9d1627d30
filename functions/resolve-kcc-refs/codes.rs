//! The function's result codes.

use crate::codes::codes;

codes! {
    MISSING_TARGET = "missing-target" {
        severity: "warning; error if `inline` needs it",
        summary: "The package has no such resource.",
        fix: "Correct the name, add the target as the message says, or use `external`.",
    }
    UNREADY_TARGET = "unready-target" {
        severity: "warning; error in `inline`",
        summary: "The target's `Ready` condition is not `True`.",
        fix: "Fix the target, or remove its stale `status`.",
    }
    UNKNOWN_VALUE = "unknown-value" {
        severity: "info in `check`, warning in `external`, error in `inline`",
        summary: "The value, or the target's project, is not known offline.",
        fix: "State the part that the message names, or write `external` yourself.",
    }
    LEFT_BY_NAME = "left-by-name" {
        severity: "warning, in `external`",
        summary: "No `external` is known that the referrer's controller would take.",
        fix: "Keep both in one cluster, or write `external` yourself.",
    }
    MALFORMED_EXTERNAL = "malformed-external" {
        severity: "warning",
        summary: "The direct controller would refuse a hand-written `external`.",
        fix: "Write the form that the message gives.",
    }
    EXTERNAL_AND_NAME = "external-and-name" {
        severity: "warning",
        summary: "`external` stands beside `name` or `namespace`.",
        fix: "Keep one or the other.",
    }
    ORPHANED = "orphaned" {
        severity: "info",
        summary: "A resource that is being deleted has lost its parent.",
        fix: "None is needed.",
    }
    REFERENCE_CYCLE = "reference-cycle" {
        severity: "error, in `check`",
        summary: "Resources that are not ready wait for each other.",
        fix: "Make one of the references `external`.",
    }
    INVALID_REFERENCE = "invalid-reference" {
        severity: "error",
        summary: "A reference lacks a key, or cannot be given by `name`.",
        fix: "Write what the message asks for.",
        reported_on_context: true,
    }
    INVALID_TARGET = "invalid-target" {
        severity: "error",
        summary: "The target is ready but lacks the value, or has a malformed ID or conflicting projects.",
        fix: "Fix the target, or use `external`.",
        reported_on_context: true,
    }
    AMBIGUOUS_TARGET = "ambiguous-target" {
        severity: "error",
        summary: "Copies of the target differ.",
        fix: "Make them agree, or keep one.",
    }
    SEVERAL_PARENTS = "several-parents" {
        severity: "error",
        summary: "A resource sets several of `projectRef`, `folderRef` and `organizationRef`.",
        fix: "Keep one.",
    }
}

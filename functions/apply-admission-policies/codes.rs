//! The function's result codes.

use crate::codes::codes;

codes! {
    FAILED_VALIDATION = "failed-validation" {
        severity: "error with `Deny`, warning with `Warn`, info with `Audit`",
        summary: "A validation is false for the resource, or for an object that its controllers make.",
        fix: "Do what the policy's message says.",
    }
    FAILED_POLICY = "failed-policy" {
        severity: "error; for a validation, as its binding says",
        summary: "An expression or patch fails, a plugin refuses the mutated Pod, or the binding cannot look up params.",
        fix: "Correct the policy. Most often, guard a field that may be absent with `has()` or `.?`.",
    }
    MISSING_PARAM = "missing-param" {
        severity: "error",
        summary: "A binding with `parameterNotFoundAction: Deny` finds no param.",
        fix: "Add the param. If it lives elsewhere, add it as context or as a stub.",
    }
    INVALID_POLICY = "invalid-policy" {
        severity: "error",
        summary: "The server would refuse a policy or a binding, or an expression is past a limit. No policy is run.",
        fix: "Correct the field or the expression, at the place that the message gives.",
        reported_on_context: true,
    }
    CONFLICTING_COPIES = "conflicting-copies" {
        severity: "error",
        summary: "Copies of a policy, a binding or a resource that they read disagree.",
        fix: "Make them agree, or keep one.",
        reported_on_context: true,
    }
    TOO_MANY_VALUES = "too-many-values" {
        severity: "error",
        summary: "A resource that policies read holds over 200,000 values, counting those that aliases stand for.",
        fix: "Split it, or use fewer aliases.",
        reported_on_context: true,
    }
    NEEDS_CLUSTER = "needs-cluster" {
        severity: "warning",
        summary: "For some resources, a policy depends on what only the cluster knows, or a mutation needs a Secret's value.",
        fix: "Do what the message suggests, or accept the warning on the policy.",
    }
    APPLIES_AGAIN = "applies-again" {
        severity: "warning",
        summary: "The cluster would change the edited resource again, or fail on it. The edit is not written.",
        fix: "Guard the mutation with a match condition that is false once it has been made.",
    }
    DEPENDS_ON_ORDER = "depends-on-order" {
        severity: "warning",
        summary: "The result depends on the policies' order, which the server does not fix. The edit is not written.",
        fix: "Let only one set each field. If one builds on another, give it `reinvocationPolicy: IfNeeded`.",
    }
    UNWRITTEN_CHANGE = "unwritten-change" {
        severity: "warning; info for a param",
        summary: "A policy changes a Secret's data, a password, a param, or a kind, name or namespace, or makes a change that a template cannot hold. That is left to the cluster.",
        fix: "Make the change by hand, or accept the warning.",
    }
}

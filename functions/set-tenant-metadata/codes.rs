//! The function's result codes.

use crate::codes::codes;

codes! {
    MISSING_TENANT = "missing-tenant" {
        severity: "error; warning for an owner reference or context",
        summary: "The named Tenant is not in the package.",
        fix: "Correct the name, or add the Tenant as the message says.",
    }
    UNSUPPORTED_VERSION = "unsupported-version" {
        severity: "error",
        summary: "The Tenant's version is unknown.",
        fix: "Write `v1beta2`.",
        reported_on_context: true,
    }
    CONFLICTING_REPEAT = "conflicting-repeat" {
        severity: "error",
        summary: "Two Tenants or Namespaces of one name differ.",
        fix: "Keep one.",
        reported_on_context: true,
    }
    INVALID_METADATA = "invalid-metadata" {
        severity: "error",
        summary: "The Tenant sets a key or value that is reserved, or that Kubernetes or Capsule refuses.",
        fix: "Correct the Tenant.",
        reported_on_context: true,
    }
    INVALID_TEMPLATE = "invalid-template" {
        severity: "error",
        summary: "`additionalMetadataList` has an unknown placeholder.",
        fix: "Write `{{ namespace }}` or `{{ tenant.name }}`.",
        reported_on_context: true,
    }
    INVALID_REGEX = "invalid-regex" {
        severity: "error",
        summary: "A regex does not compile.",
        fix: "Write RE2, without octal escapes or Unicode scripts.",
        reported_on_context: true,
    }
    UNSUPPORTED_RULES = "unsupported-rules" {
        severity: "error",
        summary: "Over 1,000 rule entries select one Namespace.",
        fix: "Merge entries, or narrow their selectors.",
        reported_on_context: true,
    }
    BROKEN_SELECTOR = "broken-selector" {
        severity: "error; warning in a custom resource",
        summary: "A pod label would break its workload's selector.",
        fix: "Select by other labels.",
    }
    SELECTOR_NEEDS_LABEL = "selector-needs-label" {
        severity: "warning",
        summary: "The workload selects on a dropped label, which stays.",
        fix: "Remove it from the selector or the record.",
    }
    REFUSED_METADATA = "refused-metadata" {
        severity: "warning",
        summary: "A rule requires a key or refuses its value.",
        fix: "Add the key, or write another value.",
    }
    FORBIDDEN_KEY = "forbidden-key" {
        severity: "error on a Service, warning on a Namespace",
        summary: "The Tenant forbids a key.",
        fix: "Remove the key, or allow it in the Tenant.",
    }
    MISSING_NAMESPACE = "missing-namespace" {
        severity: "warning",
        summary: "The resources' Namespace is not in the package.",
        fix: "Set `tenant`, or add the Namespace as the message says.",
    }
    UNOWNED_NAMESPACE = "unowned-namespace" {
        severity: "warning",
        summary: "The default tenant skips a Namespace that names none.",
        fix: "Label it `capsule.clastix.io/tenant`.",
    }
    HIDDEN_TENANT = "hidden-tenant" {
        severity: "warning",
        summary: "kpt's selectors may hide the Tenant.",
        fix: "Select it too.",
    }
    SERVICE_LOSES_PODS = "service-loses-pods" {
        severity: "warning",
        summary: "A changed label takes pods from a Service.",
        fix: "Select by other labels.",
    }
    SELECTOR_LOSES_PODS = "selector-loses-pods" {
        severity: "warning",
        summary: "A changed label takes pods from a PodDisruptionBudget or NetworkPolicy.",
        fix: "Select by other labels.",
    }
    UNMANAGED_KEYS = "unmanaged-keys" {
        severity: "warning",
        summary: "`managedMetadataOnly` would delete a Namespace's keys.",
        fix: "Move them to the Tenant.",
    }
    MISPLACED_FIELD = "misplaced-field" {
        severity: "warning",
        summary: "A Tenant's field is unknown, and ignored.",
        fix: "Move or correct it.",
    }
    RULES_NOT_APPLIED = "rules-not-applied" {
        severity: "warning",
        summary: "Only Capsule can decide a rule.",
        fix: "Add what is missing, or accept this.",
    }
}

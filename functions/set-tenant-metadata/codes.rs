//! The function's result codes.

use crate::codes::codes;

codes! {
    MISSING_TENANT = "missing-tenant" {
        severity: "error; warning for an owner reference",
        summary: "A Namespace, or the option, names no Tenant in the package.",
        mend: "Correct the name, or add the Tenant or a stub of it.",
    }
    UNSUPPORTED_VERSION = "unsupported-version" {
        severity: "error",
        summary: "The Tenant is not `v1alpha1`, `v1beta1` or `v1beta2`.",
        mend: "Write it, or a stub of it, in one of these.",
    }
    CONFLICTING_REPEAT = "conflicting-repeat" {
        severity: "error",
        summary: "Two Tenants of one name differ in `apiVersion` or `spec`, or two Namespaces in their tenant.",
        mend: "Make them the same, or remove one.",
    }
    INVALID_METADATA = "invalid-metadata" {
        severity: "error",
        summary: "The Tenant sets a key or value that Kubernetes refuses, a rendering tool's annotation, a pattern, or `managed` beside a `*`.",
        mend: "Correct it in the Tenant.",
    }
    INVALID_TEMPLATE = "invalid-template" {
        severity: "error",
        summary: "`additionalMetadataList` holds `{{` or `}}` outside the two placeholders.",
        mend: "Write `{{ namespace }}` or `{{ tenant.name }}`.",
    }
    INVALID_REGEX = "invalid-regex" {
        severity: "error",
        summary: "A `deniedRegex`, or a rule's key or `exp`, does not compile.",
        mend: "Write it in RE2, without octal escapes and Unicode scripts.",
    }
    BROKEN_SELECTOR = "broken-selector" {
        severity: "error; warning in a custom resource",
        summary: "A pod label would take a template out of its own workload's selector.",
        mend: "Select by other labels, or change the Tenant.",
    }
    SELECTOR_NEEDS_LABEL = "selector-needs-label" {
        severity: "warning",
        summary: "No tenant sets a pod label any more, but the workload's selector needs it. It stays.",
        mend: "Take it out of the selector, or delete it from the record to make it yours.",
    }
    REFUSED_METADATA = "refused-metadata" {
        severity: "warning",
        summary: "A rule requires a key that the resource lacks, or does not allow its value.",
        mend: "Add the key, or write another value.",
    }
    FORBIDDEN_KEY = "forbidden-key" {
        severity: "error on a Service, warning on a Namespace",
        summary: "The Tenant forbids a key. Capsule refuses such a Service from anyone, and such a Namespace from the tenant's users.",
        mend: "Remove the key, or allow it in the Tenant.",
    }
    MISSING_NAMESPACE = "missing-namespace" {
        severity: "warning",
        summary: "A namespace's resources were skipped: it is not in the package, and there is no default tenant. Once for each namespace.",
        mend: "Set the option `tenant`, or add the Namespace or a stub of it.",
    }
    UNOWNED_NAMESPACE = "unowned-namespace" {
        severity: "warning",
        summary: "There is a default tenant, but this Namespace names no tenant.",
        mend: "Add the label `capsule.clastix.io/tenant`, if it is the tenant's.",
    }
    HIDDEN_TENANT = "hidden-tenant" {
        severity: "warning",
        summary: "As `missing-tenant`, but kpt's selectors may be hiding the Tenant. Its resources are left as they are.",
        mend: "Select the Tenant too.",
    }
    SERVICE_LOSES_PODS = "service-loses-pods" {
        severity: "warning",
        summary: "Setting a pod label, or taking one back, takes pods out of a Service's selector.",
        mend: "Select by other labels, or by the tenant's values.",
    }
    SELECTOR_LOSES_PODS = "selector-loses-pods" {
        severity: "warning",
        summary: "A change to the pod labels of the last render takes pods out of a PodDisruptionBudget or a NetworkPolicy.",
        mend: "Select by labels of your own.",
    }
    UNMANAGED_KEYS = "unmanaged-keys" {
        severity: "warning",
        summary: "With `managedMetadataOnly`, Capsule would delete these keys from the Namespace. They stay in the package.",
        mend: "Move them to the Tenant, or remove them.",
    }
    MISPLACED_FIELD = "misplaced-field" {
        severity: "warning",
        summary: "The Tenant has a block of another version, or an unknown key in a block or a rule. It is ignored.",
        mend: "Move it to where the message says.",
    }
    RULES_NOT_APPLIED = "rules-not-applied" {
        severity: "warning",
        summary: "Some keys of `spec.rules` are [left to Capsule](rules.md#what-the-package-cannot-decide). Once for each Tenant.",
        mend: "Add what the message says the package lacks, or accept the warning.",
    }
}

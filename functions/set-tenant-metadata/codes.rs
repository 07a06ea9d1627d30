//! The function's result codes.

use crate::codes::codes;

codes! {
    MISSING_TENANT = "missing-tenant" {
        severity: "error",
        summary: "A Namespace's label, or the option, names no Tenant in the package.",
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
        summary: "Kubernetes would refuse a key or value that the Tenant sets, or the annotation belongs to a rendering tool.",
        mend: "Correct it in the Tenant.",
    }
    INVALID_TEMPLATE = "invalid-template" {
        severity: "error",
        summary: "`additionalMetadataList` holds `{{` or `}}` outside the two placeholders.",
        mend: "Write `{{ namespace }}` or `{{ tenant.name }}`.",
    }
    INVALID_REGEX = "invalid-regex" {
        severity: "error",
        summary: "A `deniedRegex` does not compile.",
        mend: "Write it in RE2, without octal escapes and Unicode scripts.",
    }
    BROKEN_SELECTOR = "broken-selector" {
        severity: "error",
        summary: "A pod label would take a template out of its own workload's selector.",
        mend: "Select by other labels, or change the Tenant.",
    }
    FORBIDDEN_KEY = "forbidden-key" {
        severity: "error on a Service, warning on a Namespace",
        summary: "The Tenant forbids a key. Capsule refuses such a Service from anyone, even for the Tenant's own keys, and such a Namespace from the tenant's users.",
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
        summary: "A pod label takes pods out of a Service's selector.",
        mend: "Select by other labels, or by the tenant's values.",
    }
    UNMANAGED_KEYS = "unmanaged-keys" {
        severity: "warning",
        summary: "With `managedMetadataOnly`, Capsule would delete these keys from the Namespace. They stay in the package.",
        mend: "Move them to the Tenant, or remove them.",
    }
    MISPLACED_FIELD = "misplaced-field" {
        severity: "warning",
        summary: "The Tenant has a block of another version, or an unknown key in a block. It is ignored.",
        mend: "Move it to where the message says.",
    }
    RULES_NOT_APPLIED = "rules-not-applied" {
        severity: "warning",
        summary: "`spec.rules[].enforce.metadata` is left to Capsule, because it can depend on who applies a resource.",
        mend: "To have it in the package, move it to `additionalMetadata`.",
    }
}

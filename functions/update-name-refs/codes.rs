//! The function's result codes.

use crate::codes::codes;

codes! {
    AMBIGUOUS_TARGET = "ambiguous-target" {
        severity: "error",
        summary: "Several resources had the name, and nothing tells them apart.",
        mend: "Write the name and namespace that you mean.",
    }
    INVALID_RENAME = "invalid-rename" {
        severity: "error",
        summary: "An entry lacks a key, entries go in a circle or give one name two successors, or Kubernetes would refuse the new name.",
        mend: "Correct or remove the entry. To swap names, go through a spare name.",
    }
    RENAME_CONFLICT = "rename-conflict" {
        severity: "error",
        summary: "Two resources in one namespace have names of one history, or are duplicates; or a quota has a key for both names of a class.",
        mend: "Keep one, or narrow the entry with `namespace` or `Kind.group`.",
    }
    NOTHING_TO_RENAME = "nothing-to-rename" {
        severity: "error",
        summary: "No resource has any name of a history.",
        mend: "Correct or remove the entry. For a kind of another group, write `Kind.group`.",
    }
    NAME_RETAKEN = "name-retaken" {
        severity: "warning",
        summary: "One resource has the name and another had it. The reference stays.",
        mend: "Write the name that you mean, or confirm it with an entry whose `from` equals its `to`.",
    }
    NO_MATCHING_TARGET = "no-matching-target" {
        severity: "warning",
        summary: "Several resources had the name, but none has the referrer's prefixes and suffixes.",
        mend: "Write the name that you mean.",
    }
    CHAINED_RENAME = "chained-rename" {
        severity: "warning",
        summary: "The target's new name is one that kustomize took from another resource, so a second pass could move the reference again. It stays.",
        mend: "Rename one of the two.",
    }
    HASH_NOT_FOLLOWED = "hash-not-followed" {
        severity: "warning",
        summary: "kustomize will add a hash to the target's name, but does not know this field.",
        mend: "List the field in kustomize's `configurations:` and in `nameReference`.",
    }
    CLOUD_RESOURCE_RENAMED = "cloud-resource-renamed" {
        severity: "warning",
        summary: "An entry renames a Config Connector resource that has no `spec.resourceID`, so it now names another cloud resource.",
        mend: "Set `spec.resourceID` to the old name.",
    }
    SEALED_TO_OLD_NAME = "sealed-to-old-name" {
        severity: "warning",
        summary: "kustomize or an entry changes the name or namespace that a SealedSecret is encrypted for.",
        mend: "Seal it again, for the new name or with a wider scope.",
    }
    SETTER_WILL_UNDO = "setter-will-undo" {
        severity: "warning",
        summary: "A rewritten value has a `# kpt-set:` comment, so apply-setters will write over it.",
        mend: "Change the setter's value, or the comment.",
    }
    OLD_HOST_NAME = "old-host-name" {
        severity: "warning",
        summary: "Text that is never changed has a Service's old name or namespace as a host, as in `cart:7070`, `http://cart` or `cart.shop.svc`.",
        mend: "Change the text by hand.",
    }
    POSSIBLE_REFERENCE = "possible-reference" {
        severity: "info",
        summary: "A field still holds an old name and may be a reference, but that is not certain.",
        mend: "If it means that resource, add the field to `nameReference`, or change it by hand.",
    }
    MISSING_TARGET = "missing-target" {
        severity: "as `dangling`",
        summary: "Nothing has or had the name.",
        mend: "Correct the name, or add the resource or a stub of it.",
    }
}

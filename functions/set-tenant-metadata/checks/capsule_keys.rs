//! The labels and annotations that Capsule keeps for itself, and that its rules never check.

use crate::functions::set_tenant_metadata::metadata::Field;

/// These are under `capsule.clastix.io/`.
const OLDER_LABELS: [&str; 7] =
    ["tenant", "managed-by", "resources", "limit-range", "network-policy", "resource-quota", "role-binding"];
const OLDER_ANNOTATIONS: [&str; 5] = [
    "ingress-classes",
    "storage-classes",
    "allowed-registries",
    "forbidden-namespace-labels",
    "forbidden-namespace-annotations",
];
/// And these are under `projectcapsule.dev/`.
const NEWER_LABELS: [&str; 11] = [
    "tenant",
    "managed-by",
    "created-by",
    "name",
    "pool",
    "freeze",
    "promote",
    "cordoned",
    "custom-resources",
    "global-resource-quota",
    "rule-quota",
];

pub fn is_capsules(field: Field, key: &str) -> bool {
    let (prefix, name) = key.split_once('/').unwrap_or((key, ""));
    match (field, prefix) {
        (Field::Labels, "capsule.clastix.io") => OLDER_LABELS.contains(&name),
        (Field::Labels, "projectcapsule.dev") => NEWER_LABELS.contains(&name),
        (Field::Labels, _) => matches!(key, "kubernetes.io/metadata.name" | "owner.projectcapsule.dev/promote"),
        (Field::Annotations, "capsule.clastix.io") => {
            name == "protected" || OLDER_ANNOTATIONS.contains(&name.strip_suffix("-regexp").unwrap_or(name))
        }
        (Field::Annotations, "quota.resources.capsule.clastix.io" | "used.resources.capsule.clastix.io") => true,
        (Field::Annotations, _) => {
            matches!(key, "projectcapsule.dev/release" | "reconcile.projectcapsule.dev/requestedAt")
        }
    }
}

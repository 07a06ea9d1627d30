//! The rules for `metadata`, which hold for every resource.

use super::field::Field;
use super::violation::Reason;
use crate::kubernetes::{Kind, MOST_ANNOTATION_BYTES, NameRule, Schema, annotation_bytes, is_label_key};
use crate::resource::Resource;

pub fn check(root: Field, resource: &Resource, is_namespaced: bool) {
    let metadata = root.get("metadata");
    let rule = NameRule::of_kind(resource.group(), resource.kind(), root.version());
    let (name, prefix) = (metadata.get("name"), metadata.get("generateName"));
    // The server makes up a name for a LimitRange, and for no other kind.
    if prefix.is_unset() && !resource.is("", "LimitRange") {
        name.require();
    }
    name.check_name(rule);
    prefix.check_text(|prefix| rule.accepts_prefix(prefix), format_args!("the start of {rule}"));
    if is_namespaced {
        metadata.get("namespace").check_name(NameRule::Label);
    }
    check_labels_and_annotations(metadata);
    check_owners(metadata.get("ownerReferences"));
    let finalizers = metadata.get("finalizers");
    if finalizers.is_set() {
        check_finalizers(finalizers, needs_domain(resource));
    }
}

/// For a resource inside a custom resource, which needs no name.
pub fn check_embedded(resource: Field, schema: Schema) {
    for key in ["apiVersion", "kind"] {
        if schema.declared_field(key).and_then(Schema::stated_default).is_none() {
            resource.get(key).require();
        }
    }
    let metadata = resource.get("metadata");
    metadata.get("name").check_name(NameRule::PathSegment);
    metadata.get("namespace").check_name(NameRule::Label);
    check_labels_and_annotations(metadata);
}

/// These are all that the server checks in a template's `metadata`.
pub fn check_labels_and_annotations(metadata: Field) {
    check_labels(metadata.get("labels"));
    let annotations = metadata.get("annotations");
    for (key, value) in annotations.entries() {
        if !is_annotation_key(key) {
            refuse_key(key, value, NameRule::LabelKey);
        }
    }
    let bytes = annotation_bytes(annotations.view());
    if bytes > MOST_ANNOTATION_BYTES {
        annotations.invalid(format_args!(
            "has {bytes} bytes, and the limit is {MOST_ANNOTATION_BYTES}; shorten one, or move its text to a ConfigMap"
        ));
    }
}

pub fn check_labels(labels: Field) {
    for (key, value) in labels.entries() {
        if !is_label_key(key) {
            refuse_key(key, value, NameRule::LabelKey);
        }
        value.check_name(NameRule::LabelValue);
    }
}

/// Unlike a label's, its prefix may have capitals.
pub fn is_annotation_key(key: &str) -> bool {
    is_label_key(key) || is_label_key(&key.to_lowercase())
}

pub fn refuse_key(key: &str, value: Field, what: impl std::fmt::Display) {
    value.report_key(Reason::InvalidValue, format!("the key {key:?} is not valid; write {what}"), None);
}

fn check_owners(owners: Field) {
    let mut has_controller = false;
    for owner in owners.items() {
        let has_version = |text: &str| !text.ends_with('/') && text.matches('/').count() < 2;
        owner.get("apiVersion").require_text(has_version, "the owner's version, such as apps/v1");
        for key in ["kind", "name", "uid"] {
            owner.get(key).require();
        }
        let controller = owner.get("controller");
        if controller.is_true() && has_controller {
            controller.invalid("is true for a second owner; keep it for one");
        }
        has_controller |= controller.is_true();
    }
}

pub fn check_finalizers(finalizers: Field, needs_domain: bool) {
    let mut deletion_policy = None;
    for finalizer in finalizers.items() {
        match finalizer.text_or("") {
            None | Some("kubernetes") => {}
            Some(policy @ ("orphan" | "foregroundDeletion")) => {
                if deletion_policy.replace(policy).is_some_and(|earlier| earlier != policy) {
                    finalizer.invalid("contradicts an earlier one; keep `orphan` or `foregroundDeletion`");
                }
            }
            Some(name) if !is_label_key(name) => finalizer.expected(NameRule::LabelKey),
            Some(name) if needs_domain && !name.contains('/') => {
                finalizer.invalid(format_args!("has no domain; write it like example.com/{name}"));
            }
            Some(_) => {}
        }
    }
}

/// The server warns of a custom resource's finalizer that has none, but its operator chose that name.
fn needs_domain(resource: &Resource) -> bool {
    let is_lenient = matches!(
        resource.group().trim_end_matches(".k8s.io"),
        "admissionregistration" | "apiextensions" | "apiregistration" | "coordination" | "node" | "policy"
    );
    !is_lenient && Kind::built_in(resource.group(), resource.kind()).is_some()
}

//! Where each API version of a Tenant keeps things, and the fields that are somewhere else.

use super::problems::Problems;
use crate::Cursor;
use crate::functions::set_tenant_metadata::codes::MISPLACED_FIELD;

pub struct Layout {
    pub version: &'static str,
    /// The paths of the blocks.
    pub services: Option<&'static str>,
    pub namespaces: Option<&'static str>,
    pub pods: Option<&'static str>,
    /// The names of a block's labels and annotations.
    pub maps: [&'static str; 2],
    pub ingress_classes: &'static str,
}

const V1ALPHA1: Layout = Layout {
    version: "v1alpha1",
    services: Some("spec.servicesMetadata"),
    namespaces: Some("spec.namespacesMetadata"),
    pods: None,
    maps: ["additionalLabels", "additionalAnnotations"],
    ingress_classes: "spec.ingressClasses",
};
const V1BETA1: Layout = Layout {
    version: "v1beta1",
    services: Some("spec.serviceOptions.additionalMetadata"),
    namespaces: Some("spec.namespaceOptions.additionalMetadata"),
    pods: None,
    maps: ["labels", "annotations"],
    ingress_classes: "spec.ingressOptions.allowedClasses",
};
pub const V1BETA2: Layout = Layout { version: "v1beta2", pods: Some("spec.podOptions.additionalMetadata"), ..V1BETA1 };
pub const LAYOUTS: [Layout; 3] = [V1ALPHA1, V1BETA1, V1BETA2];

impl Layout {
    /// Warns if `tenant` has the field at `path`, which only another version has.
    pub fn check_absent(&self, tenant: &Cursor, path: &str, right_path: Option<&str>, problems: &mut Problems) {
        let field = tenant.at(path.split('.'));
        if field.exists() {
            let fix = match right_path {
                Some(right_path) => format!("move it to {right_path}"),
                None => format!("it belongs in a {} Tenant", V1BETA2.version),
            };
            self.warn_of(&field, &fix, problems);
        }
    }

    /// Warns of each key that is not `known`, which starts with the names of the two maps.
    pub fn check_keys(&self, block: &Cursor, known: &[&str], problems: &mut Problems) {
        for (key, field) in block.entries().filter(|(key, _)| !known.contains(key)) {
            let which_map = LAYOUTS.iter().find_map(|layout| layout.maps.iter().position(|&map| map == key));
            let fix = match which_map {
                Some(which_map) => format!("write {}.{}", block.path(), known[which_map]),
                None => format!("move it under one of {}", known.join(", ")),
            };
            self.warn_of(&field, &fix, problems);
        }
    }

    /// Warns of each key of a rule's part that is not `known`.
    pub fn check_names(&self, map: &Cursor, known: &[&str], problems: &mut Problems) {
        for (_, field) in map.entries().filter(|(key, _)| !known.contains(key)) {
            self.warn_of(&field, &format!("write one of {}", known.join(", ")), problems);
        }
    }

    fn warn_of(&self, field: &Cursor, fix: &str, problems: &mut Problems) {
        let message = format!("a {} Tenant has no {}, so it is ignored; {fix}", self.version, field.path());
        problems.note(field.warning(MISPLACED_FIELD, message));
    }
}

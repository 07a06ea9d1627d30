//! PersistentVolumeClaims, and their templates.

use super::{pod, selectors};
use crate::apiserver::validate::Field;
use crate::kubernetes::NameRule;

const SNAPSHOTS: &str = "snapshot.storage.k8s.io";

pub fn check_claim(root: Field) {
    let spec = root.get("spec");
    let source = spec.get("dataSource");
    // For the sake of old clients, the server drops any other source that stands alone.
    let kind = (source.get("apiGroup").text_or(""), source.get("kind").text());
    let is_kept = matches!(kind, (Some(""), Some("PersistentVolumeClaim")) | (Some(SNAPSHOTS), Some("VolumeSnapshot")));
    check(spec, is_kept || spec.get("dataSourceRef").exists());

    let annotation = root.at(&["metadata", "annotations", "volume.beta.kubernetes.io/storage-class"]);
    if annotation.exists() {
        annotation.deprecated("write `storageClassName` in `spec`");
    }
}

/// For the `spec` of a template.
pub fn check_spec(spec: Field) {
    check(spec, true);
}

fn check(spec: Field, keeps_data_source: bool) {
    spec.require();
    check_access_modes(spec.get("accessModes"));
    selectors::check_label_selector(spec.get("selector"));
    let size = spec.at(&["resources", "requests", "storage"]);
    if size.is_absent() {
        size.missing("write the claim's size at `resources.requests.storage`");
    }
    size.check_positive();
    pod::warn_of_fractional_bytes(size);
    spec.get("storageClassName").check_name(NameRule::Subdomain);
    if spec.version().is_at_least(34) {
        spec.get("volumeAttributesClassName").check_name(NameRule::Subdomain);
    }

    let (source, reference) = (spec.get("dataSource"), spec.get("dataSourceRef"));
    if keeps_data_source {
        check_source(source);
    }
    // A source in another namespace is dropped, unless a feature gate is on.
    if reference.get("namespace").is_unset() {
        check_source(reference);
        let differs = |key| source.get(key).text_or("") != reference.get(key).text_or("");
        let are_known = source.exists() && reference.exists() && !source.holds_unknown() && !reference.holds_unknown();
        if are_known && ["apiGroup", "kind", "name"].into_iter().any(differs) {
            source.invalid("differs from `dataSourceRef`; keep one of the two");
        }
    }
}

fn check_source(source: Field) {
    if !source.exists() {
        return;
    }
    source.get("name").require();
    let (group, kind) = (source.get("apiGroup"), source.get("kind").require());
    group.check_name(NameRule::Subdomain);
    if group.is_unset() && kind.text().is_some_and(|kind| !matches!(kind, "" | "PersistentVolumeClaim")) {
        group.missing(format_args!("write the group of the kind, such as {SNAPSHOTS}"));
    }
}

pub fn check_access_modes(modes: Field) {
    let has = |is_wanted: fn(&str) -> bool| modes.items().filter_map(Field::text).any(is_wanted);
    if modes.is_unset() {
        modes.missing("list one, such as ReadWriteOnce");
    } else if has(|mode| mode == "ReadWriteOncePod") && has(|mode| mode != "ReadWriteOncePod") {
        modes.invalid("has ReadWriteOncePod beside another mode; keep one of them");
    }
}

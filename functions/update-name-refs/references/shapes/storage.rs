//! Keys that Kubernetes' storage gives a meaning in any resource.

use super::site::Site;
use super::traps::Sign;
use crate::functions::update_name_refs::names::Names;
use crate::functions::update_name_refs::references::reference::{Certainty, Home, NameRef};
use crate::functions::update_name_refs::references::target_kind::TargetKind;

pub fn reference<'a>(site: &Site<'_, 'a>, names: &Names<'a>) -> Option<NameRef<'a>> {
    let key = site.key();
    let whole = |kind| site.reference(TargetKind::implied(kind), site.text);
    let (reference, is_certain) = if key == "volume.beta.kubernetes.io/storage-class" {
        (whole("StorageClass"), site.surroundings.allow(Sign::BuiltIn))
    } else if key.starts_with("csi.storage.k8s.io/") && key.ends_with("secret-name") {
        let reference = whole("Secret").at_home(Home::Anywhere);
        match site.beside(site.namespace_key()) {
            // `${pvc.namespace}` means a Secret in the namespace of each claim.
            Some(namespace) if namespace.contains("${") => (reference, false),
            _ => (reference.with_namespace_at(site.namespace_key()), !site.surroundings.is_a_trap()),
        }
    } else if is_driver(site) {
        // A prefix renames the CSIDriver, but not the program that registers under the name.
        let is_by_entry = names.bearers(Some("CSIDriver"), site.text, None).any(|it| it.had_by_entry(site.text));
        (whole("CSIDriver"), is_by_entry && site.surroundings.allow(Sign::PodTemplate))
    } else if key == "volumeName" && is_in_claim_template(site) {
        (whole("PersistentVolume"), site.surroundings.allow(Sign::PodTemplate))
    } else {
        return None;
    };
    Some(reference.with_certainty(if is_certain { Certainty::Listed } else { Certainty::Possible }))
}

fn is_driver(site: &Site) -> bool {
    let Some(outer) = site.outer() else {
        return matches!(
            (site.referrer.kind(), site.key()),
            ("StorageClass", "provisioner")
                | ("VolumeAttributesClass", "driverName")
                | ("VolumeSnapshotClass", "driver")
        );
    };
    outer.key == "csi" && site.key() == "driver"
}

fn is_in_claim_template(site: &Site) -> bool {
    matches!(site.entries, [.., template, spec, _] if spec.key == "spec" && template.key.starts_with("volumeClaimTemplate"))
}

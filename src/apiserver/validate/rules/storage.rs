//! PersistentVolumes, their classes and their drivers.

use super::{claims, paths, pod, selectors};
use crate::apiserver::validate::{Field, Seen, metadata};
use crate::kubernetes::{NameRule, is_label_key};
use crate::yaml::Shape;

pub fn check_volume(spec: Field) {
    claims::check_access_modes(spec.require().get("accessModes"));
    let capacity = spec.get("capacity");
    capacity.get("storage").require().check_positive();
    for (key, amount) in capacity.entries().filter(|&(key, _)| key != "storage" && capacity.get("storage").exists()) {
        metadata::refuse_key(key, amount, "only `storage` here");
    }
    spec.get("storageClassName").check_name(NameRule::Subdomain);

    let attributes = spec.get("volumeAttributesClassName");
    if spec.version().is_at_least(34) {
        attributes.check_written_name(NameRule::Subdomain);
        if spec.get("csi").is_absent() {
            attributes.forbid("unless the volume's source is `csi`");
        }
    }

    let affinity = spec.get("nodeAffinity");
    if affinity.exists() {
        selectors::check_node_selector(affinity.get("required").require());
    }
    let policy = spec.get("persistentVolumeReclaimPolicy");
    if policy.text() == Some("Recycle") {
        if spec.at(&["hostPath", "path"]).text() == Some("/") {
            policy.invalid("is Recycle, which would wipe the node's root; write Retain");
        }
        policy.deprecated_value("write Retain or Delete");
    }
    check_source(spec);
}

fn check_source(spec: Field) {
    let is_source = |&(key, value): &(&str, Field)| {
        !matches!(key, "capacity" | "claimRef" | "nodeAffinity") && value.shape() == Shape::Map
    };
    let mut sources = spec.entries().filter(is_source);
    let Some((key, source)) = sources.next() else {
        if !spec.holds_unknown() {
            spec.lacks_one_of(&["csi", "nfs", "hostPath", "local"]);
        }
        return;
    };
    if let Some((_, second)) = sources.next() {
        second.invalid(format_args!("is not allowed beside `{key}`; give the volume one source"));
    }
    pod::check_volume_plugins(key, source);
    match key {
        "local" => {
            paths::check_no_step_up(source.get("path"));
            if spec.get("nodeAffinity").is_absent() {
                spec.get("nodeAffinity").missing("a local volume must say which node has it");
            }
        }
        "csi" => {
            for (_, reference) in source.entries().filter(|(key, it)| key.ends_with("SecretRef") && it.exists()) {
                reference.get("name").require_name(NameRule::Subdomain);
                reference.get("namespace").require_name(NameRule::Label);
            }
        }
        _ => {}
    }
}

pub fn check_class(root: Field) {
    root.get("provisioner").check_text(is_provisioner, "a name such as disk.csi.example.com or example.com/nfs");
    root.get("reclaimPolicy").check_one_of(&["Delete", "Retain"]);
    check_parameters(root.get("parameters"));
    for term in root.get("allowedTopologies").items() {
        let requirements = term.get("matchLabelExpressions");
        requirements.check_unique("key");
        for requirement in requirements.items() {
            requirement.get("key").check_name(NameRule::LabelKey);
            let mut seen = Seen::default();
            requirement.get("values").items().for_each(|value| seen.check_text(value));
        }
    }
}

pub fn check_attributes_class(root: Field) {
    root.get("driverName").check_text(is_provisioner, "a name such as disk.csi.example.com");
    let parameters = root.get("parameters");
    if parameters.is_empty() {
        parameters.missing("add at least one");
    }
    check_parameters(parameters);
    parameters.entries().for_each(|(_, value)| _ = value.require());
}

fn is_provisioner(name: &str) -> bool {
    is_label_key(&name.to_lowercase())
}

fn check_parameters(parameters: Field) {
    if parameters.view().get("").is_some() {
        metadata::refuse_key("", parameters.get(""), "one that is not empty");
    }
}

pub fn check_driver(spec: Field) {
    spec.get("fsGroupPolicy").check_written_one_of(&["ReadWriteOnceWithFSType", "File", "None"]);
    for mode in spec.get("volumeLifecycleModes").items() {
        mode.require_one_of(&["Persistent", "Ephemeral"]);
    }
    let mut audiences = Seen::default();
    for request in spec.get("tokenRequests").items() {
        if let Some(audience) = request.get("audience").text_or("") {
            audiences.check(audience, request.get("audience"));
        }
        request.get("expirationSeconds").check_between(600, 1 << 32);
    }
}

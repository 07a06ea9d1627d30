//! The sources that both a pod's volume and a PersistentVolume can have.

use crate::apiserver::validate::rules::paths;
use crate::apiserver::validate::{Field, metadata};
use crate::kubernetes::NameRule;

/// `key` is the source's, such as `nfs`.
pub fn check_volume_plugins(key: &str, source: Field) {
    match key {
        "hostPath" => paths::check_no_step_up(source.get("path")),
        "nfs" => source.get("path").check_text(|path| path.starts_with('/'), "an absolute path"),
        "csi" => check_csi_driver_name(source.get("driver")),
        "gcePersistentDisk" | "awsElasticBlockStore" => source.get("partition").check_between(0, 255),
        "iscsi" => check_iscsi(source),
        "fc" => {
            source.require_exactly_one(&["targetWWNs", "wwids"]);
            if source.get("targetWWNs").is_set() {
                source.get("lun").require().check_between(0, 255);
            }
        }
        "flocker" => source.require_exactly_one(&["datasetName", "datasetUUID"]),
        "cinder" if source.get("secretRef").exists() => _ = source.at(&["secretRef", "name"]).require(),
        "azureDisk" => {
            let start = match source.get("kind").text_or("Shared") {
                Some("Managed") => "/subscriptions/",
                Some(_) => "https://",
                None => "",
            };
            source.get("diskURI").check_text(|uri| uri.starts_with(start), format_args!("a URI that starts {start}"));
        }
        "flexVolume" => {
            for (key, value) in source.get("options").entries() {
                let domain = format!(".{}", key.split('/').next().unwrap_or_default().to_lowercase());
                if domain.ends_with(".kubernetes.io") || domain.ends_with(".k8s.io") {
                    metadata::refuse_key(key, value, "one outside kubernetes.io and k8s.io");
                }
            }
        }
        "quobyte" => {
            let has_ports = |hosts: &str| hosts.split(',').all(|host| host.contains(':'));
            source.get("registry").check_text(has_ports, "each registry as host:port");
        }
        "scaleIO" => _ = source.get("volumeName").require(),
        "storageos" => {
            source.get("volumeName").require_name(NameRule::Label);
            source.get("volumeNamespace").check_name(NameRule::Label);
        }
        _ => {}
    }
    match key {
        "gitRepo" => source.deprecated("clone into an `emptyDir` from an init container"),
        "cephfs" | "rbd" | "glusterfs" | "flocker" | "quobyte" | "scaleIO" | "storageos" | "photonPersistentDisk" => {
            source.deprecated("Kubernetes no longer mounts it, so use a CSI driver");
        }
        _ => {}
    }
}

fn check_csi_driver_name(name: Field) {
    let is_valid = |name: &str| name.len() <= 63 && NameRule::Subdomain.accepts(&name.to_lowercase());
    name.check_text(is_valid, "a DNS name of up to 63 characters, such as disk.csi.example.com");
}

fn check_iscsi(source: Field) {
    for name in [source.get("iqn"), source.get("initiatorName")] {
        name.check_text(is_iscsi_name, "an iSCSI name, such as iqn.2030-01.com.example:disk");
    }
    source.get("lun").check_between(0, 255);
    if source.get("chapAuthDiscovery").is_true() || source.get("chapAuthSession").is_true() {
        source.get("secretRef").require();
    }
}

fn is_iscsi_name(name: &str) -> bool {
    match name.get(..3) {
        Some("iqn") => name.contains("iqn.") && name.contains(':') && !name.ends_with([' ', '\n']),
        Some("eui") => name.len() == 20,
        Some("naa") => name.len() == 36,
        _ => false,
    }
}

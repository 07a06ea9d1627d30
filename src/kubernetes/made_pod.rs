//! The Pod that a controller sends to the API server for a template.

use serde_json::{Value as Json, json};

use crate::resource::Resource;

/// The Pod that `workload`'s controller makes of `template`. `claims` names a StatefulSet's claim templates, each
/// of which becomes a volume ahead of the template's own, and hides one of its name.
pub fn made_pod(workload: &Resource, template: &Json, claims: &[&str]) -> Json {
    let name = match workload.at(["metadata", "generateName"]).as_str() {
        Some(prefix) if workload.name().is_empty() => format!("{prefix}xxxxx"),
        _ => workload.name().to_owned(),
    };
    let (api_version, kind) = match (workload.group(), workload.kind()) {
        ("apps", "Deployment") => ("apps/v1", "ReplicaSet"),
        ("batch", "CronJob") => ("batch/v1", "Job"),
        (_, kind) => (workload.api_version(), kind),
    };
    let owner =
        json!({"apiVersion": api_version, "kind": kind, "name": name, "controller": true, "blockOwnerDeletion": true});
    let mut metadata =
        json!({"generateName": format!("{name}-"), "namespace": workload.namespace(), "ownerReferences": [owner]});
    for key in ["labels", "annotations"] {
        if let Some(map) = template["metadata"].get(key) {
            metadata[key] = map.clone();
        }
    }
    let mut spec = template["spec"].clone();
    if !claims.is_empty() && spec.is_object() {
        let volume =
            |claim| json!({"name": claim, "persistentVolumeClaim": {"claimName": format!("{claim}-{name}-0")}});
        let mut volumes: Vec<_> = claims.iter().map(volume).collect();
        let own = spec["volumes"].as_array().into_iter().flatten();
        volumes.extend(own.filter(|volume| !claims.iter().any(|claim| volume["name"] == *claim)).cloned());
        spec["volumes"] = volumes.into();
    }
    json!({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec})
}

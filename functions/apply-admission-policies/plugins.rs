//! What the server's own admission plugins add to a Pod before policies see it. None of it is written.

use serde_json::{Map, Value as Json, json};

use crate::apiserver::decode::containers_mut;
use crate::apiserver::decode::defaults::fill;
use crate::apiserver::json::entries;

/// On the server, this name ends in random letters.
const TOKEN_VOLUME: &str = "kube-api-access-xxxxx";
const TOKEN_PATH: &str = "/var/run/secrets/kubernetes.io/serviceaccount";
const TOLERATED_TAINTS: [&str; 2] = ["node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"];

pub fn service_account_name(pod: &Json) -> &str {
    pod["spec"]["serviceAccountName"].as_str().unwrap_or("default")
}

/// `account` is the view of the Pod's ServiceAccount, or null. `resources` is what LimitRanges give to a container.
pub fn apply(pod: &mut Json, account: &Json, resources: &Map<String, Json>) {
    let account_name = Json::from(service_account_name(pod));
    let Some(spec) = pod.get_mut("spec").filter(|spec| spec.is_object()) else { return };
    for container in containers_mut(spec) {
        if let Some(Json::Object(own)) = container.get_mut("resources") {
            fill(own, resources);
        }
    }
    spec["serviceAccountName"] = account_name.clone();
    spec["serviceAccount"] = account_name;
    let mounts_token = [&*spec, account].iter().find_map(|it| it["automountServiceAccountToken"].as_bool());
    if mounts_token != Some(false) {
        mount_token(spec);
    }
    if spec["imagePullSecrets"].is_null() && account["imagePullSecrets"].is_array() {
        spec["imagePullSecrets"] = account["imagePullSecrets"].clone();
    }
    for taint in TOLERATED_TAINTS {
        let is_absent_or = |value: &Json, wanted| value.is_null() || value == wanted;
        let tolerates = |it: &Json| is_absent_or(&it["key"], taint) && is_absent_or(&it["effect"], "NoExecute");
        if !entries(&spec["tolerations"]).iter().any(tolerates) {
            append(&mut spec["tolerations"], toleration(taint));
        }
    }
}

/// Takes out the list entries that [`apply`] adds. `written` is the Pod as the user wrote it, whose own entries stay.
pub fn remove_entries(pod: &mut Json, written: &Json) {
    let Some(spec) = pod.get_mut("spec") else { return };
    let is_token = |entry: &Json| entry["name"] == TOKEN_VOLUME;
    if !entries(&written["spec"]["volumes"]).iter().any(is_token) {
        for container in containers_mut(spec) {
            remove_from(container, "volumeMounts", is_token);
        }
        if let Json::Object(spec) = spec {
            remove_from(spec, "volumes", is_token);
        }
    }
    let Json::Object(spec) = spec else { return };
    for taint in TOLERATED_TAINTS {
        let is_like_added = |own: &Json| own["key"] == taint && own["tolerationSeconds"] == 300;
        if !entries(&written["spec"]["tolerations"]).iter().any(is_like_added) {
            let added = toleration(taint);
            remove_from(spec, "tolerations", |entry| *entry == added);
        }
    }
}

fn mount_token(spec: &mut Json) {
    let mut names = entries(&spec["volumes"]).iter().filter_map(|volume| volume["name"].as_str());
    let existing = names.find(|name| name.starts_with("kube-api-access-")).map(str::to_owned);
    let mount = json!({"name": existing.as_deref().unwrap_or(TOKEN_VOLUME), "readOnly": true, "mountPath": TOKEN_PATH});
    let mut is_mounted = false;
    for container in containers_mut(spec) {
        let mounts = container.entry("volumeMounts").or_insert(Json::Null);
        if !entries(mounts).iter().any(|own| own["mountPath"] == TOKEN_PATH) {
            append(mounts, mount.clone());
            is_mounted = true;
        }
    }
    if is_mounted && existing.is_none() {
        append(&mut spec["volumes"], token_volume());
    }
}

fn token_volume() -> Json {
    json!({
        "name": TOKEN_VOLUME,
        "projected": {
            "defaultMode": 420,
            "sources": [
                {"serviceAccountToken": {"expirationSeconds": 3607, "path": "token"}},
                {"configMap": {"name": "kube-root-ca.crt", "items": [{"key": "ca.crt", "path": "ca.crt"}]}},
                {"downwardAPI": {"items": [
                    {"path": "namespace", "fieldRef": {"apiVersion": "v1", "fieldPath": "metadata.namespace"}},
                ]}},
            ],
        },
    })
}

fn toleration(taint: &str) -> Json {
    json!({"key": taint, "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 300})
}

fn append(list: &mut Json, entry: Json) {
    match list {
        Json::Array(entries) => entries.push(entry),
        Json::Null => *list = json!([entry]),
        _ => {}
    }
}

fn remove_from(holder: &mut Map<String, Json>, key: &str, is_added: impl Fn(&Json) -> bool) {
    if let Some(Json::Array(list)) = holder.get_mut(key) {
        list.retain(|entry| !is_added(entry));
        if list.is_empty() {
            holder.shift_remove(key);
        }
    }
}

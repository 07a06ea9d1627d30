//! A DaemonSet's Pod, which is tied to one node and tolerates that node's troubles.

use serde_json::json;

use super::object::Object;
use super::{HASH, TEMPLATE};
use crate::apiserver::Request;
use crate::yaml::{Path, Shape, View};

/// Each key is below `node.kubernetes.io/`.
const TOLERATED_TAINTS: [(&str, &str); 6] = [
    ("not-ready", "NoExecute"),
    ("unreachable", "NoExecute"),
    ("disk-pressure", "NoSchedule"),
    ("memory-pressure", "NoSchedule"),
    ("pid-pressure", "NoSchedule"),
    ("unschedulable", "NoSchedule"),
];

pub fn pod<'a>(set: &Request<'a>) -> Option<Request<'a>> {
    let mut pod = super::pod(set, &TEMPLATE.into())?;
    pod.label("controller-revision-hash", HASH);
    pod.label("pod-template-generation", "1");
    for (taint, effect) in TOLERATED_TAINTS {
        tolerate(&mut pod, taint, effect);
    }
    if pod.view().below(&["spec", "hostNetwork"]).map(View::shape) == Some(Shape::Bool(true)) {
        tolerate(&mut pod, "network-unavailable", "NoSchedule");
    }
    let required = ["spec", "affinity", "nodeAffinity", "requiredDuringSchedulingIgnoredDuringExecution"];
    let on_one_node = json!([{"matchFields": [{"key": "metadata.name", "operator": "In", "values": ["xxxxx"]}]}]);
    pod.set(Path::from(required).join("nodeSelectorTerms"), on_one_node);
    Some(pod.sent_by("daemon-set-controller"))
}

/// The controller's toleration replaces one of the template's that differs only in its time.
fn tolerate(pod: &mut Object, taint: &str, effect: &str) {
    let (list, key) = (Path::from(["spec", "tolerations"]), format!("node.kubernetes.io/{taint}"));
    let is_alike =
        |own: View| ["key", "operator", "effect"].map(|field| own.text_at(&[field])) == [&key, "Exists", effect];
    let position = pod.view().at(&list).and_then(|list| list.items().position(is_alike));
    let toleration = json!({"key": key, "operator": "Exists", "effect": effect});
    match position {
        Some(index) => pod.set(list.join(index), toleration),
        None => pod.append(list, toleration),
    }
}
